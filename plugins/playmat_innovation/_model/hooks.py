"""The hooks that Innovation's modules can implement, besides the core's."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from playmat import Action, Rules, Viewer, Zone, hookspec
from playmat.view import Item

from .cards import Card, Effect
from .executor import Executor
from .specials import Special

if TYPE_CHECKING:
    from .._game import Innovation


class InnovationHooks:
    @hookspec
    def innovation_cards(self, rules: Rules) -> Iterable[Card] | None:
        """Cards to shuffle into the supply piles of their set. One with the name of a base card replaces it."""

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

    @hookspec
    def innovation_zones(self, player: Executor) -> Mapping[str, Zone[Card]] | None:
        """More zones of the player's, by name. Keywords find cards in them, and they are shown and are facts."""

    @hookspec(firstresult=True)
    def innovation_pile(self, player: Executor, age: int, cause: str) -> Zone[Card] | None:
        """The pile for a draw, in place of the base pile of that age, which has a card. An empty one is ignored.

        `cause` is "deal", "action", "share", "effect", or what a module gave to `draw`. The hook is also asked for
        the sake of the screens, so it must change nothing.
        """

    @hookspec
    def innovation_score(self, player: Executor) -> Mapping[str, int] | None:
        """More points, by line. They are part of the score for every purpose."""

    @hookspec(firstresult=True)
    def innovation_price(self, player: Executor, age: int) -> int | None:
        """The points that an achievement of that age takes, in place of five for each age."""

    @hookspec
    def innovation_extra_goal(self, game: "Innovation") -> int | None:
        """Achievements to add to the number that wins."""

    @hookspec(firstresult=True)
    def innovation_ages_repeat(self, rules: Rules) -> bool | None:
        """True if any age can have several achievements, so that positions may say so."""

    @hookspec
    def innovation_effects_before(self, player: Executor, card: Card) -> Iterable[Effect] | None:
        """Effects that a Dogma action runs before the card's own. Previews ask too, so it must change nothing."""

    @hookspec
    def innovation_melded(self, player: Executor, card: Card) -> None:
        """Runs after any meld."""

    @hookspec
    def innovation_tucked(self, player: Executor, card: Card) -> None:
        """Runs after any tuck."""

    @hookspec
    def innovation_splayed(self, player: Executor, colour: str, direction: str) -> None:
        """Runs after a splay that altered the stack. The direction is "none" if it was unsplayed."""

    @hookspec
    def innovation_achieved(self, player: Executor, achievement: int | str) -> None:
        """Runs when the player has gained an achievement, before that can win the game."""

    @hookspec
    def innovation_items(self, player: Executor, viewer: Viewer) -> Iterable[Item] | None:
        """More to show in the player's panel."""
