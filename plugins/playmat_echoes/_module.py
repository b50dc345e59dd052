"""How Echoes of the Past attaches to Innovation."""

from collections.abc import Iterable, Mapping

from playmat import Action, Fact, Facts, Module, Rules, SetupError, Topic, Viewer, Zone, hookimpl
from playmat.view import Item, Panel
from playmat_innovation import Card, Effect, Executor, Innovation, Special, of_age

from . import _catalogue
from ._display import rulebook, table
from ._model.achievements import SPECIALS, give_up_claimed_card, lay_out_achievement_cards
from ._model.cards import ECHOES, Forecast, Supply, bonus_points, bonuses, echo_effects, forecast, holds_echoes_card


class Echoes(Module):
    """105 more cards, with bonuses, echo effects and a forecast. For the third and first editions."""

    name = "echoes"
    title = "Echoes of the Past"
    extends = "innovation"
    state = Supply
    player_state = Forecast
    notation = (
        "to board",
        "to hand",
        "to forecast",
        "to score pile",
        "to supply",
        "to achievements",
        "hands",
        "score piles",
        "base NUMBER",
        "echoes NUMBER",
    )
    terms = {"SPECIAL": [special.name for special in SPECIALS], "DIRECTION": ("left", "right", "up")}

    def prepare(self, rules: Rules) -> None:
        if rules.options["edition"] == "fourth":
            raise SetupError(
                "Echoes of the Past cannot be played with the fourth edition: this is the third edition's expansion, "
                "and the fourth's has other cards and another draw rule (ECH-SETUP-7)."
            )

    @hookimpl
    def innovation_cards(self) -> Iterable[Card]:
        return _catalogue.cards()

    @hookimpl
    def innovation_achievements(self) -> Iterable[Special]:
        return SPECIALS

    @hookimpl
    def innovation_zones(self, player: Executor) -> Mapping[str, Zone[Card]]:
        return {"forecast": forecast(player)}

    @hookimpl
    def playmat_setup(self, game: Innovation) -> None:
        lay_out_achievement_cards(game)

    @hookimpl
    def innovation_pile(self, player: Executor, age: int) -> Zone[Card] | None:
        """The draw rule (ECH-DRAW-2)."""
        if player.hand and not holds_echoes_card(player):
            return player.game.supply(age, ECHOES)
        return None

    @hookimpl
    def innovation_score(self, player: Executor) -> Mapping[str, int]:
        return {"Bonuses": bonus_points(player)}

    @hookimpl
    def innovation_effects_before(self, player: Executor, card: Card) -> Iterable[Effect]:
        return echo_effects(player, card.colour).values()

    @hookimpl
    def innovation_after_action(self, player: Executor, action: Action) -> None:
        """Promotion, and its free Dogma action (ECH-FORE-3, ECH-FORE-4)."""
        if action.run is not Executor.meld:
            return
        melded = action.args[0]
        low_enough = [card for card in forecast(player) if card.age <= melded.age]
        if not low_enough:
            return
        with player.game.caused_by("Promotion"):
            card = player.may_choose(low_enough, "Meld a forecast card too")
        if card:
            player.meld(card)
            with player.game.caused_by(card):
                if player.confirm("Take a free Dogma action with it?"):
                    player.free_dogma(card)

    @hookimpl
    def innovation_extra_goal(self) -> int:
        return 1

    @hookimpl
    def innovation_ages_repeat(self) -> bool:
        return True

    @hookimpl
    def innovation_price(self, player: Executor, age: int) -> int | None:
        """Each achievement of that age that the player holds adds the first one's price again (ECH-ACH-2)."""
        held = player.achievements.count(age)
        return 5 * age * (held + 1) if held else None

    @hookimpl
    def innovation_achieved(self, player: Executor, achievement: int | str) -> None:
        if isinstance(achievement, int):
            give_up_claimed_card(player.game, achievement)

    @hookimpl
    def playmat_why_not(self, player: Executor, words: tuple[str, ...]) -> str | None:
        match words:
            case ("meld", name) if name in map(str, forecast(player)):
                return f"{name} is in the forecast, and can only be promoted after a Meld action (ECH-FORE-2)"
            case ("achieve", number) if number.isdigit():
                age = int(number)
                if age in player.achievements and age in player.game.achievements and player.age >= age:
                    price = player.price(age)
                    return f"another of that age takes {price} points, and {player} has {player.points} (ECH-ACH-2)"
        return None

    @hookimpl
    def playmat_player_facts(self) -> Facts:
        return {"bonuses": Fact(bonuses, range(1, 12), many=True)}

    @hookimpl
    def playmat_check(self, game: Innovation) -> None:
        cards = game.part(Supply).achievement_cards
        for card in cards:
            assert not card.card_set, "available achievements are base cards"
            assert len(of_age(cards, card.age)) <= game.achievements.count(card.age), "each stands for one achievement"

    @hookimpl
    def innovation_items(self, player: Executor, viewer: Viewer) -> Iterable[Item]:
        return table.items(player, viewer)

    @hookimpl
    def playmat_panels(self) -> Iterable[Panel]:
        """None: all is shown in the game's own."""
        return ()

    @hookimpl
    def playmat_topics(self) -> Iterable[Topic]:
        return rulebook.topics()

    @hookimpl
    def playmat_evaluate(self, player: Executor) -> float:
        """A forecast card may save two actions, less surely if it is far ahead. The score already has the bonuses."""
        cards = forecast(player)
        within_reach = [card for card in cards if card.age <= player.age + 1]
        echoes = player.cards_showing("echo")
        return 0.4 * len(cards) + 1.0 * min(len(within_reach), 3) + 0.5 * len(echoes)
