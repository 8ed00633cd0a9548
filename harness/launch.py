"""`rebelote serve` with other limits or less patience: python launch.py CHANGES ARGUMENT..."""

import json
import sys

import msgspec
from msgspec.structs import replace

from rebelote.cli.__main__ import app
from rebelote.server import serving


def serve_with_changes(settings, announce, serve=serving.serve):
    for part, changes in json.loads(sys.argv[1]).items():
        old = getattr(settings, part)
        new = msgspec.convert(msgspec.structs.asdict(old) | changes, type(old))
        settings = replace(settings, **{part: new})
    serve(settings, announce)


if __name__ == "__main__":
    serving.serve = serve_with_changes
    app(["serve", *sys.argv[2:]])
