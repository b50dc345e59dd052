"""Warp tiles and Time Travel."""

from collections.abc import Iterable
from itertools import combinations
from typing import TYPE_CHECKING, NamedTuple

from playmat import Action, Amounts

from .._model.components import WarpTile
from .._model.player import AnachronyPlayer
from .._model.spaces import NOBODY, Piece, Task
from .._model.terms import ACTIVE, NOTHING, describe, title, total

if TYPE_CHECKING:
    from .._game import Anachrony

_EXOSUIT = "powered_exosuit"
_NO_PAST = "there is no past to travel to in Era 1 (ANA-TIME-3)"


class WarpChoice(NamedTuple):
    tiles: frozenset[str]
    water: int
    """What the player must hold for it."""
    action: Action


def warp_choices(tiles: Iterable[WarpTile], most: int) -> list[WarpChoice]:
    choices = []
    for count in range(most + 1):
        for chosen in combinations(tiles, count):
            ids = [tile.id for tile in chosen]
            words = ids or ["nothing"]
            text = f"warp {', '.join(words)}"
            action = Action(text, _warp, chosen, detail=_warp_detail, about=ids, group=f"warp {words[0]}")
            choices.append(WarpChoice(frozenset(ids), water_needed(chosen), action))
    return choices


def water_needed(tiles: Iterable[WarpTile]) -> int:
    """Water warped at the same time helps to pay (ANA-WARP-5)."""
    return sum(tile.water_to_warp - tile.asset.get("water", 0) for tile in tiles)


def warp_actions(game: "Anachrony", player: AnachronyPlayer) -> list[Action]:
    return game.box.warp_actions(frozenset(player.warped), min(player.stock["water"], game.box.water_for_any_warp))


def _warp_detail(player: AnachronyPlayer, tiles: tuple[WarpTile, ...]) -> str:
    assets: Amounts = NOTHING
    for tile in tiles:
        assets = total(assets, tile.asset)
    water = sum(tile.water_to_warp for tile in tiles)
    return f"borrow {describe(assets)}" + (f" for {water} Water" if water else "")


def _warp(player: AnachronyPlayer, tiles: tuple[WarpTile, ...]) -> None:
    for tile in tiles:
        player.warped[tile.id] = player.game.era
        if _EXOSUIT in tile.asset:
            player.gain_exosuit()
        else:
            player.receive(tile.asset)
    if water := sum([tile.water_to_warp for tile in tiles]):
        player.pay({"water": water})


def _on_timeline(player: AnachronyPlayer) -> list[str]:
    return [tile for tile in player.game.box.warp_tiles if tile in player.warped]


def repayment(player: AnachronyPlayer, tile: str) -> Amounts:
    """A Worker repaid must be Active (ANA-TIME-5)."""
    return {ACTIVE.get(name, name): amount for name, amount in player.game.box.warp_tiles[tile].asset.items()}


def _can_repay(player: AnachronyPlayer, tile: str) -> bool:
    owed = repayment(player, tile)
    return any(player.powered.values()) if _EXOSUIT in owed else player.stock.covers(owed)


def _repay(player: AnachronyPlayer, tile: str) -> None:
    game = player.game
    game.log("{} repays the {} Warp tile of Era {}", player, title(tile), player.warped.pop(tile))
    owed = repayment(player, tile)
    if _EXOSUIT in owed:
        kind = player.choose(filter(player.powered.get, player.powered), "Repay with which kind of Exosuit?")
        player.powered[kind] -= 1
        game.log("{} pays 1 powered {}", player, game.box.exosuit_kinds[kind].name)
    else:
        player.pay(owed)


def untangle(player: AnachronyPlayer) -> None:
    """Repays every Warp tile that can be repaid (ANA-END-2)."""
    for tile in _on_timeline(player):
        if _can_repay(player, tile):
            _repay(player, tile)


def take_back_warp(player: AnachronyPlayer, up_to: int = 1) -> None:
    """Lets the player take Warp tiles back from the Timeline, unpaid (ANA-FX-7)."""
    prompt = "Take back which Warp tile, unpaid?"
    for tile in player.picks(_on_timeline(player), prompt, 0, up_to, detail=lambda t: f"on Era {player.warped[t]}"):
        player.game.log("{} takes back the {} Warp tile of Era {}", player, title(tile), player.warped.pop(tile))


