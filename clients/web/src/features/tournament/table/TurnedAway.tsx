import t from "#words/fixture/common";
import { Link } from "../../../browser/router";
import type { Refusal } from "../../../protocol";
import { useAbout } from "../../../session/useAbout";
import { Message } from "../../../ui/Page";
import { useShownTable } from "../call/awaited";
import { explainRefusal } from "../session/refusals";
import { OtherPhone } from "../shared/OtherPhone";

/** For a visitor to a duplicate game, and for a player whose seat has gone to another link. */
export function TurnedAway({ table, refusal }: { table: string; refusal: Refusal }) {
  const { tournament } = useAbout(table) ?? {};
  useShownTable(table);
  return (
    <Message title={refusal.reason === "replaced" ? t.replaced : t.shut}>
      <p role="alert">{explainRefusal(refusal)}</p>
      {refusal.reason === "embargo" && <OtherPhone />}
      {tournament && (
        <Link href={`/c/${tournament}`} class="button primary">
          {t.back}
        </Link>
      )}
    </Message>
  );
}
