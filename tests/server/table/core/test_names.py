import pytest

from rebelote.server.core.names import clean_chat, clean_name, distinct_name
from rebelote.server.ids import new_table_id, read_table_id
from rebelote.server.refusals import Refusal


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  Anne\t Marie\n", "Anne Marie"),
        ("Chloe\u0301", "Chloé"),
        ("\u202eAnne\x00", "Anne"),
        ("\u3164\u200d\u2800", ""),
        ("<b>Léo</b>", "<b>Léo</b>"),
        ("👩\u200d👩\u200d👧 王芳 مریم", "👩\u200d👩\u200d👧 王芳 مریم"),
        ("x" + "\u0300" * 30, "x" + "\u0300" * 4),
    ],
)
def test_a_name_is_kept_as_plain_visible_text(typed, shown):
    assert clean_name(typed) == shown


@pytest.mark.parametrize(
    "name", ["Anne", "ANNE", "Аnnе", "An\u200dne", "Ａｎｎｅ", "0gier", "TabIe", "Rebelote"]
)
def test_a_name_that_looks_like_another_or_like_the_table_is_numbered(name):
    assert distinct_name(name, ["Anne"]) == f"{name} (2)"


def test_a_number_cannot_be_used_to_pose():
    assert distinct_name("Anne (2)", ["Anne", "Anne (2)"]) == "Anne (3)"


def test_chat_is_one_line_and_never_empty():
    assert clean_chat("well played\nAnne: thanks") == "well played Anne: thanks"
    with pytest.raises(Refusal, match="empty"):
        clean_chat(" \n")


@pytest.mark.parametrize(
    "typed", ["abcdefgoib23", " ABCD-EFGO IB23.", "ABCDEFG01823)", "ABCDEFGOIB23\u00a0!"]
)
def test_a_code_is_read_as_people_type_it(typed):
    assert read_table_id(typed) == "ABCDEFGOIB23"


def test_a_new_code_reads_as_itself_and_a_short_one_is_no_code():
    assert read_table_id(code := new_table_id()) == code
    assert read_table_id(code[:-1]) is None
