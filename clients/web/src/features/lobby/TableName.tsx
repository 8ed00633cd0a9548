import tableNameWords from "#words/lobby/tableName";
import { useTable } from "../../session/context";
import { Limit } from "../../ui/Limit";
import { useTypedOption } from "./useTypedOption";

const MAX_NAME = 40;

export function TableName() {
  const { view } = useTable();
  const { typed, handlers } = useTypedOption("tableName", (name) => ({ name }));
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
          {...handlers}
        />
      </label>
      <Limit text={typed ?? ""} most={MAX_NAME} />
    </>
  );
}
