/** A list of teams, pasted or from a file: first how it was read, and only then entered. */
import { strings } from "../../../../locales/language";
import { useDraft } from "../../../../state/useDraft";
import { Dialog } from "../../../../ui/Dialog";
import { useTournament } from "../../context";
import { keepIssued } from "../../tokens";
import { Reading } from "./Reading";
import { useReading } from "./useReading";

const MOST_BYTES = 256 * 1024;

const t = strings(
  {
    title: "A list of teams",
    paste: "One team a line: two players, and perhaps the team’s name",
    example: "Anne et Bruno\nChloé / David",
    read: "Read the list",
    file: "Or choose a file (Excel, ODS, CSV)",
    tooLarge: "That list is larger than 256 KB. Save only the teams, as CSV.",
    unopened: "That file could not be opened. Choose it again.",
    enter: (teams: number) => (teams > 1 ? `Enter these ${teams} teams` : "Enter this team"),
    enterAll: "Enter them all",
    reading: "Reading the list…",
  },
  {
    title: "Une liste d’équipes",
    paste: "Une équipe par ligne : deux joueurs, et peut-être son nom",
    example: "Anne et Bruno\nChloé / David",
    read: "Lire la liste",
    file: "Ou choisir un fichier (Excel, ODS, CSV)",
    tooLarge: "Cette liste dépasse 256 Ko. N’enregistrez que les équipes, en CSV.",
    unopened: "Ce fichier n’a pas pu être ouvert. Choisissez-le de nouveau.",
    enter: (teams) => (teams > 1 ? `Inscrire ces ${teams} équipes` : "Inscrire cette équipe"),
    enterAll: "Inscrire tout le monde",
    reading: "Lecture de la liste…",
  },
);

interface Props {
  onEntered: (teams: number, singles: number) => void;
  onClose: () => void;
}

export function ListDialog({ onEntered, onClose }: Props) {
  const { id } = useTournament();
  const [text, setText] = useDraft(`list.${id}`, "");
  const { list, reading, isBehind, busy, problem, complain, ...does } = useReading();

  async function open(source: Blob, file?: string) {
    does.close();
    if (source.size > MOST_BYTES) return complain(t.tooLarge);
    // A copy, so that what is entered is what was shown, even if the file is saved again.
    const copy = await source.arrayBuffer().catch(() => complain(t.unopened));
    if (copy) does.open(new Blob([copy]), file);
  }

  function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (file) open(file, file.name);
    input.value = ""; // Or the same file, once corrected, would be no change.
  }

  function type(typed: string) {
    setText(typed);
    if (!list?.file) does.close();
  }

  const enter = () =>
    does.enter(({ teams, singles = [] }) => {
      keepIssued(id, [...teams.flatMap(({ tokens }) => tokens), ...singles]);
      if (!list?.file) setText("");
      onEntered(teams.length, singles.length);
    });

  const isSure =
    reading &&
    reading.doubts.length + reading.bad.length === 0 &&
    reading.teams.length + reading.singles.length > 0;
  return (
    <Dialog title={t.title} wide onClose={onClose}>
      <label class="captioned">
        {t.paste}
        <textarea
          rows={5}
          placeholder={t.example}
          autoCorrect="off"
          spellcheck={false}
          value={text}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </label>
      <button
        type="button"
        class={reading ? "button" : "button primary"}
        disabled={!text.trim()}
        aria-disabled={busy}
        onClick={() => busy || open(new Blob([text]))}
      >
        {t.read}
      </button>
      <label class="button upload">
        {t.file}
        <input type="file" class="sr-only" onChange={choose} />
      </label>
      {list && reading ? (
        <Reading
          reading={reading}
          said={list.said}
          correct={does.correct}
          file={list.file}
          isBehind={isBehind}
        >
          {isSure && (
            <button
              type="button"
              class="button primary"
              aria-disabled={busy || isBehind}
              onClick={enter}
            >
              {reading.singles.length ? t.enterAll : t.enter(reading.teams.length)}
            </button>
          )}
          {problem}
        </Reading>
      ) : (
        problem || (list && <p role="status">{t.reading}</p>)
      )}
    </Dialog>
  );
}
