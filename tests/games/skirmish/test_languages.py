"""The standard pack's names and all distances follow the reader's language. Places stay as they are typed."""

from app import languages
from rules.core.choices import read_pack
from rules.skirmish import GAME, telling
from rules.skirmish.battlefield.layouts import piece_at
from rules.skirmish.content import Member
from rules.skirmish.presentation.troopers import trooper_of
from rules.skirmish.recruitment.combatants import recruit
from rules.skirmish.state import Unit
from tests.games.skirmish.scenes import PACK, scene, trooper

GERMAN = languages.named("de")
OWN_PACK = read_pack(GAME, GAME.default_pack + "\n# Ours")


def stored_cadet(pack):
    cadet = recruit(pack, "order", Member(profile="cadet", equipment=["plating"]), "red", 1)
    return trooper_of(Unit.model_validate_json(cadet.model_dump_json()))


def test_the_standard_packs_names_are_still_translated_after_a_save():
    cadet = stored_cadet(PACK)
    assert GERMAN.words(cadet.title) == "R1 Kadett"
    assert GERMAN.words(cadet.profile) == "A3 Z8 W6 · Karabiner R30 S1 K3 · Nahkampf K3 · Panzerplatten"
    assert GERMAN.words(piece_at(PACK.pieces["crates"], (100, 100), 0).title) == "Kisten"


def test_a_rooms_own_pack_keeps_its_names():
    cadet = stored_cadet(OWN_PACK)
    assert GERMAN.words(cadet.title) == "R1 Cadet"
    assert GERMAN.words(cadet.profile) == "A3 Z8 W6 · Carbine R30 S1 K3 · Nahkampf K3 · Plating"
    assert GERMAN.words(piece_at(OWN_PACK.pieces["crates"], (100, 100), 0).title) == "crates"


def test_a_distance_takes_a_decimal_comma_and_a_place_can_be_typed_as_it_is_shown():
    assert GERMAN.words(telling.route([(450, 800), (450, 675)])) == "12,5 cm, nach 45,67.5."
    sitting = scene([trooper(450, 800)], [trooper(50, 50)])
    path = next(field for field in sitting.prompt("red", "move").fields if field.name == "path")
    assert path.read(["45,67.5"]) == [(450, 675)]
