"""How a twin of the last action differs in the secrets that one seat was not shown."""

from random import Random
from typing import Any

from ..._game.game import Game
from ..._match.engine import Engine
from ..._match.watched import possible_before, secrets_seen
from ..._table import audience
from ..._table.chance import HiddenRoll, Result
from ..._table.knowledge.drawing import Drawer
from ..._table.secret import Secret, secrets_of

_DRAWS = 4


class OtherSecrets:
    """`unseen` are the secrets that the seat cannot see after the action, and `written` those that a choice filled."""

    def __init__(self, before: Game[Any], replay: Engine, results: list[Result], seat: int, seed: int) -> None:
        self.seen = secrets_seen(replay, seat)
        self.unseen = [
            secret for secret in secrets_of(replay.game) if secret._number and not _is_known_to(secret, seat)
        ]
        true = {secret._number: secret._index for secret in secrets_of(before) if not _is_known_to(secret, seat)}
        rolled = {result.value.number for result in results if isinstance(result.value, HiddenRoll)}
        self.written = [secret for secret in self.unseen if secret._number not in {*true, *rolled}]
        drawer = Drawer(possible_before(before, replay, seat, ()))
        random = Random(seed)
        self.indices: dict[int, int] = {}
        for _ in range(_DRAWS):
            drawn = drawer.draw(random) or {}
            indices = {number: drawn[-number] for number in true if drawn.get(-number, true[number]) != true[number]}
            self.indices = max(self.indices, indices, key=len)

    def lay_out(self, game: Game[Any]) -> None:
        for secret in secrets_of(game):
            secret._index = self.indices.get(secret._number, secret._index)

    def result(self, result: Result) -> Result:
        """An unseen roll comes out otherwise."""
        roll = result.value
        if isinstance(roll, HiddenRoll) and roll.number not in self.seen:
            return Result(result.kind, roll._replace(face=0 if roll.face else 1))
        return result

    def changed_values(self, twin: Game[Any]) -> list[tuple[str, str]]:
        """The text of each true value, with that of the twin's."""
        others = {secret._number: str(secret.value) for secret in secrets_of(twin)}
        return [(str(secret.value), others[secret._number]) for secret in self.unseen if secret._number in others]


def _is_known_to(secret: Secret[Any], seat: int) -> bool:
    return audience.includes(secret._known_by, seat)
