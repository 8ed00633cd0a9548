import { strings } from "../language";
import type { Options } from "../protocol";
import { inMatch, useTable } from "../table/context";
import { Choice, Toggle } from "../ui/fields";

const t = strings(
  {
    hostOnly: "Only the host can change these.",
    fixed: "The target and the house rules are fixed during a match.",
    house: "House rules",
    play: "Play",
    access: "Who can come",
    target: "Play to",
    declarations: "Declarations",
    declarationsDetail: "Sequences and four of a kind score",
    undertrump: "Must undertrump",
    undertrumpDetail: "Even with only a lower trump",
    rounding: "Round scores to tens",
    roundingDetail: "A capot is then 250",
    pace: "Bots’ pace",
    paces: { slow: "Slow", normal: "Normal", fast: "Fast", instant: "Instant" },
    clock: "Turn clock",
    clockDetail: "Then a bot makes that move",
    noClock: "Off",
    setting: (label: string, value: string) => `${label}: ${value}`,
    switched: ["no", "yes"],
    auto_deal: "Deal once all are ready",
    hints: "Allow hints",
    listed: "List on the home page",
    listedDetail: "Anyone may join or watch",
    locked: "Lock the table",
    lockedDetail: "Newcomers must knock",
    summary: {
      target: (points: number) => `To ${points} points`,
      declarations: ["No declarations", "With declarations"],
      undertrump: ["No duty to undertrump", "Must undertrump"],
      rounding: ["Exact scores", "Scores rounded to tens"],
      clock: (seconds: number) => `${seconds} s a turn`,
      hints: "Hints allowed",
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
    target: "Partie en",
    declarations: "Annonces",
    declarationsDetail: "Les suites et les carrés comptent",
    undertrump: "Obligation de sous-couper",
    undertrumpDetail: "Même avec un atout plus faible",
    rounding: "Arrondir à la dizaine",
    roundingDetail: "Le capot vaut alors 250",
    pace: "Rythme des robots",
    paces: { slow: "Lent", normal: "Normal", fast: "Rapide", instant: "Immédiat" },
    clock: "Temps par tour",
    clockDetail: "Ensuite, un robot joue ce coup",
    noClock: "Illimité",
    setting: (label, value) => `${label} : ${value}`,
    switched: ["non", "oui"],
    auto_deal: "Distribuer dès que tous sont prêts",
    hints: "Autoriser les conseils",
    listed: "Afficher sur l’accueil",
    listedDetail: "Chacun peut jouer ou regarder",
    locked: "Verrouiller la table",
    lockedDetail: "Les nouveaux venus doivent frapper",
    summary: {
      target: (points) => `En ${points} points`,
      declarations: ["Sans annonces", "Avec annonces"],
      undertrump: ["Sous-coupe facultative", "Sous-coupe obligatoire"],
      rounding: ["Scores exacts", "Scores arrondis"],
      clock: (seconds) => `${seconds} s par tour`,
      hints: "Conseils autorisés",
      listed: "Table publique",
      locked: "Verrouillée",
    },
  },
);

type Switch = Exclude<keyof Options, "target" | "pace" | "clock">;

const clockName = (seconds: number) => (seconds ? `${seconds} s` : t.noClock);

/** Some options and their values, in the form's own words. */
export function settings(options: Partial<Options>): string[] {
  return Object.entries(options).map(([name, value]) => {
    let said = String(value);
    if (typeof value === "boolean") said = t.switched[Number(value)] ?? said;
    else if (name === "clock") said = clockName(value as number);
    else if (name === "pace") said = t.paces[value as Options["pace"]];
    return t.setting(t[name as keyof Options] ?? name, said);
  });
}

/** The options at a glance, for everyone to read before the deal. */
export function OptionsSummary() {
  const { options } = useTable().view;
  const { summary } = t;
  const facts = [
    summary.target(options.target),
    ...(["declarations", "undertrump", "rounding"] as const).map(
      (rule) => summary[rule][Number(options[rule])],
    ),
    options.clock > 0 && summary.clock(options.clock),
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
    label: t[name],
    value: options[name],
    onChange: (value: Options[K]) => send({ type: "options", options: { [name]: value } }),
  });
  const toggle = (name: Switch, detail?: string) => <Toggle {...bind(name)} detail={detail} />;
  return (
    <>
      {(!you.host || inMatch(view)) && <p class="muted">{you.host ? t.fixed : t.hostOnly}</p>}
      <fieldset disabled={!you.host || inMatch(view)}>
        <legend>{t.house}</legend>
        <Choice {...bind("target")} among={[501, 1001]} name={String} />
        {toggle("declarations", t.declarationsDetail)}
        {toggle("undertrump", t.undertrumpDetail)}
        {toggle("rounding", t.roundingDetail)}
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
      </fieldset>
      <fieldset disabled={!you.host}>
        <legend>{t.access}</legend>
        {toggle("listed", t.listedDetail)}
        {toggle("locked", t.lockedDetail)}
      </fieldset>
    </>
  );
}
