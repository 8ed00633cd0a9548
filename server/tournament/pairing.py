"""Who meets whom: neighbours in the standings, and no two twice if that can be helped."""

from collections.abc import Collection, Sequence
from typing import TypeAlias

from .state import TeamNumber

Meeting: TypeAlias = frozenset[TeamNumber]


def pair(
    order: Sequence[TeamNumber], met: Collection[Meeting]
) -> list[tuple[TeamNumber, TeamNumber]]:
    """An even number of teams, best first: as few repeats as can be, then the least distance."""
    import rustworkx  # Slow to load, and most servers never need it.

    size = len(order)
    repeat = size**3  # More than all the distances can add up to.
    graph: rustworkx.PyGraph[TeamNumber, int] = rustworkx.PyGraph()
    graph.add_nodes_from(order)
    graph.add_edges_from(
        [
            # Squared, so that two near meetings are better than one close and one far.
            (a, b, 2 * repeat - (b - a) ** 2 - repeat * (frozenset((order[a], order[b])) in met))
            for a in range(size)
            for b in range(a + 1, size)
        ]
    )
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return [(order[a], order[b]) for a, b in sorted(map(sorted, matching))]
