"""What a card is."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, ClassVar

from playmat import Component, Zone
from playmat.view import Face, Symbol

COLOURS = ("blue", "red", "green", "yellow", "purple")  # the order in which top cards move (INN-KEY-23)
ICONS = ("castle", "crown", "leaf", "bulb", "factory", "clock")
ALL_ICONS = (*ICONS, "avatar")
ALL_AGES = range(1, 12)
POINTS_PER_AGE = 5  # what an age achievement takes (INN-ACH-1)
UNCOVERED_SLOTS = {"none": (), "left": (3,), "right": (0, 1), "up": (1, 2, 3), "aslant": (0, 1, 2, 3)}
PLURALS = {icon: f"{icon}s" for icon in ALL_ICONS} | {"leaf": "leaves", "factory": "factories"}

# The counts of all the icons are packed into one number, so that one sum adds up a board.
_BITS_PER_ICON = 10
SHIFTS = {icon: _BITS_PER_ICON * index for index, icon in enumerate(ALL_ICONS)}
COUNT_MASK = (1 << _BITS_PER_ICON) - 1


def pack(slots: Iterable[str]) -> int:
    return sum(1 << SHIFTS[slot] for slot in slots if slot in SHIFTS)


def unpack(counts: int, icon: str) -> int:
    return (counts >> SHIFTS[icon]) & COUNT_MASK


@dataclass(frozen=True, slots=True)
class Effect:
    """One effect. `run` takes the executor; for a demand, the target and then the activating player.

    `source` is what the log calls an effect that a module runs before a card's own.
    """

    text: str
    run: Callable[..., object]
    demand: bool = False
    _: KW_ONLY
    source: str = "an added effect"


def wording(effect: Effect) -> str:
    return f"Demand: {effect.text}" if effect.demand else effect.text


@dataclass(frozen=True, slots=True)
class CardSet:
    """Cards with a back and supply piles of their own. `piles` takes the game, and gives the zone of each age.

    `name` is one word. Facts call the piles `NAME_deck`, and a move calls a hidden score card `Bob 3 NAME`.
    """

    name: str
    piles: Callable[[Any], Mapping[int, Zone["Card"]]]


class Card(Component):
    """`icons` are the top-left, bottom-left, bottom-middle and bottom-right slots; "none" is the picture.

    A card with no `card_set` is a base card. A subclass may allow `other_slots`: they show like icons, but are none.
    `brief` is what the effects do in a few words, for a small card on the screen.
    """

    age: int
    colour: str
    icons: tuple[str, ...]
    featured: str
    effects: tuple[Effect, ...]
    _: KW_ONLY
    rulings: tuple[str, ...] = ()
    card_set: CardSet | None = None
    brief: str = ""
    other_slots: ClassVar[Mapping[str, Symbol]] = {}
    _on_top: int = field(init=False, default=0)
    _covered: dict[str, int] = field(init=False, default_factory=dict)
    _uncovered: dict[str, tuple[str, ...]] = field(init=False, default_factory=dict)

    def __post_init__(self) -> None:
        if self.age not in ALL_AGES or self.colour not in COLOURS or self.featured not in ALL_ICONS:
            raise ValueError(f"{self.name} needs an age from 1 to 11, one of {COLOURS} and one of {ALL_ICONS}")
        if len(self.icons) != 4 or not set(self.icons) <= {*ALL_ICONS, "none", *self.other_slots}:
            raise ValueError(f"{self.name} needs four icons, each one of {(*ALL_ICONS, *self.other_slots)} or 'none'")
        kind = f"{self.card_set.name.title()} card" if self.card_set else "card"
        object.__setattr__(self, "back", f"an age {self.age} {kind}")
        object.__setattr__(self, "_on_top", pack(self.icons))
        for splay, slots in UNCOVERED_SLOTS.items():
            self._uncovered[splay] = tuple(self.icons[slot] for slot in slots)
            self._covered[splay] = pack(self._uncovered[splay])
        super().__post_init__()

    def preface(self) -> str:
        """What a subclass prints above the effects."""
        return ""

    def symbols(self) -> tuple[str, ...]:
        """How the four slots are drawn: each as an icon or a key of `other_slots`."""
        return self.icons

    def face(self) -> Face:
        lines = [self.preface(), *map(wording, self.effects)]
        text = " ".join(filter(None, lines))
        return Face(
            self.name,
            ref=self.name,
            colour=self.colour,
            corner=str(self.age),
            icons=self.symbols(),
            featured=self.featured,
            text=text,
        )


def so_many(count: int) -> str:
    return "1 card" if count == 1 else f"{count} cards"


def carries_demand(card: Card) -> bool:
    return any(effect.demand for effect in card.effects)


def bearing(icon: str, cards: Iterable[Card], *, but: str = "") -> list[Card]:
    """The cards on which the icon is printed, `but` for those of one colour."""
    return [card for card in cards if icon in card.icons and card.colour != but]


def lacking(icon: str, cards: Iterable[Card], *, but: str = "") -> list[Card]:
    """The cards on which the icon is not printed, `but` for those of one colour."""
    return [card for card in cards if icon not in card.icons and card.colour != but]


def of_age(cards: Iterable[Card], *ages: int) -> list[Card]:
    """The cards of exactly those ages."""
    return [card for card in cards if card.age in ages]


def highest_age(cards: Iterable[Card]) -> int:
    """The highest age among the cards, or 0 if there are none."""
    return max([card.age for card in cards], default=0)


def highest(cards: Iterable[Card]) -> list[Card]:
    """Every card of the highest age."""
    cards = list(cards)
    return of_age(cards, highest_age(cards))


def lowest(cards: Iterable[Card]) -> list[Card]:
    """Every card of the lowest age."""
    cards = list(cards)
    return of_age(cards, min([card.age for card in cards], default=0))


def distinct_ages(cards: Iterable[Card]) -> int:
    """How many different ages the cards have."""
    return len({card.age for card in cards})


def ages_in(cards: Iterable[Card]) -> list[int]:
    """The different ages that the cards have, lowest first."""
    return sorted({card.age for card in cards})


def of_colour(cards: Iterable[Card], *colours: str) -> list[Card]:
    """The cards of those colours."""
    return [card for card in cards if card.colour in colours]
