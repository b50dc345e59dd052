"""What a card is."""

from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, dataclass, field

from playmat import Component
from playmat.view import Face

COLOURS = ("blue", "red", "green", "yellow", "purple")  # the order in which top cards move (INN-KEY-23)
ICONS = ("castle", "crown", "leaf", "bulb", "factory", "clock")
AGES = range(1, 11)
ACHIEVEMENT_AGES = range(1, 10)
POINTS_PER_AGE = 5  # what an age achievement takes (INN-ACH-1)
UNCOVERED_SLOTS = {"none": (), "left": (3,), "right": (0, 1), "up": (1, 2, 3)}
PLURALS = {icon: f"{icon}s" for icon in ICONS} | {"leaf": "leaves", "factory": "factories"}

# The counts of all six icons are packed into one number, so that one sum adds up a board.
_BITS_PER_ICON = 10
SHIFTS = {icon: _BITS_PER_ICON * index for index, icon in enumerate(ICONS)}
COUNT_MASK = (1 << _BITS_PER_ICON) - 1


def pack(icons: Iterable[str]) -> int:
    return sum(1 << SHIFTS[icon] for icon in icons if icon != "none")


def unpack(counts: int, icon: str) -> int:
    return (counts >> SHIFTS[icon]) & COUNT_MASK


@dataclass(frozen=True, slots=True)
class Effect:
    """One effect. `run` takes the executor; for a demand, the target and then the activating player."""

    text: str
    run: Callable[..., object]
    demand: bool = False


def wording(effect: Effect) -> str:
    return f"Demand: {effect.text}" if effect.demand else effect.text


class Card(Component):
    """`icons` are the top-left, bottom-left, bottom-middle and bottom-right slots; "none" is the picture."""

    age: int
    colour: str
    icons: tuple[str, ...]
    featured: str
    effects: tuple[Effect, ...]
    _: KW_ONLY
    rulings: tuple[str, ...] = ()
    _on_top: int = field(init=False, default=0)
    _covered: dict[str, int] = field(init=False, default_factory=dict)

    def __post_init__(self) -> None:
        if self.age not in AGES or self.colour not in COLOURS or self.featured not in ICONS:
            raise ValueError(f"{self.name} needs an age from 1 to 10, one of {COLOURS} and one of {ICONS}")
        if len(self.icons) != 4 or not set(self.icons) <= {*ICONS, "none"}:
            raise ValueError(f"{self.name} needs four icons, each one of {ICONS} or 'none'")
        object.__setattr__(self, "back", f"an age {self.age} card")
        object.__setattr__(self, "_on_top", pack(self.icons))
        for splay, slots in UNCOVERED_SLOTS.items():
            self._covered[splay] = pack(self.icons[slot] for slot in slots)
        super().__post_init__()

    def face(self) -> Face:
        text = " ".join(map(wording, self.effects))
        return Face(self.name, ref=self.name, colour=self.colour, corner=str(self.age), icons=self.icons, text=text)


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
