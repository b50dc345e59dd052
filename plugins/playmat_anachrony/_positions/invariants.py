"""What holds between actions. A position that breaks it is refused; a game that does has a fault."""

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from .._model.components import Tile
from .._model.opponent import opponent_of
from .._model.player import AnachronyPlayer
from .._model.spots import width
from .._model.terms import ROWS

if TYPE_CHECKING:
    from .._game import Anachrony


def faults(game: "Anachrony") -> Iterator[str]:
    box = game.box
    for player in game.players:
        yield from (f"{player}: {fault}" for fault in _player_faults(player))
    held = Counter([*game.retired_breakthroughs, *(tile for p in game.players for tile in p.breakthroughs)])
    copies = box.breakthroughs["copies_of_each_pair"]
    for tile, left in game.breakthrough_supply.items():
        if left < 0 or left + held[tile] != copies:
            yield f"There are {copies} {tile} Breakthroughs, not {held[tile] + max(left, 0)} (ANA-GEN-5)"
    zones = [game.face_up, game.face_down, game.out_of_play, *(player.built for player in game.players)]
    zones += [stacks[row] for stacks in (game.primary, game.secondary) for row in ROWS]
    if Counter(tile for zone in zones for tile in zone) != Counter(box.tiles):
        yield "A building or Superproject is missing, or in two places (ANA-GEN-5)"
    if set(game.face_up) != set(filter(None, game.timeline)):
        yield "The Timeline and the face-up Superprojects differ"
    spaces = [box.placements[move].space for player in game.players for move in player.placed]
    if sorted(game.taken) != sorted(space.text for space in spaces if space.kind == "hex"):
        yield "The spaces marked as taken are not those that hold a piece (ANA-TURN-4)"


def _player_faults(player: AnachronyPlayer) -> Iterator[str]:
    game = player.game
    yield from (f"the stock of {name} is {amount}" for name, amount in player.stock.items() if amount < 0)
    for word, kind in game.box.exosuit_kinds.items():
        if player.powered[word] < 0 or player.spare(word) < 0:
            counts = f"{player.powered[word]} powered and {player.in_use(word)} in use"
            yield f"of {kind.plural} they own {kind.owned(player)}, but have {counts} (ANA-GEN-9)"
    slots = len(player.board.exosuit_slot)
    if sum(player.powered.values()) > slots:
        yield f"there are only {slots} slots for powered Exosuits (ANA-GEN-9)"
    if game.phase == "power_up" and any(player.powered.values()) and _yet_to_power_up(player):
        yield "no Exosuit is powered before their Power-up (ANA-CLEAN-7)"
    opponent = opponent_of(player)
    yield from opponent.faults(player) if opponent else _board_faults(player)


def _board_faults(player: AnachronyPlayer) -> Iterator[str]:
    game = player.game
    if player.paradoxes >= player.paradox_limit:
        yield f"{player.paradoxes} Paradoxes would have become an Anomaly at {player.paradox_limit} (ANA-ANOM-2)"
    if player.time_travel_left < 0:
        yield "the Time Travel track is not that long (ANA-TIME-7)"
    if player.focus > game.era:
        yield f"Focus cannot be on Era {player.focus}, in the future (ANA-TIME-3)"
    for tile, era in player.warped.items():
        if tile not in game.box.warp_tiles or era > game.era:
            yield f"the {tile} Warp tile cannot be on Era {era}, in the future (ANA-WARP-1)"
    on_spots = Counter(held for held in player.spots if isinstance(held, Tile))
    if on_spots != {tile: width(tile) for tile in player.built}:
        yield "the spots do not hold exactly what was built (ANA-GEN-8)"


def _yet_to_power_up(player: AnachronyPlayer) -> bool:
    game = player.game
    order = game.first_player.around()
    return game.turn is not None and order.index(player) >= order.index(game.turn)
