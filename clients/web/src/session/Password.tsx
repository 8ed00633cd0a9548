/** The password that some servers want for a new table or tournament. */

import { render } from "preact";
import { useState } from "preact/hooks";
import t from "#words/session/password";
import common from "#words/ui/common";
import type { Refusal } from "../protocol";
import { recall, remember } from "../state/storage";
import { Button } from "../ui/Button";
import { Complaint } from "../ui/Complaint";
import { Dialog } from "../ui/Dialog";
import { Toggle } from "../ui/fields";
import { explain } from "./refusals/explain";

const KEY = "password";
const MAX_PASSWORD = 200;

/** Send a request again with the password: the one remembered, or else one that is asked for. */
export default async function withPassword<T>(
  send: (password: string) => Promise<T>,
  refusal: Refusal,
) {
  const known = recall<string>(KEY);
  if (known) {
    try {
      return await send(known);
    } catch (failure) {
      if ((failure as Refusal).reason !== "password") throw failure;
      remember(KEY, undefined);
    }
  }
  const place = document.body.appendChild(document.createElement("div"));
  return new Promise<T>((resolve, reject) => {
    const attempt = (password: string) =>
      send(password)
        .then(resolve, (failure: Refusal) => {
          // The password passed: what is wrong is for the form behind this one to say.
          if (failure.code !== "bad_message") throw failure;
          reject(failure);
        })
        .then(() => remember(KEY, password));
    render(<Ask attempt={attempt} onClose={() => reject(refusal)} />, place);
  }).finally(() => {
    place.querySelector("dialog")?.close(); // Which gives the focus back.
    render(null, place);
    place.remove();
  });
}

interface Props {
  attempt: (password: string) => Promise<void>;
  onClose: () => void;
}

function Ask({ attempt, onClose }: Props) {
  const [typed, setTyped] = useState("");
  const [isShown, setShown] = useState(false);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<Refusal>();
  const isWrong = problem?.reason === "password";
  function submit(event: Event) {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    setProblem(undefined);
    attempt(typed).catch((failure) => {
      setProblem(failure);
      setBusy(false);
    });
  }
  return (
    <Dialog title={t.title} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <p>{t.why}</p>
        <label class="stack">
          {t.label}
          <input
            {...(isShown ? { type: "text" } : { type: "password" })}
            autoComplete="current-password"
            autoCapitalize="off"
            autoCorrect="off"
            spellcheck={false}
            maxLength={MAX_PASSWORD}
            required
            autoFocus
            aria-invalid={isWrong}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        {problem && <Complaint>{isWrong ? t.wrong : explain(problem)}</Complaint>}
        <Toggle label={t.show} value={isShown} onChange={setShown} />
        <Button type="submit" look="primary large" aria-disabled={busy}>
          {common.goOn}
        </Button>
        <small class="muted">{t.remembered}</small>
      </form>
    </Dialog>
  );
}
