/** All that the organiser can put right about a team, or about someone who entered alone. */
import { useState } from "preact/hooks";
import { isolate, strings } from "../../../locales/language";
import type { TeamLine } from "../../../protocol";
import { Question } from "../../../ui/attempt";
import { Dialog } from "../../../ui/Dialog";
import { Order, useAttempt } from "../attempt";
import { useTournament } from "../context";
import { ErasePlayer } from "../Erasing";
import { TeamName } from "../TeamName";
import { TextField } from "../TextField";
import { words } from "../words";
import { TeamFields, type TeamNames } from "./fields";
import { PlayerLink } from "./PlayerLinks";

const t = strings(
  {
    bot: "Bot",
    newLink: "New link",
    linkEnds: (name: string) => `The link that ${name} has now will stop working.`,
    yesNewLink: "Replace the link",
    substitute: "Put in a substitute",
    newcomer: "The substitute’s name",
    replace: "Substitute",
    replaces: (newcomer: string, name: string) =>
      `${newcomer} takes over from ${name} at once, with a new link. The old one stops working.`,
    takesOver: (newcomer: string, name: string) => `${newcomer} takes over from ${name}.`,
    yesReplace: "Make the change",
    rename: "Correct the names",
    save: "Save the names",
    saved: "The names are saved.",
    withdraw: "Withdraw the team",
    withdraws:
      "The team keeps its results, forfeits a game in progress, and is paired no more. You can bring it back.",
    yesWithdraw: "Withdraw it",
    bringBack: "Bring the team back",
    dealsShown: "Its game would go on, though the round’s deals have been shown to everyone since.",
    delete: "Delete the team",
    deletes: (team: string) =>
      `${team} will no longer be entered. The other teams keep their numbers.`,
    yesDelete: "Delete it",
    drop: "Strike off",
    drops: (name: string) => `${name} will no longer be entered.`,
    yesDrop: "Yes, strike off",
  },
  {
    bot: "Robot",
    newLink: "Nouveau lien",
    linkEnds: (name) => `${name} ne pourra plus se servir de son lien actuel.`,
    yesNewLink: "Remplacer le lien",
    substitute: "Faire entrer un remplaçant",
    newcomer: "Nom du remplaçant",
    replace: "Remplacer",
    replaces: (newcomer, name) =>
      `${newcomer} remplace ${name} dès maintenant, avec un nouveau lien. L’ancien ne fonctionnera plus.`,
    takesOver: (newcomer, name) => `${newcomer} remplace ${name}.`,
    yesReplace: "Faire le changement",
    rename: "Corriger les noms",
    save: "Enregistrer les noms",
    saved: "Les noms sont enregistrés.",
    withdraw: "Noter l’abandon",
    withdraws:
      "L’équipe garde ses résultats, perd par forfait sa partie en cours et ne joue plus. Vous pourrez la faire revenir.",
    yesWithdraw: "Confirmer l’abandon",
    bringBack: "Faire revenir l’équipe",
    dealsShown: "Sa partie reprendrait, alors que les donnes du tour ont été montrées à tous.",
    delete: "Supprimer l’équipe",
    deletes: (team) => `L’équipe ${team} quitte la liste. Les autres gardent leur numéro.`,
    yesDelete: "La supprimer",
    drop: "Retirer",
    drops: (name) => `${name} quitte la liste.`,
    yesDrop: "Oui, retirer",
  },
);

export function SingleDialog({ single, onClose }: { single: string; onClose: () => void }) {
  const { singles, real_cards } = useTournament().view;
  const name = isolate(singles[single] ?? "");
  return (
    <Dialog title={name} onClose={onClose}>
      {!real_cards && <PlayerLink single={single} />}
      <Order does={{ type: "drop_single", single }} asks={[t.drops(name), t.yesDrop]}>
        {t.drop}
      </Order>
      <ErasePlayer whose={{ single }} />
    </Dialog>
  );
}

