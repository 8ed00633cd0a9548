"""Lists as people save and type them."""

import pytest

from rebelote.server.refusals import Refusal
from rebelote.server.tournament.lists import pairs_to_enter, read_list

PAIRS = [("Zoé Lefèvre", "Jean-Noël Cœur"), ("Anne Petit", "Ben d’Arc"), ("Chloé Roy", "Dan Gay")]
NAMES = ["Les As", "Dix de der", "Les Rouges"]


def lines(row, above="", pairs=PAIRS):
    rows = (row.format(a, b, n=n, team=NAMES[(n - 1) % 3]) for n, (a, b) in enumerate(pairs, 1))
    return above + "\n".join(rows) + "\n"


def read(text):
    return [pair[:2] for pair in pairs_to_enter(read_list(text.encode()))]


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("delimiter", [";", ",", "\t"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_a_spreadsheet_is_read_however_it_was_saved(encoding, delimiter, newline):
    above = "Concours du samedi;;;\n;;;\nN°;Équipe;Joueur 1;Joueur 2\n"
    text = lines("{n};{team};{};{}", above) + ";;;\n4;;;\n"
    reading = read_list(text.replace(";", delimiter).replace("\n", newline).encode(encoding))

    assert [pair[:2] for pair in pairs_to_enter(reading)] == list(zip(PAIRS, NAMES, strict=True))
    assert [(row["line"], row["why"]) for row in reading["skipped"]] == [
        (1, "title"),
        (3, "header"),
    ]


@pytest.mark.parametrize(
    ("row", "above"),
    [
        ("{n}. {} et {}", ""),
        ("{n}) {} ET {}", "Inscriptions\n"),
        ("{n} - {} - {}", "Samedi soir\n\n"),
        ("{n}.{} & {}\n", "Concours de belote et de coinche, 12 mars\n"),
        ("{} / {}", ""),
        ("{}/{}", "Équipes :\n"),
        ("- {} and {}", ""),
        ("Équipe {n} : {} + {}", ""),
        ("{}, {}", ""),
        ("{1};{0}", "Joueur 2;Joueur 1\n"),
        ("Équipe {n};{} et {}", ""),
        ("{n}. {}, {}", ""),
        ("  {}   {}  ", ""),
        ("{};{}", "sep=;\n"),
        ("{n};{};{};06 12 34 56 78;anne@example.org", ""),
        ("{n}\t{} et {}", "N°\tÉquipe\n"),
        ('"{}","{}"', "player_1,player_2\n"),
        ('{n};"{}\n{}"', "#;Joueurs\n"),
        ("{n};{};{};oui;Lyon", "Équipe;Nom du 1er joueur;Nom du 2e joueur;Payé;Remarque\n"),
        (";{};{};", ";Nom;Partenaire;\n"),
        ("{};{};;;;;0", "Joueur 1;Joueur 2;Tour 1;Tour 2;Tour 3;Tour 4;Total\n"),
        ("{n}. {} et {}", "Sports et loisirs\n"),
        ("{n};{};{}", "Saint-Malo;;\n"),
        ("{};{}", "Amicale des anciens\nSamedi 14 mars\n"),
    ],
)
def test_pairs_are_read_however_they_were_typed(row, above):
    assert read(lines(row, above)) == [(pair, "") for pair in PAIRS]


@pytest.mark.parametrize(
    ("row", "above"),
    [
        ("{team};{};{}", ""),
        ("{n};{};{};{team}", ""),
        ("{n}. {team} : {} et {}", ""),
        ("{team} ({} et {})", ""),
        ("{n} - {team} - {} / {}", ""),
        ("{team};{} / {}", ""),
        ("{} & {};{team}", ""),
        ("{},{},{team}", "Player 1,Player 2,Team name\n"),
        ("{team},{},{}", "name,player1,player2\n"),
        ("{team};{} et {}", "Nom de l’équipe;Joueurs\n"),
    ],
)
def test_a_team_may_have_a_name(row, above):
    assert read(lines(row, above)) == list(zip(PAIRS, NAMES, strict=True))


def test_a_name_may_take_two_columns_or_hold_a_comma():
    split = "Nom;Prénom;Nom;Prénom\nPetit;Anne;Roy;Ben\n"
    assert read(split) == [(("Anne Petit", "Ben Roy"), "")]
    two_rows = "Équipe;Joueur 1;;Joueur 2;\n;Nom;Prénom;Nom;Prénom\nAs;Petit;Anne;Roy;Ben\n"
    assert read(two_rows) == [(("Anne Petit", "Ben Roy"), "As")]
    for text in ("PETIT, Anne / ROY, Ben", "PETIT, Anne;ROY, Ben", '"PETIT, Anne","ROY, Ben"'):
        assert read(text) == [(("PETIT, Anne", "ROY, Ben"), "")]


def test_numbered_names_are_not_taken_for_a_header():
    assert len(read("Player 1,Player 2\nPlayer 3,Player 4")) == 2


def test_a_slash_within_a_name_joins_nobody():
    assert read("<b>Anne</b>;Ben") == [(("<b>Anne</b>", "Ben"), "")]


def test_a_gap_shows_which_column_is_the_teams():
    assert read("Rouges;Anne;Ben\n;Chloé;Dan")[0] == (("Anne", "Ben"), "Rouges")
    assert read("Anne;Ben;Rouges\nChloé;Dan;")[0] == (("Anne", "Ben"), "Rouges")


@pytest.mark.parametrize(
    ("text", "line", "why"),
    [
        ("Anne et Ben\n\nChloé\n", 3, "one_player"),
        ("Chloé\nAnne et Ben\n", 1, "one_player"),
        ("Joueur 1;Joueur 2\nAnne;Ben\nChloé;\n", 3, "one_player"),
        ("Nom;Prénom\nPetit;Anne\n", 2, "one_player"),
        ("Anne / Ben / Chloé", 1, "too_many_names"),
        ("Anne et Ben / Chloé", 1, "too_many_names"),
        ("Anne;Ben;Chloé;Dan", 1, "too_many_names"),
        ("Rouges;Anne;Ben", 1, "which_is_team"),
        (f"Anne;{'B' * 33}", 1, "name_long"),
        (f"Les {'B' * 40};Anne;Ben", 1, "team_name_long"),
        ('Eve;Fred\nAnne;"Ben\nChloé;Dan', 2, "unreadable"),
    ],
)
def test_a_row_that_cannot_be_read_is_named(text, line, why):
    reading = read_list(text.encode())
    assert [(row["line"], row["why"]) for row in reading["bad"]] == [(line, why)]
    with pytest.raises(Refusal, match=f"nothing was entered: line {line} "):
        pairs_to_enter(reading)


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "empty_list"),
        (b"Joueur 1;Joueur 2\n;\n", "empty_list"),
        (b"PK\x03\x04\x14\x00\x06\x00", "not_text"),
        (b"Anne;Ben\n" * 257, "many_teams"),
        (b"a\n" * 130_000, "many_teams"),
        (b"a" * 250_000, "bad_row"),
        (b"a " * 60_000, "bad_row"),
    ],
    ids=range(7),
)
def test_what_is_no_list_is_refused(data, reason):
    with pytest.raises(Refusal) as caught:
        pairs_to_enter(read_list(data))
    assert caught.value.reason == reason


def test_the_longest_list_is_read():
    assert len(read(lines("{n};{};{}", "Liste\nN°;J1;J2\n", PAIRS[:1] * 256))) == 256
