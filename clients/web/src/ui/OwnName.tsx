import { useState } from "preact/hooks";
import { prefer, preferences } from "../state/preferences";
import { NameField } from "./NameField";

/** The name that this browser goes by, kept as it is typed. */
export function OwnName({ asked }: { asked?: boolean }) {
  const { name } = preferences.value;
  const [typed, setTyped] = useState(name);
  function rename(text: string) {
    setTyped(text);
    prefer({ name: text.trim() });
  }
  // Another tab may have chosen a name since this one was typed.
  return <NameField value={typed.trim() === name ? typed : name} onInput={rename} asked={asked} />;
}
