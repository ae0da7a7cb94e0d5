"""Set-up step 1: both players set up the scenery."""

from collections.abc import Sequence

from rules.core import Answer, Choice, Frame, Number, OneOf, Prompt, Region, Seat, Turn, _, answers, previews
from rules.core.fields import Raw
from rules.skirmish.asking import place_field
from rules.skirmish.battlefield import layouts
from rules.skirmish.battlefield.geometry import spelt
from rules.skirmish.battlefield.ground import Piece
from rules.skirmish.content import Content
from rules.skirmish.presentation import verdicts
from rules.skirmish.set_up.quick_set_up import JointStep
from rules.skirmish.state import Battle, Table
from rules.skirmish.titles import who
from rules.skirmish.view import BattleView

RANDOM = "(random)"  # no key in a pack can be spelt so


class PieceField(OneOf):
    """A piece by its id, which outlasts the removal of another. A script may give its number instead."""

    def read(self, raw: Sequence[Raw]) -> str:
        places: dict[Raw, str] = {str(place): choice.value for place, choice in enumerate(self.choices)}
        return super().read([places.get(value, value) for value in raw])


class OfferScenery(Frame[Table], saved_as="skirmish.OfferScenery"):
    def run(self, state: Table, turn: Turn) -> None:
        layout = turn.pick(list(layouts.layouts_for(state.pack, state.battle.size).values()))
        state.battle.scenery = layouts.lay_out(state.pack, layout)
        turn.say(_("Set-up"), tone="heading")
        turn.say(_("The scenery starts as {layout}.", layout=layout.name))


class AgreeScenery(JointStep, saved_as="skirmish.AgreeScenery"):
    """Either player may change the table, and then both must agree to it again."""

    doing = _("Step 1 of 10: {sides} to agree on the scenery.")

    def prompts(self, state: Table, seat: Seat) -> list[Prompt]:
        asked = super().prompts(state, seat)
        return asked[-1:] + asked[:-1]  # the quick set-up comes first here, where it saves the most

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        pack, battle = state.pack, state.battle
        ready = [Choice(key, one.name) for key, one in layouts.layouts_for(pack, battle.size).items()]
        ready.append(Choice(RANDOM, _("Random")))
        layout = OneOf("layout", _("Layout"), ready, look="chips", default=RANDOM)
        kinds = [
            Choice(key, kind.name, _("blocks") if kind.blocks else _("cover"))
            for key, kind in pack.pieces.items()
        ]
        kind = OneOf("kind", _("Piece"), kinds, look="menu", default=kinds[0].value)
        angle = Number("turn", _("Turned, in degrees"), 0, 359, default=0)
        middle = place_field(battle, (battle.size // 2, battle.size // 2))
        asked = [
            Prompt(
                "agree",
                _("Agree"),
                help=_("Go through the set-up step by step."),
                button=_("Keep this scenery"),
            ),
            Prompt("layout", _("Layout"), [layout], button=_("Lay it out")),
            Prompt("add_piece", _("Add"), [kind, angle, middle], button=_("Add it"), previews=True),
        ]
        if battle.scenery:
            pieces = [
                Choice(piece.id, piece.title, _("at {place}", place=spelt(piece.centre)))
                for piece in battle.scenery
            ]
            piece = PieceField("piece", _("Piece"), pieces, look="menu", default=pieces[0].value)
            place = place_field(battle, battle.scenery[0].centre)
            asked += [
                Prompt("move_piece", _("Move"), [piece, place], button=_("Move it"), previews=True),
                Prompt("remove_piece", _("Remove"), [piece], button=_("Remove it")),
            ]
        return asked

    @answers("agree")
    def agree(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        turn.say(_("{side} agrees to the scenery.", side=who(seat)))

    @answers("layout", finishes=False)
    def lay_out(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        if answer.text("layout") == RANDOM:
            scenery = layouts.scatter(state.pack, state.battle.size, turn)
        else:
            scenery = layouts.lay_out(state.pack, state.pack.layouts[answer.text("layout")])
        self._change(state, seat, scenery, turn)

    @answers("add_piece", finishes=False)
    def add_piece(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        self._change(state, seat, _with_piece_added(state.pack, state.battle, answer), turn)

    @previews("add_piece")
    def try_adding(self, view: BattleView, answer: Answer) -> Region:
        return verdicts.on_piece(_with_piece_added(view.pack, view.battle, answer)[-1])

    @answers("move_piece", finishes=False)
    def move_piece(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        self._change(state, seat, _with_piece_moved(state.battle, answer), turn)

    @previews("move_piece")
    def try_moving(self, view: BattleView, answer: Answer) -> Region:
        return verdicts.on_piece(_with_piece_moved(view.battle, answer)[-1])

    @answers("remove_piece", finishes=False)
    def remove_piece(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        self._change(state, seat, _without_piece(state.battle, answer), turn)

    def _change(self, state: Table, seat: Seat, scenery: tuple[Piece, ...], turn: Turn) -> None:
        state.battle.scenery = scenery
        self.done = []
        turn.say(_("{side} changes the scenery.", side=who(seat)))


def _with_piece_added(pack: Content, battle: Battle, answer: Answer) -> tuple[Piece, ...]:
    """The new piece comes last."""
    piece = layouts.piece_at(pack.pieces[answer.text("kind")], answer.point("at"), answer.number("turn"))
    return layouts.with_pieces(battle.scenery, [piece], battle.size)


def _with_piece_moved(battle: Battle, answer: Answer) -> tuple[Piece, ...]:
    """The moved piece comes last."""
    piece = next(piece for piece in battle.scenery if piece.id == answer.text("piece"))
    moved = layouts.shifted(piece, answer.point("at"))
    return layouts.with_pieces(_without_piece(battle, answer), [moved], battle.size)


def _without_piece(battle: Battle, answer: Answer) -> tuple[Piece, ...]:
    return tuple(piece for piece in battle.scenery if piece.id != answer.text("piece"))
