"""The beats that take the map's pieces from where they stood to where they stand now."""

from collections.abc import Mapping

from rules.core import Beat, beats
from rules.last_outpost.presentation.pieces import node_id, pieces_of
from rules.last_outpost.state import Siege


class Snapshot:
    """Make one before a change."""

    def __init__(self, state: Siege) -> None:
        self._state = state
        self._before = pieces_of(state)

    def shifts(self, bound_for: Mapping[str, str] | None = None) -> list[Beat]:
        """`bound_for` says where each node's counters went, for those that have merged with others there."""
        before = self._before
        now = pieces_of(self._state)
        ends = bound_for or {}
        kept = [piece for id, piece in now.items() if id in before]
        gone = [piece for id, piece in before.items() if id not in now]
        come = [piece for id, piece in now.items() if id not in before]
        return [
            *(beats.moves(one.id, one.at) for one in kept if one.at != before[one.id].at),
            *(beats.moves(one.id, node_id(ends[one.node])) for one in gone if one.node in ends),
            *(beats.leaves(one.id) for one in gone),
            *(beats.appears(one.id, one.at) for one in come),
            *(beats.counts(one.count_id, one.number) for one in kept if one.number != before[one.id].number),
        ]
