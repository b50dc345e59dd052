"""Checks that whether a player is asked does not give away their hidden components.

The action under way is ended, with the question declined, and then played again with the components that another
player was not shown swapped among their look-alikes. It is a fault only if that player is told the very same things,
and yet sees somebody else asked. So nothing is found where the rules go on to show the truth.
"""

from contextlib import suppress
from typing import Any, NamedTuple

from ..._errors import PlaymatError
from ..._match.engine import Checkpoint, Engine
from ..._match.match import Match
from ..._match.pausing import PausingEngine, split
from ..._match.record import first_record
from ..._match.sample import empty_caches
from ..._table import audience
from ..._table.audience import EVERYONE
from ..._table.chance import Result
from ..._table.events import glimpses, tell
from ..._table.pauses import Pause, hidden_cards
from ..._table.questions import PASS, Ask
from ...text import quote
from .case import Fault
from .locate import asked_at
from .swapping import Chosen, Swap, counterpart, swap_components, swapped
from .twin import _LastAction, _outline

_TWINS = 4
_MOST_ANSWERS = 50
_MEND = (
    "Ask with `may_choose` or `picks` over the components that fit, even if there are none: between people, the player "
    "is then asked either way. An `if` before it, and a limit on the picks, may hang only on what everybody can see."
)


class _Asked(NamedTuple):
    """Stands among the lines of a log where the game waited for a player."""

    player: str


def asking(match: Match) -> None:
    engine = match._engine
    if engine.suspended is None or match.state._sealed:
        return
    ask = engine.open()[0]
    if all(match.state._known[card] == EVERYONE for card in hidden_cards(ask.player)):
        return
    others = [seat for seat in range(len(match.players)) if seat != ask.player.seat]
    with suppress(PlaymatError):  # Other checks report rules that break.
        ended = _ended(match)
        if ended is None or not others:
            return
        action = _LastAction(ended)
        if action.start.game is None or action.sealed:
            return
        seat = others[match.played % len(others)]
        if _tells(action, seat, ask.player.name):
            message = (
                f"{ask.player} is asked {quote(ask.prompt)}, but with other hidden components would be asked less "
                f"or more, and {match.players[seat]} can see who is asked."
            )
            raise Fault("asking", f"{message} {_MEND}", asked_at(match))


def _declining(ask: Ask) -> str | None:
    return next((move for move in ask.offer if ask.text(move) in (PASS, "no")), None)


def _ended(match: Match) -> Match | None:
    """A copy in which the action under way is over, with as little done as can be."""
    ended = match.fork()
    for _ in range(_MOST_ANSWERS):
        ask = ended._engine.open()[0]
        ended.play(_declining(ask) or next(iter(ask.offer)))
        if not ended.mid_action:
            return ended
    return None


def _tells(action: _LastAction, seat: int, player: str) -> bool:
    """Whether the seat can tell the action from a twin of it by when the player is asked, and by nothing else."""
    step = action._swap_for(seat)
    truth = _play(action, {})
    if truth is None:
        return False
    told = _story(truth, seat, player)
    swap = step
    for _ in range(_TWINS):
        twin = _play(action, swap)
        if twin is not None and _outline(twin.game, seat) == _outline(truth.game, seat):
            twin_told = _story(twin, seat, player)
            if twin_told != told and _lines(twin_told) == _lines(told) and _ends_alike(action.match, truth, twin, seat):
                return True
        swap = {card: step[other] for card, other in swap.items()}
    return False


def _play(action: _LastAction, swap: Swap) -> Engine | None:
    """The action with pauses, and with the same answers as far as they are asked for. Any other is declined."""
    game, _ = action._before()
    swap_components(game, swap)
    game._chance.to_repeat = tuple(Result(kind, swapped(value, swap)) for kind, value in action.results)
    empty_caches(game)
    start = Checkpoint(None, 0, game._copy())
    engine = PausingEngine(action.match._origin.deal, start, first_record(), EVERYONE, game)
    answers = list(action.answers)
    for _ in range(len(answers) + _MOST_ANSWERS):
        ask = engine.open()[0]
        move = next(iter(ask.offer)) if isinstance(ask, Pause) else _next_answer(ask, answers, swap) or _declining(ask)
        if move is None:
            return None
        engine.step(ask, move)
        if engine.suspended is None:
            return engine
    return None


def _next_answer(ask: Ask, answers: list[Chosen], swap: Swap) -> str | None:
    """Uses up the true answers as far as the first that fits."""
    for index, choice in enumerate(answers):
        move = counterpart(choice, ask.offer, swap) if choice.seat == ask.player.seat else None
        if move:
            del answers[: index + 1]
            return move
    return None


def _story(engine: Engine, seat: int, player: str) -> list[Any]:
    """What the seat is told, and where the player is asked. Questions in a row look like one."""
    reader = audience.only(seat)
    names = [each.name for each in engine.game.players]
    story: list[Any] = []
    for record in engine.records_since(0):
        for part in split(record):
            if part.player == player and story[-1:] != [_Asked(player)]:
                story.append(_Asked(player))
            story += [*glimpses(part.events, reader), *tell(part.events, reader, names)]
    return story


def _lines(story: list[Any]) -> list[Any]:
    return [item for item in story if not isinstance(item, _Asked)]


def _ends_alike(match: Match, truth: Engine, twin: Engine, seat: int) -> bool:
    player = match.players[seat]
    return match._with(truth).view(player) == match._with(twin).view(player)
