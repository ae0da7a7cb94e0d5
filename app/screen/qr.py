"""A link as a picture."""

from functools import lru_cache

import segno
from markupsafe import Markup


@lru_cache(maxsize=64)
def qr_code(link: str, title: str) -> Markup:
    # Any mask is valid, and trying all eight would take ten milliseconds.
    code = segno.make(link[:1000], micro=False, mask=2)
    return Markup(code.svg_inline(omitsize=True, border=2, light="#fff", svgclass="qr", title=title))