class TimeTravel(Task):
    """Sets Focus at most `reach` Eras back, and may repay a tile there. Labs extend a `power_plant`."""

    def __init__(self, reach: int, power_plant: bool) -> None:
        self._reach = reach
        self._power_plant = power_plant
        self.text = f"Time Travel, range {reach}"

    def refusal(self, player: AnachronyPlayer, piece: Piece = NOBODY, after: Amounts = NOTHING) -> str | None:
        return _NO_PAST if player.game.era == 1 else None

    def perform(self, player: AnachronyPlayer, piece: Piece = NOBODY, *, optional: bool = False) -> bool:
        _visit(player, _choose_era(player, range(1, self._reach + self._extension(player) + 1)))
        return True

    def _extension(self, player: AnachronyPlayer) -> int:
        return player.modifier("power_plant_range") if self._power_plant else 0


class WaterTravel(TimeTravel):
    """ANA-BLD-3."""

    def __init__(self, power_plant: bool) -> None:
        super().__init__(0, power_plant)
        self.text = "pay x Water for a Time Travel of range x; +1 VP"

    def refusal(self, player: AnachronyPlayer, piece: Piece = NOBODY, after: Amounts = NOTHING) -> str | None:
        if reason := super().refusal(player):
            return reason
        return None if player.can_pay({"water": 1}, after) else "it costs at least 1 Water (ANA-BLD-3)"

    def perform(self, player: AnachronyPlayer, piece: Piece = NOBODY, *, optional: bool = False) -> bool:
        now = player.game.era
        extension = self._extension(player)
        costs = {back: {"water": max(back - extension, 1)} for back in range(1, now)}
        era = _choose_era(player, [back for back in costs if player.can_pay(costs[back])], costs)
        player.pay_cost(costs[now - era])
        _visit(player, era)
        player.gain({"vp": 1})
        return True


class ResourceTravel(TimeTravel):
    """ANA-BLD-4."""

    def __init__(self, power_plant: bool) -> None:
        super().__init__(0, power_plant)
        self.text = "pay x T/U/G to Time Travel exactly x Eras back; +x VP"

    def refusal(self, player: AnachronyPlayer, piece: Piece = NOBODY, after: Amounts = NOTHING) -> str | None:
        if reason := super().refusal(player):
            return reason
        return None if player.can_pay({"tug": 1}, after) else "it costs at least 1 T/U/G (ANA-BLD-4)"

    def perform(self, player: AnachronyPlayer, piece: Piece = NOBODY, *, optional: bool = False) -> bool:
        now = player.game.era
        amounts = range(1, min(player.stock.count("tug"), now - 1) + 1)
        paid = player.choose(amounts, "Pay how many T/U/G?", detail=lambda x: f"back to Era {now - x}; +{x} VP")
        player.pay_cost({"tug": paid})
        _visit(player, _choose_era(player, range(paid, paid + self._extension(player) + 1)))
        player.gain({"vp": paid})
        return True


def _choose_era(
    player: AnachronyPlayer, distances: Iterable[int], costs: dict[int, dict[str, int]] | None = None
) -> int:
    game = player.game

    def detail(era: int) -> str:
        tiles = [tile for tile in _on_timeline(player) if player.warped[tile] == era]
        parts = [describe(costs[game.era - era])] if costs else []
        parts.append(f"your Warp tiles: {', '.join(map(title, tiles)) or 'none'}")
        return "; ".join([*parts, str(game.timeline[era - 1] or "no Superproject")])

    eras = sorted(game.era - back for back in distances if back < game.era)
    return player.choose(eras, "Set Focus to which Era?", detail=detail)


def _visit(player: AnachronyPlayer, era: int) -> None:
    player.focus = era
    player.game.log("{} sets Focus to Era {}", player, era)
    tiles = [tile for tile in _on_timeline(player) if player.warped[tile] == era and _can_repay(player, tile)]
    step = "; +1 Time Travel step" if player.time_travel_left else ""
    prompt = "Repay which Warp tile?"
    if repaid := player.may_choose(tiles, prompt, detail=lambda t: f"pay {describe(repayment(player, t))}{step}"):
        _repay(player, repaid)
        player.advance_time_travel()
