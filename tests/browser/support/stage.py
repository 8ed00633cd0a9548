"""A page shown positions from the rules' own cases, for what a real deal leaves to luck."""

import asyncio
import json
from functools import cache
from pathlib import Path

import msgpack
from msgspec.structs import asdict

from rebelote import rules
from rebelote.server.table.core.options import Options

CASES = Path(__file__).parents[2] / "rules/cases.jsonl"
NAMES = ("Anne", "Bruno", "Chloé", "Denis")
DOUBLE_NAMES = ("Marie-Christine", "Jean-Baptiste", "Anne-Charlotte", "Pierre-Antoine")
LONG_NAMES = tuple(f"{name} Wolfeschlegelsteinhausen" for name in NAMES)
# A staged deal has no proof, and would raise the alarm on a page that kept what it saw.
NO_EVIDENCE = """{
    const {setItem} = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
        if (key !== "rebelote.deals") setItem.call(this, key, text);
    };
}"""


@cache
def _positions():
    positions = []
    for line in CASES.read_text().splitlines():
        case = json.loads(line)
        if "phase" in case["expect"]:
            record = rules.parse_record(case["record"])
            match = rules.Match(rules.Bidding(record.deal))
            for move in record.moves:
                positions.append((match, move))
                match = match.play(move)
    return positions


def find_move(test):
    """The first (match, move) for which `test(the mover's view before, and after)` holds."""
    for match, move in _positions():
        mover = match.hand.turn
        if test(rules.view(match, mover), rules.view(match.play(move), mover)):
            return match, move
    raise LookupError("no case holds such a position")


def find(test):
    """The first match in which the view of the seat to move passes `test`."""
    return find_move(lambda before, _: test(before))[0]


def finished(test):
    """The first finished hand whose result passes `test`."""
    match, move = find_move(lambda _, after: "result" in after and test(after["result"]))
    return match.play(move)


def finished_hands():
    """Every hand that the cases play to its end."""
    hands = (match.play(move).hand for match, move in _positions())
    return [hand for hand in hands if isinstance(hand, rules.Over)]


class Stage:
    """Stands where the server would, at the other end of one page's socket."""

    def __init__(self, match, seat, names):
        self.seat = seat
        self.names = names
        self.match = match
        self.view = self.view_of(match, ply=1)
        self.commands = asyncio.Queue()
        self._socket = None

    @classmethod
    async def open(cls, visit, server, match, seat=None, names=NAMES, script=None, **options):
        """By default the page has the seat to move."""
        stage = cls(match, match.hand.turn if seat is None else seat, names)
        stage.page = page = await visit(**options)
        if script:
            await page.add_init_script(script)
        await page.route_web_socket("**/ws/*", stage._accept)
        await page.add_init_script(NO_EVIDENCE)
        await page.goto(f"{server.url}/t/STAGESTAGEAA")
        await page.locator(".surface").wait_for()
        return stage

    def show(self, match, **more):
        view = self.view_of(match, self.view["ply"] + 1) | more
        self.send(type="diff", seq=view["ply"], patch=rules.diff(self.view, view))
        self.match, self.view = match, view

    async def stop_time(self):
        """From here on, timers run only by `page.clock.run_for`."""
        await self.page.clock.install(time=0)
        # Far enough ahead that the page's clock cannot have passed it on a slow machine.
        await self.page.clock.pause_at(600)

    def send(self, **message):
        self._socket.send(msgpack.packb(message))

    async def next_command(self):
        return await asyncio.wait_for(self.commands.get(), 20)

    def view_of(self, match, ply):
        seats = [{"kind": "human", "id": n, "name": n, "online": True} for n in self.names]
        me = {"id": self.names[self.seat], "name": self.names[self.seat]}
        return rules.view(match, self.seat) | {
            "you": me | {"seat": self.seat, "host": True},
            "host": me,
            "seats": seats,
            "options": asdict(Options(hints=True)),
            "hand": 1,
            "ply": ply,
        }

    def _accept(self, socket):
        self._socket = socket
        socket.on_message(self._receive)

    def _receive(self, frame):
        message = msgpack.unpackb(frame)
        if message["type"] == "hello":
            self.send(type="welcome", token="staged", seq=0, view=self.view)
        elif message["type"] == "ping":
            self.send(type="pong")
        else:
            self.commands.put_nowait(message)
