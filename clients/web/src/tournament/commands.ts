import { request } from "../net/http";
import type { TournamentCommand } from "../protocol";
import { issued, keepEntered, keepIssued, keepReplaced } from "./tokens";

/** Entering gives `tokens`, and `team` for a pair; a new link, a substitute or a helper, `token`. */
export interface Answer {
  team?: number;
  tokens?: [string, string];
  token?: string;
}

/** Carry out a command, and keep the tokens that it gives. Every failure is a `Refused`. */
export async function carryOut(
  id: string,
  command: TournamentCommand,
  bearer?: string,
): Promise<Answer> {
  const answer = await request<Answer>(`/api/tournaments/${id}`, command, bearer);
  const { team, tokens, token } = answer;
  if (command.type === "helper") keepIssued(id, { helper: token });
  else if (token && "player" in command) keepReplaced(id, command.team, command.player, token);
  else if (tokens && team) keepEntered(id, [{ team, tokens }]);
  else if (tokens && command.type === "enter") {
    const single = { name: command.players.join(), token: tokens[0] };
    keepIssued(id, { singles: [...issued(id).singles, single] });
  }
  return answer;
}
