"""A player's whole standing. Most moves change one player alone, so what is their own is remembered."""

from collections.abc import Hashable
from typing import TYPE_CHECKING, NamedTuple

from playmat import Game

from .._model.components import EndgameCard
from .._model.opponent import opponent_of
from .._model.player import AnachronyPlayer
from .evacuation import evacuation_worth
from .leaders import leader_worth, worth_of_choosing
from .means import cost_of_paradox_roll, means_worth, time_left
from .superprojects import superprojects_worth

if TYPE_CHECKING:
    from .._game import Anachrony

_FITTING_CARDS = {
    "dominance": ("workers", "morale"),
    "harmony": ("water", "occupied_spots"),
    "progress": ("breakthroughs", "superprojects"),
    "salvation": ("time_travel_range", "time_travels"),
}
"""The End-game cards that go with each Path's Evacuation conditions. The bots choose their Path by them."""
_GOOD_FIT = 6.0
_TILES_USED_PER_ERA = 2
"""How many Collapsing Capital tiles a player is expected to take in an Era."""
_MODIFIERS_READ = (
    "anomaly_vp",
    "evacuation_condition_met",
    "no_low_morale_penalty",
    "power_plant_range",
    "vp_per_superproject",
    "vp_per_time_travel_step",
)
_MOST_REMEMBERED = 2000


class _Own(NamedTuple):
    """The part of a standing that the other players have no say in."""

    points: float
    cost_of_paradox_roll: float


_remembered: dict[Hashable, _Own] = {}


def evaluate(game: "Anachrony", player: AnachronyPlayer) -> float:
    if game.phase in ("setup", "draft"):
        fitting = [card for card in game.endgame_cards if card.id in _FITTING_CARDS.get(player.path, ())]
        return _GOOD_FIT * len(fitting) + worth_of_choosing(player, _eras_ahead(game))
    if game.over or opponent_of(player):
        return sum(game.scoresheet(player).values())
    ahead = _eras_ahead(game)
    acting = player not in game.passed
    own = _recall(player, ahead, acting)
    points = own.points
    for lines in game.hooks.playmat_score(game=game, player=player):
        points += sum(lines.values())
    # Who leads on an End-game card says little while there is time to be overtaken.
    led = sum([card.vp for card in game.endgame_cards if _leads_on(card, player)])
    points += led / (1 + 0.4 * time_left(ahead, acting))
    if player.warped:
        points -= own.cost_of_paradox_roll * _paradox_rolls(player)
    return points


def _eras_ahead(game: "Anachrony") -> float:
    """How many more Eras to expect after this one. The game ends early when the Capital is used up."""
    figures = game.box.figures
    if game.collapsing:
        standing = [space for space, tile in game.collapsing.items() if tile and space not in game.taken]
        expected = len(standing) / (_TILES_USED_PER_ERA * len(game.players))
    else:
        expected = figures["impact_after_era"] + 2.3 - game.era
    return float(min(expected, figures["eras"] - game.era))


def _recall(player: AnachronyPlayer, ahead: float, acting: bool) -> _Own:
    if type(player.game).__base__ is not Game:  # a subclass may score by what the key does not hold
        return _work_out(player, ahead, acting)
    key = (ahead, acting, _all_that_is_read(player))
    own = _remembered.get(key)
    if own is None:
        if len(_remembered) >= _MOST_REMEMBERED:
            _remembered.clear()
        own = _remembered[key] = _work_out(player, ahead, acting)
    return own


def _work_out(player: AnachronyPlayer, ahead: float, acting: bool) -> _Own:
    lines = player.game.score(player)
    points: float = sum(lines.values()) - lines["Warp tiles"] - lines["End-game cards"]
    for worth in (means_worth, evacuation_worth, superprojects_worth, leader_worth):
        points += worth(player, ahead, acting)
    return _Own(points, cost_of_paradox_roll(player, ahead))


def _all_that_is_read(player: AnachronyPlayer) -> Hashable:
    """Whatever `_work_out` depends on must be here, or it would be given another position's answer."""
    game = player.game
    return (
        (game.box, len(game.players), game.era, game.phase, game.timeline, bool(game.collapsing)),
        (len(game.evacuated), player in game.evacuated),
        (player.path, player.leader, player.evacuation),
        (player.morale, player.time_travel, player.paradoxes, player.focus),
        (player.spots, player.covered, player.loose_anomalies, player.copied, player.set_aside),
        tuple(player.built),
        tuple(player.stock.values()),
        tuple(player.powered.values()),
        tuple(player.warped.items()),
        tuple(player.breakthroughs),
        tuple(player.placed),
        tuple(map(player.modifier, _MODIFIERS_READ)),
    )


def _leads_on(card: EndgameCard, player: AnachronyPlayer) -> bool:
    own = card.count(player)
    for other in player.game.players:  # noqa: SIM110, as `all` takes twice as long
        if other is not player and card.count(other) > own:
            return False
    return True


def _paradox_rolls(player: AnachronyPlayer) -> int:
    """On how many Eras the player has the most Warp tiles."""
    own = [*player.warped.values()]
    eras = set(own)
    for other in player.game.players:
        if other is not player and eras:
            theirs = [*other.warped.values()]
            eras = {era for era in eras if own.count(era) >= theirs.count(era)}
    return len(eras)
