"""The module's components for one rule set, with a player's corrections applied."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from playmat import Amounts, Game
from playmat.data import ComponentData
from playmat_anachrony import AnachronyPlayer, EndgameCard

from .._actions.adventure import Adventure
from .._model.boards import UpgradeBoard
from .._model.state import DECKS, AdventureBoard, Pioneer
from .cards import read_card

DATA = ComponentData(
    Path(__file__).parents[1] / "components.toml",
    "playmat_pioneers._box.schema:Components",
    keys={"upgrade_board": "path"},
)


class Box:
    def __init__(self, overrides: Mapping[str, Any]) -> None:
        data = DATA.load(overrides)
        self.faces: tuple[int, ...] = tuple(data["die"]["faces"])
        self.slot_modifiers: tuple[int, ...] = tuple(data["power_slots"]["modifiers"])
        self.no_slot_modifier: int = data["power_slots"]["none_free"]
        self.deck_costs: dict[str, Amounts] = {
            deck["id"]: {"water": deck["water_cost"]} if deck["water_cost"] else {} for deck in data["deck"]
        }
        self.boards = {
            board["path"]: UpgradeBoard.read(board, data.changed("upgrade_board", board["path"]))
            for board in data["upgrade_board"]
        }
        self.adventure = Adventure(self)
        self.cards = [read_card(card, self.adventure) for card in data["card"]]
        self.decks = {deck: [card for card in self.cards if card.deck == deck] for deck in DECKS}
        endgame = data["most_successful_adventures"]
        self.endgame_card = EndgameCard(
            endgame["name"],
            endgame["vp"],
            lambda player: len(player.part(Pioneer).kept),
            "Adventure cards kept (PIO-END-1).",
            id="most_successful_adventures",
            aliases=(endgame["name_cs"],),
        )

    def power(self, player: AnachronyPlayer) -> int:
        """Standing Power. With no Path it is 0, unless another module says otherwise."""
        if player.path:
            return self.boards[player.path].power(player)
        return player.game.hooks.pioneers_power(player=player) or 0

    def next_modifier(self, game: Game[Any]) -> int:
        taken = len(game.part(AdventureBoard).power_slots)
        return self.slot_modifiers[taken] if taken < len(self.slot_modifiers) else self.no_slot_modifier

    def next_power(self, player: AnachronyPlayer) -> int:
        """What the player's next Adventure would have before the die."""
        return self.power(player) + self.next_modifier(player.game)
