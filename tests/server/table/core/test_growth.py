"""What visitors add to a table's log is in proportion, and has a limit. Pure logic."""

import pytest

from rebelote.server.table.core.seats.visitor_quota import MAX_VISITORS_ACTS
from tests.server.table.core.model import Model, refused


def test_the_400th_follower_costs_what_the_first_did():
    table, costs = Model().start("Anne"), []
    for number in range(400):
        visitor, before = f"Visitor {number:03}", table.stored
        table.send(visitor, "ask", want="follow", seat=0)
        table.send("Anne", "answer", member=visitor, yes=True)
        assert table.you(visitor)["follows"] == 0
        table.leave(visitor)
        costs.append(table.stored - before)
    assert max(costs) < 1.5 * costs[0]
    assert costs[-1] - costs[30] < 5


def spent_table():
    table = Model().start("Anne", "Ben")
    table.send("Fan", "ask", want="follow", seat=0)
    table.send("Anne", "answer", member="Fan", yes=True)
    for _ in range(MAX_VISITORS_ACTS - 1):
        table.send("Zoe", "sit", seat=2)
        table.send("Zoe", "stand")
    return table


@pytest.mark.parametrize("renewal", ["deal", "day", "removal"])
def test_visitors_acts_are_refused_past_the_limit_until_it_is_renewed(renewal):
    table = spent_table()
    for kind in ("sit", "ask", "rename"):
        with refused("not_allowed", "visitors_limit"):
            table.send("Fan", kind, seat=2 * (kind == "sit"), want="follow", name="Fanny")
    table.send("Ben", "rename", name="Benoît")
    if renewal == "deal":
        table.finish_hand()
        table.send("Anne", "deal")
    elif renewal == "day":
        table.wait(24 * 3600 + 1)
    else:
        table.send("Anne", "remove", member="Zoe")
    table.send("Yves", "sit", seat=2)
    assert table.view("")["seats"][2]["next"]["id"] == "Yves"


def test_past_the_limit_a_visitors_coming_and_going_adds_nothing():
    table = spent_table()
    table.leave("Fan")
    stored = table.stored
    table.arrive("Fan")
    table.leave("Fan")
    assert table.stored == stored


def test_past_the_limit_a_deserted_table_can_still_be_claimed():
    table = spent_table()
    table.leave("Anne")
    table.leave("Ben")
    table.wait(60)
    table.send("Phone", "ask", want="seat", seat=0)
    assert table.seats()[0] == "Phone"
