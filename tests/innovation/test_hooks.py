from playmat import Action, Match, Module, hookimpl
from playmat_innovation import Card, Effect, Special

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
