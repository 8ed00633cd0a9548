import { useEffect, useRef, useState } from "preact/hooks";
import type { Options } from "../protocol";
import { useTable } from "../table/context";

/**
 * An option that is typed. It is sent on Enter, on leaving the field, and when the field goes with
 * its dialog. What `read` or the table refuses stays in the field.
 */
export function useTypedOption(read: (typed: string) => Partial<Options> | undefined) {
  const { send } = useTable();
  const [typed, setTyped] = useState<string | undefined>(undefined);
  const [isWrong, setWrong] = useState(false);
  const unsent = useRef<string | undefined>(undefined);

  async function onChange() {
    const text = unsent.current;
    if (text === undefined) return;
    const options = read(text);
    if (!options) return setWrong(true);
    unsent.current = undefined;
    const isTaken = await send({ type: "options", options });
    if (!isTaken) unsent.current ??= text;
    else if (unsent.current === undefined) setTyped(undefined);
  }

  function onInput({ currentTarget: { value } }: { currentTarget: HTMLInputElement }) {
    unsent.current = value;
    setTyped(value);
    setWrong(false);
  }

  useEffect(() => () => void onChange(), []);
  return { typed, isWrong, handlers: { onInput, onChange } };
}
