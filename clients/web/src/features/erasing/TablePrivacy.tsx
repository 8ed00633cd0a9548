import words from "#words/erasing/common";
import t from "#words/erasing/tablePrivacy";
import { useTable } from "../../session/context";
import { explain } from "../../session/refusals/explain";
import { PrivacyLink } from "../privacy/PrivacyLink";
import EraseName from "./EraseName";
import { Irreversible } from "./Irreversible";
import { deleteAt } from "./requests";

/** What someone can have the server forget of a table. */
export function TablePrivacy() {
  const { id, view, connection } = useTable();
  return (
    <>
      <EraseName id={id} token={connection.token} inTournament={!!view.fixture} />
      {(view.owner ?? view.host)?.id === view.you.id && !view.you.limited && (
        <Irreversible
          asks={[t.effect, words.confirmDeletion]}
          act={() => deleteAt(`/api/tables/${id}`, connection.token)}
          explain={(refusal) => (refusal.code === "not_host" ? t.claimed : explain(refusal))}
        >
          {t.delete}
        </Irreversible>
      )}
      <PrivacyLink />
    </>
  );
}
