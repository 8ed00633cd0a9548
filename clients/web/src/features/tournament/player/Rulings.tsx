import { ruleSummaries } from "../../../games/shared/ruleSummaries";
import { rulesOf } from "../../../games/shared/terms";
import { strings } from "../../../locales/language";
import { useTournament } from "../context";

const t = strings(
  {
    house: "House rules",
    clock: (seconds: number) => `${seconds} s a turn, then a bot makes that move`,
    unaided: "No hints and no take-backs",
    ranking: "How teams are paired and ranked",
    pairing:
      "Round 1 is drawn by lot. After that, teams meet those nearest in the standings, and never twice if that can be avoided.",
    order: {
      points: "Standings go by points, then wins, then fewest points conceded.",
      wins: "Standings go by wins, then points, then fewest points conceded.",
    },
    ours: "Clubs have no common rule for what follows, so these rulings are ours:",
    ties: "A draw is half a win. Between teams level on points and wins, the one that missed fewer rounds comes first.",
    bye: "With an odd number of teams, the bye goes to the lowest-placed of those that have had the fewest, unless that would force two teams to meet again. A late team plays first.",
    unplayed:
      "A bye, or a game whose opponents forfeit, is a win. It scores and concedes the mean of the teams that played that round, rounded. The team that forfeits scores nothing, and concedes that mean.",
    duplicate: [
      "Every table plays the same deals, and each deal counts, passed or not.",
      "On a deal, your margin is your score less your opponents’. Your gain is that margin less the mean margin of the teams that held the same cards.",
      "Your points are the sum of your gains, and a game is won if your gains in it are above 0. Nothing counts as conceded.",
      "A bye, or a game whose opponents forfeit, is a win worth 0 points. A round that you forfeit or miss costs 162 points a deal, or the round’s worst loss if that is more.",
      "No card leaves its table until the round is over. Please do not talk about the deals until then.",
    ],
  },
  {
    house: "Règles maison",
    clock: (seconds) => `${seconds} s par coup, puis un robot le joue`,
    unaided: "Ni conseils ni reprise de carte",
    ranking: "Rencontres et classement",
    pairing:
      "Le premier tour est tiré au sort. Ensuite, chaque équipe rencontre une voisine au classement, et jamais deux fois la même si on peut l’éviter.",
    order: {
      points: "On classe aux points, puis aux victoires, puis au moins de points concédés.",
      wins: "On classe aux victoires, puis aux points, puis au moins de points concédés.",
    },
    ours: "Les clubs n’ont pas de règle commune pour ce qui suit : ces choix sont les nôtres.",
    ties: "Un match nul vaut une demi-victoire. À égalité de points et de victoires, l’équipe qui a manqué le moins de tours passe devant.",
    bye: "Si les équipes sont en nombre impair, l’exempte est la moins bien classée de celles qui l’ont été le moins souvent, sauf si deux équipes devaient alors se retrouver. Une équipe arrivée en retard commence par jouer.",
    unplayed:
      "Être exempt, ou gagner par forfait, vaut une victoire : on marque et on concède la moyenne arrondie des équipes qui ont joué ce tour. L’équipe forfait ne marque rien, et concède cette moyenne.",
    duplicate: [
      "Toutes les tables jouent les mêmes donnes, et chacune compte, même passée.",
      "Sur une donne, votre écart est votre score moins celui des adversaires. Votre gain est cet écart moins l’écart moyen des équipes qui avaient les mêmes cartes.",
      "Vos points sont la somme de vos gains, et une partie est gagnée si vos gains y dépassent 0. Rien ne compte comme concédé.",
      "Être exempt, ou gagner par forfait, vaut une victoire et 0 point. Un forfait ou un tour manqué coûte 162 points par donne, ou la pire perte du tour si elle est plus lourde.",
      "Aucune carte ne quitte sa table avant la fin du tour. Merci de ne pas parler des donnes d’ici là.",
    ],
  },
);

/** The house rules and the tournament's own, folded away. */
export function Rulings() {
  const { options, rank_by, duplicate, real_cards } = useTournament().view;
  const house = [
    ...rulesOf(options.game).map((rule) => ruleSummaries[rule][Number(options[rule])]),
    options.clock > 0 && t.clock(options.clock),
    t.unaided,
  ];
  const ours = [t.ties, t.bye, ...(duplicate ? t.duplicate : [t.unplayed])];
  return (
    <div class="panel">
      {!real_cards && (
        <details>
          <summary>{t.house}</summary>
          <ul>{house.map((rule) => rule && <li key={rule}>{rule}</li>)}</ul>
        </details>
      )}
      <details>
        <summary>{t.ranking}</summary>
        <div class="stack">
          <p>
            {t.pairing} {t.order[rank_by]}
          </p>
          <p>{t.ours}</p>
          <ul>
            {ours.map((ruling) => (
              <li key={ruling}>{ruling}</li>
            ))}
          </ul>
        </div>
      </details>
    </div>
  );
}
