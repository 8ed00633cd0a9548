"""`rebelote arena` and `bots.rate` with bots that are not ours."""

import json
import random
import sys
import threading

import httpx
import pytest

from rebelote import bots, rules
from rebelote.bots.own_bot import OwnBot
from tests.support.command import rebelote
from tests.support.tables import Party, play_until

OF_A_TABLE = {"seats", "host", "options", "spectators", "next_hash", "lineups", "can_claim"}
NOISY = """
import atexit, os, random
from helpers import pick
print("loading")
atexit.register(print, "leaving")
def choose(view):
    print("thinking")
    os.write(1, b"as a C library would")
    return pick(view["legal"])
"""
FAULTY = """
import os
def deeper(view):
    return view["nothing"]
def raises(view):
    return deeper(view) if "tricks" in view else view["legal"][0]
def dies(view):
    os._exit(3)
number = 3
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    files = {
        "noisy.py": NOISY,
        "helpers.py": "from random import choice as pick",
        "faulty.py": FAULTY,
        "broken.py": "import nowhere",
        "old/my bot.py": "choose = lambda view: view['legal'][0]",
        "new/my bot.py": "choose = lambda view: view['legal'][-1]",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    yield
    for name in ("faulty", "broken"):
        sys.modules.pop(name, None)


def first(view):
    return view["legal"][0]


def test_a_noisy_bot_that_draws_lots_has_one_result_on_either_side_and_any_processes(folder):
    here = rebelote("arena", "noisy:choose", "standard", "--deals", 12, "--json", "--jobs", 1)
    there = rebelote("arena", "standard", "noisy.py:choose", "--deals", 12, "--json", "--jobs", 2)
    assert json.loads(here.stdout)["margin"] == -json.loads(there.stdout)["margin"] < 0
    assert all(said in there.stderr for said in ("loading", "thinking", "C library", "leaving"))


def test_two_files_of_one_name_are_two_bots(folder):
    result = bots.rate("old/my bot.py:choose", "new/my bot.py:choose", deals=10)
    assert result == bots.rate(first, lambda view: view["legal"][-1], deals=10)
    assert result.margin


@pytest.mark.parametrize("game", rules.USUAL_RULES)
def test_a_bot_that_wrecks_its_view_spoils_nothing(game):
    def wreck(value):
        if isinstance(value, dict | list):
            for part in value.values() if isinstance(value, dict) else value:
                wreck(part)
            value.clear()

    def vandal(view):
        move = bots.choose(view, "standard", 0)
        wreck(view)
        return move

    expected = bots.rate("standard", "easy", game=game, deals=10)
    assert bots.rate(vandal, "easy", game=game, deals=10) == expected


async def test_the_view_is_a_part_of_what_a_socket_gives(server):
    async with Party(server, game="contree") as party:
        players = await party.start(4)
        await play_until(players, lambda view: "tricks" in view)
        seen = players[party.host.view["turn"]].view
        await play_until(players, lambda view: "result" in view)
        async with httpx.AsyncClient(verify=False, trust_env=False) as http:
            record = (await http.get(f"{server.url}/api/tables/{party.table.id}/hands/1")).json()
    record["moves"] = record["moves"][: len(seen["bids"]) + 4]
    views = []
    bot = OwnBot("spy", lambda view: views.append(view) or first(view))
    bot(rules.replay(rules.parse_record(record)), 0)
    seen = seen | {"you": {"seat": seen["you"]["seat"]}}
    assert views == [{key: seen[key] for key in views[0]}]
    assert seen.keys() - views[0].keys() <= OF_A_TABLE


def test_a_lambda_goes_to_other_processes_and_what_cannot_plays_here():
    place, lock, lots = -1, threading.Lock(), random.getstate()

    def locked(view):
        with lock:
            return view["legal"][place]

    expected = bots.rate(locked, "easy", deals=8)
    assert random.getstate() == lots
    assert bots.rate(lambda view: view["legal"][place], "easy", deals=8, jobs=2) == expected
    with pytest.raises(bots.BotError, match=r"locked cannot go .* use jobs=1"):
        bots.rate(locked, "easy", jobs=2)


def test_a_bot_that_raises_is_reported_with_its_traceback_and_a_record_that_opens(folder):
    run = rebelote("arena", "easy", "faulty:raises", "--game", "coinche", "--jobs", 2)
    assert run.returncode == 1
    assert [line.split()[-1] for line in run.stderr.splitlines() if "File" in line] == [
        "raises",
        "deeper",
    ]
    assert "rebelote: faulty:raises, in seat " in run.stderr
    assert rebelote("replay", "-", stdin=run.stdout).returncode == 0
    assert rebelote("advise", "-", "--level", "easy", stdin=run.stdout).stdout.startswith("Seat")

    again = rebelote("arena", "easy", "faulty:raises", "--game", "coinche", "--jobs", 1, "--json")
    failure = json.loads(again.stdout)
    assert failure["record"] == json.loads(run.stdout)
    assert failure["error"].endswith("raised KeyError: 'nothing'")
    assert failure["traceback"] in run.stderr


@pytest.mark.parametrize(
    ("choose", "cause"),
    [
        (lambda view: None, "returned None, but a move is a string"),
        (lambda view: view["legal"], "a move is a string"),
        (lambda view: "ace " * 10_000, "a card like TH"),
        (lambda view: view["cards"][0], "no card can be played until someone has taken"),
        (lambda view: view["legal"].append("7S") or "7S", "no card can be played"),
        (lambda view: view["cards" if "trump" in view else "legal"][-1], "must"),
        (lambda view: sys.exit(0), "raised SystemExit: 0"),
    ],
)
def test_each_fault_is_named_with_the_very_position(choose, cause):
    views = []
    with pytest.raises(bots.BotError, match=cause) as caught:
        bots.rate(lambda view: views.append(view) or choose(view), "standard")
    hand = rules.replay(rules.parse_record(caught.value.record))
    assert rules.view(hand, hand.turn)["cards"] == views[-1]["cards"]
    assert len(str(caught.value)) < 300


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("nowhere.deep:choose", "there is no module `nowhere.deep`"),
        ("nowhere.py:choose", "there is no file"),
        ("old/my bot:choose", "neither a module's name nor the path of a .py file"),
        (":choose", "neither"),
        ("faulty:chose", "faulty.py'> has no `chose`"),
        ("faulty:number", "is not a function"),
        ("broken:choose", "importing broken raised ModuleNotFoundError: No module named 'nowhere'"),
        ("faulty:dies", "a process died"),
    ],
)
def test_a_bot_that_cannot_play_at_all_is_a_clear_error(folder, name, cause):
    with pytest.raises(bots.BotError, match=cause):
        bots.rate(name, "easy", deals=2, jobs=2)
