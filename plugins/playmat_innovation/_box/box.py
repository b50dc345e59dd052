"""The base set joined with what modules add."""

from dataclasses import dataclass

from playmat import Action, Rules

from .._actions.turn import dogma_action, meld_action
from .._model.cards import ACHIEVEMENT_AGES, AGES, Card, of_age
from .._model.specials import SPECIALS, Special
from .catalogue import base_cards


@dataclass(frozen=True, slots=True)
class Box:
    """What every game of one rule set shares."""

    edition: str
    teams: bool
    cards: tuple[Card, ...]
    cards_by_age: dict[int, list[Card]]
    specials: tuple[Special, ...]
    melds: dict[Card, Action]
    dogmas: dict[Card, Action]
    late_cards: frozenset[Card]
    """Those with a clock or of age 8 or more, without which no top card decides a special achievement."""

    @property
    def achievements(self) -> list[int | str]:
        """All of them: the ages, lowest first, and then the names of the special ones."""
        return [*ACHIEVEMENT_AGES, *(special.name for special in self.specials)]


def make_box(rules: Rules) -> Box:
    edition = rules.options["edition"]
    by_name = {card.name: card for card in base_cards(edition)}
    for added in rules.hooks.innovation_cards(rules=rules):
        by_name |= {card.name: card for card in added}
    cards = tuple(sorted(by_name.values(), key=lambda card: card.age))
    specials = list(SPECIALS)
    for added in rules.hooks.innovation_achievements(rules=rules):
        specials += added
    rules.add(cards)
    return Box(
        edition=edition,
        teams=rules.options["teams"],
        cards=cards,
        cards_by_age={age: of_age(cards, age) for age in AGES},
        specials=tuple(specials),
        melds={card: meld_action(card) for card in cards},
        dogmas={card: dogma_action(card) for card in cards},
        late_cards=frozenset(card for card in cards if "clock" in card.icons or card.age >= 8),
    )
