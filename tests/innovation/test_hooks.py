import pytest

from playmat import Action, Match, Module, SetupError, State, Zone, hookimpl
from playmat_innovation import Card, CardSet, Effect, Special

KITES = Card(
    "Kites", 1, "blue", ("none", "leaf", "leaf", "leaf"), "leaf", (Effect("Draw a 4.", lambda me: me.draw(4)),)
)


class Festival(Module):
    name = "festival"
    extends = "innovation"

    @hookimpl
    def innovation_cards(self):
        return [KITES]

    @hookimpl
    def innovation_achievements(self):
        return [Special("Library", "Hold two cards.", lambda player: len(player.hand) >= 2)]

    @hookimpl
    def innovation_actions(self):
        return [Action("study", lambda player: player.draw(2))]

    @hookimpl
    def innovation_goal(self):
        return 1

    @hookimpl
    def innovation_after_action(self, player):
        player.game.log("{} has {} left", player, player.game.actions_left)


def test_a_module_adds_a_card_an_action_an_achievement_and_a_goal():
    match = Match("innovation", modules=[Festival], position={"Ann": {"board": {"blue": ["Kites"]}}})
    match.play("dogma Kites")
    assert (match.facts()["Ann"]["hand_ages"], match.log()[-1].text) == ([4], "Ann has 1 left")
    match.play("study")
    assert (match.facts()["Ann"]["achievements"], match.winners) == (["Library"], ["Ann"])


def test_an_added_card_is_dealt_and_can_be_looked_up():
    match = Match("innovation", modules=[Festival], options={"edition": "first"})
    assert "Kites" in [topic.id for topic in match.rules.topics]
    match.state.check()


def module(**hooks):
    body = {name: hookimpl(function) for name, function in hooks.items()}
    return type("House", (Module,), {"name": "house", "extends": "innovation", **body})


def test_a_card_without_effects_can_be_activated():
    blank = Card("Blank", 1, "blue", ("none", "leaf", "leaf", "leaf"), "leaf", ())
    match = Match(
        "innovation", modules=[module(innovation_cards=lambda self: [blank])], position={"Ann.board.blue": ["Blank"]}
    )
    assert match.question("Ann").choices[-1].detail == "Nothing happens"
    match.play("dogma Blank")
    assert match.facts()["actions"] == 1


def test_an_age_11_card_needs_the_fourth_edition():
    late = module(innovation_cards=lambda self: [Card("Warp", 11, "blue", KITES.icons, "leaf", KITES.effects)])
    assert "Warp" in Match("innovation", modules=[late], options={"edition": "fourth"}).facts()["deck"]["11"]["cards"]
    with pytest.raises(SetupError, match="third edition has no pile"):
        Match("innovation", modules=[late])


def test_a_module_hears_of_melds_tucks_splays_and_achievements():
    heard = []
    listener = module(
        innovation_melded=lambda self, card: heard.append(f"meld {card}"),
        innovation_tucked=lambda self, card: heard.append(f"tuck {card}"),
        innovation_splayed=lambda self, colour, direction: heard.append(f"{colour} {direction}"),
        innovation_achieved=lambda self, achievement: heard.append(f"achieve {achievement}"),
    )
    position = {"Ann.hand": ["Code of Laws", "Mysticism"], "Bob.board.red": ["Oars"], "Bob.score_pile": ["Coal"]}
    match = Match("innovation", modules=[listener], position=position)
    for move in ("meld Code of Laws", "dogma Code of Laws", "Mysticism", "yes", "achieve 1"):
        match.play(move)
    assert heard == ["meld Code of Laws", "tuck Mysticism", "purple left", "achieve 1"]


def test_a_module_changes_the_price_and_adds_to_anothers_goal():
    cheap = module(innovation_price=lambda self: 0, innovation_extra_goal=lambda self: 1)
    match = Match("innovation", modules=[cheap, Festival], position={"Ann.board.blue": ["Kites"]})
    match.play("achieve 1")
    assert (match.state.goal, match.over) == (2, False)


class TownPiles(State):
    piles: dict[int, Zone[Card]] = {1: Zone("nobody")}


TOWNS = CardSet("towns", lambda game: game.part(TownPiles).piles)


class Towns(Module):
    """A set that is drawn for the share bonus alone."""

    name = "towns"
    extends = "innovation"
    state = TownPiles

    @hookimpl
    def innovation_cards(self):
        return [Card("Ur", 1, "red", KITES.icons, "leaf", (), card_set=TOWNS)]

    @hookimpl
    def innovation_pile(self, player, age, cause):
        return player.game.supply(1, TOWNS) if cause == "share" and age == 1 else None

    @hookimpl
    def playmat_facts(self):
        return {}


def test_the_pile_of_a_draw_can_depend_on_its_cause():
    match = Match("innovation", modules=[Towns], position={"Ann.board.blue": ["Writing"], "Bob.board.blue": ["Tools"]})
    match.play("draw")
    assert match.facts()["towns_deck"]["1"]["cards"] == ["Ur"]
    match.play("dogma Writing")
    assert "Ur" in match.facts()["Ann"]["hand"]
