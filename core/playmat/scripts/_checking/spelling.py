"""Proofreads a move that cannot be tried, or that is refused for its wording alone."""

from contextlib import suppress

from ..._errors import UnreadableMove
from ..._match.lexicon import Words, lexicon_of
from ..._match.match import Match
from ..._match.notation import MAX_MOVE_LENGTH, Reader
from ..._table.player import Player
from ...text import fold, quote, suggest


def misspelling(match: Match, move: str) -> str | None:
    """What is wrong with the move wherever it is played, if that can be told without playing."""
    if len(move) > MAX_MOVE_LENGTH:
        return f"A move has at most {MAX_MOVE_LENGTH} characters."
    name, colon, text = move.replace("：", ":").partition(":")
    if colon and fold(name) not in map(fold, match.players):
        return f"There is no player {quote(name.strip())}. {suggest(name, match.players)}"
    lexicon = lexicon_of(match.rules, match.players)
    text = text.strip() if colon else move
    try:
        if lexicon.forms and fold(text) not in lexicon.phrases:  # A verb alone may be the answer to "Which action?"
            lexicon.check(text, ())
    except UnreadableMove as error:
        return str(error)
    return None


def legal_move_meant(match: Match, refused: str) -> str | None:
    """A legal move that says the same: an action whose verb was forgotten, or an answer that was given one."""
    reader = Reader(match._engine)
    player, text = reader._split(refused)
    ask = match._engine.ask_of(player.seat)
    if ask is None:
        return None
    typed = reader.lexicon.words(text)
    legal = {move: reader.lexicon.words(ask.text(move)) for move in ask.offer}
    if match.mid_action:
        has_verb = typed[0] in reader.lexicon.verbs or not reader.lexicon.forms
        if not has_verb or _is_an_action(reader, player, typed):
            return None
        return next((move for move, words in legal.items() if words == typed[1:]), None)
    if typed[0] in reader.lexicon.verbs or any(words[:1] == typed[:1] for words in legal.values()):
        return None
    return next((move for move, words in legal.items() if words[1 : len(typed) + 1] == typed), None)


def _is_an_action(reader: Reader, player: Player, typed: Words) -> bool:
    """Whether only the open question stands in its way, which is a fair thing to check."""
    with suppress(Exception):  # a game need not be able to list actions in the middle of one
        return any(reader.lexicon.words(action.text) == typed for action in reader.game._offer(player).values())
    return False
