"""The base game's own use of the hooks that it offers to modules."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from playmat import Rules, hookimpl

from ._boards.main_board import main_spaces
from ._boards.own_board import own_spaces
from ._box.box import box_of
from ._model.components import EndgameCard, ExosuitKind, Tile
from ._model.player import AnachronyPlayer
from ._model.spaces import ActionSpace
from ._model.terms import EXOSUIT
from ._phases.era import retrieve
from ._phases.scoring import ENDGAME_MEASURES
from ._positions.table import refuse_if_impossible

if TYPE_CHECKING:
    from ._game import Anachrony


def _passive_amount(tiles: list[Tile], player: AnachronyPlayer) -> int:
    amount = 0
    for tile in tiles:
        if tile in player.built and tile not in player.covered:
            amount += tile.entry["passive"].get("amount", 1)
    return amount


class BaseGame:
    @hookimpl
    def anachrony_spaces(self, rules: Rules) -> Iterable[ActionSpace]:
        return [*main_spaces(box_of(rules)), *own_spaces(box_of(rules))]

    @hookimpl
    def anachrony_exosuit_kinds(self, rules: Rules) -> Iterable[ExosuitKind]:
        count = box_of(rules).figures["exosuits_per_player"]
        return [ExosuitKind(EXOSUIT, "exosuits", "Exosuit", lambda player: count)]

    @hookimpl
    def anachrony_modifiers(self, rules: Rules) -> Mapping[str, Callable[[AnachronyPlayer], int]]:
        return {name: partial(_passive_amount, tiles) for name, tiles in box_of(rules).passive_tiles.items()}

    @hookimpl
    def anachrony_endgame_cards(self, rules: Rules) -> Iterable[EndgameCard]:
        for entry in box_of(rules).data["endgame_card"]:
            measure = ENDGAME_MEASURES[entry["id"]]
            yield EndgameCard(measure.name, entry["vp"], measure.tally, entry["measure"], id=entry["id"])

    @hookimpl
    def anachrony_clean_up(self, game: "Anachrony") -> None:
        retrieve(game)

    @hookimpl(trylast=True)
    def playmat_arrange(self, game: "Anachrony", position: Mapping[str, Any]) -> None:
        refuse_if_impossible(game)
