"""What is wrong with how a room's page is laid out, measured in the browser."""

from pathlib import Path

from tests.support.browser import LAPTOP, PHONE_ON_ITS_SIDE, SMALL_PHONE, TINY_PHONE

SIZES = (SMALL_PHONE, TINY_PHONE, PHONE_ON_ITS_SIDE, LAPTOP)
LAPTOP_BOARD_PX = 600

_FAULTS = Path(__file__).with_suffix(".js").read_text()
_DRAWN = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def layout_faults(page, sizes=SIZES):
    """The board, the question and its button must be whole and uncovered, on a page that does not scroll.

    No text may be under 12 px, nor labels on the board overlap. A laptop's board is at least 600 px tall.
    """
    found = []
    # A new page takes no taps at first, and all of it would seem covered.
    page.wait_for_function("() => getComputedStyle(document.body).pointerEvents !== 'none'")
    for size in sizes:
        page.set_viewport_size(size)
        page.evaluate(_DRAWN)
        measured = page.evaluate(_FAULTS)
        faults = measured["faults"]
        if size == LAPTOP and (measured["height"] or 0) < LAPTOP_BOARD_PX:
            faults.append(f"the board is {measured['height']} px tall")
        found += [f"{size['width']}×{size['height']}: {fault}" for fault in faults]
    return found
