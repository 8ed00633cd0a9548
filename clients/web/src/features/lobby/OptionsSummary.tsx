import gameWords from "#words/game/game";
import ruleSummaries from "#words/game/ruleSummaries";
import t from "#words/lobby/optionsSummary";
import { lengthInBrief } from "../../games/shared/gameWords";
import { rulesOf, usualTerms } from "../../games/shared/terms";
import { useTable } from "../../session/context";
import { server } from "../../state/server";

/** The summary names any other house rule only where it is not as usual. */
const ALWAYS_TOLD = ["declarations", "undertrump", "rounding"];

/** The options at a glance, for everyone to read before the deal. */
export function OptionsSummary() {
  const { view } = useTable();
  const { options } = view;
  const usual = usualTerms(options.game);
  const rules = rulesOf(options.game).filter(
    (rule) => ALWAYS_TOLD.includes(rule) || options[rule] !== usual[rule],
  );
  const facts = [
    gameWords.names[options.game],
    lengthInBrief(options),
    ...rules.map((rule) => ruleSummaries[rule][Number(options[rule])]),
    options.clock > 0 && t.clock({ seconds: options.clock }),
    options.take_backs === false && t.noTakeBacks,
    options.hints && t.hints,
    options.listed && server.public_list && t.listed,
    options.locked && t.locked,
  ];
  return (
    <ul class="row plain-list facts">{facts.map((fact) => fact && <li key={fact}>{fact}</li>)}</ul>
  );
}
