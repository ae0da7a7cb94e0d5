"""The GM's last word on every track, healing included. Each is logged for those who see that track."""

from rules.core import Answer, Choice, Illegal, Number, OneOf, Prompt, Seat, Turn, _, answers, beats, joined
from rules.mars.characters import character as rules
from rules.mars.characters.character import Disorder
from rules.mars.characters.editing import open_sheet
from rules.mars.characters.tracks import INCAPACITATION_TRACK, STRESS_TRACK, TRACKS, Box, Marks
from rules.mars.solving.attempts import MOST_BANKED
from rules.mars.state import GM, Campaign
from rules.mars.stress.trauma import NEW, UNNAMED, WORST
from rules.mars.table import telling
from rules.mars.table.controls import GmTools, pick, remark, reused, tool

MARK, CLEAR = "mark", "clear"
_NOW = {
    "unhurt": _("{name} is unhurt again."),
    "hurt": _("{name} is hurt, but standing."),
    "incapacitated": _("{name} is incapacitated."),
}
_STRAINS = (Choice("0", _("None")), Choice("1", _("Adrenaline, ±1d")), Choice("2", _("On edge, ±2d")))


def tap(box: Box) -> Choice:
    """It says mark or clear, never toggle, so it cannot undo a roll that has just landed."""
    name = joined(" ", [TRACKS[box.track], box.number])
    if box.marked:
        return Choice(f"{CLEAR}:{box.track}:{box.number}", _("Clear {box}", box=name))
    return Choice(f"{MARK}:{box.track}:{box.number}", _("Mark {box}", box=name))


def _tapped(verb: str, track: str, box: str) -> str:
    if track == INCAPACITATION_TRACK:
        return _("Incapacitation box is marked") if verb == MARK else _("Incapacitation box is cleared")
    done = _("{track} {box} is marked") if verb == MARK else _("{track} {box} is cleared")
    return done.fill(track=TRACKS[track], box=box)


@reused
def _track_tools(key: str, marks: Marks, strain: int) -> list[Prompt]:
    taps = tuple(dict.fromkeys(map(tap, marks.boxes)))
    box = OneOf("box", _("Tap a box to mark or clear it"), taps, look="buttons")
    modifier = OneOf("strain", _("Stress modifier"), _STRAINS, look="chips", default=str(strain))
    return [
        tool("track", _("Override a track"), [box], about=key),
        tool("heal", _("Heal completely"), about=key, help=_("Clears Vitality and Incapacitation.")),
        tool("strain", _("Set the stress modifier"), [modifier], about=key),
    ]


@reused
def _confidential_tools(seat: Seat, trauma: int, banked: int, disorders: tuple[str, ...]) -> list[Prompt]:
    points = Number("points", _("Points"), 0, rules.MOST_TRAUMA, default=trauma)
    bank = Number("points", _("Banked"), 0, MOST_BANKED, default=banked)
    known = [Choice(str(place), name) for place, name in enumerate(disorders)]
    disorder = [
        pick("which", _("Disorder"), [*known, Choice(NEW, _("A new one"))]),
        remark("name", _("How it shows")),
        Number("severity", _("Severity, or 0 to cure it"), 0, WORST, default=1),
    ]
    return [
        tool("trauma", _("Set Trauma"), [points], about=seat),
        tool("bank", _("Set banked complications"), [bank], about=seat),
        tool("set_disorder", _("Set a disorder"), disorder, about=seat),
    ]


def _override(state: Campaign, key: str, change: str) -> str:
    return _("GM override for {name}: {change}.", name=state.name(key), change=change)


def _log_tracks(state: Campaign, key: str, change: str, health_before: str, turn: Turn) -> None:
    """Of an NPC on stage, the table learns only that it now looks better or worse."""
    character = state.character(key)
    changed = character.health != health_before
    falling = [beats.falls(telling.body(key))] if changed and character.down else []
    if key in state.public.crew:
        turn.say(_override(state, key, change), beat=telling.tracks_shown(state, key) + falling)
        return
    turn.say(_override(state, key, change), to=[GM])
    if changed and key in state.in_sight:
        turn.say(_NOW[character.health].fill(name=character.name), beat=falling or telling.stands_out(key))


def _confide(state: Campaign, seat: Seat, change: str, turn: Turn) -> None:
    telling.confide(turn, _override(state, seat, change), seat, telling.confidences(seat))


class Overriding(GmTools):
    def tools(self, state: Campaign) -> list[Prompt]:
        if not (key := open_sheet(state, GM)):
            return []
        character = state.character(key)
        tools = _track_tools(key, character.marks, character.strain)
        if key not in state.public.crew:
            return tools
        desk = state.desks[key]
        banked = state.screen.complications.get(key, 0)
        return tools + _confidential_tools(
            key, desk.trauma, banked, tuple(one.name for one in desk.disorders)
        )

    @answers("track")
    def tap_a_box(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        character = state.character(answer.about)
        health = character.health
        verb, track, box = answer.text("box").split(":")
        if track == INCAPACITATION_TRACK:
            character.incapacitation += 1 if verb == MARK else -1
        elif track == STRESS_TRACK:
            character.stress = sorted({*character.stress} ^ {box})
            character.strain = character.strain_on_track
        elif verb == MARK:
            character.wounds = sorted([*character.wounds, int(box)])
        else:
            character.wounds.remove(int(box))
        _log_tracks(state, answer.about, _tapped(verb, track, box), health, turn)

    @answers("heal")
    def heal(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        character = state.character(answer.about)
        health = character.health
        character.wounds = []
        character.incapacitation = 0
        _log_tracks(state, answer.about, _("healed completely"), health, turn)

    @answers("strain")
    def set_strain(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        character = state.character(answer.about)
        strain = answer.number("strain")
        change = _("the stress modifier goes from ±{old}d to ±{new}d", old=character.strain, new=strain)
        character.strain = strain
        _log_tracks(state, answer.about, change, character.health, turn)

    @answers("trauma")
    def set_trauma(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        desk = state.desks[answer.about]
        change = _("Trauma goes from {old} to {new}", old=desk.trauma, new=answer.number("points"))
        desk.trauma = answer.number("points")
        _confide(state, answer.about, change, turn)

    @answers("bank")
    def set_bank(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        bank = state.screen.complications
        points = answer.number("points")
        change = _("banked complications go from {old} to {new}", old=bank.get(answer.about, 0), new=points)
        bank[answer.about] = points
        turn.say(_override(state, answer.about, change), to=[GM])

    @answers("set_disorder")
    def set_disorder(self, state: Campaign, seat: Seat, answer: Answer, turn: Turn) -> None:
        desk = state.desks[answer.about]
        if answer.text("which") != NEW:
            disorder = desk.disorders[answer.number("which")]
        elif len(desk.disorders) < rules.MOST_DISORDERS:
            disorder = Disorder(name=UNNAMED, severity=0)
            desk.disorders.append(disorder)
        else:
            raise Illegal(_("A sheet holds {most} disorders. Cure one first.", most=rules.MOST_DISORDERS))
        was = disorder.severity
        disorder.name = answer.text("name") or disorder.name
        disorder.severity = answer.number("severity")
        desk.disorders = [one for one in desk.disorders if one.severity]
        change = _(
            "“{disorder}” goes from Severity {old} to {new}",
            disorder=disorder.name,
            old=was,
            new=disorder.severity,
        )
        _confide(state, answer.about, change, turn)
