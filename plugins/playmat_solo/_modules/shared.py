"""The hooks that both opponents implement alike."""

from collections.abc import Iterable, Mapping
from typing import Any

from playmat import Automaton, Module, hookimpl
from playmat_anachrony import Anachrony, AnachronyPlayer, Opponent

from .._evaluation import still_to_gain
from .._model.state import Board, opponent
from .._procedures.shared import Procedure

SHARED_TABLES = ("pieces", "ai_die", "limits", "priority", "vp", "final_score")


class SoloModule(Module):
    """A subclass sets `_procedure` in `prepare`, and gives its facts."""

    extends = "anachrony"
    player_state = Board
    _procedure: Procedure

    def _arrange_own(self, game: Anachrony, position: Mapping[str, Any]) -> None:
        """Lays out the facts that the module adds."""
        raise NotImplementedError

    @hookimpl
    def playmat_automata(self) -> Iterable[Automaton]:
        return [Automaton(self.name.title(), self._procedure.play)]

    @hookimpl
    def anachrony_opponent(self) -> Opponent:
        return self._procedure

    @hookimpl
    def playmat_setup(self, game: Anachrony) -> None:
        self._procedure.set_up(opponent(game))

    @hookimpl
    def playmat_arrange(self, game: Anachrony, position: Mapping[str, Any]) -> None:
        self._arrange_own(game, position)
        self._warp_if_first(game)

    @hookimpl
    def playmat_phase_started(self, game: Anachrony, phase: str) -> None:
        if phase == "preparation":
            opponent(game).part(Board).has_warped = False
        self._warp_if_first(game)

    def _warp_if_first(self, game: Anachrony) -> None:
        """As First Player it warps before the player chooses (BOT-WARP-1)."""
        if game.phase == "warp" and game.first_player is opponent(game):
            self._procedure.warp(opponent(game))

    @hookimpl
    def playmat_evaluate(self, game: Anachrony, player: AnachronyPlayer) -> float | None:
        return still_to_gain(game, player) if player is opponent(game) else None
