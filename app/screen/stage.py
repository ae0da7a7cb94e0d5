"""The game's own regions. It gets a view to make them from, never the state."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from app.model.room import OpenPrompt
from app.screen import whole_board
from app.screen.forms import DrawnForm
from rules.core import AnyGame, BoardForm, Prompt, ProseKey, Region, Setting, View


@dataclass(frozen=True, slots=True)
class Prose:
    """Looks kept text up by a key that the view holds. It cannot list the room's other keys."""

    _texts: Mapping[ProseKey, str]

    def __call__(self, key: ProseKey) -> str:
        return self._texts[key] if key else ""

    def __eq__(self, other: object) -> bool:
        # A key fixes its text, so what is drawn changes only when the keys in the view do.
        return isinstance(other, Prose)


def board_forms(forms: Sequence[DrawnForm]) -> dict[str, BoardForm]:
    return {
        form.prompt.key: BoardForm(form.prompt.title, form.region, form.refused)
        for form in forms
        if form.prompt.on_board
    }


def board(game: AnyGame, view: View, setting: Setting, prompts: Sequence[OpenPrompt] = ()) -> Region:
    regions = game.board_regions(view, setting)
    if regions is None:
        regions = whole_board.tab(game, "board", view, setting, prompts)
    return Region("board", "/room/stage.board", inner=tuple(regions))


def notes(game: AnyGame, view: View, setting: Setting, prompts: Sequence[OpenPrompt] = ()) -> Region:
    regions = game.notes_regions(view, setting)
    if regions is None:
        regions = whole_board.tab(game, "notes", view, setting, prompts)
    return Region("notes", "/room/stage.notes", inner=tuple(regions))


NOTES_PUT_AWAY = Region("notes", "/room/stage.notes")
NO_NOTES_YET = Region("notes", "/room/stage.notes", inner=(Region("", "/room/stage.no_notes_yet"),))


def preview(game: AnyGame, view: View, prompt: Prompt, found: object) -> Region:
    """`found` is what the game made of a form that is being filled in."""
    if isinstance(found, Region):
        return found
    return whole_board.preview(game, view, prompt, found) or Region("", "/room/stage.remark", found or "")


def objection(reason: str) -> Region:
    return Region("", "/room/stage.objection", reason)
