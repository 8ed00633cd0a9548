"""The page's verdict on the views and the record of a real table, as it is and rigged."""

import copy
import json
import random
import re
from itertools import combinations

import pytest

from rebelote import rules
from rebelote.rules.classic.deal import DEALING
from rebelote.rules.deals.shuffle import shuffled
from rebelote.server.table.core.play import moves as play
from tests.page.scripts import run_each
from tests.server.table.core.model import Model

GAMES = ["classic", "contree", "coinche"]
CUT = "c0ffee"
VERDICT = """({views, record, hand, cuts, asleep}) => {
    const kept = new Map([["rebelote.cuts", JSON.stringify(cuts)]]);
    globalThis.localStorage = {getItem: key => kept.get(key), setItem: kept.set.bind(kept)};
    for (const view of views) {
        if (view.welcome) tested.rejoin("T", view);
        tested.witness("T", view);
        if (!asleep) tested.noteMove("T", view);
    }
    const {verdict, findings} = tested.examine("T", hand, record);
    return `${verdict} ${findings.cards}`;
}"""
PROVEN, CAUGHT = "proven passed", "broken failed"


class Filmed(Model):
    """A table that keeps every view of Anne, who plays, and of Zoe, who watches."""

    def __init__(self, seed=0, **options):
        super().__init__(seed, **options)
        self.views = {"Anne": [], "Zoe": []}
        self.cuts = []
        self.send("Anne", "sit", seat=0)
        self.send("Bruno", "sit", seat=1)
        self.send("Anne", "fill", level="easy")

    def commit(self, make):
        before = self.table
        super().commit(make)
        if self.table != before:
            for who, views in self.views.items():
                views.append(json.loads(json.dumps(self.view(who))))

    def deal(self):
        promise = self.view("Anne")["next_hash"]
        self.cuts.append([f"T:{promise}", CUT])
        self.send("Anne", "cut", cut=CUT, hash=promise)
        self.send("Anne", "deal")
        return self

    def take(self):
        while isinstance(hand := self.table.match.hand, rules.Bidding):
            self.step("pass" if hand.calls else rules.legal_moves(hand)[1])
        return self

    def played(self):
        self.take().finish_hand()
        return self

    def case(self, who="Anne", hand=1, **changes):
        cuts = self.cuts if who == "Anne" else []
        case = {"views": self.views[who], "record": self.records[hand], "hand": hand, "cuts": cuts}
        return copy.deepcopy(case) | changes


def verdicts(*cases):
    return run_each(["session/evidence", "features/fair/proof"], VERDICT, cases)


def reloading(case):
    return case | {"views": [view | {"welcome": True} for view in case["views"]]}


def swapping(value, one, other):
    swap = {one: other, other: one}
    return json.loads(re.sub(f'(?<="){one}|{other}(?=")', lambda m: swap[m[0]], json.dumps(value)))


def hands_of(record):
    deal = rules.parse_record(record).deal
    return DEALING.full_hands(deal.deck, deal.first_seat, deal.first_seat)


@pytest.mark.parametrize("game", GAMES)
def test_honest_hands_pass_with_take_backs_claims_followers_and_seat_changes(game):
    for seed in range(50):
        table = Filmed(seed, game=game, take_backs=True).deal()
        table.send("Zoe", "ask", want="follow", seat=1)
        table.send("Bruno", "answer", member="Zoe", yes=True)
        table.take()
        for _ in range(6):
            table.step()
        table.send("Anne", "take_back")
        table.send("Bruno", "agree", yes=True)
        rng = random.Random(seed)
        while table.table.in_hand:
            claimant = next((w for w in ("Anne", "Bruno") if table.view(w).get("can_claim")), None)
            if claimant:
                table.send(claimant, "claim")
            else:
                table.step(rng.choice(rules.legal_moves(table.table.match.hand)))
        table.send("Bruno", "stand")
        table.send("Zoe", "sit", seat=1)
        if "claimed" in table.view("Zoe"):
            break
    assert {key for view in table.views["Zoe"] for key in view} > {"cards", "taken_back", "claimed"}
    cases = [table.case(), table.case("Zoe")]
    assert verdicts(*cases, *map(reloading, cases)) == [PROVEN, "uncut passed"] * 2


