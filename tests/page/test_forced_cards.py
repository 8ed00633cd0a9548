"""The pause before a forced card gives nothing away."""

import pytest

from tests.page.scripts import run_each


@pytest.mark.parametrize(
    ("own", "clock", "least", "most"),
    [
        ([], 0, 1275, 4830),
        ([8000] * 4 + [60_000], 0, 6800, 9200),
        ([8000] * 4, 5, 2500, 3750),
        ([8000] * 4 + [1000] * 20, 0, 850, 1150),
    ],
)
def test_the_pause_is_like_the_persons_own_and_within_the_clock(own, clock, least, most):
    pauses = """([own, clock]) => {
        const kept = new Map();
        window.sessionStorage = window.localStorage = {
            getItem: key => kept.get(key), setItem: (key, value) => kept.set(key, value)
        };
        own.forEach(tested.noteThinking);
        return Array.from({length: 200}, () => tested.thinkingTime(clock));
    }"""
    [found] = run_each(["features/assists/thinkingTime"], pauses, [[own, clock]])
    assert least <= min(found) < max(found) <= most
