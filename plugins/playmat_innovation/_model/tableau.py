"""What a player has, and what can be read from it."""

from collections.abc import Sequence
from operator import attrgetter
from typing import TYPE_CHECKING, Self

from playmat import Player, Zone

from .cards import COLOURS, COUNT_MASK, POINTS_PER_AGE, SHIFTS, Card, unpack

if TYPE_CHECKING:
    from .._game import Innovation

age_of = attrgetter("age")


class Tableau(Player):
    """A hand, a board, a score pile and achievements."""

    game: "Innovation"
    hand: Zone[Card] = Zone("owner")
    score_pile: Zone[Card] = Zone("owner")
    board: dict[str, Zone[Card]] = {colour: Zone(label=f"{colour} stack") for colour in COLOURS}
    splays: dict[str, str] = dict.fromkeys(COLOURS, "none")
    achievements: list[int | str] = []
    tucked: int = 0
    scored: int = 0
    opening: Card | None = None

    # What the board shows is asked for far more often than it changes.
    _tops: tuple[Card, ...] | None = None
    _icons: int = 0
    _age: int = 0
    _slots: tuple[tuple[str, ...], ...] | None = None

    def _look_at_board(self) -> tuple[Card, ...]:
        tops = []
        icons = age = 0
        for colour, stack in self.board.items():
            if stack:
                top = stack[0]
                tops.append(top)
                icons += top._on_top
                if top.age > age:
                    age = top.age
                splay = self.splays[colour]
                if splay != "none":
                    for card in stack[1:]:
                        icons += card._covered[splay]
        self._icons = icons
        self._age = age
        self._slots = None
        self._tops = tuple(tops)
        return self._tops

    @property
    def tops(self) -> tuple[Card, ...]:
        """The top cards."""
        return self._look_at_board() if self._tops is None else self._tops

    @property
    def bottoms(self) -> tuple[Card, ...]:
        """The bottom cards."""
        return tuple(stack[-1] for stack in self.board.values() if stack)

    @property
    def age(self) -> int:
        """The age of the highest top card, or 0."""
        if self._tops is None:
            self._look_at_board()
        return self._age

    @property
    def points(self) -> int:
        """The score, with what modules add."""
        points: int = sum(map(age_of, self.score_pile))
        if "innovation_score" in self.game.hooks.in_use:
            for lines in self.game.hooks.innovation_score(player=self):
                points += sum(lines.values())
        return points

    def price(self, age: int) -> int:
        """The points that an achievement of that age takes."""
        if "innovation_price" in self.game.hooks.in_use:
            price: int | None = self.game.hooks.innovation_price(player=self, age=age)
            if price is not None:
                return price
        return POINTS_PER_AGE * age

    def eligible(self, age: int) -> bool:
        """Whether the score and the top cards are enough for an achievement of that age."""
        return self.age >= age and self.points >= self.price(age)

    def claimable(self, points: int) -> list[int]:
        """The ages of the available achievements that so many points, and the top cards, are enough for."""
        ages = [age for age in dict.fromkeys(self.game.achievements) if isinstance(age, int)]
        return [age for age in ages if self.age >= age and points >= self.price(age)]

    def shows(self, icon: str) -> int:
        """How many of the icon are visible on the board."""
        if self._tops is None:
            self._look_at_board()
        return (self._icons >> SHIFTS[icon]) & COUNT_MASK

    def colours_showing(self, icon: str) -> int:
        """How many stacks have the icon visible."""
        return sum(
            icon in stack[0].icons or any(unpack(card._covered[self.splays[colour]], icon) for card in stack[1:])
            for colour, stack in self.board.items()
            if stack
        )

    @property
    def slots_shown(self) -> tuple[tuple[str, ...], ...]:
        """For each colour, what the visible slots hold."""
        if self._tops is None:
            self._look_at_board()
        if self._slots is None:
            self._slots = tuple(visible_slots(stack, self.splays[colour]) for colour, stack in self.board.items())
        return self._slots

    def cards_showing(self, slot: str, *colours: str) -> list[Card]:
        """The cards on which such a slot is visible, top first, in those stacks or else in all."""
        cards = []
        for colour in colours or COLOURS:
            stack = self.board[colour]
            splay = self.splays[colour]
            if stack and slot in stack[0].icons:
                cards.append(stack[0])
            if splay != "none":
                cards += [card for card in stack[1:] if slot in card._uncovered[splay]]
        return cards

    def can_splay(self, colour: str, direction: str) -> bool:
        """Whether that splay would alter the stack."""
        return len(self.board[colour]) > 1 and self.splays[colour] != direction

    def splayed(self, *directions: str) -> list[str]:
        """The colours that are splayed in one of the directions."""
        return [colour for colour, splay in self.splays.items() if splay in directions]

    def top_age(self, colour: str) -> int:
        """The age of the top card of that colour, or 0."""
        stack = self.board[colour]
        return stack[0].age if stack else 0

    @property
    def team(self) -> tuple[Self, ...]:
        """This player and any teammate."""
        return self.around()[::2] if self.game.box.teams else (self,)

    @property
    def opponents(self) -> tuple[Self, ...]:
        """The other players but for a teammate, clockwise."""
        opponents = self.around()[1::2] if self.game.box.teams else self.around()[1:]
        return self._still_in(opponents) if self.game.losers else opponents

    @property
    def others(self) -> tuple[Self, ...]:
        """Whom "another player" means: in the first edition, not a teammate (INN-ED-4)."""
        if self.game.box.teams and not self.game.edition.teammate_is_another_player:
            return self.opponents
        return self._still_in(self.around()[1:])

    @property
    def everybody(self) -> tuple[Self, ...]:
        """All who have not lost, clockwise, starting with this player."""
        return self._still_in(self.around())

    @property
    def distant(self) -> tuple[Self, ...]:
        """Those who are not this player's neighbours, where that matters (INN4-PARLEY-1)."""
        return self.everybody[2:-1] if self.game.box.parleys else ()

    def _still_in(self, players: tuple[Self, ...]) -> tuple[Self, ...]:
        if not self.game.losers:
            return players
        return tuple(player for player in players if player not in self.game.losers)

    @property
    def team_achievements(self) -> int:
        return sum(len(player.achievements) for player in self.team)

    @property
    def team_points(self) -> int:
        return sum(player.points for player in self.team)


def next_draw(player: Tableau) -> int | None:
    """The age of the card that the Draw action would take, if any is left."""
    game = player.game
    lowest = player.age
    return next((age for age in game.edition.ages if age >= lowest and game.supply(age)), None)


def visible_slots(stack: Sequence[Card], splay: str) -> tuple[str, ...]:
    slots = tuple(stack[0].icons) if stack else ()
    if splay != "none":
        for card in stack[1:]:
            slots += card._uncovered[splay]
    return slots


def module_zones(player: Tableau) -> dict[str, Zone[Card]]:
    """The zones that modules give the player, by name."""
    added = player.game.hooks.innovation_zones(player=player)
    return {name: zone for zones in added for name, zone in zones.items()}
