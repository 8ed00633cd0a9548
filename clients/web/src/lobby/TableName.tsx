import { useEffect, useRef, useState } from "preact/hooks";
import { strings } from "../language";
import { useTable } from "../table/context";
import { Limit } from "../ui/Limit";

const MAX_NAME = 40;

export const tableNameWords = strings(
  { label: "Name of the table", none: "Optional" },
  { label: "Nom de la table", none: "Facultatif" },
);

/** The name is sent on Enter, on leaving the field, and when the field goes with its dialog. */
export function TableName() {
  const { view, send } = useTable();
  const [typed, setTyped] = useState<string | undefined>(undefined);
  const unsent = useRef<string | undefined>(undefined);
  async function save() {
    const name = unsent.current;
    if (name === undefined) return;
    unsent.current = undefined;
    const isTaken = await send({ type: "options", options: { name } });
    if (!isTaken) unsent.current ??= name;
    else if (unsent.current === undefined) setTyped(undefined);
  }
  useEffect(() => () => void save(), []);
  return (
    <>
      <label class="field">
        {tableNameWords.label}
        <input
          type="text"
          dir="auto"
          autoComplete="off"
          enterKeyHint="done"
          maxLength={MAX_NAME}
          placeholder={tableNameWords.none}
          value={typed ?? view.options.name}
          onInput={({ currentTarget: { value } }) => {
            unsent.current = value;
            setTyped(value);
          }}
          onChange={save}
        />
      </label>
      <Limit text={typed ?? ""} most={MAX_NAME} />
    </>
  );
}
