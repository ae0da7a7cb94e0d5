"""The squad builder. Both sides work at once, and neither sees the other's squad until both are locked."""

from collections.abc import Sequence
from typing import cast

from rules.core import (
    Answer,
    Choice,
    EachSeat,
    Flag,
    OneOf,
    Prompt,
    Region,
    Seat,
    SomeOf,
    Turn,
    Upload,
    _,
    answers,
    joined,
    listed,
    plural,
    previews,
    read_file,
    write_file,
)
from rules.skirmish.asking import unit_choices
from rules.skirmish.content import Content, FactionKey, Member, Squad
from rules.skirmish.presentation import verdicts
from rules.skirmish.recruitment.combatants import rank_text, squad_units
from rules.skirmish.recruitment.costs import base_cost, in_points, squad_cost
from rules.skirmish.recruitment.formats import Format, ready_squad
from rules.skirmish.recruitment.restrictions import (
    check_draft,
    check_squad,
    why_barred,
    why_no_vehicle,
    why_too_senior,
    why_unfinished,
)
from rules.skirmish.state import RED, SEATS, Battle, Table
from rules.skirmish.titles import title, who
from rules.skirmish.view import BattleView

NONE = "none"
LOAD = Prompt(
    "load_squad",
    _("Load"),
    [Upload("file", _("Squad file"))],
    help=_("A squad that you saved from this builder."),
    button=_("Load the squad"),
)


