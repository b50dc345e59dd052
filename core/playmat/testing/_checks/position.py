"""Checks of a game as it stands."""

from collections import Counter
from typing import Any

from ..._errors import PluginError
from ..._game.game import Game
from ..._match.match import Match
from ..._ruleset.diagnostics import CALL_LATER, NOT_A_PLAYER
from ..._table.resources import Stock
from ..._table.zones import MadeZones, zone_fields, zones_in
from ...text import join, quote
from .case import Fault
from .locate import asked_at, last_action_at, line_of_move, raised_at


def answers(match: Match) -> None:
    def has_no_player(game: Game[Any]) -> bool:
        return game.first_player not in game.players or game.turn not in (None, *game.players)

    if has_no_player(match.state):
        raise Fault("rules", f"{NOT_A_PLAYER}.", line_of_move(match, match.played, has_no_player) or asked_at(match))
    asks = match._engine.open()
    if match.mid_action:
        return
    for ask in asks:
        for action in ask.offer.values():
            if not callable(action.run):
                raise Fault("rules", f"The action {quote(action.text)} has no function. {CALL_LATER}.", asked_at(match))


def components(match: Match) -> None:
    if problem := _misplaced(match.state):
        where = line_of_move(match, match.played, lambda game: bool(_misplaced(game)))
        raise Fault("components", problem, where or last_action_at(match))


def _misplaced(game: Game[Any]) -> str:
    return _stray_component(game) or _stray_zone(game) or _negative_stock(game)


def _stray_component(game: Game[Any]) -> str:
    zones = game._zones()
    placed = [card for zone in zones for card in zone]
    if len(placed) == len(game._known) and game._known.keys() == set(placed):
        return ""
    counts = Counter(placed)
    card = next(card for card in (*game._known, *placed) if counts[card] != 1 or card not in game._known)
    if card not in game._known:
        what = "came from nowhere"
    elif counts[card] > 1:
        places = join(zone._place.label or "a zone" for zone in zones for held in zone if held is card)
        what = f"is in {counts[card]} places ({places})"
    else:
        what = "has vanished"
    return f"{card} {what}. Never assign a zone or share one: use the game's put, move and draw."


def _stray_zone(game: Game[Any]) -> str:
    """A zone keeps its owner wherever it is assigned, so the wrong player would see it."""
    for holder, player in game._holders():
        if player is None:
            continue
        names = holder._fields() if MadeZones in game._parts else zone_fields(type(holder))
        for _, zone in zones_in([getattr(holder, name) for name in names]):
            place = zone._place
            if place.owner not in (None, player.seat):
                return (
                    f"{game.players[place.owner]}'s {place.label} lies in a field of {player}. "
                    "Never assign a zone: to swap or pass on what zones hold, use the game's `pass_around`."
                )
    return ""


def _negative_stock(game: Game[Any]) -> str:
    if not game._parts and not any(player.stock for player in game.players):
        return ""
    for holder, owner in game._holders():
        for stock in holder._fields().values():
            if type(stock) is Stock and stock and min(stock.values()) < 0:
                name = min(stock, key=stock.__getitem__)
                return (
                    f"{owner or 'The table'} has {stock[name]} {name}. Check `stock.covers`, and use `pay` or `lose`."
                )
    return ""


def copies(match: Match) -> None:
    if problem := _uncopyable(match.state):
        where = line_of_move(match, match.played, lambda game: bool(_uncopyable(game)))
        raise Fault("forks", problem, where or last_action_at(match))


def _uncopyable(game: Game[Any]) -> str:
    try:
        game._copy()
    except PluginError as error:
        return str(error)
    return ""


def invariants(match: Match) -> None:
    if not match.mid_action:
        game = match.state
        try:
            game.check()
            game.hooks.playmat_check(game=game)
        except Exception as error:
            cause = str(error) if isinstance(error, AssertionError) else f"{type(error).__name__}: {error}"
            message = f"The plugin's own check fails: {cause}" if cause else "The plugin's own check fails."
            raise Fault("invariants", message, raised_at(error, match.rules)) from None
