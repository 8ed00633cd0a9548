import t from "#words/review/common";
import { numberOf } from "../../locales/language";
import type { ReviewedCard, ReviewedHand } from "../../protocol";
import { Columns } from "../../ui/Columns";
import { cardsByPlayer, isMistake } from "./reviewed";

function costOf(plays: ReviewedCard[]): string {
  return numberOf(plays.reduce((sum, { loss }) => sum + loss, 0));
}

/** Each player's mistakes, apart from what only open cards reveal. */
export function Summary({ review }: { review: ReviewedHand }) {
  return (
    <section class="review-summary panel stack">
      <h2>{t.summary}</h2>
      <table>
        <Columns headings={[t.player, t.mistakes, t.lost, t.unlucky]} />
        <tbody>
          {[...cardsByPlayer(review)].map(([name, plays]) => {
            const mistakes = plays.filter(isMistake);
            return (
              <tr key={name}>
                <th scope="row">
                  <bdi>{name}</bdi>
                </th>
                <td>{mistakes.length}</td>
                <td>{costOf(mistakes)}</td>
                <td>{costOf(plays.filter((play) => !isMistake(play)))}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {!review.cards.some(isMistake) && <p>{t.flawless}</p>}
      {!review.match && <p class="muted">{t.bySeat}</p>}
      <p class="muted">{t.method}</p>
    </section>
  );
}
