"""Ranks a person's moves as a bot in their seat would."""

from collections.abc import Callable

from playmat import Match, PlaymatError
from playmat.bots import DEFAULT_BOT, Seat, rank_moves

HINT_BOT = DEFAULT_BOT


def hint_job(match: Match, player: str) -> Callable[[], dict[str, str] | PlaymatError]:
    """A job for any thread. It gives each move with its worth from 0 to 100, best first, or what went wrong."""
    seat = Seat(match.fork(), player)

    def job() -> dict[str, str] | PlaymatError:
        try:
            return {move: f"{round(100 * worth):>3}" for move, worth in rank_moves(seat, HINT_BOT)}
        except PlaymatError as error:
            return error
        except Exception as error:
            return PlaymatError(f"The bot {HINT_BOT} broke: {type(error).__name__}: {error}")

    return job
