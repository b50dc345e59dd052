"""The result of a game, as if it ended where it stands."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from ..._errors import PlaymatError
from ..._game.final_scoring import score_finally
from ..._game.game import Game
from ..._game.phases import GameOver
from ..._match.match import Match
from ..._match.origin import Origin
from ..._table import suspend
from ..._table.audience import ONLOOKER
from ..._table.events import tell

_SEEDS_TRIED = 12


@dataclass(frozen=True, slots=True)
class FinalScore:
    """Each player's points line by line, and what the final scoring did on the way.

    `winners` is empty unless the game is over or has a final scoring. `assumed` are the answers that it was given, and
    `left_to_the_seed` the lines that would be different if the seed had filled in the position otherwise.
    """

    scores: dict[str, dict[str, int]]
    winners: list[str]
    log: list[str]
    assumed: list[str]
    left_to_the_seed: list[str]


def final_score(match: Match) -> FinalScore:
    """An action that is under way counts as far as it has got."""
    result = _ended(match)
    origin = match._origin
    if origin.position is None or match.played:
        return result
    for seed in range(1, _SEEDS_TRIED + 1):
        with suppress(PlaymatError):
            other = _ended(Match._of(Origin(origin.rules, origin.names, origin.seed + seed, origin.position)))
            for player, lines in result.scores.items():
                changed = [line for line, points in lines.items() if other.scores[player].get(line) != points]
                result.left_to_the_seed.extend(line for line in changed if line not in result.left_to_the_seed)
    return result


def _ended(match: Match) -> FinalScore:
    game = match.state._copy()
    assumed = []
    with game.rules._explaining_failures():
        waiting = None if game.over else suspend.start(_end, game)
        while waiting is not None:
            ask = waiting.asks[0]
            move = next(iter(ask.offer))
            assumed.append(f"{move} ({ask.prompt})")
            waiting = suspend.resume(waiting, move)
        scores = {player.name: game.scoresheet(player) for player in game.players}
        log = list(tell(game._events, ONLOOKER, match.players))
    return FinalScore(scores, [player.name for player in game.winners], log, assumed, [])


def _end(game: Game[Any]) -> None:
    with suppress(GameOver):
        score_finally(game)