export function TeamDialog({ team, onClose }: { team: TeamLine; onClose: () => void }) {
  const { phase, real_cards, rounds } = useTournament().view;
  const latest = Object.values(rounds).pop();
  const hasSeenDeals =
    latest?.seed &&
    Object.values(latest.games).some(({ teams, score }) => teams.includes(team.number) && !score);
  const isPlaying = phase !== "over" && !team.withdrawn;
  return (
    <Dialog title={words.teamNumber(team.number)} onClose={onClose}>
      <TeamName team={team.number} />
      {team.players.map((name, player) => (
        <section key={player} class="stack team-player" aria-label={name}>
          <h3>
            <bdi>{name}</bdi> {team.bots?.includes(player) && <span class="tag">{t.bot}</span>}
          </h3>
          {!team.bots?.includes(player) && !real_cards && (
            <>
              <PlayerLink team={team.number} player={player} />
              <Order
                does={{ type: "new_link", team: team.number, player }}
                asks={[t.linkEnds(isolate(name)), t.yesNewLink]}
              >
                {t.newLink}
              </Order>
            </>
          )}
          {!team.bots?.includes(player) && <ErasePlayer whose={{ team: team.number, player }} />}
          {isPlaying && <Substitute key={name} team={team.number} player={player} name={name} />}
        </section>
      ))}
      <Rename team={team} />
      {team.withdrawn && (
        <Order
          does={{ type: "withdraw", team: team.number, on: false }}
          asks={hasSeenDeals ? [t.dealsShown, t.bringBack] : undefined}
        >
          {t.bringBack}
        </Order>
      )}
      {phase === "entries" && (
        <Order
          does={{ type: "drop_team", team: team.number, players: team.players }}
          asks={[t.deletes(isolate(team.name)), t.yesDelete]}
          onDone={onClose}
        >
          {t.delete}
        </Order>
      )}
      {isPlaying && phase !== "entries" && (
        <Order does={{ type: "withdraw", team: team.number }} asks={[t.withdraws, t.yesWithdraw]}>
          {t.withdraw}
        </Order>
      )}
    </Dialog>
  );
}

function Substitute({ team, player, name }: { team: number; player: number; name: string }) {
  const { view, send } = useTournament();
  const [newcomer, setNewcomer] = useState("");
  const [isAsking, setAsking] = useState(false);
  const { attempt, busy, problem } = useAttempt();
  function submit(event: Event) {
    event.preventDefault();
    setAsking(true);
  }
  const substitute = () =>
    attempt(async () => {
      await send({ type: "substitute", team, player, name: newcomer });
      setAsking(false);
    });
  return (
    <details class="fold">
      <summary>{t.substitute}</summary>
      <form class="stack" onSubmit={submit}>
        <TextField label={t.newcomer} value={newcomer} onInput={setNewcomer} required />
        <button type="submit" class="button">
          {t.replace}
        </button>
        {isAsking && (
          <Question
            asks={[
              (view.real_cards ? t.takesOver : t.replaces)(isolate(newcomer), isolate(name)),
              t.yesReplace,
            ]}
            busy={busy}
            onYes={substitute}
            onNo={() => setAsking(false)}
          />
        )}
        {problem}
      </form>
    </details>
  );
}

function Rename({ team }: { team: TeamLine }) {
  const { send } = useTournament();
  const [typed, setTyped] = useState<TeamNames | "saved" | undefined>(undefined);
  const { attempt, busy, problem } = useAttempt();
  const stored = { players: team.players, name: team.named ? team.name : "" };
  const names = typeof typed === "object" ? typed : stored;
  function submit(event: Event) {
    event.preventDefault();
    attempt(async () => {
      await send({ type: "rename", team: team.number, ...names });
      setTyped("saved");
    });
  }
  return (
    <details class="fold">
      <summary>{t.rename}</summary>
      <form class="stack" onSubmit={submit}>
        <TeamFields value={names} onChange={setTyped} />
        {problem}
        <button type="submit" class="button primary" aria-disabled={busy}>
          {t.save}
        </button>
        <p class={typed === "saved" ? "good" : "sr-only"} role="status">
          {typed === "saved" && t.saved}
        </p>
      </form>
    </details>
  );
}
