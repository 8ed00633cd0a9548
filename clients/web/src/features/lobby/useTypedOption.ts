import { useEffect, useRef, useState } from "preact/hooks";
import type { Options, Refusal } from "../../protocol";
import { useTable } from "../../session/context";
import { useDraft } from "../../state/useDraft";

/**
 * An option that is typed. It is sent on Enter, on leaving the field, and when the field goes with
 * its dialog. What is refused stays in the field; if that goes, the page says why it was not taken.
 */
export function useTypedOption(key: string, read: (typed: string) => Partial<Options> | Refusal) {
  const { id, send, connection } = useTable();
  const [typed, setTyped, drop] = useDraft<string | undefined>(`${key}.${id}`, undefined);
  const [isWrong, setWrong] = useState(false);
  const unsent = useRef(typed);

  async function offer(onWrong: (problem: Refusal) => void) {
    const text = unsent.current;
    if (text === undefined) return;
    const options = read(text);
    if ("code" in options) return onWrong(options);
    unsent.current = undefined;
    const isTaken = await send({ type: "options", options });
    if (!isTaken) unsent.current ??= text;
    else if (unsent.current === undefined) drop();
  }

  function onInput({ currentTarget: { value } }: { currentTarget: HTMLInputElement }) {
    unsent.current = value;
    setTyped(value);
    setWrong(false);
  }

  function giveUp(problem: Refusal) {
    drop();
    connection.update({ problem });
  }

  useEffect(() => () => void offer(giveUp), []);
  return { typed, isWrong, handlers: { onInput, onChange: () => offer(() => setWrong(true)) } };
}
