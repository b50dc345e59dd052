"""Who is looking at the table, and the view of a game that draws none itself."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from .._table import audience
from .._table.audience import NOBODY, ONLOOKER, Audience
from .._table.compound import Compound
from .._table.knowledge.possible import Possibilities, options_of, possibilities
from .._table.knowledge.reading import knowledge_of
from .._table.marks import Marks
from .._table.player import Player
from .._table.resources import Stock
from .._table.secret import Secret
from .._table.state import State
from .._table.zones import Component, Zone
from ..view import Counter, Face, Item, Panel, Pile, View

if TYPE_CHECKING:
    from .game import Game

_LONGEST_ROW = 8


class Viewer:
    """`player` is the one who looks; None is an onlooker, or, with `sees_all`, a referee.

    A `compact` view may abbreviate: it is for a screen with little room, on which pointing gives the full text.
    """

    def __init__(self, player: Player | None, sees_all: bool = False, compact: bool = False) -> None:
        self.player = player
        self.sees_all = sees_all
        self.compact = compact
        self._game: Game[Any] | None = None if player is None else player.game
        self._possible: Possibilities | None = None

    @classmethod
    def _of(cls, game: "Game[Any]", player: Player | None, sees_all: bool = False, compact: bool = False) -> "Viewer":
        viewer = cls(player, sees_all, compact)
        viewer._game = game
        return viewer

    @property
    def _reader(self) -> Audience:
        return ONLOOKER if self.player is None else audience.only(self.player.seat)

    def sees(self, zone: Zone[Any] | Secret[Any]) -> bool:
        """Whether every face in the zone is open to this viewer, or the value of the secret."""
        if isinstance(zone, Secret):
            return self.sees_all or audience.overlaps(zone._known_by, self._reader)
        place = zone._place
        if self.sees_all or place.seen_by == "all":
            return True
        return audience.overlaps(place.seen or NOBODY, self._reader)

    def text(self, secret: Secret[Any]) -> str:
        """A secret as this viewer may see it: its value, or "?", or "-" while it is empty."""
        if not secret._number:
            return "-"
        return str(_shown(secret.value)) if self.sees(secret) else "?"

    def face(self, card: Component) -> Face:
        """A component with its marks: its face if this viewer knows which it is, or else its back."""
        if self._knows(card):
            return self._front(card)
        return Face(card.back, hidden=True, marks=self._marks(card))

    def could_be(self, thing: Component | Secret[Any]) -> list[Any]:
        """The components that a card may be, or the values that a secret may have, by all that this viewer knows."""
        if self.sees_all or self._game is None:
            return [thing.value if isinstance(thing, Secret) else thing]
        if self._possible is None:
            self._possible = possibilities(self._game, knowledge_of(self._game, self._reader))
        return options_of(self._game, self._possible, thing, self._reader)

    def pile(self, zone: Zone[Any], label: str = "") -> Pile:
        """A zone as this viewer may see it, with the faces that they remember, and any marks."""
        place = zone._place
        label = label or place.label[:1].upper() + place.label[1:]
        if self.sees(zone):
            return Pile(label, [self._front(card) for card in zone])
        if place.seen_by == "top":
            return Pile(label, [self._front(card) for card in zone[:1]], layout="stack", count=len(zone))
        faces = [self.face(card) for card in zone]
        if any(face.marks or not face.hidden for face in faces):
            if not place.ordered:
                faces = _in_an_order_that_tells_nothing(faces)
            return Pile(label, faces, layout="list" if len(faces) > _LONGEST_ROW else "row")
        if place.seen_by == "nobody" or len({card.back for card in zone}) <= 1:
            return Pile(label, layout="deck", count=len(zone))
        return Pile(label, faces)

    def _knows(self, card: Component) -> bool:
        if self.sees_all:
            return True
        return self._game is not None and audience.overlaps(self._game._known.get(card, NOBODY), self._reader)

    def _marks(self, card: Component) -> tuple[str, ...]:
        marks: Marks | None = None if self._game is None else self._game._parts.get(Marks)
        return () if marks is None else marks.words.get(card, ())

    def _front(self, card: Component) -> Face:
        face = card.face()
        marks = self._marks(card)
        return replace(face, marks=(*face.marks, *marks)) if marks else face

    def _default_view(self, game: "Game[Any]", table_fields: dict[str, Any]) -> View:
        panels = [Panel("Table", list(self._items(table_fields)))]
        for player in game.players:
            panels.append(Panel(player.name, list(self._items(player._fields())), owner=player.name))
        status = f"Phase: {game.phase}" if len(game.phases) > 1 else ""
        return View([panel for panel in panels if panel.items], status=status)

    def _module_panels(self, game: "Game[Any]") -> Iterator[Panel]:
        """What modules add: their own panels, or else one with their fields."""
        for panels in game.hooks.playmat_panels(game=game, viewer=self):
            yield from panels
        for module in game.rules.modules:
            if hasattr(module, "playmat_panels"):
                continue
            items: list[Item] = []
            if module.state:
                items += self._items(game.part(module.state)._fields())
            if module.player_state:
                for player in game.players:
                    items += self._items(player.part(module.player_state)._fields(), player.name)
            if items:
                yield Panel(module.title or module.name.title(), items)

    def _items(self, fields: dict[Any, Any], within: str = "") -> Iterator[Item]:
        for name, value in fields.items():
            label = f"{within} {name}".strip().replace("_", " ")
            title = label[:1].upper() + label[1:]
            if isinstance(value, Zone):
                yield self.pile(value, title if within else "")
            elif isinstance(value, Compound):
                yield from value._items(self, title)
            elif isinstance(value, dict):
                yield from self._items(value, "" if isinstance(value, Stock) else label)
            elif isinstance(value, State) and not isinstance(value, Player):
                yield from self._items(value._fields(), label)
            elif not isinstance(value, list | tuple):
                yield Counter(title, _shown(value), ref=str(name))
            elif value and all(isinstance(item, Secret) for item in value):
                yield Counter(title, ", ".join(map(self.text, value)))
            elif any(
                isinstance(item, list | dict | State | Compound) and not isinstance(item, Player) for item in value
            ):
                yield from self._items(dict(enumerate(value, 1)), label)
            else:
                yield Counter(title, ", ".join(str(_shown(item)) for item in value) or "-")


def _in_an_order_that_tells_nothing(faces: list[Face]) -> list[Face]:
    backs = sorted((face for face in faces if face.hidden), key=lambda face: (face.name, tuple(face.marks)))
    return [face for face in faces if not face.hidden] + backs


def _shown(value: object) -> int | str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int):
        return value
    return "-" if value in (None, "") else str(value)
