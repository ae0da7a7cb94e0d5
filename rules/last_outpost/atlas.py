"""The map of a content pack: its nodes, their links and the way to the Core."""

from collections import Counter
from collections.abc import Collection, Iterable
from functools import cached_property
from itertools import combinations
from math import dist
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from rules.core import TRANSLATED, FileModel, Key, Phrase, _

ENTRANCES = ("a", "b", "c", "d")
OUTPOST_NODES = 5
CLOSEST_NODES = 10

Name: TypeAlias = Annotated[str, Field(min_length=1, max_length=24, pattern=r"^[^\x00-\x1f]*$"), TRANSLATED]
Cache: TypeAlias = Literal["medikit", "munitions"]
Percent: TypeAlias = Annotated[int, Field(ge=0, le=100, strict=True)]


def refuse_twins(complaint: Phrase, keys: Iterable[str]) -> None:
    for key, count in Counter(keys).items():
        if count > 1:
            raise ValueError(complaint.fill(name=key))


class Node(FileModel):
    key: Key
    name: Name
    kind: Literal["outpost", "approach", "entrance"]
    x: Percent
    y: Percent
    links: list[Key] = Field(default=[], max_length=8)
    caches: list[Cache] = Field(default=[], max_length=2)

    def open_caches(self, no_medikits: bool) -> list[Cache]:
        return [cache for cache in self.caches if not (no_medikits and cache == "medikit")]


class Atlas(FileModel):
    core: Key
    nodes: list[Node] = Field(max_length=30)

    @cached_property
    def node(self) -> dict[str, Node]:
        return {node.key: node for node in self.nodes}

    @cached_property
    def outpost(self) -> list[str]:
        return [node.key for node in self.nodes if node.kind == "outpost"]

    @cached_property
    def beside(self) -> dict[str, list[str]]:
        """A link runs both ways, whichever end names it."""
        return {
            node.key: [far.key for far in self.nodes if far.key in node.links or node.key in far.links]
            for node in self.nodes
        }

    @cached_property
    def inside(self) -> dict[str, list[str]]:
        """The Outpost nodes next to each node."""
        return {key: [far for far in links if far in self.outpost] for key, links in self.beside.items()}

    @cached_property
    def links_to_core(self) -> dict[str, int]:
        return self._distances(self.node)

    def foot_of_the_wall(self, entrance: str) -> str:
        """The first node on the way in from an entrance that is in range of the Outpost."""
        node = entrance
        while not self.inside[node]:
            node = min(self.beside[node], key=self.links_to_core.__getitem__)
        return node

    def _distances(self, through: Collection[str]) -> dict[str, int]:
        found = {self.core: 0}
        queue = [self.core]
        for near in queue:
            for far in self.beside[near]:
                if far in through and far not in found:
                    found[far] = found[near] + 1
                    queue.append(far)
        return found

    @model_validator(mode="after")
    def _check(self) -> Self:
        refuse_twins(_("two nodes are called {name}"), (node.key for node in self.nodes))
        self._check_kinds()
        for node in self.nodes:
            for link in node.links:
                if link not in self.node:
                    raise ValueError(
                        _(
                            "the node {node} links to {link}, and there is no such node",
                            node=node.key,
                            link=link,
                        )
                    )
                if link == node.key:
                    raise ValueError(_("the node {node} links to itself", node=node.key))
        walkable = self._distances(self.outpost)
        for node in self.nodes:
            if node.key not in self.links_to_core:
                raise ValueError(
                    _("no links lead from the node {node} to {core}", node=node.key, core=self.core)
                )
            if node.kind == "outpost" and node.key not in walkable:
                complaint = _("no links inside the Outpost lead from {node} to {core}")
                raise ValueError(complaint.fill(node=node.key, core=self.core))
        for one, other in combinations(self.nodes, 2):
            if dist((one.x, one.y), (other.x, other.y)) < CLOSEST_NODES:
                complaint = _("the nodes {one} and {other} must be {distance} or more apart")
                raise ValueError(complaint.fill(one=one.key, other=other.key, distance=CLOSEST_NODES))
        return self

    def _check_kinds(self) -> None:
        if len(self.outpost) != OUTPOST_NODES:
            complaint = _("there must be {needed} outpost nodes, not {given}")
            raise ValueError(complaint.fill(needed=OUTPOST_NODES, given=len(self.outpost)))
        if self.core not in self.outpost:
            raise ValueError(_("the core, {core}, is not an outpost node", core=self.core))
        if tuple(sorted(node.key for node in self.nodes if node.kind == "entrance")) != ENTRANCES:
            raise ValueError(_("there must be four entrance nodes, with the keys a, b, c and d"))
        for node in self.nodes:
            if node.caches and node.kind != "outpost":
                raise ValueError(_("the node {node} has a cache, but is not an outpost node", node=node.key))
