"""The regions of the Notebook tab."""

from typing import NamedTuple

from rules.alien_terror import wording
from rules.alien_terror.cards import Kind
from rules.alien_terror.notebook import Notebook
from rules.alien_terror.state import ALIEN, TITLES
from rules.alien_terror.view import TableView
from rules.core import Layout, Prompt, Region, Seat, Setting, Viewer, _


class Suspects(NamedTuple):
    title: str
    placed_in: int


class Sighting(NamedTuple):
    fact: str
    source: str


class Pencilled(NamedTuple):
    """Every card, with the buttons that mark it. The verdicts are worked out only when it is drawn."""

    notebook: Notebook

    @property
    def kinds(self) -> list[Region]:
        return [_kind(self.notebook, kind, pencil=True) for kind in self.notebook.deal.format.kinds]


class Switch(NamedTuple):
    field: str
    chosen: str


def notebook(view: TableView, setting: Setting) -> list[Region]:
    forms = {key: form.region for key, form in setting.forms.items()}
    if "pencil" in forms:
        suspects = [forms["pencil"]]
    else:
        suspects = [_kind(view.notebook, kind, pencil=False) for kind in view.public.format.kinds]
    habits = tuple(forms[key] for key in ("notebook", "standing") if key in forms)
    seen = [Sighting(fact.words, _source(fact.source, view.viewer)) for fact in view.facts]
    return [
        Region("suspects", "notebook.suspects", _advice(view), tuple(suspects)),
        Region("facts", "notebook.facts", inner=tuple(Region("", "notebook.fact", one) for one in seen)),
        Region("habits", "notebook.habits", inner=habits),
    ]


def layout(view: TableView, prompt: Prompt) -> Layout | None:
    if prompt.name == "pencil":
        return Layout("notebook.pencilled", Pencilled(view.notebook), own=("mark",))
    if prompt.name == "notebook":
        return Layout("notebook.switch", Switch("help", view.notebook.help), own=("help",))
    if prompt.name == "standing":
        chosen = "answer" if view.answers_itself else "ask"
        return Layout("notebook.switch", Switch("standing", chosen), own=("standing",))
    return None


def _kind(notebook: Notebook, kind: Kind, pencil: bool) -> Region:
    macro = "notebook.markable" if pencil else "notebook.verdict"
    verdicts = tuple(Region("", macro, verdict) for verdict in notebook.verdicts(kind))
    heading = Suspects(wording.HEADING[kind], notebook.deal.format.placed_in[kind])
    return Region(f"suspects-{kind}", "notebook.kind", heading, verdicts)


def _advice(view: TableView) -> str:
    """Which of the template's notes on reading the notebook applies."""
    if view.viewer == ALIEN:
        return "pooled"
    return "face_up" if view.public.players == 2 else "timing"


def _source(source: Seat, viewer: Viewer) -> str:
    return _("You saw it.") if source == viewer else _("Source: the {seat}.", seat=TITLES[source])
