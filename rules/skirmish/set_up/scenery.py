"""Set-up step 1: both players set up the scenery."""

from collections.abc import Sequence

from rules.core import Answer, Choice, Frame, Number, OneOf, Prompt, Seat, Turn
from rules.core.fields import Raw
from rules.skirmish.battlefield import layouts
from rules.skirmish.battlefield.geometry import spelt
from rules.skirmish.battlefield.ground import Piece
from rules.skirmish.content import Content, title
from rules.skirmish.set_up.steps import SetUpStep, place_field
from rules.skirmish.state import SEATS, Battle, Table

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
        turn.say("Set-up", tone="heading")
        turn.say(f"The scenery starts as {layout.name}.")


class AgreeScenery(SetUpStep, saved_as="skirmish.AgreeScenery"):
    """Either player may change the table, and then both must agree to it again."""

    doing = "Step 1 of 10: {who} to agree on the scenery."
    agreed: list[Seat] = []

    def deciders(self) -> list[Seat]:
        return [seat for seat in SEATS if seat not in self.agreed]

    def prompts(self, state: Table, seat: Seat) -> list[Prompt]:
        asked = super().prompts(state, seat)
        return asked[-1:] + asked[:-1]  # the quick set-up comes first here, where it saves the most

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        pack, battle = state.pack, state.battle
        ready = [Choice(key, one.name) for key, one in layouts.layouts_for(pack, battle.size).items()]
        layout = OneOf("layout", "Layout", [*ready, Choice(RANDOM, "Random")], look="chips", default=RANDOM)
        kinds = [
            Choice(key, kind.name, "blocks" if kind.blocks else "cover") for key, kind in pack.pieces.items()
        ]
        kind = OneOf("kind", "Piece", kinds, look="menu", default=kinds[0].value)
        angle = Number("turn", "Turned, in degrees", 0, 359, default=0)
        middle = place_field(battle, (battle.size // 2, battle.size // 2))
        asked = [
            Prompt("agree", "Agree", help="Go through the set-up step by step.", button="Keep this scenery"),
            Prompt("layout", "Layout", [layout], button="Lay it out"),
            Prompt("add_piece", "Add", [kind, angle, middle], button="Add it", previews=True),
        ]
        if battle.scenery:
            pieces = [Choice(piece.id, piece.name, f"at {spelt(piece.centre)}") for piece in battle.scenery]
            piece = PieceField("piece", "Piece", pieces, look="menu", default=pieces[0].value)
            place = place_field(battle, battle.scenery[0].centre)
            asked += [
                Prompt("move_piece", "Move", [piece, place], button="Move it", previews=True),
                Prompt("remove_piece", "Remove", [piece], button="Remove it"),
            ]
        return asked

    def decide(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        pack, battle = state.pack, state.battle
        if answer.name == "agree":
            self.agreed.append(seat)
            turn.say(f"{title(seat)} agrees to the scenery.")
        else:
            if answer.name != "layout":
                battle.scenery = adjusted(pack, battle, answer)
            elif answer.text("layout") == RANDOM:
                battle.scenery = layouts.scatter(pack, battle.size, turn)
            else:
                battle.scenery = layouts.lay_out(pack, pack.layouts[answer.text("layout")])
            self.agreed = []
            turn.say(f"{title(seat)} changes the scenery.")
        state.push(self)


def adjusted(pack: Content, battle: Battle, answer: Answer) -> tuple[Piece, ...]:
    """The scenery with one piece added, moved or removed. A piece that is put down comes last."""
    others = list(battle.scenery)
    if answer.name == "add_piece":
        piece = layouts.piece_at(pack.pieces[answer.text("kind")], answer.point("at"), answer.number("turn"))
    else:
        piece = next(piece for piece in others if piece.id == answer.text("piece"))
        others.remove(piece)
        if answer.name == "remove_piece":
            return tuple(others)
        piece = layouts.shifted(piece, answer.point("at"))
    return layouts.with_pieces(others, [piece], battle.size)
