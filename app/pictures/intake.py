"""Turning an upload into a JPEG of our own: upright, of a bounded size, and with no metadata.

Each 8 px block of the result comes from its own part of the upload alone, since scaling is by whole
factors and the JPEG has no chroma subsampling. That is what lets fog be cut without a trace.
"""

import io
import re
from contextlib import suppress
from math import ceil
from typing import NamedTuple

import pillow_heif
from PIL import ExifTags, Image, ImageCms, ImageOps

from app.model.album import LARGEST_PICTURE, MB
from app.model.errors import TooLarge
from rules.core import Malformed, Refusal, _

MEGAPIXELS = 50
MOST_PIXELS = 8192 * 6144  # What a camera calls 50 megapixels is a little more.
LONGEST_SIDE_TAKEN = 32_000
LONGEST_SIDE_KEPT = 4096
MOST_SCANS = 1000  # A progressive JPEG is decoded once for each.
ROWS_AT_A_TIME = 128
QUALITY = 86

_FORMATS = {
    "JPEG": re.compile(rb"\xff\xd8\xff"),
    "PNG": re.compile(rb"\x89PNG"),
    "WEBP": re.compile(rb"RIFF....WEBP", re.DOTALL),
    "HEIF": re.compile(rb"....ftyp(hei[cxms]|hev[cxms]|mif1|msf1)", re.DOTALL),
}
_START_OF_SCAN = b"\xff\xda"
_TOO_MANY_PIXELS = _(
    "That picture is over the limit of {megapixels} megapixels, or {side} pixels a side.",
    megapixels=MEGAPIXELS,
    side=LONGEST_SIDE_TAKEN,
)
_DAMAGED = _("That picture is damaged or cut short. Save it again, and send the new file.")
TOO_LARGE = _("That picture is over the size limit of {size} MB.", size=LARGEST_PICTURE // MB)

pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False, decode_threads=1)
Image.MAX_IMAGE_PIXELS = None  # Our own limit is checked before any pixel is decoded, and names itself.


class Jpeg(NamedTuple):
    data: bytes
    width: int
    height: int


def take_in(upload: bytes) -> Jpeg:
    kind = _format_of(upload)
    try:
        with Image.open(io.BytesIO(upload), formats=[kind]) as original:
            picture = _developed(original)
    except Refusal:
        raise
    except MemoryError:
        raise TooLarge(_("The server has too little memory for that picture. Send a smaller one.")) from None
    except Exception:  # Decoders raise errors of many kinds for a bad file.
        raise Malformed(_DAMAGED) from None
    encoded = io.BytesIO()
    picture.save(encoded, "JPEG", quality=QUALITY, subsampling="4:4:4")
    return Jpeg(encoded.getvalue(), *picture.size)


def _format_of(upload: bytes) -> str:
    if len(upload) > LARGEST_PICTURE:
        raise TooLarge(TOO_LARGE)
    if not upload:
        raise Malformed(_("That file is empty."))
    kind = next((kind for kind, mark in _FORMATS.items() if mark.match(upload)), None)
    if kind is None and b"<svg" in upload[:4096].lower():
        raise Malformed(_("An SVG can carry scripts, so it is not taken. Save it as a PNG, and send that."))
    if kind is None:
        raise Malformed(_("That file is not a JPEG, PNG, WebP or HEIC picture."))
    if kind == "JPEG" and upload.count(_START_OF_SCAN) > MOST_SCANS:
        raise Malformed(_DAMAGED)
    return kind


def _developed(original: Image.Image) -> Image.Image:
    if original.width * original.height > MOST_PIXELS or max(original.size) > LONGEST_SIDE_TAKEN:
        raise TooLarge(_TOO_MANY_PIXELS)
    factor = _factor(original)
    original.draft(None, (max(original.width // factor, 1), max(original.height // factor, 1)))
    picture = _reduced(original, _factor(original))
    if (profile := original.info.get("icc_profile")) and original.mode in ("RGB", "RGBA"):
        _to_srgb(picture, profile)
    with suppress(Exception):  # Faulty metadata does not spoil the pixels.
        picture.getexif()[ExifTags.Base.Orientation] = original.getexif()[ExifTags.Base.Orientation]
        ImageOps.exif_transpose(picture, in_place=True)
    return picture


def _factor(picture: Image.Image) -> int:
    return ceil(max(picture.size) / LONGEST_SIDE_KEPT)


def _reduced(original: Image.Image, factor: int) -> Image.Image:
    """A strip at a time, so that the original is never copied whole. What is transparent becomes white."""
    width, height = original.size
    picture = Image.new("RGB", (ceil(width / factor), ceil(height / factor)), "white")
    for row in range(0, picture.height, ROWS_AT_A_TIME):
        strip = original.crop((0, row * factor, width, min((row + ROWS_AT_A_TIME) * factor, height)))
        if strip.mode.startswith("I"):
            strip = strip.point(lambda level: level / 256).convert("L")
        strip = strip.convert("RGBA").reduce(factor)
        picture.paste(strip, (0, row), strip)
    return picture


def _to_srgb(picture: Image.Image, profile: bytes) -> None:
    """A phone's wide colours would look dull once their profile is stripped."""
    with suppress(ImageCms.PyCMSError, OSError):
        source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        ImageCms.profileToProfile(picture, source, ImageCms.createProfile("sRGB"), inPlace=True)
    picture.info.clear()
