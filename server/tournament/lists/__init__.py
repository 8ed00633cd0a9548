"""A list of teams, as people save or type one."""

from .reading import MAX_LIST_BYTES, pairs_to_enter, read_list

__all__ = ["MAX_LIST_BYTES", "pairs_to_enter", "read_list"]
