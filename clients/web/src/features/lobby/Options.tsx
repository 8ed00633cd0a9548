import { gameWords } from "../../games/shared/gameWords";
import { houseRules } from "../../games/shared/houseRules";
import { rulesOf, usualTerms } from "../../games/shared/terms";
import { isolate, strings } from "../../locales/language";
import type { House, Options } from "../../protocol";
import { inMatch, useTable } from "../../session/context";
import { server } from "../../session/server";
import { Choice, Toggle } from "../../ui/fields";
import { handsName, lengthWords, MatchLength } from "./MatchLength";
import { TableGame } from "./TableGame";
import { TableName, tableNameWords } from "./TableName";

const t = strings(
  {
    hostOnly: "Only the host can change these.",
    fixed: "The game, its length and the house rules are fixed during a match.",
    house: "House rules",
    play: "Play",
    access: "Who can come",
    labels: {
      pace: "Bots’ pace",
      clock: "Turn clock",
      auto_deal: "Deal once all are ready",
      hints: "Allow hints",
      take_backs: "Allow taking a card back",
      listed: "List on the home page",
      locked: "Lock the table",
    },
    paces: { slow: "Slow", normal: "Normal", fast: "Fast", instant: "Instant" },
    clockDetail: "Then a bot makes that move",
    noClock: "Off",
    setting: (label: string, value: string) => `${label}: ${value}`,
    switched: ["no", "yes"],
    takeBacksDetail: "If the opponents agree",
    listedDetail: "Anyone may join or watch",
    lockedDetail: "Newcomers must knock",
  },
  {
    hostOnly: "Seul l’hôte peut les modifier.",
    fixed: "Le jeu, sa durée et les règles maison ne changent pas en cours de partie.",
    house: "Règles maison",
    play: "Déroulement",
    access: "Qui peut venir",
    labels: {
      pace: "Rythme des robots",
      clock: "Temps par tour",
      auto_deal: "Distribuer dès que tous sont prêts",
      hints: "Autoriser les conseils",
      take_backs: "Autoriser à reprendre une carte",
      listed: "Afficher sur l’accueil",
      locked: "Verrouiller la table",
    },
    paces: { slow: "Lent", normal: "Normal", fast: "Rapide", instant: "Immédiat" },
    clockDetail: "Ensuite, un robot joue ce coup",
    noClock: "Illimité",
    setting: (label, value) => `${label} : ${value}`,
    switched: ["non", "oui"],
    takeBacksDetail: "Si les adversaires sont d’accord",
    listedDetail: "Chacun peut jouer ou regarder",
    lockedDetail: "Les nouveaux venus doivent frapper",
  },
);

type Switch = Exclude<keyof Options, "game" | "target" | "hands" | "pace" | "clock" | "name">;

/** There is none for an option of a later server. */
function labelOf(name: keyof Options): string {
  if (name === "name") return tableNameWords.label;
  if (name === "game") return gameWords.game;
  if (name === "target" || name === "hands") return lengthWords[name];
  return houseRules[name as keyof House]?.label ?? t.labels[name as keyof typeof t.labels];
}

const clockName = (seconds: number) => (seconds ? `${seconds} s` : t.noClock);

/** Some options and their values, in the form's own words. */
export function settings(changes: Partial<Options>): string[] {
  const { game } = changes;
  const usual: Partial<Options> = game ? usualTerms(game) : {};
  // A game goes without saying its usual rules.
  const told = Object.entries(changes).filter(
    ([name, value]) =>
      name === "game" || name === "hands" || value !== usual[name as keyof Options],
  );
  return told.flatMap(([name, value]) => {
    const label = labelOf(name as keyof Options);
    let said = String(value);
    if (typeof value === "boolean") said = t.switched[Number(value)] ?? said;
    else if (name === "game") said = (game && gameWords.names[game]) ?? said;
    else if (name === "hands") said = handsName(value as number);
    else if (name === "clock") said = clockName(value as number);
    else if (name === "pace") said = t.paces[value as Options["pace"]] ?? said;
    else if (name === "name") said = isolate(said || "–");
    return label ? t.setting(label, said) : [];
  });
}

type Change = (options: Partial<Options>) => void;

/** The bots' pace and the turn clock. */
export function Tempo(props: { options: Pick<Options, "pace" | "clock">; onChange: Change }) {
  const { options, onChange } = props;
  return (
    <>
      <Choice
        label={t.labels.pace}
        value={options.pace}
        among={["slow", "normal", "fast", "instant"]}
        name={(pace) => t.paces[pace]}
        onChange={(pace) => onChange({ pace })}
      />
      <Choice
        label={t.labels.clock}
        detail={t.clockDetail}
        value={options.clock}
        among={[0, 15, 30, 60, 120]}
        name={clockName}
        onChange={(clock) => onChange({ clock })}
      />
    </>
  );
}

export function OptionsForm() {
  const { view, send } = useTable();
  const { options, you } = view;
  const change: Change = (options) => send({ type: "options", options });
  const toggle = (name: Switch, detail?: string) => (
    <Toggle
      key={name}
      label={labelOf(name)}
      detail={detail}
      value={options[name]}
      onChange={(value) => change({ [name]: value })}
    />
  );
  return (
    <>
      {(!you.host || inMatch(view)) && <p class="muted">{you.host ? t.fixed : t.hostOnly}</p>}
      {you.host && <TableName />}
      <fieldset disabled={!you.host || inMatch(view)}>
        <legend>{gameWords.game}</legend>
        <TableGame />
        <MatchLength />
      </fieldset>
      <fieldset disabled={!you.host || inMatch(view)}>
        <legend>{t.house}</legend>
        {rulesOf(options.game).map((rule) => toggle(rule, houseRules[rule].example))}
      </fieldset>
      <fieldset disabled={!you.host}>
        <legend>{t.play}</legend>
        <Tempo options={options} onChange={change} />
        {toggle("auto_deal")}
        {toggle("hints")}
        {toggle("take_backs", t.takeBacksDetail)}
      </fieldset>
      <fieldset disabled={!you.host || you.limited}>
        <legend>{t.access}</legend>
        {server.public_list && toggle("listed", t.listedDetail)}
        {toggle("locked", t.lockedDetail)}
      </fieldset>
    </>
  );
}
