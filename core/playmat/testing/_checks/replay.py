"""Checks that a game is the same when it is forked, played again or saved."""

import tempfile
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from ..._errors import PlaymatError
from ..._match import snapshot
from ..._match.engine import Checkpoint, Engine
from ..._match.match import Match
from ..._match.record import first_record
from ..._ruleset import registry
from ..._ruleset.rules import Rules
from ..._table.audience import EVERYONE
from ..._table.events import Event, tell
from ...text import join
from .case import Case, Fault, difference, follow, log_of, picture, play_on
from .locate import defined_at, last_action_at, line_of_event
from .outside_state import outside_change

LOOK_AHEAD = 6


def _story(match: Match, since: int = 0) -> dict[str, Any]:
    return {"log": [line.text for line in log_of(match, since=since)], **picture(match)}


def forks(match: Match) -> None:
    before = picture(match)
    first, second = match.fork(), match.fork()
    moves = play_on(first, LOOK_AHEAD, match.played)
    after = picture(match.fork())
    if after == before:
        follow(second, moves)
        before, after = _story(first, match.played + 1), _story(second, match.played + 1)
    if before != after:
        raise _unrepeatable(Case.of(match).followed_by(moves), match, difference(before, after), moves)


def _replayed(case: Case, *, forking: bool = False) -> dict[str, Any]:
    """The story of a game played again, with each line of the log as it read when it was new."""
    try:
        match = case.begin()
        told = log_of(match)
        every = len(case.moves) // 12 + 1
        for number, move in enumerate(case.moves):
            if forking and (len(case.moves) - 1 - number) % every == 0:
                play_on(match.fork(), 2, number)
            if not follow(match, [move]):
                return {"log": [*(line.text for line in told), f"({move} is not on offer)"]}
            told += log_of(match, since=match.played)
        return {"log": [line.text for line in told], **picture(match)}
    except PlaymatError as error:
        return {"log": [str(error)]}


def replays(match: Match) -> None:
    case = Case.of(match)
    story = _story(match)
    again = _replayed(case, forking=True)
    if again == story:
        return
    if again | {"log": story["log"]} == story:
        _find_changed_sentence(case)
    raise _unrepeatable(case, match, difference(story, again))


class _Sentence(NamedTuple):
    """An event, the move and the place in it where it happened, and how it read then."""

    move_number: int
    event_index: int
    event: Event
    text: str


def _find_changed_sentence(case: Case) -> None:
    match = case.begin()
    sentences = []

    def read(event: Event) -> str:
        return "".join(tell([event], EVERYONE, match.players))

    for number in range(len(case.moves) + 1):
        if number:
            follow(match, [case.moves[number - 1]])
        for index, event in enumerate(match._engine.past.events):
            sentences.append(_Sentence(number, index, event, read(event)))
    for sentence in sentences:
        if read(sentence.event) != sentence.text:
            message = f"A line of the log changes later, from {sentence.text!r} to {read(sentence.event)!r}."
            where = line_of_event(match, sentence.move_number, sentence.event_index)
            raise Fault("log", f"{message} Log values that stay as they are.", where)


def _unrepeatable(case: Case, match: Match, how: str, then: Sequence[str] = ()) -> Fault:
    """Tells a game that no seed decides from one whose forks are tied together."""
    stories = [_replayed(case) for _ in range(8)]
    change = outside_change(case)
    culprit = f" Play changes {change.what}." if change else ""
    where = change.where if change and change.where else last_action_at(match)
    if other := next((story for story in stories if story != stories[0]), None):
        message = f"The same seed and moves give another game ({difference(stories[0], other)}).{culprit}"
        mend = "Take chance only from the game's roll and shuffle, and keep what changes in declared fields."
        return Fault("seed", f"{message} {mend}", where, then)
    message = f"Playing on in a fork changes the other copies of the game ({how}).{culprit}"
    return Fault("forks", f"{message} Keep all that changes in declared fields.", where, then)


def checkpoints(match: Match) -> None:
    """The state alone, as a save holds it, must carry the game on."""
    if match.mid_action:
        return
    import tomli_w

    game = match._origin.blank()
    try:
        snapshot.load(game, tomllib.loads(tomli_w.dumps(snapshot.dump(match.state))))
    except (PlaymatError, TypeError) as error:
        raise Fault("saves", f"The state cannot be saved and loaded: {error}", last_action_at(match)) from None
    loaded = match._with(Engine(match._origin.deal, Checkpoint(None, match.played, game), first_record()))
    kept = match.fork()
    before = {**picture(kept), "view": kept.view(everything=True)}
    after = {**picture(loaded), "view": loaded.view(everything=True)}
    if before == after:
        follow(loaded, play_on(kept, LOOK_AHEAD, match.played))
        before, after = _story(kept, match.played + 1), _story(loaded, match.played + 1)
    if before != after:
        caches = {f"`{name}`" for holder, _ in game._holders() for name in holder._defaults if name[0] == "_"}
        hint = f" A save leaves out {join(sorted(caches))}: only caches may start with an underscore." if caches else ""
        message = f"Saved and loaded, it is another game ({difference(before, after)}).{hint}"
        raise Fault("saves", message, defined_at(type(game)))


@contextmanager
def _known_by_name(rules: Rules) -> Iterator[None]:
    """Lets a save name plugins that were given as classes."""
    before = list(registry._registered)
    for plugin in rules._plugins:
        kind: Any = registry.kind_of(plugin)
        registry._registered[:] = [e for e in registry._registered if (e.kind, e.name) != (kind, plugin.name)]
        registry._registered.append(registry.Installed(kind, plugin.name, plugin.__module__, plugin))
    try:
        yield
    finally:
        registry._registered[:] = before


def save_files(match: Match) -> None:
    from ... import scripts

    with tempfile.TemporaryDirectory() as folder, _known_by_name(match.rules):
        path = Path(folder, "save.toml")
        try:
            path.write_text(scripts.dumps(match), "utf-8")
            opened = scripts.open_game(path)
        except PlaymatError as error:
            raise Fault("saves", f"The game's save does not open: {error}", defined_at(match.rules.game)) from None
    before = {"notices": [], **_story(match)}
    after = {"notices": opened.notices, **_story(opened.match)}
    if before != after:
        message = f"The game's save opens as another game ({difference(before, after)})."
        raise Fault("saves", message, defined_at(match.rules.game))
