import words from "#words/game/common";
import t from "#words/lobby/levelChoice";
import { LEVELS, type Level } from "../../protocol";
import { Choice } from "../../ui/fields";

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
