/** Another browser asks for this player's place. */

import t from "#words/binding/asked";
import type { TournamentCommand } from "../../../protocol";
import { Button } from "../../../ui/Button";
import { useAttempt } from "../session/attempt";
import { carryOut } from "../session/commands";
import { useFeed } from "../session/feed";
import "./binding.css";

interface Props {
  id: string;
  token?: string;
}

/** It leaves a player's cards in reach, so that a tap meant for one answers nothing. */
export function Asked({ id, token, code }: Props & { code: string }) {
  const { attempt, busy, problem } = useAttempt();
  const answer = (words: string, command: TournamentCommand, look = "") => (
    <Button
      look={`small ${look}`}
      aria-disabled={busy}
      onClick={() => attempt(() => carryOut(id, command, token))}
    >
      {words}
    </Button>
  );
  return (
    <div class="place-asked pinned panel" role="alert">
      <p>
        {t.asks} <b class="request-code">{code}</b>
      </p>
      <div class="row">
        {answer(t.no, { type: "end_link" }, "primary")}
        {answer(t.yes, { type: "give_place", code })}
      </div>
      {problem}
    </div>
  );
}

/** For a page that does not follow the tournament as this player. */
export function IfAsked({ id, token }: Props) {
  const code = useFeed(id, token).view?.you?.asked;
  return code ? <Asked id={id} token={token} code={code} /> : null;
}
