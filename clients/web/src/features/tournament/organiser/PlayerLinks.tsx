/** Players' private links. The server gives each once, so only those made here can be shown. */
import { isolate, strings } from "../../../locales/language";
import { Icon } from "../../../ui/Icon";
import { CopyableLink, Sharing } from "../../lobby/Sharing";
import { useTournament } from "../context";
import { type Holder, nameOf } from "../lookups";
import { words } from "../words";
import { useHeldLinks } from "./links";

const t = strings(
  {
    linkOf: (name: string) => `Private link: ${name}`,
    message: (name: string, tournament: string) => `${name}, your own link for ${tournament}:`,
    elsewhere:
      "This browser does not hold this link: it was given out somewhere else, or its player has ended it.",
    all: (links: number) => `All the players’ links (${links})`,
    use: "These are the links made in this browser. Give each player only their own: whoever has it plays in their place.",
    list: "The players’ links",
    save: "Save as a file",
  },
  {
    linkOf: (name) => `Lien privé : ${name}`,
    message: (name, tournament) => `${name}, votre lien personnel pour ${tournament} :`,
    elsewhere:
      "Ce navigateur n’a pas ce lien : il a été remis ailleurs, ou son joueur l’a désactivé.",
    all: (links) => `Tous les liens des joueurs (${links})`,
    use: "Ce sont les liens créés dans ce navigateur. Ne donnez à chacun que le sien : qui l’a joue à sa place.",
    list: "Les liens des joueurs",
    save: "Enregistrer dans un fichier",
  },
);

export function PlayerLink(who: Holder) {
  const { view, url } = useTournament();
  const held = useHeldLinks().find(({ team, player, single }) =>
    who.single ? single === who.single : team === who.team && player === who.player,
  );
  if (!held) return <p class="muted">{t.elsewhere}</p>;
  const name = nameOf(view, who);
  const invitation = t.message(isolate(name), isolate(view.name));
  return <Sharing url={`${url}#${held.token}`} label={t.linkOf(name)} invitation={invitation} />;
}

export function AllLinks() {
  const { view, url } = useTournament();
  const held = useHeldLinks()
    .filter(({ team, single }) => single || (team && !view.teams[team]?.withdrawn))
    .sort((a, b) => (a.team ?? 0) - (b.team ?? 0) || (a.player ?? 0) - (b.player ?? 0));
  if (held.length === 0) return null;
  const text = held
    .map((link) => {
      const team = link.team ? `${words.teamNumber(link.team)}, ` : "";
      return `${team}${nameOf(view, link)}\n${url}#${link.token}\n`;
    })
    .join("\n");
  return (
    <details class="fold">
      <summary>{t.all(held.length)}</summary>
      <div class="stack">
        <p class="muted">{t.use}</p>
        <CopyableLink url={text} label={t.list} several />
        <a
          class="button"
          href={`data:text/plain;charset=utf-8,${encodeURIComponent(text)}`}
          download={`${view.name}.txt`}
        >
          <Icon name="download" /> {t.save}
        </a>
      </div>
    </details>
  );
}
