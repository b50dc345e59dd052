"""The other side of a solo game, as far as the base game must know it."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from .player import AnachronyPlayer
from .spaces import Piece
from .terms import EXOSUIT

if TYPE_CHECKING:
    from .._game import Anachrony

EMPTY_EXOSUIT = Piece("", None, None, EXOSUIT)
"""What an opponent places. Its entries in `placed` have no "with"."""


class Opponent:
    """Makes the last seat a side with no Path and no Player board. Its module plays that seat as an `Automaton`.

    It is the first First Player, no End-game card is in play, it does not untangle, and it wins a tie. Its tiles in
    `built` take no spot and have no effect, its Anomalies are `loose_anomalies`, and its Warp tiles are in `warped`
    under any names. Its module draws its panel, ends the Power-up phase if it is second there, and passes for it.
    """

    allows_leader = True
    """Whether the other player has a Leader."""
    right_council_closed = ""
    """Why the right World Council space is unavailable all game, if it is."""

    def gain_paradoxes(self, player: AnachronyPlayer, rolls: Iterator[int]) -> None:
        """Its part of the Paradox phase, after the other player's rolls. Each roll is made when it is taken."""

    def score(self, player: AnachronyPlayer) -> Mapping[str, int]:
        """Its points, line by line."""
        return {"VP tokens": player.stock["vp"]}

    def faults(self, player: AnachronyPlayer) -> Iterator[str]:
        """What is impossible about its state. A position with a fault is refused."""
        return iter(())


def opponent_of(player: AnachronyPlayer) -> Opponent | None:
    """The opponent that sits in this seat, if one does."""
    game = player.game
    opponent = game.box.opponent
    return opponent if opponent and player is game.players[-1] else None


def with_boards(game: "Anachrony") -> tuple[AnachronyPlayer, ...]:
    """The players who have a Path and a Player board, in player order."""
    return game.players[:-1] if game.box.opponent else game.first_player.around()
