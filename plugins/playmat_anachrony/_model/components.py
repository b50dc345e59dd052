"""The kinds of component."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from playmat import Amounts, Component
from playmat.view import Face

from .terms import EXOSUIT

if TYPE_CHECKING:
    from .._game import Anachrony
    from .player import AnachronyPlayer
    from .spaces import Task

Entry = Mapping[str, Any]
"""An entry of components.toml."""

ROW_COLOURS = {"power_plant": "yellow", "factory": "orange", "life_support": "blue", "lab": "green"}
PATH_COLOURS = {"dominance": "red", "harmony": "green", "progress": "blue", "salvation": "yellow"}


class Tile(Component):
    """What is built on a Player board. `row` is a building's type, and empty for a Superproject."""

    row: str
    vp: int
    text: str
    effect: "tuple[Task, ...]"
    on_build: "tuple[Task, ...]"
    entry: Entry

    def face(self) -> Face:
        colour = ROW_COLOURS.get(self.row, "purple")
        return Face(self.name, ref=str(self.id), colour=colour, corner=f"{self.vp} VP", text=self.text)


class Building(Tile):
    pass


class Superproject(Tile):
    pass


class Card(Component):
    """A component that its text and its entry describe."""

    text: str
    entry: Entry

    def face(self) -> Face:
        return Face(self.name, ref=str(self.id), text=self.text)


class Path(Card):
    pass


class Leader(Card):
    pass


class Evacuation(Card):
    pass


class PoolCard(Card):
    """A Recruit or Mine card."""

    shows: tuple[str, ...]


class CollapsingTile(Card):
    """`tasks` are its Capital Action, as the tile changes it, and what follows that."""

    tasks: "tuple[Task, ...]"


class EndgameCard(Component):
    """An End-game condition: whoever has the highest `count` scores `vp`. `text` says what is counted."""

    vp: int
    count: "Callable[[AnachronyPlayer], int]"
    text: str
    _: KW_ONLY
    back: str = "an End-game card"

    def scorers(self, game: "Anachrony") -> "list[AnachronyPlayer]":
        """The players with the highest count, even if it is zero."""
        counts = [self.count(player) for player in game.players]
        most = max(counts)
        return [player for player, count in zip(game.players, counts, strict=True) if count == most]

    def face(self) -> Face:
        return Face(self.name, ref=str(self.id), corner=f"{self.vp} VP", text=self.text)


@dataclass(frozen=True, slots=True, eq=False)
class ExosuitKind:
    """A kind of Exosuit that carries no Worker, and acts as the Worker type `role`.

    Moves write `word` after "with", and `plural` in `power 1 and 2 PLURAL`. `owned` counts those that a player
    has, wherever they are.
    """

    word: str
    plural: str
    name: str
    owned: "Callable[[AnachronyPlayer], int]"
    role: str = "genius"

    @property
    def ordinary(self) -> bool:
        """Whether this is the base game's kind, which carries a Worker and has no role of its own."""
        return self.word == EXOSUIT


class WarpTile(NamedTuple):
    id: str
    asset: Amounts
    water_to_warp: int


class Board(NamedTuple):
    """One side of a Player board. Its fields are those of a `player_board` entry."""

    id: str
    spot_cost: Mapping[str, Sequence[Amounts]]
    exosuit_slot: Mapping[str, Sequence[Amounts]]
    water_per_empty_slot: int
    slots_covered_at_impact: Sequence[str]
    morale_vp: Sequence[int]
    supply_water: Sequence[int]
    morale_start: int
    vp_for_morale_above_top: int
    supply_kind: str
    supply_motivates_administrator: bool
    time_travel_vp: Sequence[int]
    paradox_limit: int
    special_rules: Sequence[str]
