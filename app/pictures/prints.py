"""A kept picture as one viewer gets it: with the fog cut out of it, and no larger than they need."""

import io

from PIL import Image

from rules.core import Fog
from rules.core.pictures import CELLS, Size, pixels_in_a_cell

LONGEST_SIDES: dict[Size, int] = {"small": 256, "large": 1600}
FOG_COLOUR = (23, 20, 30)
QUALITY = 80


def printed(kept: bytes, size: Size, fog: str) -> bytes:
    """The fog is cut first, so scaling and encoding never see a hidden pixel."""
    if size == "whole" and not fog:
        return kept
    with Image.open(io.BytesIO(kept), formats=["JPEG"]) as picture:
        if fog:
            picture.paste(FOG_COLOUR, mask=_mask(Fog.load(fog), picture.size))
        if side := LONGEST_SIDES.get(size):
            picture.thumbnail((side, side))
        encoded = io.BytesIO()
        picture.save(encoded, "JPEG", quality=QUALITY)
    return encoded.getvalue()


def _mask(fog: Fog, pixels: tuple[int, int]) -> Image.Image:
    cells = Image.frombytes("1", (CELLS, CELLS), fog.bits, "raw", "1;R")
    side = CELLS * pixels_in_a_cell(pixels)
    return cells.resize((side, side), Image.Resampling.NEAREST).crop((0, 0, *pixels))
