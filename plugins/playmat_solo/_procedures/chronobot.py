"""The Chronobot: tokens that share two loops, and a least number of Actions."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from playmat_anachrony import AnachronyPlayer

from .._box.box import Box
from .._model.state import EXOSUIT, Board, ChronobotBoard, after_impact, person
from .shared import Procedure


class ChronobotProcedure(Procedure):
    def __init__(self, box: Box, options: Mapping[str, Any]) -> None:
        super().__init__(box, failed_vp=box.vp["failed_action"])
        self.allows_leader = not options["no_leader"]

    def set_up(self, player: AnachronyPlayer) -> None:
        player.part(Board).tokens = dict(self.box.token_start)

    def loop_of(self, token: int, space: str) -> Sequence[str]:
        return next(loop for loop in self.box.shared_loops if space in loop)

    def power_up(self, player: AnachronyPlayer) -> None:
        """BOT-POWER-1."""
        count = self.box.power_up["after_impact" if after_impact(player.game) else "before_impact"]
        player.powered[EXOSUIT] = min(count, player.spare())
        player.game.log("{} powers up {} Exosuits", player, player.powered[EXOSUIT])

    def take_turn(self, player: AnachronyPlayer) -> None:
        game = player.game
        if person(game) in game.passed:
            self._finish_era(player)
            game.end_turn(passing=True)
        else:
            acted = self._act_or_pass(player)
            game.end_turn(passing=not acted)

    def _finish_era(self, player: AnachronyPlayer) -> None:
        """BOT-PASS-3, BOT-OPT-3 and BOT-OPT-4."""
        game = player.game
        own = game.part(ChronobotBoard)
        while own.actions < game.option("min_actions"):
            if not self._act_or_pass(player):
                return
        if game.option("extra_turn"):
            game.log("{} takes its extra turn (BOT-OPT-3)", player)
            if not self._act_or_pass(player):
                return
        game.log("{} has taken {} Actions, so the Action rounds end (BOT-PASS-3)", player, own.actions)

    def _act_or_pass(self, player: AnachronyPlayer) -> bool:
        """One turn (BOT-TURN-1, BOT-PASS-1). Gives whether it acted."""
        game = player.game
        if not player.powered[EXOSUIT]:
            game.log("{} has no powered Exosuit, and passes (BOT-PASS-1)", player)
            time_travel = self.action_on(game, "time_travel")
            if not time_travel.obstacle(player):
                time_travel.carry_out(player)
            return False
        token = self.roll_token(player)
        game.part(ChronobotBoard).actions += 1
        self.take(player, self.action_on(game, player.part(Board).tokens[token]))
        self._advance(player, token)
        return True

    def tokens_on(self, player: AnachronyPlayer, space: str) -> list[int]:
        """From the bottom up."""
        tokens = player.part(Board).tokens
        return [token for token in player.game.part(ChronobotBoard).stack if tokens[token] == space]

    def _advance(self, player: AnachronyPlayer, token: int) -> None:
        """BOT-TURN-3 and BOT-OPT-1."""
        game = player.game
        tokens = player.part(Board).tokens
        stack = game.part(ChronobotBoard).stack
        target = self.space_after(token, tokens[token])
        there = self.tokens_on(player, target)
        if len(there) >= self.box.pieces["tokens_per_space"]:
            game.log("Token {} pushes token {} on from {} (BOT-TURN-3)", token, there[-1], self.name_of(game, target))
            self._advance(player, there[-1])
        tokens[token] = target
        stack.remove(token)
        stack.append(token)
        if target == "reboot" and game.option("skip_reboot"):
            game.log("Token {} skips Reboot (BOT-OPT-1)", token)
            self._advance(player, token)

    def outlook(self, player: AnachronyPlayer, space: str) -> str:
        out_of_exosuits = player.game.phase == "actions" and not player.powered[EXOSUIT]
        return "passes, with no roll" if out_of_exosuits else super().outlook(player, space)

    def faults(self, player: AnachronyPlayer) -> Iterator[str]:
        yield from super().faults(player)
        most = self.box.pieces["tokens_per_space"]
        if any(len(self.tokens_on(player, space)) > most for space in player.part(Board).tokens.values()):
            yield f"a space holds {most} tokens at most (BOT-TURN-3)"
        if player.stock["energy"]:
            yield "it never holds Energy Cores (BOT-SETUP-2)"
