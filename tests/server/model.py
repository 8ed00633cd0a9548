"""A table's pure logic, driven without sockets or a store."""

import math
import random

from rebelote import rules
from rebelote.server.codecs import read_message
from rebelote.server.live.entries import Entry, Snapshot, pack, unpack
from rebelote.server.table import views
from rebelote.server.table.decide import decide, take_attendance
from rebelote.server.table.draft import Actor, Draft, Luck
from rebelote.server.table.duties import carry_out, due
from rebelote.server.table.events import apply
from rebelote.server.table.moment import Moment, Patience
from rebelote.server.table.options import Options
from rebelote.server.table.play import make_move
from rebelote.server.table.state import Lobby, Member, Table
from rebelote.server.table.tidy import tidy


class Model:
    """People are known by their names. Anne created the table."""

    def __init__(self, seed=0, **options):
        self.rng = random.Random(seed)
        self.here = {"Anne"}
        self.moment = Moment(1e9, math.inf, Patience())
        anne = Member("Anne", "Anne", ("w",))
        self.table = Table(Lobby(Options(**options), {"Anne": anne}, "Anne", "Anne", "00"))

    def commit(self, make):
        draft = Draft(self.table, Luck(self.rng.randbytes(8).hex(), first_dealer=3), self.moment)
        make(draft)
        if draft.lobby is not self.table.lobby:
            tidy(draft)
        # What another worker would rebuild from the stored bytes must be the same table.
        for event in unpack(pack(Entry(1, "", "", draft.events)), Entry).events:
            self.table = apply(self.table, event)
        assert self.table == draft.table
        assert unpack(pack(Snapshot(1, "", self.table)), Snapshot).table == self.table

    def send(self, who, kind, **fields):
        self.arrive(who)
        command = read_message({"type": kind, "ply": self.table.ply} | fields)
        self.commit(lambda draft: decide(Actor(who, who, "w"), command, draft))

    def arrive(self, who):
        self.here.add(who)
        self.commit(lambda draft: take_attendance("w", self.here, (), draft))

    def leave(self, who):
        self.here.discard(who)
        self.commit(lambda draft: take_attendance("w", self.here, (), draft))

    def start(self, *people):
        """Seat them from seat 0 on, fill up with bots, and deal: seat 0 bids first."""
        for seat, who in enumerate(people):
            self.send(who, "sit", seat=seat)
        self.send("Anne", "fill", level="easy")
        self.send("Anne", "deal")
        return self

    def due(self):
        return due(self.table, Patience())

    def do(self, duty):
        legal = rules.legal_moves(self.table.match.hand) if self.table.match else []
        self.commit(lambda draft: carry_out(duty, legal[-1] if legal else None, Patience(), draft))

    def step(self, move=None):
        """Move for whoever has the turn."""
        move = move or rules.legal_moves(self.table.match.hand)[-1]
        self.commit(lambda draft: make_move(draft, move))

    def finish_hand(self):
        while self.table.in_hand:
            self.step()

    def view(self, who):
        you = views.you_view(self.table.lobby, who, who)
        public = views.standing_view(self.table) | views.moving_view(self.table)
        return public | views.cards_view(self.table, you) | {"you": you}

    def seats(self):
        return [each.get("id") or each.get("level") for each in self.view("")["seats"]]
