"""Who is looking at the table, and the view of a game that draws none itself."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from .._table import audience
from .._table.compound import Compound
from .._table.player import Player
from .._table.resources import Stock
from .._table.state import State
from .._table.zones import Zone
from ..view import Counter, Face, Item, Panel, Pile, View

if TYPE_CHECKING:
    from .game import Game


class Viewer:
    """`player` is the one who looks; None is an onlooker, or, with `sees_all`, a referee.

    A `compact` view may abbreviate: it is for a screen with little room, on which pointing gives the full text.
    """

    def __init__(self, player: Player | None, sees_all: bool = False, compact: bool = False) -> None:
        self.player = player
        self.sees_all = sees_all
        self.compact = compact

    def sees(self, zone: Zone[Any]) -> bool:
        """Whether every face in the zone is open to this viewer."""
        place = zone._place
        if self.sees_all or place.seen_by == "all":
            return True
        return self.player is not None and audience.includes(place.seen, self.player.seat)

    def pile(self, zone: Zone[Any], label: str = "") -> Pile:
        """A zone as this viewer may see it."""
        place = zone._place
        label = label or place.label[:1].upper() + place.label[1:]
        if self.sees(zone):
            return Pile(label, [card.face() for card in zone])
        if place.seen_by == "top":
            return Pile(label, [card.face() for card in zone[:1]], layout="stack", count=len(zone))
        if place.seen_by == "nobody" or len({card.back for card in zone}) <= 1:
            return Pile(label, layout="deck", count=len(zone))
        return Pile(label, [Face(card.back, hidden=True) for card in zone])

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
            elif any(isinstance(item, list | dict | State) and not isinstance(item, Player) for item in value):
                yield from self._items(dict(enumerate(value, 1)), label)
            else:
                yield Counter(title, ", ".join(str(_shown(item)) for item in value) or "-")


def _shown(value: object) -> int | str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int):
        return value
    return "-" if value in (None, "") else str(value)
