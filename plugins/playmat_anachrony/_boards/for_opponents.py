"""How an `Opponent` uses the Main board: with no Worker, and at no cost."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from .._model.player import AnachronyPlayer
from .._model.terms import EXOSUIT
from .._phases.turn import mark

if TYPE_CHECKING:
    from .._game import Anachrony


def free_spaces(player: AnachronyPlayer, action: str) -> list[str]:
    """The open, vacant Main board spaces whose text starts with that word, such as "mine", from the top."""
    game = player.game
    spaces = [space for space in game.box.main_spaces if space.text.partition(" ")[0] == action]
    return [space.text for space in spaces if space.text not in game.taken and not space.closed(player)]


def place_exosuit(player: AnachronyPlayer, space: str, kind: str = EXOSUIT) -> None:
    """Puts an opponent's powered Exosuit of that kind on the space with that text. No action is carried out."""
    move = space if kind == EXOSUIT else f"{space} with {kind}"
    player.powered[kind] -= 1
    mark(player, player.game.box.placements[move].space, move)


def mine_resources(game: "Anachrony") -> dict[str, str]:
    """The Resource that each Mine space yields besides the one from the pool."""
    return {f"mine {entry['id']}": entry["extra"] for entry in game.box.main["mine"]["spaces"]}


def die_faces(game: "Anachrony", die: str) -> Sequence[Any]:
    """The faces of "paradox", "research_shape" or "research_icon", for `game.roll(faces, die)`."""
    faces: Sequence[Any] = game.box.dice[die]
    return faces
