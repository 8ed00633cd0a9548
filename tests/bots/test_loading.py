"""The engine is loaded only when needed, and compiled once."""

import os
import shutil
import subprocess
import sys
import tempfile
import threading

import pytest

from rebelote import bots
from rebelote.bots import cache


def python(script):
    return subprocess.check_output([sys.executable, "-c", script], text=True).strip()


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("REBELOTE_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setattr(cache, "cache_folder", cache.cache_folder.__wrapped__)
    return tmp_path / "cache"


def test_easy_and_standard_need_neither_numba_nor_numpy():
    script = """
import sys
from rebelote import bots, rules
from rebelote.cli.__main__ import app
hand = rules.play(rules.Bidding(rules.Deal(0, rules.DECK)), "D")
for level in ("easy", "standard"):
    bots.choose(rules.view(hand, hand.turn), level, 0)
print(bots.is_compiled(), "numba" in sys.modules, "numpy" in sys.modules)
"""
    assert python(script) == "True False False"


def test_a_second_process_compiles_nothing():
    script = """
from numba.core.event import install_recorder
from rebelote import bots
with install_recorder("numba:compile") as compiled:
    bots.warm_up()
print(len(compiled.buffer))
"""
    assert python(script) == "0"


def test_damaged_files_are_compiled_again_and_no_others(tmp_path, monkeypatch):
    folder = shutil.copytree(cache.cache_folder(), tmp_path / cache.cache_folder().name)
    monkeypatch.setenv("REBELOTE_CACHE_DIR", str(tmp_path))
    next(folder.glob("*/jit.count-*.nbi")).write_bytes(b"")
    next(folder.glob("*/jit.lowest-*.nbc")).write_bytes(b"")
    code = bytearray((flipped := next(folder.glob("*/jit.highest-*.nbc"))).read_bytes())
    code[len(code) // 4] ^= 1
    flipped.write_bytes(code)
    script = """
from numba.core.event import install_recorder
from rebelote import bots
before = bots.is_compiled()
with install_recorder("numba:compile") as compiled:
    bots.warm_up()
functions = {event.data["dispatcher"].py_func for _, event in compiled.buffer}
names = [each.__name__ for each in functions if each.__module__.startswith("rebelote")]
print(before, *sorted(names), bots.is_compiled())
"""
    assert python(script) == "False count highest lowest True"


def test_with_the_checksums_lost_no_file_is_trusted(empty_cache):
    with cache.compiling():
        (code := cache.cache_folder() / "engine" / "kernel.nbc").parent.mkdir()
        code.write_bytes(b"code")
    assert bots.is_compiled()
    (cache.cache_folder() / "complete").write_bytes(b"")
    with cache.compiling():
        assert not code.exists()


def test_one_compiles_while_the_other_waits(empty_cache):
    found = []

    def second():
        with cache.compiling():
            found.append(bots.is_compiled())

    waiter = threading.Thread(target=second)
    with cache.compiling():
        waiter.start()
        waiter.join(0.2)
        assert not bots.is_compiled()
    waiter.join()
    assert found == [True]


def test_a_compilation_that_fails_is_not_taken_for_done(empty_cache):
    with pytest.raises(MemoryError), cache.compiling():
        raise MemoryError
    assert not bots.is_compiled()


def test_a_change_in_any_source_gives_a_new_cache(empty_cache, tmp_path, monkeypatch):
    sources = shutil.copytree(cache._SOURCES, tmp_path / "engine")
    monkeypatch.setattr(cache, "_SOURCES", sources)
    before = cache.cache_folder()
    with (sources / "bitboards.py").open("a") as source:
        source.write("\n")
    assert cache.cache_folder() != before


def test_with_no_cache_folder_only_a_private_temporary_one_is_used(
    empty_cache, tmp_path, monkeypatch
):
    empty_cache.touch()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    private = tmp_path / f"rebelote-{os.getuid()}"
    assert cache.cache_folder().parent == private
    private.chmod(0o777)
    assert cache.cache_folder() is None
