import { language, strings } from "../../../locales/language";
import { Icon } from "../../../ui/Icon";
import { useTournament } from "../context";
import { ranked } from "../lookups";
import { Standings } from "../Standings";
import { useSearch } from "./useSearch";

const t = strings(
  { save: "Standings for a spreadsheet" },
  { save: "Le classement pour un tableur" },
);

export function Results() {
  const { id, view } = useTournament();
  const { found, field } = useSearch(ranked(view), ({ team }) => ({ teams: [team] }));
  return (
    <>
      <a
        class="button small"
        href={`/api/tournaments/${id}/standings.csv?lang=${language()}`}
        download
      >
        <Icon name="download" /> {t.save}
      </a>
      {field}
      <Standings rows={found} />
    </>
  );
}
