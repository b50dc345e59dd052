"""Whether the game is being played in tricks, as one random line shows it."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from ...._errors import RuleError
from ...._match.match import Match
from ...._table.questions import Action
from ...._table.zones import Component, Zone, zone_fields
from ..._judge import Judge, is_settled

SHORT_DEAL = 4
"""With no more tricks left than these, lines are played to the end of the deal."""
_FEWEST_PLAYERS = 3
"""Between two, a tree reaches far enough to do as well."""


class Deal(NamedTuple):
    """What is left to play. `tricks` counts the one under way, to which `cards_due` more cards will be played."""

    tricks: int
    cards_due: int
    trick_size: int

    def cards_in(self, trick: int) -> int:
        """How many cards are still to be played to a trick. The one under way is number 0."""
        return self.trick_size if trick else self.cards_due


def card_of(offered: object) -> Component | None:
    """The one component that an action is about."""
    if isinstance(offered, Action) and len(offered.about) == 1 and isinstance(offered.about[0], Component):
        return offered.about[0]
    return None


def recognise(sample: Match, player: str, judge: Judge, random: Random, out_of_time: Callable[[], bool]) -> Deal | None:
    """The deal, if the players use up their hands a card each in turn, and points change only when all have played."""
    hand = _hand_in_play(sample, player) if judge.scored and is_settled(sample) else None
    if hand is None:
        return None
    sizes = [len(getattr(each, hand)) for each in sample.state.players]
    tricks = len(getattr(sample._player(player), hand))
    trick_size = sum(size > 0 for size in sizes)
    if tricks < 2 or trick_size < _FEWEST_PLAYERS or not set(sizes) <= {0, tricks - 1, tricks}:
        return None
    deal = Deal(tricks, sizes.count(tricks), trick_size)
    try:
        return deal if _plays_in_tricks(sample.fork(), deal, hand, judge, random, out_of_time) else None
    except RuleError:
        return None


def _hand_in_play(sample: Match, name: str) -> str | None:
    """The name of the player's zone from which each of their moves takes a card."""
    player = sample._player(name)
    ask = sample._engine.open()[0]
    cards = [card_of(ask.offer[move]) for move in ask.moves_for_bots()]
    if ask.player is not player or None in cards:
        return None
    for field in zone_fields(type(player)):
        zone = getattr(player, field)
        if isinstance(zone, Zone) and all(card in zone for card in cards):
            return field
    return None


def _plays_in_tricks(
    match: Match, deal: Deal, hand: str, judge: Judge, random: Random, out_of_time: Callable[[], bool]
) -> bool:
    """Short lines show nothing if all points come at the end, so some must fall on the way."""
    leads = judge.leads(match)
    points_fell = False
    for trick in range(deal.tricks):
        for _ in range(deal.cards_in(trick)):
            if match.over or len(match._engine.open()) > 1 or judge.leads(match) != leads:
                return False
            if not _play_a_card(match, hand, deal.tricks - trick, random):
                return False
        if trick == deal.tricks - 1:
            break
        before = leads
        leads = judge.leads(match)
        points_fell = points_fell or leads != before
        if points_fell and trick >= 2:
            break
        if out_of_time():
            return False
    return points_fell or deal.tricks <= SHORT_DEAL


def _play_a_card(match: Match, hand: str, cards_held: int, random: Random) -> bool:
    """Makes a random move. Returns whether it only played a card, from a hand of that size."""
    ask = match._engine.open()[0]
    move = random.choice(ask.moves_for_bots())
    cards = getattr(ask.player, hand)
    if len(cards) != cards_held or card_of(ask.offer[move]) not in cards:
        return False
    match.play(move)
    return is_settled(match)
