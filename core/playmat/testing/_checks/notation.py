"""Checks that legal moves read back, and that others are refused without harm."""

from collections import Counter
from collections.abc import Iterator
from math import ceil
from typing import Any

from ..._errors import MoveError
from ..._game.game import Game
from ..._match.match import Match
from ..._match.notation import Reader
from ..._table.questions import Action, Ask
from ..._table.zones import Component
from ...text import fold, join, quote
from .case import Fault, difference, picture
from .locate import asked_at, defined_at


def names(match: Match) -> None:
    engine = match._engine
    reader = Reader(engine)
    for ask in engine.open():
        problem = "" if match.mid_action else _same_text(match.state, ask)
        moves = list(ask.offer)
        step = ceil(len(moves) / 6)  # reading one move looks at all the others
        folded = Counter(fold(ask.text(move)) for move in moves)
        for index, move in enumerate(moves):
            text = ask.text(move)
            if not fold(text) or text != text.strip() or not text.isprintable():
                problem = f"The move {quote(text)} cannot be typed."
            elif " object at 0x" in text:
                problem = f"The move {quote(text)} is another in each run. Give the question a `label`."
            elif folded[fold(text)] > 1 or (index + match.played) % step == 0:
                problem = problem or _misread(reader, ask, move)
        if problem:
            raise Fault("names", problem, asked_at(match))


def _misread(reader: Reader, ask: Ask, move: str) -> str:
    text = ask.text(move)
    typed = " " + text.swapcase().replace(" ", "  ")
    try:
        found = reader._find(ask, typed if fold(typed) == fold(text) else text)
        if found != move:
            return f"The move {quote(text)} is read as {quote(found)}."
        if isinstance(ask.offer[move], Action):
            reader.lexicon.check(text, [text])
    except MoveError as error:
        return f"The legal move {quote(text)} does not read back: {error} Mend its text or the `notation`."
    return ""


def _same_text(game: Game[Any], ask: Ask) -> str:
    """A complaint if two actions have one text, so that only the later can be played."""
    lister = game.rules._phases[game.phase].actions
    lists = [lister(game, ask.player) if lister else (), *game.hooks.playmat_actions(game=game, player=ask.player)]

    def looks(value: object) -> str:
        return value.back if isinstance(value, Component) and not game.knows(ask.player, value) else str(value)

    meanings: dict[str, object] = {}
    for action in (action for actions in lists for action in actions):
        meaning = (getattr(action.run, "__code__", None), [looks(argument) for argument in action.args])
        if meanings.setdefault(action.text, meaning) != meaning:
            return f"Two different actions are both written {quote(action.text)}. Give each its own text."
    return ""


def wrong_moves(match: Match, player: str) -> list[str]:
    """A few moves that are not on offer: unavailable ones, earlier ones, the same with other cards, nonsense."""
    tried = []
    if question := match.question(player):
        tried += [choice.move for choice in question.unavailable[:2]]
        tried += _with_other_cards(match, player)
    recent = match._engine.moves_since(max(match.played - 12, 0))
    tried += [move for move in recent if move.startswith(f"{player}: ")][-2:]
    tried.append(f"{player}: pass")
    legal = set(match.moves())
    return [move for move in dict.fromkeys(tried) if move not in legal]


def _with_other_cards(match: Match, player: str) -> Iterator[str]:
    """The player's last legal move, with each of its components replaced by a few others."""
    cards = list(match.rules.components.values())
    offer = next((ask.offer for ask in match._engine.open() if ask.player.name == player), None)
    if not cards or not offer:
        return
    move, value = list(offer.items())[-1]
    arguments = value.args if isinstance(value, Action) else (value,)
    for held in arguments:
        if isinstance(held, Component):
            for step in (1, 2, 3):
                other = cards[(match.played + step * 7) % len(cards)]
                yield move.replace(held.name, other.name).replace(str(held.id), str(other.id))


def refusals(match: Match) -> None:
    for player in match.to_move[:1]:
        trial = match.fork()
        before = picture(trial)
        tried = []
        for move in wrong_moves(match, player):
            try:
                trial.play(move)
            except MoveError:
                tried.append(move)
            else:
                trial = match.fork()
        after = picture(trial)
        if after != before:
            message = f"Refusing {join(map(quote, tried), 'or')} changes the game ({difference(before, after)})."
            raise Fault("refusals", f"{message} `why_not` must only read the state.", defined_at(match.state.why_not))