class Recruit(EachSeat[Table], saved_as="skirmish.Recruit"):
    def seats(self, state: Table) -> Sequence[Seat]:
        return SEATS

    def status(self, state: Table) -> str:
        return _("{sides} to recruit a squad.", sides=listed(map(who, self.deciders(state))))

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        draft = state.secrets[seat].draft
        if draft is None:
            faction: FactionKey = "order" if seat == RED else "brutality"
            build = _build_prompt(state.pack, _("Build your own"), faction)
            return [_ready_prompt(state.pack, faction), build, LOAD]
        asked = [_enlist_prompt(state.pack, draft, state.battle.format)]
        if draft.members:
            members = unit_choices(squad_units(state.pack, draft, seat))
            field = OneOf("unit", _("Who leaves"), members, look="chips", default=members[-1].value)
            asked.append(Prompt("dismiss", _("Dismiss"), [field], button=_("Dismiss")))
        lock = Prompt("lock", _("Lock in"), help=why_unfinished(draft), button=_("Lock this squad in"))
        # The first form is the one shown, and a full squad has no room to enlist.
        full = squad_cost(state.pack, draft) == state.battle.format.points
        asked.insert(0 if full else len(asked), lock)
        return [*asked, _build_prompt(state.pack, _("Restart"), draft.faction), LOAD]

    @answers("ready_squad")
    def take_ready_squad(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        _redraft(state, seat, _ready_squad(state.pack, state.battle, answer))
        self.lock(state, seat, answer, turn)

    @previews("ready_squad")
    def describe_ready_squad(self, view: BattleView, answer: Answer) -> Region:
        return verdicts.on_squad(view.pack, _ready_squad(view.pack, view.battle, answer))

    @answers("build", finishes=False)
    def start_building(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        squad = _ready_squad(state.pack, state.battle, answer)
        if answer.text("start") == "empty":
            squad.members = []
        _redraft(state, seat, squad)

    @answers("load_squad", finishes=False)
    def load(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        _redraft(state, seat, read_file(answer.text("file"), Squad))

    @answers("enlist", finishes=False)
    def enlist(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        _redraft(state, seat, _with_recruit(_draft(state, seat), answer))

    @previews("enlist")
    def price_recruit(self, view: BattleView, answer: Answer) -> Region:
        assert view.own
        assert view.own.draft
        squad = _with_recruit(view.own.draft, answer)
        check_draft(view.pack, squad, view.battle.format)
        return verdicts.on_recruit(view.pack, squad, view.battle.format)

    @answers("dismiss", finishes=False)
    def dismiss(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        number = int(answer.text("unit")[1:])
        del _draft(state, seat).members[number - 1]

    @answers("lock")
    def lock(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        check_squad(state.pack, _draft(state, seat), state.battle.format)
        turn.say(_("{side} locks a squad in.", side=who(seat)))

    def run(self, state: Table, turn: Turn) -> None:
        for seat in SEATS:
            squad = _draft(state, seat)
            state.secrets[seat].draft = None
            state.secrets[seat].squad_file = write_file(squad)
            units = squad_units(state.pack, squad, seat)
            state.battle.units |= {unit.id: unit for unit in units}
            side = state.battle.sides[seat]
            side.faction = squad.faction
            side.points = squad_cost(state.pack, squad)
            fields = plural(
                "{side} fields {faction}: {count} combatant, {points} points.",
                "{side} fields {faction}: {count} combatants, {points} points.",
                len(units),
                side=who(seat),
                faction=title(squad.faction),
                points=side.points,
            )
            turn.say(fields, reveals=True)


def _draft(state: Table, seat: Seat) -> Squad:
    draft = state.secrets[seat].draft
    assert draft
    return draft


def _redraft(state: Table, seat: Seat, squad: Squad) -> None:
    check_draft(state.pack, squad, state.battle.format)
    state.secrets[seat].draft = squad


def _ready_squad(pack: Content, battle: Battle, answer: Answer) -> Squad:
    return ready_squad(pack, cast(FactionKey, answer.text("faction")), battle.format_key)


def _with_recruit(draft: Squad, answer: Answer) -> Squad:
    specialist = None if answer.text("specialist") == NONE else answer.text("specialist")
    recruit = Member.model_validate({**answer.values, "specialist": specialist})
    return draft.model_copy(update={"members": [*draft.members, recruit]})


def _faction_field(pack: Content, default: FactionKey) -> OneOf:
    choices = [Choice(key, title(key), faction.rule.name) for key, faction in pack.factions.items()]
    return OneOf("faction", _("Faction"), choices, look="menu", default=default)


def _ready_prompt(pack: Content, faction: FactionKey) -> Prompt:
    field = _faction_field(pack, faction)
    return Prompt("ready_squad", _("Ready squad"), [field], button=_("Take this squad"), previews=True)


def _build_prompt(pack: Content, heading: str, faction: FactionKey) -> Prompt:
    starts = [Choice("empty", _("Nobody")), Choice("ready", _("The ready squad"))]
    fields = [
        _faction_field(pack, faction),
        OneOf("start", _("Start with"), starts, look="chips", default="empty"),
    ]
    return Prompt("build", heading, fields, button=_("Start building"))


def _enlist_prompt(pack: Content, draft: Squad, format: Format) -> Prompt:
    faction = pack.factions[draft.faction]
    profiles = [
        Choice(
            key,
            profile.name,
            joined(" · ", [rank_text(profile.rank, profile.vehicle), in_points(base_cost(profile))]),
            why_not=why_no_vehicle(profile, format),
        )
        for key, profile in faction.profiles.items()
    ]
    stars = [Choice("0", _("None"))] + [
        Choice(str(n), f"{n} ★", _("+{cost} pt", cost=n), why_not=why_too_senior(n, format))
        for n in (1, 2, 3)
    ]
    specialists = [Choice(NONE, _("None"))] + [
        Choice(key, perk.name, perk.text, why_not=why_barred(draft.faction, key))
        for key, perk in pack.specialists.items()
    ]
    equipment = [Choice(key, perk.name, perk.text) for key, perk in pack.equipment.items()]
    first = next(choice.value for choice in profiles if not choice.why_not)
    commission = "1" if why_unfinished(draft) else "0"
    sharing = _("One point gives an item to three Rank 1, two Rank 2 or one Rank 3.")
    fields = [
        OneOf("profile", _("Profile"), profiles, look="menu", default=first),
        OneOf("stars", _("Officer's commission"), stars, look="chips", default=commission),
        OneOf("specialist", _("Specialist, +1 pt"), specialists, look="menu", default=NONE),
        Flag("special_weapon", _("Special weapon, +1 pt"), help=faction.special_weapon.text),
        SomeOf("equipment", _("Equipment"), equipment, look="chips", help=sharing),
    ]
    return Prompt("enlist", _("Enlist"), fields, button=_("Enlist"), previews=True)
