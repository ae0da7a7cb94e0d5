"""Draw the PNGs that chat apps and home screens need, from our SVGs: `python -m tests.browser.pictures`."""

from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from app.paths import STATIC
from tests.support.browser import launch

ICON_SIZES = (192, 512)
COVER_SIZE = (1200, 600)
# A home screen may crop an icon to a circle.
ICON_STYLE = "background: #f3efe6; padding: 18vw"


def draw(page: Page, source: Path, target: Path, size: tuple[int, int], style: str = "") -> None:
    page.set_viewport_size({"width": size[0], "height": size[1]})
    sheet = f"body {{ margin: 0; {style} }} svg {{ display: block; width: 100%; height: auto }}"
    page.set_content(f"<style>{sheet}</style>{source.read_text()}")
    Image.open(BytesIO(page.screenshot())).convert("RGB").quantize().save(target, optimize=True)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        blank = launch(playwright).new_page()
        for side in ICON_SIZES:
            draw(blank, STATIC / "icon.svg", STATIC / f"icon-{side}.png", (side, side), ICON_STYLE)
        for cover in STATIC.glob("games/*/cover.svg"):
            draw(blank, cover, cover.with_suffix(".png"), COVER_SIZE)
