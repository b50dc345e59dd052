from playmat import Action, Module, State, hookimpl


class Rethinking(State):
    has_rethought: bool = False


class FreshIdeas(Module):
    """Once a game, as an action, return your whole hand and draw as many cards of your highest top card's age."""

    name = "fresh-ideas"
    title = "Fresh ideas"
    extends = "innovation"
    notation = ["rethink"]
    player_state = Rethinking

    @hookimpl
    def innovation_actions(self, player):
        if player.hand and not player.part(Rethinking).has_rethought:
            return [Action("rethink", self.rethink, detail="Once a game: swap your hand for new cards")]

    def rethink(self, player):
        player.part(Rethinking).has_rethought = True
        returned = player.return_cards(player.hand, "Return your hand")
        player.draw(player.age, count=len(returned))
