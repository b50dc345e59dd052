"""The keywords that ask the player, and those that execute cards."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from operator import attrgetter
from typing import Any, NamedTuple

from .achieving import Achiever
from .cards import COLOURS, Card, of_age
from .moving import Destination
from .specials import within_reach
from .tableau import age_of

colour_of = attrgetter("colour")
back_of = attrgetter("back")  # cards with one back go to one pile


class Executor(Achiever):
    """A player, as effects see one. A keyword takes its card from wherever this player has it."""

    def execute(self, card: Card) -> None:
        """Runs a card's non-demand effects, unshared (INN-KEY-17)."""
        game = self.game
        if game._nested and game.edition.chains:
            self._earn_chain()
        with self._afresh(card):
            game._nested = True
            for number, effect in enumerate(card.effects, 1):
                if not effect.demand:
                    game.log("{} executes effect {} of {}, unshared", self, number, card)
                    effect.run(self)

    def free_dogma(self, card: Card) -> None:
        """Takes a whole Dogma action with the card, which costs none of the turn's actions."""
        with self._afresh(card):
            self.game._dogma(self, card)

    @contextmanager
    def _afresh(self, card: Card) -> Iterator[None]:
        """Runs another card with nothing to remember, and then goes back to the present one."""
        game = self.game
        outer = _Running(game.cause, game._demand_cards, game._memory, game._nested)
        game.cause = card.name
        game._demand_cards = ()
        game._memory = {}
        game._nested = False
        try:
            yield
        finally:
            game.cause, game._demand_cards, game._memory, game._nested = outer

    @property
    def demand_moved(self) -> bool:
        """Whether this card's demand transferred or returned a card (INN-DOGMA-18)."""
        return bool(self.game._demand_cards)

    @property
    def demand_cards(self) -> tuple[Card, ...]:
        """The cards that this card's demand transferred or returned, over all its targets."""
        return self.game._demand_cards

    @property
    def memory(self) -> dict[str, Any]:
        """This player's notes for one Dogma action. A card that is executed for oneself starts with none."""
        return self.game._memory.setdefault(self.seat, {})

    def name_age(self, prompt: str) -> int:
        """Asks for any of the edition's ages, and tells everybody."""
        age = self.choose(self.game.edition.ages, prompt)
        self.game.log("{} names age {}", self, age)
        return age

    def may_splay(self, direction: str, *colours: str) -> bool:
        """Offers to splay one of the colours, or with none named any colour, and says whether one was splayed."""
        possible = [colour for colour in colours or COLOURS if self.can_splay(colour, direction)]
        if not possible:
            return False
        if len(colours) == 1:
            return self.confirm(f"Splay {colours[0]} {direction}?") and self.splay(colours[0], direction)
        colour = self.may_choose(possible, f"Splay a colour {direction}")
        return colour is not None and self.splay(colour, direction)

    def may_exchange_own(self, from_hand: Iterable[Card], from_score: Iterable[Card], prompt: str) -> None:
        """Offers to swap hand cards for score cards."""
        from_hand = list(from_hand)
        from_score = list(from_score)
        if (from_hand or from_score) and self.confirm(prompt):
            self.transfer(from_hand, self.score_pile)
            self.transfer(from_score, self.hand)

    def pick(self, cards: Sequence[Card], prompt: str) -> Card | None:
        """A compulsory choice; None if there is nothing to choose."""
        return self.choose(cards, prompt) if cards else None

    def pick_highest(self, cards: Sequence[Card], count: int, prompt: str) -> list[Card]:
        """So many cards from the highest age down, asking only about ties."""
        if len(cards) <= count:
            return list(cards)
        cut_off = sorted(map(age_of, cards))[-count]
        sure = [card for card in cards if card.age > cut_off]
        tied = of_age(cards, cut_off)
        if len(sure) + len(tied) == count:  # The backs show that there is no choice.
            return sure + tied
        return list(self.picks(tied, prompt, count - len(sure), sure=sure))

    def give(self, cards: Sequence[Card], to: Destination, prompt: str, count: int = 1) -> list[Card]:
        """Picks and transfers so many of the cards, as far as there are enough, and returns them."""
        if not cards:
            return []
        given = []
        for card in self.picks(cards, prompt, count):
            given += self.transfer([card], to)
        return given

    def return_cards(
        self,
        cards: Sequence[Card],
        prompt: str,
        least: int | None = None,
        most: int | None = None,
        *,
        may: bool = False,
        shown: bool = False,
    ) -> list[Card]:
        """Returns all the cards, or `least` to `most` of them, in a chosen order. With `may`, none is an answer."""
        on_board = len(cards) > 1 and cards[0] in self.board[cards[0].colour]
        order = True if on_board and within_reach(self, cards) else back_of
        keyword = partial(self.return_card, shown=True) if shown else self.return_card
        return self._each(keyword, cards, prompt, least, most, may, order)

    def meld_cards(
        self,
        cards: Sequence[Card],
        prompt: str,
        least: int | None = None,
        most: int | None = None,
        *,
        may: bool = False,
    ) -> list[Card]:
        """Melds cards, counted as for `return_cards`."""
        order = True if least is None and len(cards) > 1 and within_reach(self, cards) else colour_of
        return self._each(self.meld, cards, prompt, least, most, may, order)

    def tuck_cards(
        self,
        cards: Sequence[Card],
        prompt: str,
        least: int | None = None,
        most: int | None = None,
        *,
        may: bool = False,
    ) -> list[Card]:
        """Tucks cards, counted as for `return_cards`."""
        return self._each(self.tuck, cards, prompt, least, most, may, colour_of)

    def score_cards(self, cards: Sequence[Card], prompt: str = "", count: int | None = None) -> list[Card]:
        """Scores all the cards, in the order given, or so many that the player picks."""
        return self._each(self.score, cards, prompt, count, most=None, optional=False, order=False)

    def _each(
        self,
        keyword: Callable[[Card], None],
        cards: Sequence[Card],
        prompt: str,
        least: int | None,
        most: int | None,
        optional: bool,
        order: bool | Callable[[Card], Hashable],
    ) -> list[Card]:
        if not cards:
            # One who may decline is asked even if no hidden card fits.
            may_decline = optional or least == 0
            if not may_decline or cards is self.hand or cards is self.score_pile:
                return []
        done = []
        for card in self.picks(cards, prompt, least, most, optional=optional, order=order):
            keyword(card)
            done.append(card)
        return done

    def return_score_cards(
        self, owners: Iterable["Executor"], prompt: str, count: int | None = None, age: int = 0
    ) -> None:
        """Returns cards from score piles: all, or so many. Other players' are picked by their backs (INN-INFO-9)."""
        options = [option for owner in owners for option in self._score_cards_of(owner, age)]
        for pick in self.picks(options, prompt, count, order=back_of):
            pick.owner.return_card(pick.card())

    def pick_score_card(self, owner: "Executor", prompt: str, age: int = 0) -> Card | None:
        """Picks one of the owner's score cards, of one `age` if given, by its back; None if there is none."""
        options = self._score_cards_of(owner, age)
        return self.choose(options, prompt).card() if options else None

    def _score_cards_of(self, owner: "Executor", age: int) -> list["_ScoreCard"]:
        options = []
        for card in of_age(owner.score_pile, age) if age else owner.score_pile:
            if owner is self:
                options.append(_ScoreCard(owner, card.back, card.name, known=card))
            else:
                options.append(_ScoreCard(owner, card.back, unseen_name(owner, card), known=None))
        return options


def unseen_name(owner: Executor, card: Card) -> str:
    """How moves write another player's score card."""
    name = f"{owner} {card.age}"
    return f"{name} {card.card_set.name}" if card.card_set else name


class _Running(NamedTuple):
    """What the game remembers of the card that is being executed."""

    cause: str
    demand_cards: tuple[Card, ...]
    memory: dict[int, dict[str, Any]]
    nested: bool


class _ScoreCard(NamedTuple):
    """A score card as the player who picks it sees it: another's shows only its back."""

    owner: Executor
    back: str
    text: str
    known: Card | None

    def __str__(self) -> str:
        return self.text

    def card(self) -> Card:
        alike = [card for card in self.owner.score_pile if card.back == self.back]
        return self.known or self.owner.game.pick_unseen(alike)
