"""What a player has, and what can be read from it."""

from operator import attrgetter
from typing import TYPE_CHECKING, Self

from playmat import Player, Zone

from .cards import COLOURS, COUNT_MASK, SHIFTS, Card, unpack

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
        self._tops = tuple(tops)
        return self._tops

    @property
    def tops(self) -> tuple[Card, ...]:
        """The top cards."""
        return self._look_at_board() if self._tops is None else self._tops

    @property
    def age(self) -> int:
        """The age of the highest top card, or 0."""
        if self._tops is None:
            self._look_at_board()
        return self._age

    @property
    def points(self) -> int:
        """The score."""
        return sum(map(age_of, self.score_pile))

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
        return self.around()[1::2] if self.game.box.teams else self.around()[1:]

    @property
    def others(self) -> tuple[Self, ...]:
        """Whom "another player" means: in the first edition, not a teammate (INN-ED-4)."""
        return self.opponents if self.game.box.edition == "first" else self.around()[1:]

    @property
    def team_achievements(self) -> int:
        return sum(len(player.achievements) for player in self.team)

    @property
    def team_points(self) -> int:
        return sum(player.points for player in self.team)


def next_draw(player: Tableau) -> int | None:
    """The age of the card that the Draw action would take, if any is left."""
    lowest = player.age
    return next((age for age, deck in player.game.decks.items() if age >= lowest and deck), None)
