"""The module `chronossus`."""

from collections.abc import Iterable, Mapping
from typing import Any

from playmat import Facts, Option, Rules, Topic, Viewer, hookimpl
from playmat.view import Panel
from playmat_anachrony import Anachrony, AnachronyPlayer

from .._box.box import Box
from .._display.rulebook import chronossus_topics
from .._display.table import chronossus_panels
from .._model.state import ChronossusBoard, opponent, person
from .._positions import chronossus, shared
from .._procedures.chronossus import ChronossusProcedure, progress
from .shared import SHARED_TABLES, SoloModule

_TILES = ("C01", "C02", "C03", "C09", "C10", "C11")


class Chronossus(SoloModule):
    """Play alone against the Chronossus, with Solo Objectives. It also plays Pioneers and Guardians."""

    name = "chronossus"
    title = "Solo: the Chronossus"
    state = ChronossusBoard
    component_tables = (
        *SHARED_TABLES,
        *("loops", "energy_pool", "layout", "tile", "objective"),
        *("acquire_guardian", "adventure", "upgrade_slots", "card_result"),
    )
    options = {
        "b_tiles": Option((), "Harder: the Action tiles that lie side B up", _TILES),
        "shuffle_tiles": Option(False, "With no other module: its three Action tiles are placed at random"),
        "swap_tiles": Option(False, "Harder: the Action tiles on I and III change places"),
        "extra_energy": Option(0, "Harder: more good Cores in its Energy Pool", (0, 1, 2, 3)),
        "extra_exosuit": Option(False, "Harder: it powers up one more Exosuit, and scores for Cores in excess"),
        "energy_vp": Option(False, "Harder: each good Core left in its Pool scores 1 VP"),
        "objective_count": Option(3, "The Solo Objectives revealed. Fewer is harder", (0, 1, 2, 3)),
        "failed_vp": Option(1, "Its VP for a Failed Action. 2 is harder", (1, 2)),
        "new_shapes": Option(False, "Harder: its Research takes a shape that it lacks"),
        "upgrade_side": Option("A", "With Pioneers: the side of its Upgrade board. B is harder", ("A", "B")),
        "upgrade_tokens_score": Option(False, "Harder, with Pioneers: the VP tokens on its Upgrade board score"),
        "late_guardian_vp": Option(False, "Harder, with Guardians: Acquire Guardian gives 2 VP after the Impact"),
        "starting_guardian": Option(False, "Harder, with Guardians: it starts with one"),
    }
    _procedure: ChronossusProcedure

    def prepare(self, rules: Rules) -> None:
        self._procedure = ChronossusProcedure(Box(rules.overrides), rules)

    def _arrange_own(self, game: Anachrony, position: Mapping[str, Any]) -> None:
        given = shared.given_for_opponent(game, position, self.playmat_player_facts(game))
        shared.arrange(opponent(game), given)
        chronossus.arrange(game, position, given)
        if chronossus.leaves_first_guardian(game, position):
            self._give_starting_guardian(game)

    def _give_starting_guardian(self, game: Anachrony) -> None:
        """SUS-OPT-13."""
        acquire = self._procedure.acquire_guardian
        if acquire and game.option("starting_guardian"):
            acquire.guardians.enlist(opponent(game), 1)

    @hookimpl
    def playmat_phase_started(self, game: Anachrony, phase: str) -> None:
        super().playmat_phase_started(game, phase)
        if phase == "deal":
            self._give_starting_guardian(game)
            for objective in self._procedure.revealed(game):
                game.log("Solo Objective: {}, {}", objective.name, objective.levels)

    @hookimpl(optionalhook=True)
    def pioneers_power(self, player: AnachronyPlayer) -> int | None:
        adventure = self._procedure.adventure
        return adventure.power(player) if adventure and player is opponent(player.game) else None

    @hookimpl
    def playmat_score(self, game: Anachrony, player: AnachronyPlayer) -> Mapping[str, int] | None:
        if player is not person(game):
            return None
        objectives = self._procedure.revealed(game)
        return {"Solo Objectives": sum([objective.points(progress(objective, player)) for objective in objectives])}

    @hookimpl
    def playmat_facts(self) -> Facts:
        return chronossus.table_facts(self._procedure)

    @hookimpl
    def playmat_player_facts(self, game: Anachrony) -> Facts:
        return chronossus.player_facts(self._procedure, game.box.figures["eras"])

    @hookimpl
    def playmat_panels(self, game: Anachrony, viewer: Viewer) -> Iterable[Panel]:
        return chronossus_panels(self._procedure, opponent(game), viewer.compact)

    @hookimpl
    def playmat_topics(self, rules: Rules) -> Iterable[Topic]:
        return chronossus_topics(self._procedure, rules)
