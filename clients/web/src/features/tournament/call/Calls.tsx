import { useStore } from "../../../state/store";
import { identities, tokenOf } from "../session/identity";
import { tripTo } from "../session/trips";
import { awaitedTournaments, shownTable } from "./awaited";
import { Call } from "./Call";

/** On any page, for each tournament in which this browser plays and which that page is not of. */
export function Calls({ path }: { path: string }) {
  useStore(identities);
  const { seatedIn } = useStore(shownTable);
  const [, kind, shown = ""] = path.toUpperCase().match(/^\/(C|T(?=\/\w+$))\/(\w+)/) ?? [];
  // On the way to a seat, the table has not said so yet.
  const own = kind === "C" ? shown : tripTo(shown)?.from.split("/")[2];
  return (
    <>
      {awaitedTournaments()
        .filter((id) => id !== own && id !== seatedIn)
        .map((id) => (
          <Call key={id} id={id} token={tokenOf(id, "player") ?? ""} />
        ))}
    </>
  );
}
