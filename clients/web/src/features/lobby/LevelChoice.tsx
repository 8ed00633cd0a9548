import { words } from "../../games/shared/words";
import { strings } from "../../locales/language";
import { LEVELS, type Level } from "../../protocol";
import { Choice } from "../../ui/fields";

const t = strings(
  { level: "Bots’ level", mixed: "Mixed" },
  { level: "Niveau des robots", mixed: "Variés" },
);

export function LevelChoice(props: {
  label?: string;
  value: Level | "mixed";
  onChange: (level: Level) => void;
}) {
  return (
    <Choice
      value={props.value}
      label={props.label ?? t.level}
      among={LEVELS}
      name={(level) => (level === "mixed" ? t.mixed : words.levels[level])}
      onChange={(level) => level !== "mixed" && props.onChange(level)}
    />
  );
}
