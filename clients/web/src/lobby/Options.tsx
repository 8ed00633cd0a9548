import { gameOf, type HouseRule } from "../game/games";
import { isolate, strings } from "../language";
import type { House, Options, View } from "../protocol";
import { inMatch, useTable } from "../table/context";
import { Choice, Toggle } from "../ui/fields";
import { TableName, tableNameWords } from "./TableName";

const t = strings(
  {
    hostOnly: "Only the host can change these.",
    fixed: "The target and the house rules are fixed during a match.",
    house: "House rules",
    play: "Play",
    access: "Who can come",
    labels: {
      target: "Play to",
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
    summary: {
      target: (points: number) => `To ${points} points`,
      clock: (seconds: number) => `${seconds} s a turn`,
      hints: "Hints allowed",
      noTakeBacks: "No take-backs",
      listed: "Listed",
      locked: "Locked",
    },
  },
  {
    hostOnly: "Seul l’hôte peut les modifier.",
    fixed: "L’objectif et les règles maison ne changent pas en cours de partie.",
    house: "Règles maison",
    play: "Déroulement",
    access: "Qui peut venir",
    labels: {
      target: "Partie en",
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
    summary: {
      target: (points) => `En ${points} points`,
      clock: (seconds) => `${seconds} s par tour`,
      hints: "Conseils autorisés",
      noTakeBacks: "Carte posée, carte jouée",
      listed: "Table publique",
      locked: "Verrouillée",
    },
  },
);

type Switch = Exclude<keyof Options, "target" | "pace" | "clock" | "name" | "game" | "hands">;

const houseRulesOf = (view: View) =>
  Object.entries(gameOf(view).houseRules) as [keyof House, HouseRule][];

/** There is none for an option of a later server. */
function labelOf(name: keyof Options, view: View): string {
  if (name === "name") return tableNameWords.label;
  return (
    gameOf(view).houseRules[name as keyof House]?.label ?? t.labels[name as keyof typeof t.labels]
  );
}

const clockName = (seconds: number) => (seconds ? `${seconds} s` : t.noClock);

/** Some options and their values, in the form's own words. */
export function settings(options: Partial<Options>, view: View): string[] {
  return Object.entries(options).flatMap(([name, value]) => {
    const label = labelOf(name as keyof Options, view);
    let said = String(value);
    if (typeof value === "boolean") said = t.switched[Number(value)] ?? said;
    else if (name === "clock") said = clockName(value as number);
    else if (name === "pace") said = t.paces[value as Options["pace"]] ?? said;
    else if (name === "name") said = isolate(said || "–");
    return label ? t.setting(label, said) : [];
  });
}

/** The options at a glance, for everyone to read before the deal. */
export function OptionsSummary() {
  const { view } = useTable();
  const { options } = view;
  const { summary } = t;
  const facts = [
    summary.target(options.target),
    ...houseRulesOf(view).map(([name, rule]) => rule.summary[Number(options[name])]),
    options.clock > 0 && summary.clock(options.clock),
    options.take_backs === false && summary.noTakeBacks,
    ...(["hints", "listed", "locked"] as const).map((flag) => options[flag] && summary[flag]),
  ];
  return (
    <ul class="row plain-list facts">{facts.map((fact) => fact && <li key={fact}>{fact}</li>)}</ul>
  );
}

export function OptionsForm() {
  const { view, send } = useTable();
  const { options, you } = view;
  const bind = <K extends keyof Options>(name: K) => ({
    label: labelOf(name, view),
    value: options[name],
    onChange: (value: Options[K]) => send({ type: "options", options: { [name]: value } }),
  });
  const toggle = (name: Switch, detail?: string) => (
    <Toggle key={name} {...bind(name)} detail={detail} />
  );
  return (
    <>
      {(!you.host || inMatch(view)) && <p class="muted">{you.host ? t.fixed : t.hostOnly}</p>}
      {you.host && <TableName />}
      <fieldset disabled={!you.host || inMatch(view)}>
        <legend>{t.house}</legend>
        <Choice {...bind("target")} among={gameOf(view).targets} name={String} />
        {houseRulesOf(view).map(([name, { detail }]) => toggle(name, detail))}
      </fieldset>
      <fieldset disabled={!you.host}>
        <legend>{t.play}</legend>
        <Choice
          {...bind("pace")}
          among={["slow", "normal", "fast", "instant"]}
          name={(pace) => t.paces[pace]}
        />
        <Choice
          {...bind("clock")}
          detail={t.clockDetail}
          among={[0, 15, 30, 60, 120]}
          name={clockName}
        />
        {toggle("auto_deal")}
        {toggle("hints")}
        {toggle("take_backs", t.takeBacksDetail)}
      </fieldset>
      <fieldset disabled={!you.host}>
        <legend>{t.access}</legend>
        {toggle("listed", t.listedDetail)}
        {toggle("locked", t.lockedDetail)}
      </fieldset>
    </>
  );
}
