"""Finding records in a stream, however it is laid out, broken or cut into reads."""

import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rebelote import rules
from rebelote.cli.record_stream import read_records
from tests.rules.test_cases import CASES
from tests.support.thorough import share

RECORD = CASES[0]["record"] | {"result": {"carry": 0}, "names": ["{é", "]", '"', "}"]}
READ = rules.parse_record(RECORD)
LINE = json.dumps(RECORD)
PRETTY = json.dumps(RECORD, indent=2)


class Pipe:
    """Gives one piece at each read."""

    def __init__(self, *pieces):
        self.pieces = list(pieces)

    def read1(self, _most):
        return self.pieces.pop(0) if self.pieces else b""


def read(text):
    return [record for _, record in read_records(io.BytesIO(text.encode()))]


def in_pieces(data, size):
    return Pipe(data[:4], *(data[at : at + size] for at in range(4, len(data), size)))


TWO_RECORDS = {
    "end to end": LINE + LINE,
    "end to end, with marks": f"\ufeff{PRETTY}\ufeff{PRETTY}",
    "arrays end to end": f"[{LINE}][\n{PRETTY}\n]",
    "a last brace alone on line 2": f"{LINE[:-1]}\n}}\n" * 2,
    "a line that ends in a key": LINE.replace(":", "\n:", 1) * 2,
    "braces in the margin": json.dumps([RECORD | {"notes": [{"by": 1}]}] * 2, indent=0),
    "pasted spaces": f"{PRETTY}\f\n{PRETTY}\u3000".replace(" ", "\xa0"),
    "blanks after a bracket": f"[{' ' * 3000}{LINE}, {LINE}]",
    "commas between": f"{LINE},\r\n{LINE}\r\n",
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("form", TWO_RECORDS)
def test_records_are_found_wherever_the_reads_fall(form, encoding):
    for size in (1, 7, 10_000):
        found = read_records(in_pieces(TWO_RECORDS[form].encode(encoding), size))
        assert [record for _, record in found] == [READ] * 2


@pytest.mark.parametrize("indent", [None, 1])
def test_the_limit_is_on_each_record_of_an_array(indent):
    long = RECORD | {"note": "a" * 1_000_000}
    found = read(json.dumps([RECORD] * 2000 + [long, RECORD], indent=indent))
    assert "too long" in str(found.pop(2000))
    assert found == [READ] * 2001


@pytest.mark.parametrize(
    "layout", ["{0}\n{1}\n{0}\n", "{0}{1}{0}", "[{0}, {1}, {0}]", "[\n{0},\n{1},\n{0}\n]"]
)
@pytest.mark.parametrize("whole", [LINE, PRETTY], ids=["line", "pretty"])
def test_a_record_cut_anywhere_is_one_error_and_spoils_no_other(layout, whole):
    for length in range(1, len(whole)):
        first, error, last = read(layout.format(whole, whole[:length]))
        assert (first, type(error), last) == (READ, rules.RecordError, READ), length


def test_a_brace_that_closes_a_record_early_does_not_make_it_an_unplayed_hand():
    (error,) = read(LINE.replace(', "moves"', '}, "moves"'))
    assert "Extra data" in str(error)


@pytest.mark.parametrize("end", ["", ",", ', {"form'])
def test_an_array_that_is_cut_short_gives_its_whole_records_and_says_so(end):
    *whole, error = read(f"[{LINE}, {LINE}{end}")
    assert whole == [READ] * 2
    assert "cut short" in str(error)


def test_a_fault_far_into_a_file_has_its_own_line_and_column():
    found = read(f"{LINE}\n" * 500 + LINE * 500 + "{oops")
    assert f"(line 501, column {500 * len(LINE) + 2})" in str(found[-1])


def test_nothing_more_is_read_before_a_line_is_answered():
    cut = LINE[: LINE.index("[") + 1]
    lines = [LINE, "{oops", "42", '"text"', "[]", f"{cut}\n{LINE}", f"[{LINE},", f"{LINE}]"]
    pipe = Pipe(*(f"{line}\n".encode() for line in lines))
    assert [len(pipe.pieces) for _ in read_records(pipe)] == [7, 6, 5, 4, 3, 2, 2, 1, 0]


@pytest.mark.parametrize(
    "text",
    [
        "[" * 100_000 + "]" * 100_000,
        '{"format": ' + "9" * 5000 + "}",
        '"' + "\\" * 2_000_001,
        '{"notes": [\n' + " {},\n" * 400_000 + " {}]}",
        "NaN",
    ],
    ids=["deep", "a long number", "2 MB", "many lines", "NaN"],
)
def test_a_hostile_text_is_one_record_error(text):
    broken, sound = read(f"{text}\n{LINE}")
    assert (type(broken), sound) == (rules.RecordError, READ)


scraps = st.sampled_from([LINE, PRETTY, *'{}[],:"\n ']).map(str.encode) | st.binary(max_size=9)


@settings(max_examples=share(300))
@given(st.lists(scraps, max_size=12), st.integers(1, 500))
def test_any_bytes_read_as_records_and_errors_and_the_next_line_is_read(pieces, size):
    data = b"    " + b"".join(pieces) + f"\noops\n{LINE}\n".encode()
    found = list(read_records(in_pieces(data, size)))
    assert all(isinstance(record, rules.Record | rules.RecordError) for _, record in found)
    assert all(1 <= int(place.split()[-1]) <= len(data.splitlines()) for place, _ in found)
    assert found[-1].record == READ


@pytest.mark.parametrize("gap", ["", "\n"])
@pytest.mark.parametrize("depth", [900, 3000])
def test_records_left_open_within_each_other_are_not_each_read_to_the_end(depth, gap):
    opening = '{"format": 1, "a": [' + "1," * (45_000 // depth) + '1], "b":' + gap
    *broken, sound = read(f"{opening * depth} oops\n{LINE}")
    assert {type(each) for each in broken} == {rules.RecordError}
    assert len(broken) < depth / 10
    assert sound == READ


def test_each_of_many_lines_cut_short_is_answered():
    *broken, sound = read('{"format": 1, "deck": [\n' * 2000 + LINE)
    assert ["cut short" in str(each) for each in broken] == [True] * 2000
    assert sound == READ


def test_notes_that_look_like_records_are_not_taken_for_them():
    noted = RECORD | {"notes": [{"format": "text"}] * 500}
    assert read(json.dumps(noted, indent=0)) == [READ]
    assert read(json.dumps([noted] * 20, indent=0)) == [READ] * 20
