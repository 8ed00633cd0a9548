import t from "#words/ui/nameField";
import { Limit } from "./Limit";

const MAX_NAME = 32;

interface Props {
  value: string;
  onInput: (name: string) => void;
  /** The page is waiting for this answer. */
  asked?: boolean;
}

export function NameField({ value, onInput, asked }: Props) {
  return (
    <>
      <label class={asked ? "stack" : "field"}>
        {asked ? t.label : t.name}
        <input
          type="text"
          name="name"
          dir="auto"
          autoComplete="given-name"
          autoCapitalize="words"
          autoCorrect="off"
          spellcheck={false}
          maxLength={MAX_NAME}
          required={asked}
          // biome-ignore lint/a11y/noAutofocus: it is the only field of a dialog that asks for it
          autoFocus={asked}
          value={value}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      </label>
      <Limit text={value} most={MAX_NAME} />
    </>
  );
}
