"""Reads moves as people type them, and says why one cannot be played."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import groupby

from .._errors import AmbiguousMove, IllegalMove, UnreadableMove
from .._ruleset.rules import Rules
from .._table import audience
from .._table.player import Player
from .._table.questions import PASS, Ask
from ..text import fold, join, quote, suggest
from .engine import Engine

MAX_MOVE_LENGTH = 4000
_NUMBER = re.compile(r"-?[0-9]{1,18}")
_LISTED = 12
Words = tuple[str, ...]


class Lexicon:
    """The words and forms of one rule set's moves."""

    def __init__(self, rules: Rules, players: Words) -> None:
        plugins = rules._plugins
        self.forms = [form.split() for plugin in plugins for form in plugin.notation]
        self.terms: dict[str, set[str]] = {}
        literal = [word for form in self.forms for word in form if not word.isupper() and word != "..."]
        self.phrases = {fold(word): word for word in (PASS, "yes", "no", *literal)}
        self.verbs = {form[0] for form in self.forms if form[0] in literal}
        for component in rules.components.values():
            kinds = [kind.__name__.upper() for kind in type(component).__mro__]
            self._learn(str(component.id), (component.name, *component.aliases), kinds)
        for plugin in plugins:
            for term, words in plugin.terms.items():
                for word in words:
                    self._learn(word, (), [term])
        for name in players:
            self._learn(name, (), ["PLAYER"])
        for plugin in plugins:
            for synonym, word in plugin.synonyms.items():
                self.phrases.setdefault(fold(synonym), self.phrases.get(fold(word), word))
        self.known = set(self.phrases.values()) - {""}
        self.longest = max(len(phrase.split()) for phrase in self.phrases)

    def _learn(self, word: str, other_names: Iterable[str], terms: Iterable[str]) -> None:
        word = self.phrases.setdefault(fold(word), word)
        for name in other_names:
            self.phrases.setdefault(fold(name), word)
        for term in terms:
            self.terms.setdefault(term, set()).add(word)

    def words(self, text: str) -> Words:
        """The text in the game's own words, the longest known phrase first."""
        rest, words = fold(text.replace(",", " ")).split(), []
        while rest:
            size = next((n for n in range(self.longest, 1, -1) if " ".join(rest[:n]) in self.phrases), 1)
            phrase, rest = " ".join(rest[:size]), rest[size:]
            words.append(str(int(phrase)) if _NUMBER.fullmatch(phrase) else self.phrases.get(phrase, phrase))
        return tuple(filter(None, words))

    def _fits(self, words: Words, form: Sequence[str]) -> bool:
        if form[-1] == "...":
            words, form = words[: len(form) - 1], form[:-1]
        return len(words) == len(form) and all(
            word in (slot, self.phrases.get(fold(slot)))
            or word in self.terms.get(slot, ())
            or (slot == "NUMBER" and _NUMBER.fullmatch(word))
            for word, slot in zip(words, form, strict=True)
        )

    def check(self, text: str, examples: Iterable[str]) -> None:
        """Raises UnreadableMove unless the text could be a move at some time."""
        words = self.words(text)
        known = set(self.known)
        for example in examples:
            if known.issuperset(word for word in words if not _NUMBER.fullmatch(word)):
                break
            known.update(self.words(example))
        if not words:
            raise UnreadableMove("The move is empty.")
        for is_known, run in groupby(words, lambda word: word in known or bool(_NUMBER.fullmatch(word))):
            if not is_known:
                unknown = " ".join(run)
                raise UnreadableMove(
                    f"{quote(text)} is no move: {quote(unknown)} is unknown. {suggest(unknown, sorted(known))}"
                )
        verb = words[0] if words[0] in self.verbs else words[-1] if len(words) == 2 else ""
        if verb in self.verbs and not any(self._fits(words, form) for form in self.forms):
            forms = [" ".join(form) for form in self.forms if form[0] == verb]
            raise UnreadableMove(f"{quote(text)} is no move. Write {join(map(repr, forms), 'or')}.")


lexicon_of = lru_cache(maxsize=64)(Lexicon)


