"""Notes and handouts, with the forms that change them."""

from typing import NamedTuple

from rules.core import Region, Seat, Setting, _, joined
from rules.mars.presentation.folds import folded, keys_of
from rules.mars.state import GM, Paper
from rules.mars.table import telling
from rules.mars.view import MarsView


class Page(NamedTuple):
    """`edit` is the label of its button, if it has one."""

    key: str
    title: str
    text: str
    picture: str
    badge: str = ""
    edit: str = ""
    open: bool = False


def page(paper: Paper, setting: Setting, badge: str = "", edit: str = "", open: bool = False) -> Region:
    """Only a clue has no title."""
    picture = setting.picture(paper.picture, "large")
    shows = Page(paper.key, paper.title or _("A clue"), setting.prose(paper.text), picture, badge, edit, open)
    return Region("", "papers.paper", shows)


def handouts(view: MarsView, setting: Setting) -> Region:
    """Nobody can tap the TV, so there only the latest lies, open. Elsewhere a picture arrives open."""
    pages = [
        page(paper, setting, open=setting.tv or bool(paper.picture))._replace(id=telling.handout(paper))
        for paper in (view.handouts[-1:] if setting.tv else view.handouts)
    ]
    return Region("handouts", "papers.handouts", inner=tuple(pages), is_list=True)


def _shown_to(readers: list[str]) -> str:
    return _("Shown to {readers}", readers=joined(", ", readers)) if readers else _("Private")


def _notes(view: MarsView, setting: Setting, owner: Seat, editable: bool) -> list[Region]:
    if view.screen and owner == GM:
        edit = _("Edit, show or delete") if editable else ""
        return [page(paper, setting, _shown_to(readers), edit) for paper, readers in view.screen.papers]
    edit = _("Edit or delete") if editable else ""
    return [page(paper, setting, edit=edit) for paper in view.confidences[owner].notes]


def notebook(view: MarsView, setting: Setting, owner: Seat) -> tuple[Region, ...]:
    take_up = setting.forms.get(f"take_up.{owner}")
    regions = _notes(view, setting, owner, editable=take_up is not None)
    if take_up:
        # The notes stand in for the form's field. A `Layout` could not hold them, for it is given no prose.
        regions = [take_up.region._replace(inner=(Region("", "papers.shelf", inner=tuple(regions)),))]
    for key in keys_of(setting, "rewrite"):
        if key.startswith(f"rewrite.{owner}"):
            form = setting.forms[key]
            regions.append(Region("rewriting", "papers.rewriting", form.title, (form.region,)))
    return (*regions, *folded(setting, f"write.{owner}"))
