import gameWords from "#words/game/game";
import houseRules from "#words/game/houseRules";
import lengthWords from "#words/lobby/matchLength";
import t from "#words/organiser/new";
import { navigate } from "../../../browser/router";
import { rulesOf } from "../../../games/shared/terms";
import type { Created, NewTournament } from "../../../protocol";
import { request } from "../../../session/http";
import { useDraft } from "../../../state/useDraft";
import { Button } from "../../../ui/Button";
import { Choice, Toggle } from "../../../ui/fields";
import { Page } from "../../../ui/Page";
import { GameChoice } from "../../lobby/GameChoice";
import { readTarget } from "../../lobby/MatchLength";
import { Tempo } from "../../lobby/Options";
import { useAttempt } from "../session/attempt";
import { keepOwnToken } from "../session/tokens";
import { MAX_TITLE, TextField } from "../shared/TextField";
import { Fold } from "./Fold";
import { HandsChoice, RoundsChoice } from "./fields";
import { type GameTerms, gameTerms, KINDS, type Terms, tournamentOf, USUAL_TERMS } from "./terms";
import "./organiser.css";

export default function New() {
  const [name, setName, dropName] = useDraft("tournament", "");
  const [terms, setTerms, dropTerms] = useDraft<Terms>("tournamentTerms", USUAL_TERMS);
  const { attempt, busy, problem, complain } = useAttempt();
  const change = (some: Partial<Terms>) => setTerms({ ...terms, ...some });
  const { kind, game } = terms;
  const { house, target } = gameTerms(terms);
  const changeGame = (some: Partial<GameTerms>) =>
    change({ games: { ...terms.games, [game]: { house, target, ...some } } });
  const isDuplicate = kind === "duplicate";

  function submit(event: Event) {
    event.preventDefault();
    const length = terms.hands ? {} : readTarget(target);
    if (!length) return complain(t.badTarget);
    const wanted: NewTournament = tournamentOf(name, terms, length);
    attempt(async () => {
      const { id, token } = await request<Created>("/api/tournaments", wanted);
      keepOwnToken(id, "staff", token);
      dropName();
      dropTerms();
      navigate(`/c/${id}`);
    });
  }

  return (
    <Page title={t.title}>
      <form class="stack organise" onSubmit={submit}>
        <h1>{t.title}</h1>
        <p class="muted">{t.pitch}</p>
        <TextField label={t.name} value={name} onInput={setName} most={MAX_TITLE} required />
        <fieldset class="kinds">
          <legend>{t.kind}</legend>
          {KINDS.map((each) => (
            <label key={each}>
              <input
                type="radio"
                name="kind"
                checked={each === kind}
                onChange={() =>
                  change({
                    kind: each,
                    hands: terms.hands || (each === "duplicate" ? USUAL_TERMS.hands : 0),
                  })
                }
              />
              <span>
                <b>{t.kinds[each]}</b> <small>{t.lines[each]}</small>
              </span>
            </label>
          ))}
        </fieldset>
        <fieldset>
          <legend>{gameWords.game}</legend>
          <GameChoice value={game} onChange={(game) => change({ game })} />
          <RoundsChoice value={terms.rounds} onChange={(rounds) => change({ rounds })} />
          <HandsChoice
            value={terms.hands}
            duplicate={isDuplicate}
            onChange={(hands) => change({ hands })}
          />
          {!terms.hands && (
            <label class="field">
              {lengthWords.target}
              <input
                type="text"
                inputMode="numeric"
                autoComplete="off"
                value={target}
                onInput={(event) => changeGame({ target: event.currentTarget.value })}
              />
            </label>
          )}
          <Choice
            label={t.rankBy}
            value={terms.rank_by}
            among={["points", "wins"]}
            name={(by) => t.ranks[by]}
            onChange={(rank_by) => change({ rank_by })}
          />
        </fieldset>
        {kind !== "real_cards" && (
          <Fold title={t.houseAndPace}>
            {rulesOf(game)
              .filter((rule) => !(isDuplicate && rule === "hold_litige"))
              .map((rule) => (
                <Toggle
                  key={rule}
                  label={houseRules[rule].label}
                  detail={houseRules[rule].example}
                  value={Boolean(house[rule])}
                  onChange={(on) => changeGame({ house: { ...house, [rule]: on } })}
                />
              ))}
            <Tempo options={terms} onChange={change} />
          </Fold>
        )}
        {problem}
        <Button type="submit" look="large primary" aria-disabled={busy}>
          {t.create}
        </Button>
      </form>
    </Page>
  );
}
