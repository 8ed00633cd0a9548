"""A bot of your own: rebelote arena my_bot:choose easy, or python my_bot.py LINK"""

import asyncio
import sys
from typing import Any

from rebelote.client import join


def choose(view: dict[str, Any]) -> str:
    """Take with the jack of a suit; lead an ace if possible."""
    legal: list[str] = view["legal"]
    if view["phase"] == "bidding":
        return next((suit for suit in legal if "J" + suit in view["cards"]), "pass")
    aces = [card for card in legal if card[0] == "A" and "trick" not in view]
    return (aces or legal)[0]


async def main(link: str) -> None:
    async with await join(link, "My bot") as client:
        await client.sit()
        view = await client.play(choose)
        print("Final score:", view["score"])


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
