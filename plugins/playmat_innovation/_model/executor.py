"""The keywords in which cards are written."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from operator import attrgetter
from typing import NamedTuple, NoReturn

from playmat import Zone

from .cards import COLOURS, Card, of_age
from .specials import MONUMENT_TALLY, within_reach
from .tableau import Tableau, age_of

Destination = Zone[Card] | dict[str, Zone[Card]]
"""A hand, a score pile or a board."""

colour_of = attrgetter("colour")


class Executor(Tableau):
    """A player, as effects see one. A keyword takes its card from wherever this player has it."""

    def _zone_of(self, card: Card) -> Zone[Card]:
        if card in self.hand:
            return self.hand
        return self.score_pile if card in self.score_pile else self.board[card.colour]

    def _move(
        self, card: Card, source: Zone[Card], target: Zone[Card], say: str, bottom: bool = False, shown: bool = False
    ) -> None:
        game = self.game
        stack = self.board[card.colour]
        game.move(card, source, target, say, bottom, shown)
        if source is stack or target is stack:
            self._tops = None
            if len(stack) < 2:
                self.splays[card.colour] = "none"
            game.changed(self)
        elif game._check_everyone:
            game.changed()
        else:
            game._changes += 1

    def _deck(self, age: int) -> Zone[Card]:
        age = age or 1
        while age <= 10:
            if deck := self.game.decks[age]:
                return deck
            age += 1
        self.game.log("{} must draw above age 10 (INN-END-3)", self)
        self.game.end_on_points()

    def draw(self, age: int, count: int = 1) -> None:
        """Draws cards into the hand, moving up past empty piles."""
        for _ in range(count):
            deck = self._deck(age)
            self._move(deck[0], deck, self.hand, "{taker} draws {card}")

    def draw_and_reveal(self, age: int) -> Card:
        """The card ends in the hand."""
        deck = self._deck(age)
        card = deck[0]
        self._move(card, deck, self.hand, "{taker} draws and reveals {card}", shown=True)
        return card

    def draw_and_meld(self, age: int) -> Card:
        deck = self._deck(age)
        card = deck[0]
        self._move(card, deck, self.board[card.colour], "{taker} draws and melds {card}")
        return card

    def draw_and_tuck(self, age: int) -> Card:
        deck = self._deck(age)
        card = deck[0]
        self.tucked += 1
        self._move(card, deck, self.board[card.colour], "{taker} draws and tucks {card}", bottom=True)
        return card

    def draw_and_score(self, age: int, count: int = 1) -> None:
        for _ in range(count):
            deck = self._deck(age)
            self._score(deck[0], deck, "{taker} draws and scores {card}")

    def meld(self, card: Card) -> None:
        self._move(card, self._zone_of(card), self.board[card.colour], "{taker} melds {card}")

    def tuck(self, card: Card) -> None:
        self.tucked += 1
        self._move(card, self._zone_of(card), self.board[card.colour], "{taker} tucks {card}", bottom=True)

    def score(self, card: Card, *, shown: bool = False) -> None:
        """`shown` scores a hand card in everybody's sight."""
        self._score(card, self._zone_of(card), "{taker} scores {card}", shown)

    def _score(self, card: Card, source: Zone[Card], say: str, shown: bool = False) -> None:
        self.scored += 1
        self._move(card, source, self.score_pile, say, shown=shown)
        if self.scored >= MONUMENT_TALLY:
            self.game.changed(self)

    def return_card(self, card: Card, *, shown: bool = False) -> None:
        """Puts the card under its supply pile."""
        source = self._zone_of(card)
        say = "{giver} returns {card}" if source is self.hand else "{card} is returned from {source}"
        self.game._handed_over += 1
        self._move(card, source, self.game.decks[card.age], say, bottom=True, shown=shown)

    def transfer(self, cards: Iterable[Card], to: Destination) -> list[Card]:
        """Moves this player's cards to anybody's hand, score pile or board, and returns them."""
        game = self.game
        moved = list(cards)
        for card in moved:
            target = to[card.colour] if isinstance(to, dict) else to
            for taker in game.players:
                if taker.board is to:
                    taker._tops = None
                    game._check_everyone = True  # two boards change at one instant (INN-SPECIAL-10)
            game._handed_over += 1
            self._move(card, self._zone_of(card), target, "{card} is transferred from {source} to {target}")
        return moved

    def exchange(self, mine: Iterable[Card], other: "Executor", theirs: Iterable[Card], zone: str) -> None:
        """Swaps cards of this player's `zone`, "hand" or "score_pile", for cards of another's."""
        theirs = list(theirs)
        self.transfer(mine, getattr(other, zone))
        other.transfer(theirs, getattr(self, zone))

    def may_exchange_own(self, from_hand: Iterable[Card], from_score: Iterable[Card], prompt: str) -> None:
        """Offers to swap hand cards for score cards."""
        from_hand = list(from_hand)
        from_score = list(from_score)
        if (from_hand or from_score) and self.confirm(prompt):
            self.transfer(from_hand, self.score_pile)
            self.transfer(from_score, self.hand)

    def reveal(self, card: Card) -> None:
        self.game.reveal([card], "{} reveals {}", self)
        self.game.changed()

    def show_hand(self) -> None:
        """Shows the hand as proof, which is no change (INN-INFO-7, INN-SHARE-4)."""
        if self.hand:
            self.game.reveal(self.hand, "{} shows the hand as proof: {}", self)

    def _can_splay(self, colour: str, direction: str) -> bool:
        return len(self.board[colour]) > 1 and self.splays[colour] != direction

    def splay(self, colour: str, direction: str) -> None:
        """Splays a stack, or with "none" unsplays it, if that alters anything."""
        if self._can_splay(colour, direction):
            self.splays[colour] = direction
            self._tops = None
            self.game.log("{} unsplays {}" if direction == "none" else "{} splays {} {}", self, colour, direction)
            self.game.changed(self)

    def may_splay(self, direction: str, *colours: str) -> None:
        """Offers to splay one of the colours; with none named, any colour."""
        possible = [colour for colour in colours or COLOURS if self._can_splay(colour, direction)]
        if not possible:
            return
        if len(colours) == 1:
            if self.confirm(f"Splay {colours[0]} {direction}?"):
                self.splay(colours[0], direction)
        elif colour := self.may_choose(possible, f"Splay a colour {direction}"):
            self.splay(colour, direction)

    def rearrange(self, colour: str, cards: Sequence[Card]) -> None:
        """Gives a stack a new order, top first."""
        if list(cards) != self.board[colour]:
            self.game.reorder(self.board[colour], cards)
            self._tops = None
            self.game.log("{} rearranges {}, with {} on top", self, colour, cards[0])
            self.game.changed(self)

    def claim(self, achievement: int | str) -> None:
        """Takes an achievement if it is still available."""
        game = self.game
        if achievement in game.achievements:
            game.achievements.remove(achievement)
            self.achievements.append(achievement)
            game._changes += 1
            game.log("{} achieves age {}" if isinstance(achievement, int) else "{} claims {}", self, achievement)
            if self.team_achievements >= game.goal:
                game.finish(self.team, "achievements")

    def win(self) -> NoReturn:
        """Wins by the card that is being executed."""
        self.game.finish(self.team, self.game.cause)

    def execute(self, card: Card) -> None:
        """Runs a card's non-demand effects, unshared (INN-KEY-17)."""
        game = self.game
        outer = game._demand_moved
        game._demand_moved = False
        with game.caused_by(card):
            for number, effect in enumerate(card.effects, 1):
                if not effect.demand:
                    game.log("{} executes effect {} of {}, unshared", self, number, card)
                    effect.run(self)
        game._demand_moved = outer

    @property
    def demand_moved(self) -> bool:
        """Whether this card's demand transferred or returned a card (INN-DOGMA-18)."""
        return self.game._demand_moved

    def pick(self, cards: Sequence[Card], prompt: str) -> Card | None:
        """A compulsory choice; None if there is nothing to choose."""
        return self.choose(cards, prompt) if cards else None

    def pick_highest(self, cards: Sequence[Card], count: int, prompt: str) -> list[Card]:
        """So many cards from the highest age down, asking only about ties."""
        if len(cards) <= count:
            return list(cards)
        cut_off = sorted(map(age_of, cards))[-count]
        sure = [card for card in cards if card.age > cut_off]
        return list(self.picks(of_age(cards, cut_off), prompt, count - len(sure), sure=sure))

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
    ) -> list[Card]:
        """Returns all the cards, or `least` to `most` of them, in a chosen order. With `may`, none is an answer."""
        on_board = len(cards) > 1 and cards[0] in self.board[cards[0].colour]
        order = True if on_board and within_reach(self, cards) else age_of
        return self._each(self.return_card, cards, prompt, least, most, may, order)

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

    def score_cards(self, cards: Sequence[Card], prompt: str = "", count: int | None = None) -> None:
        """Scores all the cards, in the order given, or so many that the player picks."""
        self._each(self.score, cards, prompt, count, most=None, optional=False, order=False)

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
            return []
        done = []
        for card in self.picks(cards, prompt, least, most, optional=optional, order=order):
            keyword(card)
            done.append(card)
        return done

    def return_score_cards(
        self, owners: Iterable["Executor"], prompt: str, count: int | None = None, age: int = 0
    ) -> None:
        """Returns cards from score piles: all, or so many. Other players' are picked by owner and age (INN-INFO-9)."""
        options = [
            _ScoreCard(owner, card.age, known=card if owner is self else None)
            for owner in owners
            for card in owner.score_pile
            if age == 0 or card.age == age
        ]
        for pick in self.picks(options, prompt, count, order=age_of):
            card = pick.known or self.game.pick_unseen(of_age(pick.owner.score_pile, pick.age))
            pick.owner.return_card(card)


class _ScoreCard(NamedTuple):
    """A score card as the player who picks it sees it: another's shows only its age."""

    owner: Executor
    age: int
    known: Card | None

    def __str__(self) -> str:
        return str(self.known) if self.known else f"{self.owner} {self.age}"
