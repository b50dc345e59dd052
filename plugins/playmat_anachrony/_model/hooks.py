"""The hooks through which modules, and the base game itself, add to Anachrony."""

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING

from playmat import Rules, hookspec

if TYPE_CHECKING:
    from .._game import Anachrony
    from .components import EndgameCard, ExosuitKind
    from .opponent import Opponent
    from .player import AnachronyPlayer
    from .spaces import ActionSpace, Task


class AnachronyHooks:
    """Those that take `rules` are called once for a rule set, after the modules' `prepare`."""

    @hookspec
    def anachrony_spaces(self, rules: Rules) -> "Iterable[ActionSpace] | None":
        """More Main board spaces, Worker spaces and Free Actions. Declare their moves in `notation`."""

    @hookspec
    def anachrony_exosuit_kinds(self, rules: Rules) -> "Iterable[ExosuitKind] | None":
        """More kinds of Exosuit. The game powers, places, gains, repays and retrieves them like its own."""

    @hookspec
    def anachrony_council_tasks(self, rules: Rules) -> "Iterable[Task] | None":
        """Optional steps at the end of a World Council action. Each is also a reason to take the right space."""

    @hookspec
    def anachrony_modifiers(self, rules: Rules) -> "Mapping[str, Callable[[AnachronyPlayer], int]] | None":
        """Amounts that `player.modifier(name)` adds up, by name.

        The game reads `paradox_limit`, `purify_water`, `power_plant_range`, `water_discount_per_turn`,
        `halve_supply_cost`, `anomaly_vp`, `vp_per_superproject` and `vp_per_time_travel_step`, and, as flags,
        `evacuation_condition_met` and `no_low_morale_penalty`.
        """

    @hookspec
    def anachrony_endgame_cards(self, rules: Rules) -> "Iterable[EndgameCard] | None":
        """More End-game condition cards for the pool from which those in play are dealt or drafted."""

    @hookspec(firstresult=True)
    def anachrony_opponent(self, rules: Rules) -> "Opponent | None":
        """Makes this a solo game against a side with no Path. Give its seat from `playmat_automata` too."""

    @hookspec
    def anachrony_clean_up(self, game: "Anachrony") -> None:
        """Step A of Clean-up. The game's own part, which retrieves Workers and Exosuits, runs first."""
