"""A stranger's module, written with the public vocabulary alone, reaches every extension point."""

import pytest

from playmat import Automaton, IllegalMove, Match, Module, PluginError, hookimpl
from playmat_anachrony import NOBODY, ActionSpace, EndgameCard, ExosuitKind, FreeConstruct, Opponent, Task, grant


class Ruins(ActionSpace):
    def perform(self, player, piece):
        grant(player, [FreeConstruct("lab")], optional=False)


class Petition(Task):
    name = "petition"

    def perform(self, player, piece=NOBODY, *, optional=False):
        if done := not optional or player.confirm("Petition?"):
            player.receive({"vp": 1})
        return done


class Drones(Module):
    name = "drones"
    extends = "anachrony"
    notation = ("ruins with WORKER", "power NUMBER and NUMBER drones")
    terms = {"WORKER": ["drone"]}

    @hookimpl
    def anachrony_spaces(self):
        return [Ruins("ruins", "hex", cost={"water": 1})]

    @hookimpl
    def anachrony_exosuit_kinds(self):
        return [ExosuitKind("drone", "drones", "Drone", lambda player: 1, role="engineer")]

    @hookimpl
    def anachrony_council_tasks(self):
        return [Petition()]

    @hookimpl
    def anachrony_modifiers(self):
        return {"purify_water": lambda player: 10}

    @hookimpl
    def anachrony_endgame_cards(self):
        return [EndgameCard("Most Gold", 5, lambda player: player.stock["gold"], "Gold held.", id="most_gold")]

    @hookimpl
    def anachrony_clean_up(self, game):
        game.first_player.receive({"gold": 1})

    @hookimpl
    def playmat_score(self, player):
        return {"Cores": player.stock["energy"], "VP tokens": 1}


def play(position, *moves):
    match = Match("anachrony", 2, modules=[Drones], position=position)
    for move in moves:
        match.play(move)
    return match


def test_a_new_kind_of_exosuit_is_powered_placed_and_retrieved():
    opening = ("power 0 and 1 drones", "power 0", "Ann: warp nothing", "Bob: warp nothing")
    match = play({"phase": "power_up", "offer": {"lab": [401]}}, *opening)
    with pytest.raises(IllegalMove, match="an Engineer cannot Research"):
        match.play("research upper with drone")
    match.play("ruins with drone")
    ann = match.facts()["Ann"]
    assert (ann["buildings"], ann["water"], ann["placed"]) == ([401], 5 - 1, ["ruins with drone"])
    match.play("pass")
    match.play("pass")
    assert "Ann: power 0 and 1 drones" in match.moves()


def test_a_council_task_opens_the_right_space_and_is_optional_on_the_left():
    position = {"Ann": {"water": 2, "active": {"genius": 1}, "exosuits": 1}}
    assert play(position, "council right with genius").facts()["Ann"]["vp"] == 1
    assert play(position, "council left with genius").moves() == ["Ann: yes", "Ann: no"]


def test_modifiers_clean_up_end_game_cards_and_score_lines():
    ann = {"energy": 2, "vp": 4, "active": {"engineer": 1}, "exosuits": 1}
    match = play({"era": 7, "endgame_cards": ["most_gold"], "Ann": ann}, "purify with engineer", "pass", "pass")
    assert match.facts()["Ann"]["water"] == 3 + 10
    assert {line: vp for line, vp in match.scores()["Ann"].items() if vp} == {
        "VP tokens": 4 + 1,
        "End-game cards": 5,
        "Cores": 2,
    }


def test_a_bare_opponent_needs_only_a_way_to_play():
    def score_and_pass(game, player):
        if game.phase == "actions":
            player.gain({"vp": 3})
            game.end_turn(passing=True)

    class Tortoise(Module):
        name = "tortoise"
        extends = "anachrony"

        @hookimpl
        def playmat_automata(self):
            return [Automaton("Tortoise", score_and_pass)]

        @hookimpl
        def anachrony_opponent(self):
            return Opponent()

    match = Match("anachrony", modules=[Tortoise], position={"era": 7, "Ann.vp": 3})
    match.play("pass")
    facts = match.facts()
    assert (facts["Ann"]["score"], facts["Tortoise"]["score"], facts["winners"]) == (3, 3, ["Tortoise"])


def test_two_spaces_of_one_name_are_refused():
    class Clash(Module):
        name = "clash"
        extends = "anachrony"

        @hookimpl
        def anachrony_spaces(self):
            return [Ruins("purify", "pool")]

    with pytest.raises(PluginError, match="Two spaces of Anachrony are called 'purify'"):
        Match("anachrony", modules=[Clash])
