"""What games and modules declare."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, Any, ClassVar

from .._table.state import State
from .._table.zones import Component

if TYPE_CHECKING:
    from .._ruleset.rules import Rules


@dataclass(frozen=True, slots=True)
class Option:
    """A setting of a game or module. It has the type of its default; a tuple is a list of names."""

    default: bool | int | str | tuple[str, ...]
    help: str = ""
    choices: Sequence[int | str] = ()


@dataclass(frozen=True, slots=True)
class Topic:
    """An entry of the rulebook: a rule, a keyword or a component. Views refer to it by `id`.

    `assumed` says what in it no source settles.
    """

    id: str
    title: str
    text: str
    _: KW_ONLY
    kind: str = "rule"
    rulings: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    assumed: str = ""


class Plugin:
    """What a `Game` and a `Module` can both declare. Only `name` is needed."""

    __slots__ = ()
    name: ClassVar[str] = ""
    title: ClassVar[str] = ""
    requires: ClassVar[str] = ""
    """The versions of Playmat that it works with, such as ">=0.1"."""
    options: ClassVar[Mapping[str, Option]] = {}
    components: ClassVar[Sequence[Component]] = ()
    component_tables: ClassVar[Sequence[str]] = ()
    """The tables of a `--components` file that it reads from `rules.overrides`."""
    dice: ClassVar[Mapping[str, Sequence[Any]]] = {}
    """The faces of each named die, for `roll`; a position can then set `rolls`."""
    hookspecs: ClassVar[Sequence[type]] = ()
    notation: ClassVar[Sequence[str]] = ()
    """The forms of its moves, such as "meld CARD", which tell a mistyped move from an illegal one.

    A word in capitals is NUMBER, PLAYER, a component class or a key of `terms`; "..." is any known words.
    """
    terms: ClassVar[Mapping[str, Sequence[str]]] = {}
    synonyms: ClassVar[Mapping[str, str]] = {}
    """Other words that people use in moves and facts, each with the game's own; "" drops them from a move."""
    state_version: ClassVar[int] = 1

    @classmethod
    def migrate(cls, version: int, saved: dict[str, Any]) -> None:
        """Changes saved state, in place, from `version` to the next.

        `saved["table"]` and each of `saved["players"]` map field names to values.
        """


class Module(Plugin):
    """An expansion or house rule: a class of `@hookimpl` methods.

    One instance serves every game of a rule set, so what changes in play belongs in its `state` and
    `player_state`, which `game.part` and `player.part` give. Their fields are facts, and are shown in a panel,
    unless the module implements the hooks for facts or for panels.
    """

    extends: ClassVar[str] = ""
    conflicts: ClassVar[Sequence[str] | Mapping[str, str]] = ()
    """The names of modules that it cannot be combined with; as a dict, each with the reason."""
    state: ClassVar[type[State] | None] = None
    player_state: ClassVar[type[State] | None] = None

    def prepare(self, rules: "Rules") -> None:
        """Runs once for a rule set, before the game's `prepare`."""
