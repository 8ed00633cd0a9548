"""JSON Merge Patches (RFC 7386) between views. A view holds no null, so none is ambiguous."""

from collections.abc import Mapping
from typing import Any


def diff(old: Mapping[str, Any], new: Mapping[str, Any]) -> dict[str, Any]:
    """The smallest patch that turns `old` into `new`."""
    patch: dict[str, Any] = {}
    for key, value in new.items():
        before = old.get(key)
        if before != value:
            nested = type(value) is dict and type(before) is dict
            patch[key] = diff(before, value) if nested else value  # type: ignore[arg-type]
    for key in old:
        if key not in new:
            patch[key] = None
    return patch


def merge(old: Mapping[str, Any], patch: Mapping[str, Any]) -> dict[str, Any]:
    """A copy of `old` with the patch applied."""
    new = dict(old)
    for key, value in patch.items():
        if value is None:
            new.pop(key, None)
        elif isinstance(value, dict):
            before = old.get(key)
            new[key] = merge(before if isinstance(before, dict) else {}, value)
        else:
            new[key] = value
    return new
