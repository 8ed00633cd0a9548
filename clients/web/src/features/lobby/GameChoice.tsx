import { useId } from "preact/hooks";
import gameWords from "#words/game/game";
import { GAME_NAMES } from "../../games/shared/terms";
import type { GameName } from "../../protocol";
import "./gameChoice.css";

/** The games side by side, and a line on the chosen one. */
export function GameChoice(props: { value: GameName; onChange: (game: GameName) => void }) {
  const id = useId();
  return (
    <div class="game-choice" role="radiogroup" aria-label={gameWords.game} aria-describedby={id}>
      {GAME_NAMES.map((game) => (
        <label key={game}>
          <input
            type="radio"
            name={id}
            checked={game === props.value}
            onChange={() => props.onChange(game)}
          />
          <span>{gameWords.names[game]}</span>
        </label>
      ))}
      <p id={id} aria-live="polite">
        {gameWords.lines[props.value]}
      </p>
    </div>
  );
}
