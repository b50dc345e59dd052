"""The keywords that move given cards, and those that splay."""

from collections.abc import Iterable, Sequence

from playmat import Zone

from .cards import COLOURS, Card, so_many
from .specials import MONUMENT_TALLY
from .tableau import Tableau, module_zones

Destination = Zone[Card] | dict[str, Zone[Card]]
"""A hand, a score pile, a board or a module's zone."""


def _is_module_zone(player: Tableau, zone: Destination) -> bool:
    return not any(zone is each.hand or zone is each.score_pile or zone is each.board for each in player.around())


class Mover(Tableau):
    """A keyword takes its card from wherever this player has it."""

    def _zone_of(self, card: Card) -> Zone[Card]:
        if card in self.hand:
            return self.hand
        if card in self.score_pile:
            return self.score_pile
        stack = self.board[card.colour]
        if card in stack:
            return stack
        return next((zone for zone in module_zones(self).values() if card in zone), stack)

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

    def _lift(self, card: Card, target: Zone[Card], say: str) -> None:
        """Takes a card out of play, and leaves it to the caller to note the change."""
        self.game.move(card, self._zone_of(card), target, say)
        self._tops = None
        if len(self.board[card.colour]) < 2:
            self.splays[card.colour] = "none"

    def _clear_into(self, target: Zone[Card]) -> None:
        """Takes the hand, the board and the score pile out of play."""
        for zone in (self.hand, self.score_pile, *self.board.values()):
            self.game.draw(zone, target, len(zone), say="")
        self.splays = dict.fromkeys(COLOURS, "none")
        self._tops = None

    def _deck(self, age: int, cause: str = "effect") -> Zone[Card]:
        game = self.game
        if age < 1:
            age = 1
        while age <= 10:
            if deck := game.decks[age]:
                break
            age += 1
        else:
            deck = self._last_deck(age)
        if "innovation_pile" in game.hooks.in_use:
            return game.hooks.innovation_pile(player=self, age=age, cause=cause) or deck
        return deck

    def _last_deck(self, age: int) -> Zone[Card]:
        game = self.game
        if age == 11 and game.deck_11:
            return game.deck_11
        game.log("{} must draw above age {} ({})", self, game.edition.ages[-1], game.edition.cite("INN-END-3"))
        game.end_on_points()

    def draw(self, age: int, count: int = 1, cause: str = "effect") -> None:
        """Draws cards into the hand, moving up past empty piles. Modules that choose the pile are told the `cause`."""
        say = "{taker} draws {card} as the share bonus" if cause == "share" else "{taker} draws {card}"
        for _ in range(count):
            deck = self._deck(age, cause)
            self._move(deck[0], deck, self.hand, say)

    def draw_into(self, zone: Zone[Card], age: int, say: str = "{taker} draws {card}") -> Card:
        """Draws into the hand or a module's zone of this player's. `say` is the log's sentence, as for `game.move`."""
        deck = self._deck(age)
        card = deck[0]
        self._move(card, deck, zone, say)
        self.game.changed(self)
        return card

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
        if "innovation_melded" in self.game.hooks.in_use:
            self.game.hooks.innovation_melded(player=self, card=card)
        return card

    def draw_and_tuck(self, age: int) -> Card:
        deck = self._deck(age)
        card = deck[0]
        self._tuck(card, deck, "{taker} draws and tucks {card}")
        return card

    def draw_and_score(self, age: int, count: int = 1) -> None:
        for _ in range(count):
            deck = self._deck(age)
            self._score(deck[0], deck, "{taker} draws and scores {card}")

    def meld(self, card: Card) -> None:
        self._move(card, self._zone_of(card), self.board[card.colour], "{taker} melds {card}")
        if "innovation_melded" in self.game.hooks.in_use:
            self.game.hooks.innovation_melded(player=self, card=card)

    def tuck(self, card: Card) -> None:
        self._tuck(card, self._zone_of(card), "{taker} tucks {card}")

    def _tuck(self, card: Card, source: Zone[Card], say: str) -> None:
        self.tucked += 1
        self._move(card, source, self.board[card.colour], say, bottom=True)
        if "innovation_tucked" in self.game.hooks.in_use:
            self.game.hooks.innovation_tucked(player=self, card=card)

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
        game = self.game
        source = self._zone_of(card)
        say = "{giver} returns {card}" if source is self.hand else "{card} is returned from {source}"
        game._handed_over.append(card)
        self._move(card, source, game.supply(card.age, card.card_set), say, bottom=True, shown=shown)

    def place(self, card: Card, zone: Zone[Card], say: str, *, shown: bool = False) -> None:
        """Puts the card on a pile, or in a module's zone of this player's. `say` is as for `draw_into`."""
        self._move(card, self._zone_of(card), zone, say, shown=shown)
        self.game.changed(self)

    def transfer(self, cards: Iterable[Card], to: Destination) -> list[Card]:
        """Moves this player's cards to anybody's hand, score pile, board or other zone, and returns them."""
        game = self.game
        moved = list(cards)
        for card in moved:
            target = to[card.colour] if isinstance(to, dict) else to
            for taker in game.players:
                if taker.board is to:
                    taker._tops = None
                    game._check_everyone = True  # two boards change at one instant (INN-SPECIAL-10)
            if game.box.added_specials and _is_module_zone(self, to):
                game._check_everyone = True  # a special achievement may count what lies there
            game._handed_over.append(card)
            self._move(card, self._zone_of(card), target, "{card} is transferred from {source} to {target}")
        return moved

    def exchange(self, mine: Iterable[Card], other: "Mover", theirs: Iterable[Card], zone: str) -> None:
        """Swaps cards of this player's `zone`, "hand" or "score_pile", for cards of another's."""
        theirs = list(theirs)
        self.transfer(mine, getattr(other, zone))
        other.transfer(theirs, getattr(self, zone))

    def junk(self, card: Card, *, shown: bool = False) -> None:
        self._move(card, self._zone_of(card), self.game.junk, "{card} is junked from {source}", shown=shown)

    def junk_pile(self, age: int) -> None:
        """Junks what the base pile of exactly that age holds."""
        game = self.game
        pile = game.supply(age)
        if pile:
            game.log("{} junks the age {} pile, which holds {}", self, age, so_many(len(pile)))
            game.draw(pile, game.junk, len(pile), say="")
            game.changed()

    def reveal(self, card: Card) -> None:
        self.game.reveal([card], "{} reveals {}", self)
        if self.game.edition.revealing_is_a_change:
            self.game.changed()

    def show_hand(self) -> None:
        """Shows the hand as proof, which is no change (INN-INFO-7, INN-SHARE-4)."""
        if self.hand:
            self.game.reveal(self.hand, "{} shows the hand as proof: {}", self)

    def splay(self, colour: str, direction: str) -> bool:
        """Splays a stack, or with "none" unsplays it, and says whether that altered anything."""
        if not self.can_splay(colour, direction):
            return False
        game = self.game
        self.splays[colour] = direction
        self._tops = None
        game.log("{} unsplays {}" if direction == "none" else "{} splays {} {}", self, colour, direction)
        game.changed(self)
        if "innovation_splayed" in game.hooks.in_use:
            game.hooks.innovation_splayed(player=self, colour=colour, direction=direction)
        return True

    def rearrange(self, colour: str, cards: Sequence[Card]) -> None:
        """Gives a stack a new order, top first."""
        if list(cards) != self.board[colour]:
            self.game.reorder(self.board[colour], cards)
            self._tops = None
            self.game.log("{} rearranges {}, with {} on top", self, colour, cards[0])
            self.game.changed(self)
