"""Proofreads a move that cannot be tried, because the game did not get that far."""

from ..._errors import UnreadableMove
from ..._match.lexicon import lexicon_of
from ..._match.match import Match
from ..._match.notation import MAX_MOVE_LENGTH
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
