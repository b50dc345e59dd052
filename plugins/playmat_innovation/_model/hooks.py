"""The hooks that Innovation's modules can implement, besides the core's."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from playmat import Action, Rules, hookspec

from .cards import Card
from .executor import Executor
from .specials import Special

if TYPE_CHECKING:
    from .._game import Innovation


class InnovationHooks:
    @hookspec
    def innovation_cards(self, rules: Rules) -> Iterable[Card] | None:
        """Cards to shuffle into the supply piles. One with the name of a base card replaces it."""

    @hookspec
    def innovation_achievements(self, rules: Rules) -> Iterable[Special] | None:
        """More special achievements. Their conditions are tested after every change."""

    @hookspec
    def innovation_actions(self, player: Executor) -> Iterable[Action] | None:
        """More actions for the player's turn. Each takes one of the turn's two."""

    @hookspec(firstresult=True)
    def innovation_goal(self, game: "Innovation") -> int | None:
        """The number of achievements that wins, in place of the usual one."""

    @hookspec
    def innovation_after_action(self, player: Executor, action: Action) -> None:
        """Runs after each action of a turn, before the turn passes on."""
