"""How Pioneers of New Earth attaches to Anachrony."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from playmat import Facts, Module, Rules, Topic, Viewer, hookimpl
from playmat.view import Panel
from playmat_anachrony import ActionSpace, Anachrony, AnachronyPlayer, EndgameCard

from . import _position
from ._actions.adventure import AdventureSpace, CardAction
from ._actions.expedition import Expedition
from ._actions.upgrades import PowerUpgrade, SensorUpgrade
from ._box.box import Box
from ._display import rulebook, table
from ._evaluation import evaluate
from ._model.hooks import PioneersHooks
from ._model.state import DECKS, AdventureBoard, AdventureCard, Pioneer, benefit


class Pioneers(Module):
    """Upgrade your Exosuits and send them on Adventures: a card, a roll of the die, a reward or a penalty."""

    name = "pioneers"
    title = "Pioneers of New Earth"
    extends = "anachrony"
    hookspecs = (PioneersHooks,)
    state = AdventureBoard
    player_state = Pioneer
    component_tables = ("card", "deck", "die", "most_successful_adventures", "power_slots", "upgrade_board")
    notation = (
        "adventure with WORKER",
        "adventure",
        "power upgrade with WORKER",
        "power upgrade",
        "sensor upgrade with WORKER",
        "sensor upgrade",
    )
    terms = {"ADVENTURE_DECK": DECKS}

    def prepare(self, rules: Rules) -> None:
        self.box = Box(rules.overrides)
        self.notice = rulebook.stand_in_notice(self.box)
        rules.add(self.box.cards)

    def expedition(self, player: AnachronyPlayer) -> Expedition:
        """For another module: the Adventure board, as used by a side with no Path."""
        return Expedition(self.box, player)

    @hookimpl
    def anachrony_spaces(self) -> Iterable[ActionSpace]:
        box = self.box
        return [
            AdventureSpace(box.adventure),
            PowerUpgrade(box.boards, free=False),
            PowerUpgrade(box.boards, free=True),
            SensorUpgrade(box.boards),
            *(CardAction(card, card.free_action) for card in box.cards if card.free_action),
        ]

    @hookimpl
    def anachrony_endgame_cards(self) -> Iterable[EndgameCard]:
        return [self.box.endgame_card]

    @hookimpl
    def anachrony_modifiers(self) -> Mapping[str, Callable[[AnachronyPlayer], int]]:
        return {
            "paradox_limit": lambda player: benefit(player, "paradox_limit"),
            "purify_water": lambda player: benefit(player, "purify_water_bonus"),
        }

    @hookimpl
    def anachrony_clean_up(self, game: Anachrony) -> None:
        game.part(AdventureBoard).power_slots = ()

    @hookimpl
    def playmat_score(self, game: Anachrony, player: AnachronyPlayer) -> Mapping[str, int] | None:
        if not player.path:
            return None
        lines = {}
        if vp := benefit(player, "top_morale_vp"):
            lines["Adventure: top Morale"] = vp if player.at_top_morale else 0
        if extra := benefit(player, "extra_endgame_condition"):
            unmet = [card.vp for card in game.endgame_cards if player not in card.scorers(game)]
            lines["Adventure: unmet End-game card"] = sum(sorted(unmet, reverse=True)[:extra])
        return lines

    @hookimpl
    def playmat_setup(self, game: Anachrony) -> None:
        for deck, pile in game.part(AdventureBoard).decks.items():
            game.put(self.box.decks[deck], pile)
            game.shuffle(pile)
        if self.notice:
            game.log(self.notice)

    @hookimpl
    def playmat_arrange(self, game: Anachrony, position: Mapping[str, Any]) -> None:
        _position.arrange(self.box, game, position)

    @hookimpl
    def playmat_why_not(self, game: Anachrony, words: tuple[str, ...]) -> str | None:
        if len(words) < 2 or words[0] != "use":
            return None
        card = game.rules.components.get(words[1])
        if isinstance(card, AdventureCard) and not card.free_action:
            return "that Adventure card gives no Free Action (PIO-RES-4)"
        return None

    @hookimpl
    def playmat_facts(self) -> Facts:
        return _position.table_facts(self.box)

    @hookimpl
    def playmat_player_facts(self) -> Facts:
        return _position.player_facts(self.box)

    @hookimpl
    def playmat_check(self, game: Anachrony) -> None:
        _position.check(self.box, game)

    @hookimpl
    def playmat_panels(self, game: Anachrony, viewer: Viewer) -> Iterable[Panel]:
        return table.panels(self.box, game, viewer)

    @hookimpl
    def playmat_topics(self) -> Iterable[Topic]:
        return rulebook.topics(self.box)

    @hookimpl
    def playmat_evaluate(self, game: Anachrony, player: AnachronyPlayer) -> float:
        return evaluate(self.box, game, player)
