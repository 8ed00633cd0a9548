"""The flags that say where tables are kept, for `serve` and the administrator's commands."""

import inspect
import re
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from platformdirs import user_data_path

from .policy import MAX_DAYS
from .printing import Failure, fail, say

if TYPE_CHECKING:
    from rebelote.server.settings import Settings


def option(name: str, meaning: str, *also: str, **rest: Any) -> Any:
    """A flag that is also an environment variable."""
    variable = "REBELOTE_" + name.upper().replace("-", "_")
    return typer.Option(f"--{name}", help=meaning, envvar=[variable, *also], **rest)


def store_settings(
    data_dir: Annotated[
        Path | None, option("data-dir", "Where SQLite keeps tables; by default, your data folder.")
    ] = None,
    redis_url: Annotated[
        str | None, option("redis-url", "Keep tables in this Redis, shared between workers.")
    ] = None,
    redis_prefix: Annotated[
        str, option("redis-prefix", "What Redis keys start with.")
    ] = "rebelote",
    redis_may_lose_tables: Annotated[
        bool,
        option(
            "redis-may-lose-tables",
            "Use a Redis that is not known to keep its data, and wait for no replica.",
        ),
    ] = False,
    keep_days: Annotated[
        int | None,
        option(
            "keep-days",
            "Keep an unused table for so long. The store remembers it.",
            min=1,
            max=MAX_DAYS,
            show_default="the store's; 30 in a new one",
        ),
    ] = None,
    keep_lasting_days: Annotated[
        int | None,
        option(
            "keep-lasting-days",
            "The same for a tournament, or a table where two people have finished a match.",
            min=1,
            max=MAX_DAYS,
            show_default="the store's; 400 in a new one, or --keep-days if more",
        ),
    ] = None,
) -> "Settings":
    """Its parameters are the flags."""
    from rebelote.server.settings import Settings
    from rebelote.server.stores.lives import AskedLives

    if not re.fullmatch(r"[^{}\s]+", redis_prefix):
        fail("--redis-prefix cannot be empty, or hold braces or spaces")
    folder = (data_dir or user_data_path("rebelote", appauthor=False)).expanduser()
    return Settings(
        data_dir=folder,
        redis_url=redis_url.strip() if redis_url else None,
        redis_prefix=redis_prefix,
        redis_may_lose_tables=redis_may_lose_tables,
        asked_lives=AskedLives(keep_days, keep_lasting_days),
    )


def with_store_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command those flags, in place of its first parameter: the settings that they make."""
    flags = inspect.signature(store_settings).parameters
    _, *own = inspect.signature(command).parameters.values()

    @wraps(command, assigned=("__name__", "__doc__"))
    def with_settings(**given: Any) -> None:
        try:
            command(store_settings(**{name: given.pop(name) for name in flags}), **given)
        except Failure as failure:
            if given.get("as_json"):
                say({"error": failure.message}, as_json=True)
            raise

    parameters = [*own, *flags.values()]
    with_settings.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    with_settings.__annotations__ = {each.name: each.annotation for each in parameters}
    return with_settings