@pytest.mark.parametrize("game", GAMES)
def test_a_server_that_gives_the_opponents_the_best_of_the_other_24_is_caught(game, monkeypatch):
    honest = Filmed(game=game).deal().played().records[1]
    deck = honest["deck"]
    mine = hands_of(honest)[0]
    theirs = [deck.index(card) for seat in (2, 1, 3) for card in hands_of(honest)[seat]]
    others = sorted(set(deck) - set(mine), key=lambda card: ("78QKT9AJ".index(card[0]), card))
    rigged = dict(enumerate(deck)) | dict(zip(theirs, others, strict=True))
    monkeypatch.setattr(play, "shuffled", lambda *_: tuple(rigged.values()))
    table = Filmed(game=game).deal().played()
    table.records[1]["deck"] = list(shuffled(honest["proof"]["seed"], honest["proof"]["cuts"]))

    cases = [table.case(), table.case("Zoe"), table.case(record=honest)]
    at_the_end = table.case("Zoe", views=table.views["Zoe"][-1:])
    later = table.views["Anne"][-1] | {"welcome": True, "hand": 3, "next_hash": "another"}
    away_since = table.case(views=[*table.views["Anne"], later])
    assert set(verdicts(*cases, *map(reloading, cases), at_the_end, away_since)) == {CAUGHT}


@pytest.mark.parametrize("game", GAMES)
def test_two_cards_swapped_between_any_two_seats_are_caught(game):
    case = Filmed(game=game).deal().played().case()
    hands, views = hands_of(case["record"]), case["views"]
    case["views"] = [*(view for view in views if view["phase"] == "lobby"), views[-1]]
    pairs = [(hands[a][n], hands[b][n]) for a, b in combinations(range(4), 2) for n in range(8)]

    def rigged(pair):
        record = swapping(case["record"], *pair) | {"deck": case["record"]["deck"]}
        return case | {"views": swapping(case["views"], *pair), "record": record}

    assert verdicts(case, *map(rigged, pairs)) == [PROVEN] + [CAUGHT] * 48


def test_a_card_shown_once_in_the_wrong_hand_is_caught_though_the_hand_ends_honestly():
    table = Filmed().deal().played()
    views, hands = table.views["Anne"], hands_of(table.records[1])
    bidding = next(view for view in views if view["phase"] == "bidding")
    playing = next(view for view in views if view["phase"] == "play")
    wrong = [hands[2][0]]
    declaration = [{"seat": 1, "kind": "tierce", "value": 20, "cards": wrong}]
    suit = next(suit for suit in "SHDC" if f"K{suit}" not in hands[1])
    glimpses = [
        bidding | {"cards": [*bidding["cards"][1:], hands[0][7]]},
        playing | {"cards": wrong},
        playing | {"cards": wrong, "you": {"id": "Anne", "follows": 1}},
        playing | {"hands": [[], wrong, [], []]},
        playing | {"leader": 1, "trick": wrong},
        playing | {"tricks": {"1": {"leader": 1, "cards": wrong}}},
        *(playing | {key: declaration} for key in ("declarations", "declared", "beaten")),
        playing | {"belote": {"seat": 1, "calls": 1}, "trump": suit},
        playing | {"belotes": [{"seat": 1, "calls": 1, "suit": suit}]},
    ]
    cases = [table.case(views=[*views[:-1], each, views[-1]]) for each in glimpses]
    turned = [view | {"turned": wrong[0]} if "turned" in view else view for view in views]
    assert set(verdicts(*cases, table.case(views=turned))) == {CAUGHT}


