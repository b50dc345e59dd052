"""The base set joined with what modules add."""

from dataclasses import dataclass

from playmat import Action, Rules, SetupError

from .._actions.turn import borrow_action, dogma_action, meld_action
from .._model.cards import Card, CardSet, of_age
from .._model.editions import EDITIONS, Edition
from .._model.specials import Special
from .catalogue import base_cards


@dataclass(frozen=True, slots=True)
class Box:
    """What every game of one rule set shares."""

    edition: str
    edition_rules: Edition
    teams: bool
    parleys: bool
    open_stacks: bool
    ages_repeat: bool
    """Whether any age can have several achievements."""
    usual_prices: bool
    """Whether no module changes the score or the price of an achievement."""
    cards: tuple[Card, ...]
    cards_by_age: dict[int, list[Card]]
    """The base cards."""
    sets: dict[CardSet | None, dict[int, list[Card]]]
    """The cards of each set, by age. The first is None, the base set."""
    specials: tuple[Special, ...]
    added_specials: tuple[Special, ...]
    tests_everybody: bool
    """Whether any change at all might earn anybody a special achievement."""
    melds: dict[Card, Action]
    dogmas: dict[Card, Action]
    borrows: dict[Card, Action]
    late_cards: frozenset[Card]
    """Those with a clock or of age 8 or more, without which no top card decides a special achievement."""

    @property
    def achievements(self) -> list[int | str]:
        """Those laid out at the start: the ages, lowest first, and then the names of the special ones."""
        return [*self.edition_rules.achievement_ages, *(special.name for special in self.specials)]

    @property
    def repeating_ages(self) -> list[int]:
        """The ages that can have more than one achievement."""
        ages = self.edition_rules.ages
        if self.ages_repeat:
            return list(ages)
        return [ages[-1]] if self.edition_rules.chains else []


def make_box(rules: Rules) -> Box:
    edition = EDITIONS[rules.options["edition"]]
    if rules.options["open_stacks"] and edition.open_stacks == "never":
        raise SetupError(f"The {edition.name} edition never lets opponents look through a stack (INN-ED-3).")
    cards = _all_cards(rules, edition)
    rules.add(cards)
    added = tuple(special for specials in rules.hooks.innovation_achievements(rules=rules) for special in specials)
    sets = {
        card_set: _by_age(cards, card_set, edition)
        for card_set in dict.fromkeys([None, *(card.card_set for card in cards)])
    }
    parleys = edition.parleys and not rules.options["teams"]
    return Box(
        edition=edition.name,
        edition_rules=edition,
        teams=rules.options["teams"],
        parleys=parleys,
        open_stacks=rules.options["open_stacks"] or edition.open_stacks == "always",
        ages_repeat=bool(rules.hooks.innovation_ages_repeat(rules=rules)),
        usual_prices=rules.hooks.in_use.isdisjoint(["innovation_score", "innovation_price"]),
        cards=cards,
        cards_by_age=sets[None],
        sets=sets,
        specials=(*edition.specials, *added),
        added_specials=added,
        tests_everybody=any(special.by_slots is None for special in added),
        melds={card: meld_action(card) for card in cards},
        dogmas={card: dogma_action(card) for card in cards},
        borrows={card: borrow_action(card) for card in cards if parleys},
        late_cards=frozenset(card for card in cards if "clock" in card.icons or card.age >= 8),
    )


def _all_cards(rules: Rules, edition: Edition) -> tuple[Card, ...]:
    by_name = {card.name: card for card in base_cards(edition.name)}
    for added in rules.hooks.innovation_cards(rules=rules):
        by_name |= {card.name: card for card in added}
    for card in by_name.values():
        if card.age not in edition.ages:
            raise SetupError(f"{card} is of age {card.age}, for which the {edition.name} edition has no pile.")
    return tuple(sorted(by_name.values(), key=lambda card: card.age))


def _by_age(cards: tuple[Card, ...], card_set: CardSet | None, edition: Edition) -> dict[int, list[Card]]:
    """A set has the piles of the ages that it has cards of."""
    own = [card for card in cards if card.card_set == card_set]
    return {age: of_age(own, age) for age in edition.ages if card_set is None or of_age(own, age)}
