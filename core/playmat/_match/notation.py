"""Reads moves as people type them, and says why one cannot be played."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress

from .._errors import AmbiguousMove, IllegalMove, UnreadableMove
from .._table import audience
from .._table.elimination import is_out
from .._table.pauses import Pause
from .._table.player import Player
from .._table.questions import PASS, Ask
from ..text import fold, join, quote, split_list, suggest
from .engine import Engine
from .lexicon import NUMBER, Words, lexicon_of

MAX_MOVE_LENGTH = 4000
_LISTED = 12


def mover_of(move: str) -> str:
    return move.partition(": ")[0]


def text_of(move: str) -> str:
    """The move without its player."""
    return move.partition(": ")[2]


class Reader:
    """Plays one typed move, or raises a MoveError and leaves the game as it was."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.game = engine.game
        self.lexicon = lexicon_of(self.game.rules, tuple(player.name for player in self.game.players))

    def play(self, typed: str) -> None:
        if len(typed) > MAX_MOVE_LENGTH:
            raise UnreadableMove(f"{quote(typed)} is no move: it has over {MAX_MOVE_LENGTH} characters.")
        player, text = self._split(typed)
        ask = self.engine.ask_of(player.seat)
        move = self._find(ask, text) if ask else None
        if ask and move:
            self.engine.step(ask, move)
            return
        items = []
        if ask and ask.series and _is_a_list(text):
            items = [item for item in split_list(text) if item]
        for item in items or [text]:
            self.lexicon.check(item, self._examples(player, ask))
        if not ask or not items:
            raise self._refusal(player, ask, text)
        self._play_list(ask, items)

    def _examples(self, player: Player, ask: Ask | None) -> Iterator[str]:
        """Moves that show which words the game uses, and that tell this player nothing new."""
        if ask:
            yield from map(ask.text, ask.offer)
        with suppress(Exception):  # a game need not be able to list the actions of somebody who is not to act
            yield from [action.text for action in self.game._offer(player, with_forbidden=True).values()]
        if self.game.notation:
            return
        for record in self.engine.records():
            if audience.includes(record.audience, player.seat):
                yield text_of(record.move)

    def _split(self, typed: str) -> tuple[Player, str]:
        name, colon, text = typed.replace("：", ":").partition(":")
        players = self.game.players
        asks = self.engine.open()
        if colon:
            for player in players:
                if fold(player.name) == fold(name):
                    return player, text.strip()
            colon_is_in_move = len(asks) == 1 and self._find(asks[0], typed)
            if not colon_is_in_move:
                raise UnreadableMove(f"There is no player {quote(name.strip())}. {suggest(name, players)}")
        if len(asks) > 1:
            example = f"{asks[0].player}: {typed.strip()}"
            raise AmbiguousMove(f"{join(a.player for a in asks)} are to move. Say who: {quote(example)}.")
        return (asks[0].player if asks else players[0]), typed.strip()

    def _find(self, ask: Ask, text: str) -> str | None:
        """The one move on offer that the text means, by ever looser readings of it."""
        exact = ask.player._prefix + text.strip()
        if exact in ask.offer:
            return exact
        readings: list[Callable[[str], object]] = [fold]
        if not _is_a_list(text):
            readings.append(self.lexicon.words)
        elif not ask.series:
            readings += [self.lexicon.words, self._in_any_order]
        for reading in readings:
            wanted = reading(text)
            found = [move for move in ask.offer if reading(ask.text(move)) == wanted]
            if len(found) > 1:
                raise AmbiguousMove(f"{quote(text)} could be {join(map(repr, found), 'or')}.")
            if found:
                return found[0]
        if fold(text) == PASS and [ask.text(move) for move in ask.offer] == ["yes", "no"]:
            return ask.player._prefix + "no"
        if self.engine.suspended is not None and not _is_a_list(text):
            return self._find_by_part(ask, self.lexicon.words(text))
        return None

    def _in_any_order(self, text: str) -> Words:
        """The verb, and the other words sorted."""
        words = self.lexicon.words(text)
        return (*words[:1], *sorted(words[1:]))

    def _find_by_part(self, ask: Ask, part: Words) -> str | None:
        """The one answer that holds these words: "scientist" for "1 Scientist"."""
        if not part or part[0] in (PASS, "yes", "no", *self.lexicon.verbs) or all(map(NUMBER.fullmatch, part)):
            return None
        found = [move for move in ask.offer if _contains(self.lexicon.words(ask.text(move)), part)]
        return found[0] if len(found) == 1 else None

    def _play_list(self, first: Ask, items: list[str]) -> None:
        """Plays the picks of one choice on a fork, which is kept only if all of them are legal."""
        trial = self.engine.fork()
        ask = trial.ask_of(first.player.seat)
        assert ask is not None and ask.series is not None
        series = ask.series
        unasked: list[str] = []

        def still_open() -> Ask | None:
            while True:
                ask = next((ask for ask in trial.asks or () if ask.series is series), None)
                if not isinstance(ask, Pause):
                    return ask
                trial.step(ask, *ask.offer)

        for item in items:
            ask = still_open()
            move = self._find(ask, item) if ask else None
            if ask and move:
                trial.step(ask, move)
            else:
                unasked.append(item.strip())
        ask = still_open()
        stop = first.player._prefix + PASS
        if ask and stop in ask.offer:
            trial.step(ask, stop)
        forced = Counter(map(self.lexicon.words, series.forced))
        for item in unasked:
            words = self.lexicon.words(item)
            forced[words] -= 1
            if forced[words] < 0:
                raise IllegalMove(f"{first.player} cannot pick {item} there ({first.prompt})", _instead(first))
        if ask and stop not in ask.offer:
            raise IllegalMove(f"{first.player} must pick more than that ({first.prompt})", _instead(first))
        self.engine.become(trial)

    def _refusal(self, player: Player, ask: Ask | None, text: str) -> IllegalMove:
        if self.game.over:
            return IllegalMove("The game is over")
        if ask is None and is_out(player):
            return IllegalMove(f"{player} is out of the game")
        if player._automaton():
            return IllegalMove(f"{player} is played by the rules")
        if ask is None:
            deciding = join(other.player for other in self.engine.open())
            return IllegalMove(f"{player} cannot move now: the game is waiting for {deciding}")
        if self.engine.suspended is not None:
            question = f"{self.game.cause}: {ask.prompt}" if self.game.cause else ask.prompt
            return IllegalMove(f"{player} cannot answer {quote(text)} to the question ({question})", _instead(ask))
        return IllegalMove(f"{player} cannot {text}: {self.why_not(player, text)}", _instead(ask))

    def why_not(self, player: Player, text: str) -> str:
        game = self.game
        words = self.lexicon.words(text)
        if game.rules._offer_hooked:
            for action in game._offer(player, with_forbidden=True).values():
                if self.lexicon.words(action.text) == words:
                    return str(game.hooks.playmat_forbid(game=game, player=player, action=action))
        reason = game.hooks.playmat_why_not(game=game, player=player, words=words) or game.why_not(player, words)
        return reason or "that is not one of the actions on offer"


def _contains(whole: Words, part: Words) -> bool:
    return any(whole[start : start + len(part)] == part for start in range(len(whole)))


def _is_a_list(text: str) -> bool:
    return len(split_list(text)) > 1


def _instead(ask: Ask) -> str:
    texts = [ask.text(move) for move in ask.offer]
    more = f" and {len(texts) - _LISTED} more" if len(texts) > _LISTED else ""
    return f"Legal now: {'; '.join(texts[:_LISTED])}{more}".rstrip(".") + "."
