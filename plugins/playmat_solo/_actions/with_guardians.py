"""The Chronossus's Action with Guardians of the Council."""

from typing import TYPE_CHECKING

from playmat_anachrony import AnachronyPlayer, describe, free_spaces, place_exosuit

from .._box.box import Box
from .._model.state import Board, after_impact, next_exosuit
from .action import Action, place_name, title

if TYPE_CHECKING:
    from playmat_guardians import Guardians

LEFT_COUNCIL = "council left"
_LATE_VP = 2


class AcquireGuardian(Action):
    """SUS-GUA-5 to SUS-GUA-7. It may place an Exosuit, but needs none."""

    name = "Acquire Guardian"

    def __init__(self, box: Box, guardians: "Guardians") -> None:
        super().__init__(box)
        self.guardians = guardians

    def _exosuit_for_council(self, player: AnachronyPlayer) -> str | None:
        return next_exosuit(player) if LEFT_COUNCIL in free_spaces(player, "council") else None

    def _spare_worker(self, player: AnachronyPlayer) -> str:
        return max(self.box.worker_ties, key=player.part(Board).workers.__getitem__)

    def obstacle(self, player: AnachronyPlayer) -> str | None:
        game = player.game
        if after_impact(game):
            return None if game.option("late_guardian_vp") else "the Impact is past"
        if not self.guardians.on_offer(game):
            return "no Guardian is left"
        if self._exosuit_for_council(player) or any(player.part(Board).workers.values()):
            return None
        return "no way to the Council, and no Worker"

    def aim(self, player: AnachronyPlayer) -> str:
        if after_impact(player.game):
            return f"{_LATE_VP} VP"
        if self._exosuit_for_council(player):
            return f"{LEFT_COUNCIL}: a Guardian"
        return f"a Guardian for its {title(self._spare_worker(player))}"

    def carry_out(self, player: AnachronyPlayer) -> None:
        game = player.game
        if after_impact(game):
            game.log("After the Impact it scores instead (SUS-OPT-12)")
            player.gain({"vp": _LATE_VP})
            return
        kind = self._exosuit_for_council(player)
        if kind:
            place_exosuit(player, LEFT_COUNCIL, kind)
            game.first_player = player
            game.log("{} goes to the left World Council space, and becomes First Player (SUS-GUA-5)", player)
        else:
            worker = self._spare_worker(player)
            player.part(Board).workers[worker] -= 1
            say = "{} cannot go to {}, so it discards {}, its commonest type (SUS-GUA-6)"
            game.log(say, player, place_name(LEFT_COUNCIL), describe({worker: 1}))
        self.guardians.enlist(player, self.guardians.on_offer(game)[0])
