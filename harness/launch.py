"""`rebelote serve`, changed as `Server` describes: python launch.py CHANGES ARGUMENT..."""

import json
import sys
from importlib import import_module
from pathlib import Path
from runpy import run_path

import msgspec
from msgspec.structs import replace

from rebelote.cli.__main__ import app
from rebelote.server import serving


def change_settings(parts, serve=serving.serve):
    def serve_with_changes(settings, announce):
        for part, changes in parts.items():
            old = getattr(settings, part)
            new = msgspec.convert(msgspec.structs.asdict(old) | changes, type(old))
            settings = replace(settings, **{part: new})
        serve(settings, announce)

    serving.serve = serve_with_changes


def change_constants(constants):
    for path, value in constants.items():
        module, _, name = f"rebelote.server.{path}".rpartition(".")
        assert hasattr(import_module(module), name), f"there is no {path}"
        setattr(import_module(module), name, value)


if __name__ == "__main__":
    changes = json.loads(sys.argv[1])
    change_constants(changes.pop("constants", {}))
    if clock := changes.pop("clock", None):
        run_path(Path(__file__).with_name("clock.py"))["Clock"](clock).install()
    change_settings(changes)
    app(["serve", *sys.argv[2:]])
