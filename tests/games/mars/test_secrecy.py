"""Two worlds for each secret: whoever may not know it receives the same bytes in both."""

import pytest

from app.pictures.prints import FOG_COLOUR
from tests.games.mars.scenes import feet, key_of, lay_out_a_map, prepare
from tests.support.clients import Party
from tests.support.markup import attributes, tree
from tests.support.pictures import decoded, encoded, floor_plan, noise, plain, upload
from tests.support.worlds import TV, WATCHER, assert_worlds_alike


def do(world, seat, name, /, **values):
    world.answer(seat, key_of(world.position, seat, name), **values)


def alike(server, script, spies):
    def with_a_crew(world, other):
        do(world, "p1", "ready", who="0")
        do(world, "p2", "ready", who="1")
        script(world, other)

    # A player is the host, to show that the host sees nothing extra.
    downloads = ["p1.toml", "p2.toml", "n1.toml", "h1.toml", "adventure.zip"]
    assert_worlds_alike(server, "mars", with_a_crew, spies, seats=["p1", "gm", "p2"], downloads=downloads)


def behind_the_screen(world):
    do(world, "gm", "npc", kind="3")
    do(world, "gm", "gm_roll", who="h1", ability="body", secret=False, dice=[1, 5, 6])
    do(world, "gm", "gm_roll", who="p1", ability="interaction", dice=[1])
    do(world, "gm", "complicate")
    do(world, "gm", "stress", who=["h1"], impact="2", dice=[5, 5])
    do(world, "gm", "harm", who="h1", dice=[2, 4])
    do(world, "gm", "passive", level="6", clue="The traitor is Noor.")
    do(world, "gm", "write.gm", title="The truth")
    do(world, "gm", "open", sheet="h1")
    do(world, "gm", "rename", name="Sniper")
    do(world, "gm", "track", box="mark:Stress:6")


def between_the_gm_and_another_player(world):
    world.act(world["gm"], "chat", text="Trust nobody", channel="whisper-p2")
    world.act(world["p2"], "chat", text="Not even Ines?", channel="whisper-p2")
    do(world, "gm", "call", who=["p2"], secret=True)
    do(world, "p2", "called", skill="analysis-0", dice=[1, 2, 3, 4])
    do(world, "gm", "reroll", again=[])
    do(world, "p2", "roll", skill="combat", secret=True, dice=[1])
    do(world, "gm", "passive", level="4", clue="Tracks.")
    do(world, "gm", "write.gm", title="Orders", to=["p2"])
    do(world, "p2", "write.p2", title="My plan")
    do(world, "gm", "call", who=["p2"], secret=True)
    do(world, "gm", "cancel")
    do(world, "gm", "call", who=["p2"], secret=True)


@pytest.mark.parametrize("secrets", [behind_the_screen, between_the_gm_and_another_player])
def test_a_secret_sends_a_player_no_message_and_leaves_no_gap_in_what_follows(server, secrets):
    def script(world, other):
        heard = {spy: len(messages) for spy, messages in world.received.items()}
        if other:
            secrets(world)
        assert {spy: len(messages) for spy, messages in world.received.items()} == heard
        do(world, "gm", "npc", kind="3", hidden=False)
        do(world, "gm", "write.gm", title="Map", to=["p1"])
        do(world, "gm", "call", who=["p1"], ability="combat")
        do(world, "p1", "called", dice=[5])

    alike(server, script, ["p1", WATCHER, TV])


def test_trauma_and_disorders_stay_between_a_player_and_the_gm(server):
    def script(world, other):
        if other:
            do(world, "gm", "open", sheet="p2")
            do(world, "gm", "trauma", points=2)
        do(world, "gm", "end_evening", dice=[1, 2] if other else [])
        if other:
            do(world, "gm", "disorder", name="Plots against Ines")

    alike(server, script, ["p1"])


def test_a_fight_gives_away_neither_an_npcs_dice_nor_its_initiative(server):
    def script(world, other):
        do(world, "gm", "npc", kind="3", hidden=False)
        do(world, "gm", "open", sheet="n1")
        do(world, "gm", "set_ability", ability="combat", level="1" if other else "2")
        do(world, "gm", "set_ability", ability="body", level="0" if other else "1")
        do(world, "gm", "fight", crew=["p1"])
        do(world, "p1", "declare")
        do(world, "gm", "declare")
        do(world, "p1", "strike")
        do(world, "gm", "respond", maneuver="defend", dice=[6, 5, 1, 3] if other else [6, 2, 3, 5, 4, 1, 3])

    alike(server, script, ["p1"])


def test_no_beat_shows_an_npcs_tracks_or_weapon_or_one_who_is_hidden(server):
    def script(world, other):
        do(world, "gm", "npc", kind="3", hidden=False)
        do(world, "gm", "open", sheet="n1")
        do(world, "gm", "track", box="mark:Vitality:1" if other else "mark:Incapacitation:")
        do(world, "gm", "weapon", name="Laser" if other else "Sling", damage=1, close=False)
        do(world, "gm", "npc", kind="0")
        hidden = list(world.state.screen.hidden)
        do(world, "gm", "stress", who=["p1", "n1", *hidden[:other]], dice=[5, 6, 1] if other else [5, 3])
        do(world, "gm", "stress", who=["n1"], impact="2", dice=[1, 2] if other else [3, 5])
        do(world, "gm", "contagion", who=[])
        do(world, "gm", "rest", who=["n1"], dice=[6, 6, 6, 6] if other else [2, 2, 2, 2])
        do(world, "gm", "harm", who="n1", damage=1, dice=[1])
        do(world, "gm", "harm", who="n1", damage=1, dice=[2])
        do(world, "gm", "fight", crew=["p1"], foes=["n1"])
        do(world, "p1", "declare")
        do(world, "gm", "declare")
        do(world, "gm", "shoot", skill="combat", dice=[5, 2, 3, 2] if other else [4, 4, 5, 2])

    alike(server, script, ["p1", WATCHER, TV])


