/** A list of teams, pasted or from a file: first how it was read, and only then entered. */
import { useState } from "preact/hooks";
import { strings } from "../../language";
import { request } from "../../net/http";
import type { EnteredTeams, ListReading } from "../../protocol";
import { useDraft } from "../../state/useDraft";
import { Dialog } from "../../ui/Dialog";
import { useAttempt } from "../attempt";
import { useTournament } from "../context";
import { keepIssued } from "../tokens";
import { Reading } from "./Reading";

const MOST_BYTES = 256 * 1024;

const t = strings(
  {
    title: "A list of teams",
    paste: "One team a line: two players, and perhaps the team’s name",
    example: "Anne et Bruno\nChloé / David",
    read: "Read the list",
    file: "Or choose a file (CSV or text)",
    tooLarge: "That list is larger than 256 KB. Save only the teams, as CSV.",
    unopened: "That file could not be opened. Choose it again.",
    mendText: "Nobody is entered yet. Correct the list above, and read it again.",
    mendFile: "Nobody is entered yet. Correct the file, and choose it again.",
    enter: (teams: number) => (teams > 1 ? `Enter these ${teams} teams` : "Enter this team"),
  },
  {
    title: "Une liste d’équipes",
    paste: "Une équipe par ligne : deux joueurs, et peut-être son nom",
    example: "Anne et Bruno\nChloé / David",
    read: "Lire la liste",
    file: "Ou choisir un fichier (CSV ou texte)",
    tooLarge: "Cette liste dépasse 256 Ko. N’enregistrez que les équipes, en CSV.",
    unopened: "Ce fichier n’a pas pu être ouvert. Choisissez-le de nouveau.",
    mendText: "Personne n’est encore inscrit. Corrigez la liste ci-dessus, puis relisez-la.",
    mendFile: "Personne n’est encore inscrit. Corrigez le fichier, puis choisissez-le de nouveau.",
    enter: (teams) => (teams > 1 ? `Inscrire ces ${teams} équipes` : "Inscrire cette équipe"),
  },
);

interface Read {
  bytes: Blob;
  reading: ListReading;
  /** The file's name, or else the text that was read. */
  from: { file?: string; text?: string };
}

export function ListDialog(props: { onEntered: (teams: number) => void; onClose: () => void }) {
  const { id, token } = useTournament();
  const [text, setText] = useDraft(`list.${id}`);
  const [latest, setRead] = useState<Read | undefined>(undefined);
  const { attempt, busy, problem, complain } = useAttempt();
  const route = `/api/tournaments/${id}/teams`;
  const read = latest && (latest.from.text ?? text) === text ? latest : undefined;

  function preview(source: Blob, from: Read["from"]) {
    setRead(undefined);
    if (source.size > MOST_BYTES) return complain(t.tooLarge);
    attempt(async () => {
      // A copy, so that what is entered is what was shown, even if the file is saved again.
      const copy = await source.arrayBuffer().catch(() => complain(t.unopened));
      if (!copy) return;
      const bytes = new Blob([copy]);
      const reading = await request<ListReading>(`${route}?preview=1`, bytes, token);
      setRead({ bytes, reading, from });
    });
  }

  function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (file) preview(file, { file: file.name });
    input.value = ""; // Or the same file, once corrected, would be no change.
  }

  const enter = ({ bytes, from }: Read) =>
    attempt(async () => {
      const { teams } = await request<EnteredTeams>(route, bytes, token);
      keepIssued(
        id,
        teams.flatMap(({ tokens }) => tokens),
      );
      if (!from.file) setText("");
      props.onEntered(teams.length);
    });

  return (
    <Dialog title={t.title} wide onClose={props.onClose}>
      <label class="captioned">
        {t.paste}
        <textarea
          rows={5}
          placeholder={t.example}
          autoCorrect="off"
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <button
        type="button"
        class={read ? "button" : "button primary"}
        disabled={!text.trim()}
        aria-disabled={busy}
        onClick={() => preview(new Blob([text]), { text })}
      >
        {t.read}
      </button>
      <label class="button upload">
        {t.file}
        <input type="file" class="sr-only" onChange={choose} />
      </label>
      {read ? (
        <Reading
          reading={read.reading}
          file={read.from.file}
          mend={read.from.file ? t.mendFile : t.mendText}
        >
          {read.reading.teams.length > 0 && read.reading.bad.length === 0 && (
            <button
              type="button"
              class="button primary"
              aria-disabled={busy}
              onClick={() => enter(read)}
            >
              {t.enter(read.reading.teams.length)}
            </button>
          )}
          {problem}
        </Reading>
      ) : (
        problem
      )}
    </Dialog>
  );
}
