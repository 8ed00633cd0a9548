"""The server's own words, which come from a file for each language."""

import runpy
import shutil
from pathlib import Path

import pytest

from rebelote.server import words


@pytest.mark.parametrize("language", words.LANGUAGES.values(), ids=words.LANGUAGES)
def test_each_language_has_the_same_previews(language):
    english = words.LANGUAGES["en"]
    assert language.previews.keys() == english.previews.keys()
    assert language.titles.keys() == english.titles.keys()


def test_one_more_file_is_one_more_language(tmp_path):
    source = Path(words.__file__)
    locales = shutil.copytree(source.with_name("locales"), tmp_path / "locales")
    english = (locales / "en.toml").read_text()
    italian = english.replace("a tournament", "un torneo").replace('"standings"', '"classifica"')
    (locales / "it.toml").write_text(italian)
    copy = runpy.run_path(shutil.copy(source, tmp_path))
    assert copy["preview_of"]("tournament")[0] == "Belote: a tournament · un concours · un torneo"
    assert copy["words_for"]("it-CH,fr;q=0.8").spreadsheet.file == "classifica"
    assert copy["words_for"]("de").spreadsheet.file == "standings"