class Reader:
    """Plays one typed move, or raises a MoveError and leaves the game as it was."""

    def __init__(self, engine: Engine) -> None:
        self.engine, self.game = engine, engine.game
        self.lexicon = lexicon_of(self.game.rules, tuple(player.name for player in self.game.players))

    def play(self, typed: str) -> None:
        if len(typed) > MAX_MOVE_LENGTH:
            raise UnreadableMove(f"{quote(typed)} is no move: it has over {MAX_MOVE_LENGTH} characters.")
        player, text = self._split(typed)
        ask = next((ask for ask in self.engine.open() if ask.player is player), None)
        if ask and (move := self._find(ask, text)):
            return self.engine.step(ask, move)
        listed = bool(ask and ask.series and "," in text)
        items = [item for item in text.split(",") if item.strip()] if listed else []
        for item in items or [text]:
            self.lexicon.check(item, self._examples(player, ask))
        if ask and items:
            return self._play_list(ask, items)
        raise self._refusal(player, ask, text)

    def _examples(self, player: Player, ask: Ask | None) -> Iterator[str]:
        """Moves that show which words the game uses, and that tell this player nothing new."""
        if ask:
            yield from map(ask.text, ask.offer)
        with suppress(Exception):  # a game need not be able to list the actions of somebody who is not to act
            yield from [action.text for action in self.game._offer(player, with_forbidden=True).values()]
        for record in () if self.game.notation else self.engine.records():
            if audience.includes(record.audience, player.seat):
                yield record.move.partition(": ")[2]

    def _split(self, typed: str) -> tuple[Player, str]:
        name, colon, text = typed.replace("：", ":").partition(":")
        players, asks = self.game.players, self.engine.open()
        if colon and (named := [player for player in players if fold(player.name) == fold(name)]):
            return named[0], text.strip()
        if colon and not (len(asks) == 1 and self._find(asks[0], typed)):
            raise UnreadableMove(f"There is no player {quote(name.strip())}. {suggest(name, players)}")
        if len(asks) > 1:
            example = f"{asks[0].player}: {typed.strip()}"
            raise AmbiguousMove(f"{join(a.player for a in asks)} are to move. Say who: {quote(example)}.")
        return (asks[0].player if asks else players[0]), typed.strip()

    def _find(self, ask: Ask, text: str) -> str | None:
        if (move := ask.player._prefix + text.strip()) in ask.offer:
            return move
        words = self.lexicon.words
        readings: list[Callable[[str], object]] = [fold] if ask.series and "," in text else [fold, words]
        if "," in text and not ask.series:
            readings.append(lambda text: (*words(text)[:1], *sorted(words(text)[1:])))
        for reading in readings:
            wanted = reading(text)
            found = [move for move in ask.offer if reading(ask.text(move)) == wanted]
            if len(found) > 1:
                raise AmbiguousMove(f"{quote(text)} could be {join(map(repr, found), 'or')}.")
            if found:
                return found[0]
        if fold(text) == PASS and [ask.text(move) for move in ask.offer] == ["yes", "no"]:
            return ask.player._prefix + "no"
        return self._find_by_part(ask, words(text)) if self.engine.suspended is not None and "," not in text else None

    def _find_by_part(self, ask: Ask, part: Words) -> str | None:
        """The one answer that holds these words: "scientist" for "1 Scientist"."""
        if not part or part[0] in (PASS, "yes", "no", *self.lexicon.verbs) or all(map(_NUMBER.fullmatch, part)):
            return None
        wholes = {move: self.lexicon.words(ask.text(move)) for move in ask.offer}
        found = [m for m, whole in wholes.items() if any(whole[i : i + len(part)] == part for i in range(len(whole)))]
        return found[0] if len(found) == 1 else None

    def _play_list(self, first: Ask, items: list[str]) -> None:
        trial = self.engine.fork()
        series = next(ask.series for ask in trial.open() if ask.player.seat == first.player.seat)
        assert series is not None
        unasked: list[str] = []

        def still_open() -> Ask | None:
            return next((ask for ask in trial.asks or () if ask.series is series), None)

        for item in items:
            if (ask := still_open()) and (move := self._find(ask, item)):
                trial.step(ask, move)
            else:
                unasked.append(item.strip())
        ask, stop = still_open(), first.player._prefix + PASS
        if ask and stop in ask.offer:
            trial.step(ask, stop)
        forced = Counter(map(self.lexicon.words, series.forced))
        for item in unasked:
            forced[words := self.lexicon.words(item)] -= 1
            if forced[words] < 0:
                raise IllegalMove(f"{first.player} cannot pick {item} there ({first.prompt})", _instead(first))
        if ask and stop not in ask.offer:
            raise IllegalMove(f"{first.player} must pick more than that ({first.prompt})", _instead(first))
        self.engine.become(trial)

    def _refusal(self, player: Player, ask: Ask | None, text: str) -> IllegalMove:
        if self.game.over:
            return IllegalMove("The game is over")
        if ask is None:
            deciding = join(other.player for other in self.engine.open())
            return IllegalMove(f"{player} cannot move now: the game is waiting for {deciding}")
        if self.engine.suspended is not None:
            question = f"{self.game.cause}: {ask.prompt}" if self.game.cause else ask.prompt
            return IllegalMove(f"{player} cannot answer {quote(text)} to the question ({question})", _instead(ask))
        return IllegalMove(f"{player} cannot {text}: {self.why_not(player, text)}", _instead(ask))

    def why_not(self, player: Player, text: str) -> str:
        game, words = self.game, self.lexicon.words(text)
        for action in game._offer(player, with_forbidden=True).values() if game.rules._offer_hooked else ():
            if self.lexicon.words(action.text) == words:
                return str(game.hooks.playmat_forbid(game=game, player=player, action=action))
        reason = game.hooks.playmat_why_not(game=game, player=player, words=words) or game.why_not(player, words)
        return reason or "that is not one of the actions on offer"


def _instead(ask: Ask) -> str:
    texts = [ask.text(move) for move in ask.offer]
    more = f" and {len(texts) - _LISTED} more" if len(texts) > _LISTED else ""
    return f"Legal now: {'; '.join(texts[:_LISTED])}{more}".rstrip(".") + "."
