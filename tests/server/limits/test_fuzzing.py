"""Whatever the bytes, a decoder gives a value or its own typed error."""

import json
import tracemalloc
from random import Random

import msgpack
import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.bare import new_table, open_socket
from rebelote import rules
from rebelote.rules import RecordError
from rebelote.rules.deals.shuffle import Proof, seed_hash
from rebelote.server.codecs import JSON, MSGPACK, read_id, read_map
from rebelote.server.core.moment import Moment, Patience
from rebelote.server.core.names import clean_chat, clean_name
from rebelote.server.limits import MAX_BYTES
from rebelote.server.refusals import Refusal
from rebelote.server.table.core import commands
from rebelote.server.table.core.commands import read_message
from rebelote.server.table.core.decide import decide
from rebelote.server.table.core.draft import Actor, Luck, TableDraft
from rebelote.server.table.core.options import Options
from rebelote.server.table.core.state import Bot, Human, Member, Setup, Table
from tests.support.thorough import share

KINDS = {each.__struct_config__.tag: each for each in commands.Message.__args__}
WORDS = ["pass", "H", "JH", "easy", "follow", "seat", "host", "hello", "instant", "\ud800", "\x00"]

scalars = st.one_of(
    st.integers(-1, 4),
    st.sampled_from([None, True, False, 2**63, 2**64 - 1, -(2**63), *WORDS]),
    st.floats(),
    st.text(max_size=40),
)
only_in_msgpack = st.one_of(
    st.binary(max_size=8),
    st.builds(msgpack.ExtType, st.integers(0, 127), st.binary(max_size=8)),
    st.builds(msgpack.Timestamp, st.integers(-(2**63), 2**63 - 1)),
)
keys = st.sampled_from([*Options.__struct_fields__, "", "\ud800"])


def trees(leaves, keys=keys):
    return st.recursive(
        leaves,
        lambda x: st.lists(x, max_size=4) | st.dictionaries(keys, x, max_size=3),
        max_leaves=6,
    )


json_values = scalars | trees(scalars)
msgpack_values = scalars | trees(scalars | only_in_msgpack, keys | scalars | only_in_msgpack)


def messages(values):
    """Near enough to the real ones to get past the first checks."""
    return st.one_of(
        st.fixed_dictionaries(
            {"type": st.just(tag)} | dict.fromkeys(kind.__struct_fields__, values),
            optional={"id": values},
        )
        for tag, kind in KINDS.items()
    )


def packed(value):
    return msgpack.packb(value, unicode_errors="surrogatepass")


@st.composite
def spoiled(draw, wholes):
    whole = draw(wholes)
    at = draw(st.integers(0, len(whole)))
    return whole[:at] + draw(st.binary(max_size=3)) + whole[at + draw(st.integers(0, 3)) :]


json_frames = messages(json_values).map(lambda value: json.dumps(value).encode())
msgpack_frames = messages(msgpack_values).map(packed)

SEATS = (Human("host"), Bot("easy"), Bot("easy"), Bot("easy"))
SETUP = Setup(Options(), {"host": Member("host", "Anne", ("w",))}, "host", "host", "00", SEATS)
DEAL = rules.Deal(3, rules.shuffled("00"))
TABLES = Table(SETUP), Table(SETUP, rules.Match(rules.Bidding(DEAL)), 1, 1)


def receive(codec, data):
    """As a session would, from the frame to the decision. Returns any refusals, as sent."""
    refusals = []
    for table in TABLES:
        try:
            fields = read_map(codec, data)
            codec.encode(read_id(fields))
            match read_message(fields):
                case commands.Hello(name):
                    codec.encode(clean_name(name or ""))
                case commands.Chat(text):
                    codec.encode(clean_chat(text or ""))
                case commands.Ping() | commands.Hint():
                    pass
                case command:
                    draft = TableDraft(
                        lambda: Luck("01", 0), lambda: Moment(0, 0, Patience()), table
                    )
                    decide(Actor("host", "Anne", "w"), command, draft)
                    msgspec.msgpack.encode(draft.events)
        except Refusal as refusal:
            assert 0 < len(codec.encode(refusal.message)) < 2 * MAX_BYTES  # noqa: PT017
            refusals.append(refusal.code)
    return refusals


@settings(max_examples=share(500))
@given(json_frames | spoiled(json_frames) | st.binary())
def test_any_json_frame_is_a_command_or_a_refusal(data):
    receive(JSON, data)


