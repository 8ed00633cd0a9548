import { Limit } from "../../../ui/Limit";
import "./tournament.css";

const MAX_NAME = 32;
/** Of a team's name, or a tournament's. */
export const MAX_TITLE = 40;

interface Props {
  label: string;
  detail?: string;
  value: string;
  onInput: (text: string) => void;
  most?: number;
  required?: boolean;
}

export function TextField({ label, detail, value, onInput, most = MAX_NAME, required }: Props) {
  return (
    <div>
      <label class="captioned">
        {label} {detail && <small class="muted">{detail}</small>}
        <input
          type="text"
          dir="auto"
          autoComplete="off"
          autoCapitalize={most === MAX_NAME ? "words" : "sentences"}
          autoCorrect="off"
          spellcheck={false}
          maxLength={most}
          required={required}
          value={value}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      </label>
      <Limit text={value} most={most} />
    </div>
  );
}