def test_a_record_that_tells_another_story_is_caught():
    table = Filmed().deal().played()
    record = table.records[1]
    moves = record["moves"]
    stories = [
        {"dealer": (record["dealer"] + 1) % 4},
        {"game": "contree"},
        {"moves": ["pass", *moves]},
        {"moves": ["pass"] * 8},
        {"moves": [*moves[:-2], moves[-1], moves[-2]]},
    ]
    assert set(verdicts(*(table.case(record=record | each) for each in stories))) == {CAUGHT}
    garbled = [{}, record | {"game": "tarot"}, record | {"deck": None}, record | {"proof": {}}]
    assert all("broken" in each for each in verdicts(*(table.case(record=r) for r in garbled)))


def test_a_card_played_twice_is_caught():
    case = Filmed().deal().played().case()
    twice, never = hands_of(case["record"])[1][:2]
    rigged = json.loads(json.dumps(case).replace(f'"{never}"', f'"{twice}"'))
    rigged["record"]["deck"] = case["record"]["deck"]
    assert verdicts(rigged) == [CAUGHT]


def test_a_server_may_not_choose_who_deals(monkeypatch):
    def second_hand():
        return Filmed(target=2001).deal().played().deal().played().case(hand=2)

    honest = second_hand()
    monkeypatch.setattr(rules.Match, "next_deal", lambda _, deck: rules.Deal(2, deck))
    assert verdicts(honest, second_hand()) == [PROVEN, CAUGHT]


def test_a_feigned_loss_does_not_wipe_out_what_was_seen():
    table = Filmed().deal().played()
    views, hands = table.views["Anne"], hands_of(table.records[1])
    rigged = swapping(views[:-1], hands[1][0], hands[2][0])
    before_the_deal = [view for view in views if view["phase"] == "lobby"][-1]
    endings = [
        [views[-1] | {"welcome": True, "next_hash": "another"}],
        [before_the_deal | {"welcome": True}, views[-1]],
    ]
    cases = [table.case(views=rigged + ending) for ending in endings]
    assert verdicts(*cases) == ["unsure doubtful"] * 2


def test_a_deal_is_called_fair_only_if_all_32_cards_were_seen():
    table = Filmed().deal().played()
    views = table.views["Anne"]
    lobby = [view for view in views if view["phase"] == "lobby"]
    passed = Filmed().deal()
    for _ in range(8):
        passed.step("pass")
    cases = [table.case(views=views[:-1]), table.case(views=lobby), passed.case()]
    assert verdicts(*cases) == ["partly partial", "partly unknown", "partly partial"]


def test_a_server_that_keeps_back_the_hash_or_ignores_the_cut_raises_the_alarm():
    table = Filmed(target=2001).deal().played()
    table.cuts.append([f"T:{table.view('Anne')['next_hash']}", CUT])
    table.send("Anne", "deal")
    ignored = table.played().case(hand=2)
    views = ignored["views"]
    ending = [view.get("hand") for view in views].index(2) - 1
    withheld = ignored | {"views": [view | {"next_hash": None} for view in views], "cuts": []}
    just_sat = ignored | {"views": views[ending:]}
    reloaded = ignored | {"views": [*views[:ending], *reloading(just_sat)["views"]]}
    asleep = ignored | {"asleep": True}
    found = verdicts(ignored, withheld, reloading(withheld), just_sat, reloaded, asleep)
    assert found == ["unbound passed"] * 3 + ["uncut passed"] * 3
    assert run_each(["features/fair/proof"], "tested.isAlarming", ["unbound", "uncut"]) == [
        True,
        False,
    ]


def test_a_server_may_not_skip_the_hand_whose_hash_it_showed():
    case = Filmed().deal().played().case(hand=1)
    views = [view | {"hand": 2} if "hand" in view else view for view in case["views"]]
    skipped = case | {"views": views, "hand": 2}
    assert verdicts(skipped, reloading(skipped)) == ["unbound passed", "unseen passed"]
