import hallWords from "#words/hall/common";
import { Choice } from "../../../ui/fields";
import { useTournament } from "../session/context";

/** Among the rounds drawn, once there are two. */
export function RoundChoice(props: { round: number; onChange: (round: number) => void }) {
  const rounds = Object.keys(useTournament().view.rounds).map(Number);
  if (rounds.length < 2) return null;
  return (
    <Choice
      label={hallWords.round}
      value={props.round}
      among={rounds}
      name={String}
      onChange={props.onChange}
    />
  );
}
