"""The words in which Echoes cards are written, besides those of `Executor`."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from playmat_innovation import Card, Executor

from .cards import forecast, holds_echoes_card


class Stack(NamedTuple):
    """A stack on any board, as a move names it: `Bob red`."""

    owner: Executor
    colour: str

    def __str__(self) -> str:
        return f"{self.owner} {self.colour}"

    @property
    def splay(self) -> str:
        return self.owner.splays[self.colour]


def other_players(me: Executor) -> tuple[Executor, ...]:
    """On these cards that includes a teammate, in the first edition too (ECH-TEAM-2)."""
    return me.everybody[1:]


def foreshadow(me: Executor, card: Card, *, shown: bool = False) -> None:
    me.place(card, forecast(me), "{taker} foreshadows {card}", shown=shown)


def draw_and_foreshadow(me: Executor, age: int) -> None:
    me.draw_into(forecast(me), age, "{taker} draws and foreshadows {card}")


def draw_one(me: Executor, age: int) -> Card:
    """Draws into the hand, unrevealed, and gives the card."""
    return me.draw_into(me.hand, age)


def draw_each(me: Executor, ages: Iterable[int]) -> None:
    """Draws a card of each age, in an order that the player picks for as long as it matters (ECH-DRAW-8)."""
    left = sorted(ages)

    def meant(age: int) -> int:
        """With an Echoes card in hand every option means the lowest age, so that nothing more is asked."""
        return left[0] if holds_echoes_card(me) else age

    for picked in me.picks(left, "Choose the age to draw next", order=True, label=lambda age: str(meant(age))):
        age = meant(picked)
        left.remove(age)
        me.draw(age)


def pick_age(me: Executor, ages: Iterable[int], prompt: str) -> int:
    """One of the numbers, or 0 if there are none."""
    options = sorted(set(ages))
    return me.choose(options, prompt) if options else 0


def pick_or_show_hand(me: Executor, cards: Sequence[Card], prompt: str) -> list[Card]:
    """One of these hand cards; or none, with the hand shown as proof (ECH-INFO-5)."""
    if not cards:
        me.show_hand()
        return []
    return [me.choose(cards, prompt)]


def may_pick_together(
    me: Executor,
    cards: Sequence[Card],
    prompt: str,
    fits: Callable[[Card, Card], bool],
    least: int,
    most: int,
) -> Iterator[Card]:
    """An optional pick of cards, in which each must fit those before it. It is one choice, so `A, B, C` answers it."""
    # The options of `picks` cannot narrow as it goes. So they are numbers, which stand for the cards still allowed.
    allowed = list(cards)
    numbers = list(range(len(cards)))

    def card_for(number: int) -> Card:
        return allowed[numbers.index(number) % len(allowed)]

    picks = me.picks(
        numbers, prompt, least, most, optional=True, order=True, label=lambda n: card_for(n).name, secret=True
    )
    fitting = list(cards)
    for taken, number in enumerate(picks, 1):
        card = card_for(number)
        numbers.remove(number)
        yield card
        fitting = [other for other in fitting if other is not card and fits(card, other)]
        if not fitting:
            if fits is same_colour and taken < most and me.hand:
                me.may_choose([], prompt, secret=True)  # The others cannot see that no card of the colour is left.
            return
        allowed = _next_to_go(fitting) if len(fitting) <= least - taken else fitting


def _next_to_go(cards: list[Card]) -> list[Card]:
    """Of cards that must all be returned, one that is alone in going to its pile needs no question."""
    backs = [card.back for card in cards]
    alone = [card for card in cards if backs.count(card.back) == 1]
    return alone[:1] or cards


def same_colour(first: Card, second: Card) -> bool:
    return first.colour == second.colour


def same_age(first: Card, second: Card) -> bool:
    return first.age == second.age


def other_age(first: Card, second: Card) -> bool:
    return first.age != second.age


def splayed_colours(me: Executor) -> list[str]:
    return me.splayed("left", "right", "up")


def bearing_either(first: str, second: str, cards: Iterable[Card]) -> list[Card]:
    return [card for card in cards if first in card.icons or second in card.icons]


def but(cards: Iterable[Card], *unwanted: Card) -> list[Card]:
    return [card for card in cards if card not in unwanted]


def not_of_colour(cards: Iterable[Card], colour: str) -> list[Card]:
    return [card for card in cards if card.colour != colour]


def top_cards(players: Iterable[Executor]) -> dict[Card, Executor]:
    """The players' top cards, each with its owner."""
    return {card: player for player in players for card in player.tops}


def tops_stack(player: Executor, name: str) -> bool:
    return any(card.name == name for card in player.tops)
