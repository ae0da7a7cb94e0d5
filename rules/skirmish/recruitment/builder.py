"""The squad builder. Both sides work at once, and neither sees the other's squad until both are locked."""

from typing import cast

from rules.core import Answer, Choice, Flag, OneOf, Prompt, Seat, SomeOf, Turn, Upload, read_file, write_file
from rules.skirmish.content import Content, FactionKey, Member, Squad, title
from rules.skirmish.recruitment import costs as squads
from rules.skirmish.recruitment.combatants import squad_units
from rules.skirmish.recruitment.costs import Format
from rules.skirmish.set_up.steps import Stage, unit_choices
from rules.skirmish.state import RED, SEATS, Secrets, Table

NONE = "none"
LOAD = Prompt(
    "load_squad",
    "Load",
    [Upload("file", "Squad file")],
    help="A squad that you saved from this builder.",
    button="Load the squad",
)


class Recruit(Stage, saved_as="skirmish.Recruit"):
    doing = "{who} to recruit a squad."
    locked: list[Seat] = []

    def awaited(self, state: Table) -> list[Seat]:
        return [seat for seat in SEATS if seat not in self.locked]

    def ask(self, state: Table, seat: Seat) -> list[Prompt]:
        draft = state.secrets[seat].draft
        if draft is None:
            faction: FactionKey = "order" if seat == RED else "brutality"
            return [
                _ready_prompt(state.pack, faction),
                _build_prompt(state.pack, "Build your own", faction),
                LOAD,
            ]
        asked = [_enlist_prompt(state.pack, draft, state.battle.format)]
        if draft.members:
            members = unit_choices(squad_units(state.pack, draft, seat))
            field = OneOf("unit", "Who leaves", members, look="chips", default=members[-1].value)
            asked.append(Prompt("dismiss", "Dismiss", [field], button="Dismiss"))
        lock = Prompt("lock", "Lock in", help=squads.why_unfinished(draft), button="Lock this squad in")
        # The first form is the one shown, and a full squad has no room to enlist.
        full = squads.squad_cost(state.pack, draft) == state.battle.format.points
        asked.insert(0 if full else len(asked), lock)
        return [*asked, _build_prompt(state.pack, "Restart", draft.faction), LOAD]

    def answer(self, state: Table, seat: Seat, answer: Answer, turn: Turn) -> None:
        secrets = state.secrets[seat]
        secrets.draft = redraft(state.pack, state.battle.format_key, secrets.draft, answer)
        if answer.name in ("ready_squad", "lock"):
            squads.check_squad(state.pack, secrets.draft, state.battle.format)
            self.locked.append(seat)
            turn.say(f"{title(seat)} locks a squad in.")
        state.push(self)

    def run(self, state: Table, turn: Turn) -> None:
        for seat in SEATS:
            squad, side = state.secrets[seat].draft, state.battle.sides[seat]
            assert squad
            state.secrets[seat] = Secrets(squad_file=write_file(squad))
            units = squad_units(state.pack, squad, seat)
            state.battle.units |= {unit.id: unit for unit in units}
            side.faction, side.points = squad.faction, squads.squad_cost(state.pack, squad)
            muster = f"{len(units)} combatants, {side.points} points"
            turn.say(f"{title(seat)} fields {title(squad.faction)}: {muster}.", reveals=True)


def redraft(pack: Content, format_key: str, draft: Squad | None, answer: Answer) -> Squad:
    """The squad after any of the builder's answers."""
    if answer.name == "load_squad":
        squad = read_file(answer.text("file"), Squad)
    elif answer.name in ("ready_squad", "build"):
        squad = squads.ready_squad(pack, cast(FactionKey, answer.text("faction")), format_key)
        if answer.values.get("start") == "empty":
            squad.members = []
    else:
        assert draft
        squad = draft.model_copy(update={"members": list(draft.members)})
        if answer.name == "enlist":
            squad.members.append(_member(answer))
        elif answer.name == "dismiss":
            del squad.members[int(answer.text("unit")[1:]) - 1]
    squads.check_draft(pack, squad, squads.FORMATS[format_key])
    return squad


def _member(answer: Answer) -> Member:
    specialist = None if answer.text("specialist") == NONE else answer.text("specialist")
    return Member.model_validate({**answer.values, "specialist": specialist})


def _faction_field(pack: Content, default: FactionKey) -> OneOf:
    choices = [Choice(key, title(key), faction.rule.name) for key, faction in pack.factions.items()]
    return OneOf("faction", "Faction", choices, look="menu", default=default)


def _ready_prompt(pack: Content, faction: FactionKey) -> Prompt:
    field = _faction_field(pack, faction)
    return Prompt("ready_squad", "Ready squad", [field], button="Take this squad", previews=True)


def _build_prompt(pack: Content, heading: str, faction: FactionKey) -> Prompt:
    starts = [Choice("empty", "Nobody"), Choice("ready", "The ready squad")]
    fields = [
        _faction_field(pack, faction),
        OneOf("start", "Start with", starts, look="chips", default="empty"),
    ]
    return Prompt("build", heading, fields, button="Start building")


def _enlist_prompt(pack: Content, draft: Squad, format: Format) -> Prompt:
    faction = pack.factions[draft.faction]
    profiles = [
        Choice(
            key,
            profile.name,
            f"Rank {profile.rank}{' vehicle' * profile.vehicle} · {squads.base_cost(profile)} pt",
            why_not=squads.why_no_vehicle(profile, format),
        )
        for key, profile in faction.profiles.items()
    ]
    stars = [Choice("0", "None")] + [
        Choice(str(n), f"{n} ★", f"+{n} pt", why_not=squads.why_too_senior(n, format)) for n in (1, 2, 3)
    ]
    specialists = [Choice(NONE, "None")] + [
        Choice(key, perk.name, perk.text, why_not=squads.why_barred(draft.faction, key))
        for key, perk in pack.specialists.items()
    ]
    equipment = [Choice(key, perk.name, perk.text) for key, perk in pack.equipment.items()]
    first = next(choice.value for choice in profiles if not choice.why_not)
    commission = "1" if squads.why_unfinished(draft) else "0"
    sharing = "One point gives an item to three Rank 1, two Rank 2 or one Rank 3."
    fields = [
        OneOf("profile", "Profile", profiles, look="menu", default=first),
        OneOf("stars", "Officer's commission", stars, look="chips", default=commission),
        OneOf("specialist", "Specialist, +1 pt", specialists, look="menu", default=NONE),
        Flag("special_weapon", "Special weapon, +1 pt", help=str(faction.special_weapon)),
        SomeOf("equipment", "Equipment", equipment, look="chips", help=sharing),
    ]
    return Prompt("enlist", "Enlist", fields, button="Enlist", previews=True)
