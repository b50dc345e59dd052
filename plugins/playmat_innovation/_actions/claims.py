"""When special achievements are claimed, and who then has enough achievements to win."""

from typing import TYPE_CHECKING

from .._model.executor import Executor

if TYPE_CHECKING:
    from .._game import Innovation


def claim_specials(player: Executor) -> None:
    game = player.game
    for special in game.box.specials:
        if special.name in game.achievements and special.met(player):
            player.claim(special.name)


def settle(game: "Innovation", current: Executor) -> None:
    """Ends an action for which achievements have waited. The current player loses ties (INN4-SPECIAL-2, INN4-END-2)."""
    from_the_left = (*current.around()[1:], current)
    for player in from_the_left:
        if player not in game.losers:
            claim_specials(player)
    leader = max(from_the_left, key=lambda player: player.team_achievements)
    if leader.team_achievements >= game.goal:
        game.finish(leader.team, "achievements")