@settings(max_examples=share(500))
@given(msgpack_frames | spoiled(msgpack_frames) | st.binary())
def test_any_msgpack_frame_is_a_command_or_a_refusal(data):
    receive(MSGPACK, data)


HOSTILE = {
    "an array of 4 billion": (MSGPACK, b"\xdd\xff\xff\xff\xff"),
    "arrays of 16 million, nested": (MSGPACK, b"\xdd\x00\xff\xff\xff" * 800),
    "a key that is an array of 268 million": (MSGPACK, b"\x81\xdd\x0f\xff\xff\xff"),
    "a map of 4 billion": (MSGPACK, b"\xdf\xff\xff\xff\xff"),
    "a string of 4 GB": (MSGPACK, b"\xdb\xff\xff\xff\xff"),
    "bytes of 4 GB": (MSGPACK, b"\xc6\xff\xff\xff\xff"),
    "an extension of 4 GB": (MSGPACK, b"\xc9\xff\xff\xff\xff\x01"),
    "an extension for a seat": (MSGPACK, packed({"type": "sit", "seat": msgpack.ExtType(1, b"")})),
    "the end of time": (MSGPACK, packed({"type": "ping", "id": msgpack.Timestamp(2**63 - 1)})),
    "NaN for a ply": (MSGPACK, packed({"type": "deal", "ply": float("nan")})),
    "NaN for an id": (MSGPACK, packed({"type": "ping", "id": float("nan")})),
    "a map for a key": (MSGPACK, b"\x81\x80\x00"),
    "deep arrays": (MSGPACK, b"\x81\xa1a" + b"\x91" * 4000 + b"\x00"),
    "deep keys": (MSGPACK, b"\x81" + b"\x91" * 4000 + b"\x00\x00"),
    "deep JSON": (JSON, b'{"a":' + b"[" * 2000 + b"]" * 2000 + b"}"),
    "NaN in JSON": (JSON, b'{"type": "deal", "ply": NaN}'),
    "infinity in JSON": (JSON, b'{"type": "deal", "ply": 1e999}'),
    "4,000 digits": (JSON, b'{"type": "ping", "id": ' + b"9" * 4000 + b"}"),
    "half a character": (JSON, b'{"type": "rename", "name": "\\ud800"}'),
    "true for a seat": (JSON, b'{"type": "sit", "seat": true}'),
    "nothing": (JSON, b""),
}


@pytest.mark.parametrize(("codec", "data"), HOSTILE.values(), ids=HOSTILE)
def test_a_hostile_frame_is_a_bad_message_and_costs_little_memory(codec, data):
    tracemalloc.start()
    try:
        assert set(receive(codec, data)) == {"bad_message"}
        assert tracemalloc.get_traced_memory()[1] < 2**20
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("codec", [JSON, MSGPACK], ids=lambda codec: codec.name)
def test_a_real_socket_gets_an_error_for_each_hostile_frame_and_stays_open(server, codec):
    with open_socket(server, new_table(server), subprotocols=[codec.name]) as tab:

        def answer(data):
            tab.send(data, text=not codec.binary)
            return codec.decode(tab.recv(60, decode=False))

        for data in (data for its_codec, data in HOSTILE.values() if its_codec is codec):
            assert answer(data)["code"] == "bad_message"
        assert answer(codec.encode({"type": "hello"}))["type"] == "welcome"


def sound_record(house):
    hand, random = rules.Bidding(msgspec.structs.replace(DEAL, house=house)), Random(1)
    while not isinstance(hand, rules.Over):
        hand = rules.play(hand, random.choice(rules.legal_moves(hand)))
    return rules.write_record(hand, Proof(seed_hash("00"), "00", ("", "", "", "")))


RECORDS = [sound_record(house) for house in (rules.House(), rules.House(rounding=True))]


@st.composite
def altered(draw, value):
    """One value changed or dropped, at any depth."""
    if not isinstance(value, dict | list) or not draw(st.integers(0, 7)):
        return draw(json_values | st.sampled_from(rules.DECK))
    copy = value.copy()
    key = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    copy[key] = draw(altered(value[key]))
    if not draw(st.integers(0, 7)):
        del copy[key]
    return copy


records = st.sampled_from(RECORDS).flatmap(altered)


@settings(max_examples=share(500))
@given(records)
def test_any_record_replays_or_raises_a_record_error(data):
    try:
        rules.replay(rules.parse_record(data))
    except RecordError as error:
        assert str(error).encode()  # noqa: PT017