def test_a_takeback_neither_gives_away_nor_undoes_what_happened_behind_the_screen(server):
    def script(world, other):
        do(world, "p1", "write.p1", title="A slip")
        if other:
            behind_the_screen(world)
            do(world, "gm", "write.gm", title="Second thoughts")
            world.act(world["gm"], "takeback")
        world.act(world["p1"], "takeback")
        desks = world.state.desks
        assert (desks["p1"].notes, [note.title for note in desks["gm"].notes]) == ([], ["The truth"] * other)

    alike(server, script, ["p1", WATCHER, TV])


def test_a_stand_ins_secret_roll_is_as_silent_as_the_players_own(server):
    def script(world, other):
        if other:
            do(world, "gm", "call", who=["p2"], secret=True)
            world.stand_in("p2")
        else:
            world.act(world["p2"], "away")

    alike(server, script, ["p1", WATCHER, TV])


def test_a_roll_made_at_once_betrays_neither_a_secret_call_nor_a_secret_step_ahead_of_it(server):
    def script(world, other):
        do(world, "gm", "call", who=["p2"], ability="combat")
        do(world, "p2", "called", at_once=True, dice=[2])
        if other:
            do(world, "gm", "call", who=["p2"], ability="combat", secret=True, dice=[1])
            do(world, "gm", "call", who=["p2"], ability="analysis", secret=True)
        do(world, "gm", "call", who=["p2"], ability="combat", dice=[5])

    alike(server, script, ["p1"])


def test_only_the_gms_own_hand_over_opens_the_screen_to_anyone(server):
    party = Party(server, "mars", seats=["gm", "p1"])
    do(party, "gm", "write.gm", title="The truth")
    gm, player = party["gm"], party["p1"]

    def knows(client):
        return ["The truth" in client.get(path).text for path in ("", "/replay?step=2")]

    assert player.get("/replay", **{"as": "gm"}).status_code == 403
    assert player.post("hand-over", member=1).status_code == 403
    assert (knows(gm), knows(player)) == ([True] * 2, [False] * 2)
    gm.do("hand-over", member=2)
    assert (knows(gm), knows(player)) == ([False] * 2, [True] * 2)
    assert "Player 1 hands the GM seat to Player 2." in gm.feed()


def test_two_maps_that_differ_only_under_the_fog_give_players_identical_bytes(server):
    """The picture is large enough to be scaled. The worlds part at the very pixel where the fog begins."""

    def script(world, other):
        picture = floor_plan((4224, 264))
        if other:
            picture.paste(noise((2112, 264)), (2112, 0))
        prepare(
            world,
            "npc",
            name="Sniper" if other else "Rat",
            portrait=upload(world["gm"], plain(size=(9, 9 + other))),
        )
        kept = upload(world["gm"], encoded(picture, compress_level=0))
        lay_out_a_map(world, {"h1": (70 + 30 * other, 3)}, kept, clear=(0, 0, 60, 7.5), start=(9, 3))
        do(world, "gm", "draw", path=feet((10, 2), (80 + 30 * other, 2), (90, 3 + other)))
        do(world, "p1", "move_token", to=(550, 30))
        world.look()
        if other:
            do(world, "gm", "move_token", who="h1", to=(610, 10))
            do(world, "gm", "draw", path=feet((70, 1), (75, 5)))
        do(world, "gm", "fog", change="cover", shape="box", path=feet((0, 0), (20, 7.5)))
        assert world["p1"].get(f"/pictures/{kept}").status_code == 404
        (cut,) = attributes(tree(world["p1"].get().text), "#map-picture", "href")
        shown = decoded(world["p1"].http.get(cut).content)
        assert shown.getpixel((600, 60)) != shown.getpixel((1600, 60)) == pytest.approx(FOG_COLOUR, abs=3)

    alike(server, script, ["p1", WATCHER, TV])


def test_preparing_sends_the_players_nothing_and_a_private_picture_reaches_one(server):
    def script(world, other):
        heard = {spy: len(messages) for spy, messages in world.received.items()}
        if other:
            picture = upload(world["gm"], plain())
            prepare(world, "handout", title="The truth", picture=picture, to=["p2"])
            prepare(world, "npc", name="Sniper", portrait=picture)
            lay_out_a_map(world, {"h1": (10, 10)}, picture, show=False)
            do(world, "gm", "item", order="look")
            do(world, "gm", "item", order="close")
            do(world, "gm", "put_sample_away")
            assert [world[seat].get(f"/pictures/{picture}").status_code for seat in ("p1", "p2")] == [
                404,
                200,
            ]
        assert {spy: len(messages) for spy, messages in world.received.items()} == heard

    alike(server, script, ["p1", WATCHER, TV])
