import { strings } from "../../language";
import { HAND_COUNTS, handsName } from "../../lobby/MatchLength";
import { Choice } from "../../ui/fields";
import { MAX_TITLE, TextField } from "../TextField";

const ROUND_COUNTS = Array.from({ length: 20 }, (_, place) => place + 1);

const t = strings(
  {
    rounds: "Rounds",
    hands: "Length of a game",
    players: ["First player", "Second player"],
    team: "Team’s name (optional)",
  },
  {
    rounds: "Tours",
    hands: "Durée d’une partie",
    players: ["Premier joueur", "Second joueur"],
    team: "Nom de l’équipe (facultatif)",
  },
);

interface Field<T> {
  value: T;
  onChange: (value: T) => void;
}

export function RoundsChoice({ least = 1, ...field }: Field<number> & { least?: number }) {
  const among = ROUND_COUNTS.filter((count) => count >= least);
  return <Choice {...field} label={t.rounds} among={among} name={String} />;
}

/** Duplicate cannot be played to a target. */
export function HandsChoice({ duplicate, ...field }: Field<number> & { duplicate: boolean }) {
  const among = HAND_COUNTS.filter((count) => count || !duplicate);
  return <Choice {...field} label={t.hands} among={among} name={handsName} />;
}

export interface TeamNames {
  players: [string, string];
  name: string;
}

/** With `alone`, one player will do, and then has no team to name. */
export function TeamFields({ value, onChange, alone }: Field<TeamNames> & { alone?: boolean }) {
  const [first, second] = value.players;
  return (
    <>
      {value.players.map((player, place) => (
        <TextField
          key={place}
          label={t.players[place] ?? ""}
          value={player}
          required={!alone || !place || Boolean(value.name.trim())}
          onInput={(text) =>
            onChange({ ...value, players: place ? [first, text] : [text, second] })
          }
        />
      ))}
      <TextField
        label={t.team}
        value={value.name}
        most={MAX_TITLE}
        onInput={(name) => onChange({ ...value, name })}
      />
    </>
  );
}
