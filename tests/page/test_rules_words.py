"""The rules pages have words for all that the rules can do."""

import re

import pytest

from tests.page.scripts import run_each


def phrases(group, key, language, **values):
    """All the text under one key of a catalogue."""
    read = "([group, key, values]) => tested.withValues(tested.group(group), values)[key]"
    modules = ["locales/phrases", "locales/withValues"]
    return str(run_each(modules, read, [(group, key, values)], language))


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_rules_pages_have_every_word_for_an_outcome_or_a_trump_that_the_table_uses(language):
    modules = ["locales/phrases", "games/cards/cards", "games/cards/SuitChip"]
    table = """() => [tested.group("game/common").outcomes, ["N", "A"].flatMap(suit =>
        [tested.suitName(suit), tested.SuitChip({suit}).props.children.props.children])]"""
    [(outcomes, trumps)] = run_each(modules, table, [None], language)
    classic, special, *scorings = (
        phrases(group, key, language).lower()
        for group, key in [
            ("classic/rules", "outcomes"),
            ("contree/rules", "special"),
            ("contree/rules", "outcomes"),
            ("contree/rules", "bidOnly"),
        ]
    )
    assert all(outcomes[each].lower() in classic for each in ("made", "inside", "litige", "capot"))
    for scoring in scorings:
        for word in (outcomes["made"], outcomes["inside"], *trumps):
            assert re.search(rf"\b{word.lower()}\b", special + scoring), word


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_tournament_and_duplicate_have_their_own_ending_chooser_and_proof(language):
    text = """fixture => {
        const read = node => typeof node === "string" ? node : [node].flat().filter(Boolean)
            .map(each => read(each.props ? each.props.children ?? "" : each)).join("");
        const props = {terms: {game: "classic", hands: 8, fixture}, last: {}};
        const {MatchEnd, HouseRules, Questions} = tested;
        return [MatchEnd, HouseRules, Questions].map(section => read(section(props))).join();
    }"""
    fixtures = [None, {"round": 1}, {"round": 1, "duplicate": True}]
    pages = run_each(["features/learn/shared/sections"], text, fixtures, language)
    for words, said in {
        "The host can|L’hôte peut": [True, False, False],
        "organiser chose|pour tout le concours": [False, True, True],
        "the last hand|dernière donne": [False, True, False],
        "the same cards|mêmes cartes": [False, False, True],
        "random cut|sa propre coupe": [True, True, False],
    }.items():
        assert [bool(re.search(words, page)) for page in pages] == said, words
