"""The GM's hand on the fog."""

from rules.core import Answer, Choice, Fog, Illegal, Number, Prompt, Seat, Turn, _, answers, sense
from rules.mars.maps import places, shapes
from rules.mars.maps.map import FOOT, LONGEST_SIDE
from rules.mars.state import GM, Campaign
from rules.mars.table.controls import GmTools, pick, tool

_CHANGE = pick(
    "change", _("The fog"), [Choice("reveal", _("Reveal")), Choice("cover", sense("fog", "Cover"))], "chips"
)
_SHAPES = Choice("brush", _("Brush")), Choice("box", _("Box")), Choice("all", _("The whole map"))
_SHAPE = pick("shape", _("Shape"), _SHAPES, "chips")
_BRUSH = Number("brush", _("The brush’s width, in feet"), 1, LONGEST_SIDE, default=10)


class Fogging(GmTools):
    def tools(self, state: Campaign) -> list[Prompt]:
        if not (hand := places.in_hand(state, GM)):
            return []
        path = places.path_on(hand.map, _("The brush’s path, or two corners, in feet"))
        return [tool("fog", _("Change the fog"), [_CHANGE, _SHAPE, path, _BRUSH], about=hand.about)]

    @answers("fog")
    def change(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        the_map, _about, is_live = places.held(state, GM)
        covers = answer.text("change") == "cover"
        lattice = the_map.lattice
        path = answer.path("path")
        match answer.text("shape"):
            case "all":
                runs = [(row, range(lattice.columns)) for row in range(lattice.rows)]
            case "brush":
                runs = list(shapes.under_brush(lattice, path, answer.number("brush") * FOOT / 2))
            case _box if len(path) == 2:
                runs = list(shapes.under_box(lattice, *path))
            case _box:
                raise Illegal(_("A box needs two corners, such as 0,0; 30,20."))
        the_map.fog = Fog.load(the_map.fog).changed(runs, hidden=covers).save()
        turn.showed |= is_live and not covers
