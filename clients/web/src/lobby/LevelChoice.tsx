import { words } from "../game/words";
import { strings } from "../language";
import { LEVELS, type Level } from "../protocol";
import { Choice } from "../ui/fields";

const t = strings({ level: "Bots’ level" }, { level: "Niveau des robots" });

export function LevelChoice(props: {
  label?: string;
  value: Level;
  onChange: (level: Level) => void;
}) {
  return (
    <Choice
      {...props}
      label={props.label ?? t.level}
      among={LEVELS}
      name={(level) => words.levels[level]}
    />
  );
}
