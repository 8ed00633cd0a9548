"""The Redis URL, which may name several nodes of a cluster."""

import re


def node_urls(url: str) -> list[str]:
    """A URL for each node of `redis://:PASSWORD@HOST:PORT,HOST:PORT`, with all else the same."""
    parts = re.fullmatch(r"(\w+://(?:[^/?#]*@)?)([^/?#]*)(.*)", url)
    if not parts:
        return [url]
    before, nodes, after = parts.groups()
    return [f"{before}{node.strip()}{after}" for node in nodes.split(",") if node.strip()] or [url]
