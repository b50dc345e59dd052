"""Checks of what a game shows: its log, its views, its list of moves and its facts."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple, get_args

from ... import view as vocabulary
from ..._errors import RuleError, SetupError
from ..._game.facts import nest
from ..._game.game import Game
from ..._match.match import Match
from ..._table.audience import EVERYONE
from ..._table.events import Said, tell
from ...text import quote
from .case import Fault, difference, picture
from .locate import asked_at, defined_at, line_of_event, raised_at


def log(match: Match) -> None:
    for index, event in enumerate(match._engine.past.events):
        problem = ""
        try:
            next(tell([event], EVERYONE, match.players), "")
        except Exception as error:
            problem = f"cannot be made ({type(error).__name__}: {error}). Give one argument for each {{}}"
        arguments = event.args if isinstance(event, Said) else ()
        if kinds := [type(argument).__name__ for argument in arguments if isinstance(argument, list | dict | set)]:
            problem = f"is given a {kinds[0]}, which may change before anybody reads it. Give a tuple"
        if problem:
            where = line_of_event(match, match.played, index)
            raise Fault("log", f"The sentence {quote(event.template)} {problem}.", where)


class _Look(NamedTuple):
    """A way to show the game, and the game's method that is behind it."""

    method: Callable[..., Any]
    show: Callable[[Match], Any]


def _looks(game: Game[Any]) -> list[_Look]:
    return [
        _Look(game.view, _all_views),
        _Look(game.score, Match.scores),
        _Look(game.facts, Match.facts),
        _Look(game.unavailable, lambda match: [match.question(player) for player in match.to_move]),
        _Look(game.evaluate, lambda match: match._guarded(_advice, match.state)),
    ]


def _all_views(match: Match) -> list[vocabulary.View]:
    player = match.players[match.played % len(match.players)]
    return [match.view(player), match.view(), match.view(compact=True), match.view(everything=True)]


def views(match: Match) -> None:
    """Shows a copy of the game in every way, which must work and leave it as it was."""
    trial = match.fork()
    looks = _looks(trial.state)
    before = picture(trial)
    for look in looks:
        try:
            shown = look.show(trial)
        except RuleError as error:
            where = raised_at(error, match.rules) or defined_at(look.method) or asked_at(match)
            raise Fault("rules", str(error), where) from None
        if look.show is _all_views:
            for view in shown:
                if problem := next(_flaws(view.panels, match.players), ""):
                    raise Fault("views", f"The view cannot be drawn: {problem}.", defined_at(look.method))
    if picture(trial) == before:
        return
    trial = match.fork()
    for look in looks:
        look.show(trial)
        after = picture(trial)
        if after != before:
            message = f"Looking at the game changes it ({difference(before, after)})."
            mend = f"`{look.method.__name__}` must only read the state."
            raise Fault("views", f"{message} {mend}", defined_at(look.method))


def listings(match: Match) -> None:
    if not match.mid_action and not match.over:
        before = picture(match)
        trial = match.fork()
        match._guarded(trial.state._open)
        after = picture(trial)
        if after != before:
            message = f"Listing the moves again changes the game or the list ({difference(before, after)})."
            raise Fault("views", f"{message} What lists the actions must only read the state.", asked_at(match))


def _advice(game: Game[Any]) -> None:
    for player in game.players:
        float(game.evaluate(player) + sum(game.hooks.playmat_evaluate(game=game, player=player)))
        list(game.allies(player))
        dict(game.traits(player))


def _flaws(panels: Sequence[vocabulary.Panel], players: tuple[str, ...]) -> Iterator[str]:
    for panel in panels:
        if not isinstance(panel, vocabulary.Panel):
            yield f"a View holds panels, not {quote(panel)}"
        elif panel.owner not in (None, *players) or not isinstance(panel.title, str):
            yield f"the title and `owner` of the panel {quote(panel.title)} must be texts, such as `player.name`"
        elif not isinstance(panel.items, Sequence):
            yield f"the panel {quote(panel.title)} takes a list of items, even for one"
        elif panel.short is not None and not isinstance(panel.short, vocabulary.Panel):
            yield f"the `short` of the panel {quote(panel.title)} must be a Panel too"
        elif panel.short:
            yield from _flaws([panel.short], players)
        for item in panel.items:
            if not isinstance(item, get_args(vocabulary.Item)):
                yield f"a Panel holds items of playmat.view, not {quote(item)}"
            elif isinstance(item, vocabulary.Pile) and not all(isinstance(f, vocabulary.Face) for f in item.faces):
                yield f"the pile {quote(item.label)} must hold faces: use `viewer.pile(zone)` or `card.face()`"
            elif isinstance(item, vocabulary.Track) and item.position not in (None, *range(len(item.steps))):
                yield f"the track {quote(item.label)} has no step at index {item.position}"


def facts(match: Match) -> None:
    """A script must be able to expect each fact to be what it is."""
    sheet = match._origin.sheet
    game = match.state
    match.facts()
    for path, fact in sheet.leaves.items():
        try:
            if fact.kind is not object:
                sheet.read(nest({path: sheet.value(path, game, match.to_move)}))
        except SetupError as error:
            where = defined_at(fact.get) or defined_at(type(game))
            raise Fault("facts", f"A fact has a value that its kind forbids: {error}", where) from None
