"""`rebelote advise`: what a computer player would do next in each hand record."""

from typing import Annotated

import typer

from rebelote import bots, rules

from .records import AsJson, File, answer_each


def advise(
    file: File,
    level: Annotated[bots.Level, typer.Option(help="Who advises.")] = "master",
    seed: Annotated[int, typer.Option(help="The same view, level and seed give one move.")] = 0,
    as_json: AsJson = False,
) -> None:
    """Give a computer player's move for the seat to move, from that seat's view alone."""

    def answer(record: rules.Record) -> dict[str, object] | str:
        hand = rules.replay(record)
        if isinstance(hand, rules.Over):
            raise rules.RecordError("the hand is over, so there is no move to advise")
        move = bots.choose(rules.view(hand, hand.turn), level, seed)
        return {"move": move} if as_json else f"Seat {hand.turn}: {move}"

    answer_each(file, answer, as_json=as_json)
