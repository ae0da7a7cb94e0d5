"""Pictures as rules know them: by name, and with any fog over one. The room has the bytes."""

import base64
import hashlib
import re
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from math import ceil
from typing import Literal, NamedTuple, TypeAlias

Picture: TypeAlias = str
"""Its width, its height and a random part, in hex. A hash would give away what lies under the fog."""
Size: TypeAlias = Literal["small", "large", "whole"]
Cell: TypeAlias = tuple[int, int]

PICTURE = re.compile(r"[0-9a-f]{32}")
CELLS = 128
"""The most cells of fog along a side."""
JPEG_BLOCK = 8
_ROW_BYTES = CELLS // 8


def picture_name(width: int, height: int, random_part: str) -> Picture:
    return f"{width:04x}{height:04x}{random_part}"


def pixels_of(picture: Picture) -> tuple[int, int]:
    return int(picture[:4], 16), int(picture[4:8], 16)


def pixels_in_a_cell(pixels: tuple[int, int]) -> int:
    """Along its side. Cells are whole blocks of the JPEG, so no hidden pixel can tinge one that shows."""
    return JPEG_BLOCK * ceil(max(pixels) / (JPEG_BLOCK * CELLS))


@dataclass(frozen=True, slots=True)
class Fog:
    """Which cells are hidden. Each row is a number, whose lowest bit is its leftmost cell."""

    rows: tuple[int, ...] = (0,) * CELLS

    @classmethod
    def over(cls, columns: int, rows: int) -> "Fog":
        return cls(((1 << columns) - 1,) * rows + (0,) * (CELLS - rows))

    @staticmethod
    @lru_cache(maxsize=64)
    def load(saved: str) -> "Fog":
        """Raises ValueError for what `save` did not give."""
        if not saved:
            return Fog()
        try:
            bits = zlib.decompressobj().decompress(base64.b64decode(saved), CELLS * _ROW_BYTES + 1)
        except zlib.error as error:
            raise ValueError from error
        if len(bits) != CELLS * _ROW_BYTES:
            raise ValueError
        starts = range(0, len(bits), _ROW_BYTES)
        return Fog(tuple(int.from_bytes(bits[start : start + _ROW_BYTES], "little") for start in starts))

    def save(self) -> str:
        return base64.b64encode(zlib.compress(self.bits)).decode() if any(self.rows) else ""

    @property
    def bits(self) -> bytes:
        return b"".join(row.to_bytes(_ROW_BYTES, "little") for row in self.rows)

    def hides(self, cell: Cell) -> bool:
        column, row = cell
        return bool(self.rows[row] >> column & 1)

    def changed(self, runs: Iterable[tuple[int, range]], hidden: bool) -> "Fog":
        """Each run is a row and some of its columns."""
        rows = list(self.rows)
        for row, columns in runs:
            cells = ((1 << len(columns)) - 1) << columns.start
            rows[row] = rows[row] | cells if hidden else rows[row] & ~cells
        return Fog(tuple(rows))


class Sight(NamedTuple):
    """A picture that someone may see, less what the saved `fog` hides."""

    picture: Picture
    fog: str = ""

    @property
    def cut(self) -> str:
        """A short name for the fog."""
        return hashlib.sha256(self.fog.encode()).hexdigest()[:16] if self.fog else ""


@dataclass(frozen=True, slots=True)
class Gallery:
    """Gives the address of a picture, or nothing for one that has been deleted.

    moment: in a replay, the part of a query that says at which step the viewer saw it.
    """

    here: str = ""
    kept: frozenset[Picture] = frozenset()
    moment: str = ""

    def __call__(self, picture: Picture, size: Size, fog: str = "") -> str:
        if picture not in self.kept:
            return ""
        cut = Sight(picture, fog).cut
        query = [f"size={size}", cut and f"fog={cut}", self.moment]
        return f"{self.here}/pictures/{picture}?{'&'.join(filter(None, query))}"
