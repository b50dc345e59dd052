"""Moves that may lose the game at once: before anybody gets to choose another action."""

from contextlib import suppress
from random import Random
from typing import Any

from ..._errors import RuleError
from ..._game.game import Game
from ..._game.results import grade_of
from ..._table import audience
from ..._table.audience import EVERYONE
from ..._table.elimination import is_out
from ..._table.events import components_of, glimpses
from ..._table.questions import PASS, Ask
from ..._table.secret import Secrets
from ..engine import Engine

LOST = "lost"
OUT = "out"
_LONGEST_ACTION = 60


def fate_of(game: Game[Any], seat: int) -> str | None:
    """`LOST`, `OUT` or None. A draw is no loss, and neither is a grade."""
    player = game.players[seat]
    if not game.over:
        return OUT if is_out(player) else None
    if game.winners:
        return None if player in game.winners else LOST
    team = [player, *game.allies(player)]
    has_rivals = any(other not in team for other in game.players)
    return None if has_rivals or grade_of(game) else LOST


class Lookout:
    """Plays moves to the end of their action in samples, until it has made so many `steps`.

    Others answer at random. A loss counts only if no later answer of the seat's own avoids it.
    """

    def __init__(self, seat: int, steps: int) -> None:
        self.steps_left = steps
        self._seat = seat
        self._random = Random(0)

    def play(self, sample: Engine, move: str) -> Engine | None:
        """A fork after the move, or None if the rules break: the true game may never go there."""
        self.steps_left -= 1
        with suppress(RuleError):
            engine = sample.fork()
            engine.replay(move)
            return engine
        return None

    def fate(self, engine: Engine, seed: int) -> str | None:
        """Plays on in the engine, and tells if that ends badly. With one seed, every move meets the same answers."""
        self._random.seed(seed)
        with suppress(RuleError):
            return self._fate(engine, _LONGEST_ACTION)
        return None

    def _fate(self, engine: Engine, most: int) -> str | None:
        if engine.suspended is None and not engine.game._sealed:
            return fate_of(engine.game, self._seat)
        if not most:
            return None
        ask = engine.open()[0]
        played = engine.played
        first, *others = self._in_order_of_trying(ask)
        self.steps_left -= 1
        engine.step(ask, first)
        fate = self._fate(engine, most - 1)
        if fate and ask.player.seat == self._seat:
            for answer in others:
                if self.steps_left <= 0:
                    break
                other = self.play(engine.at(played), answer)
                if other is None or not self._fate(other, most - 1):
                    return None
        return fate

    def _in_order_of_trying(self, ask: Ask) -> list[str]:
        """The seat first tries to decline, which is the quickest way out. The others seldom do."""
        answers = sorted(ask.moves_for_bots(), key=lambda _: self._random.random())
        is_own = ask.player.seat == self._seat
        if is_own or self._random.random() < 0.5:
            answers.sort(key=lambda answer: ask.text(answer) in (PASS, "no"), reverse=is_own)
        return answers

    def may_go_otherwise(self, sample: Engine, end: Engine) -> bool:
        """Whether chance, another player or something hidden seems to have had a part in the moves since the sample."""
        before = sample.game
        if end.game._chance.used != before._chance.used or before._sealed or Secrets in before._parts:
            return True
        for record in end.records_since(sample.played):
            if record.player != before.players[self._seat].name or any(glimpses(record.events, EVERYONE)):
                return True
            for event in record.events:
                for card in components_of(event):
                    if not audience.includes(before._known.get(card, EVERYONE), self._seat):
                        return True
        return False
