"""Checks of a game as it stands."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, get_args

from .. import view as vocabulary
from .._errors import MoveError, PluginError, RuleError, SetupError
from .._game.facts import nest
from .._game.game import Game
from .._match.match import Match
from .._match.notation import Reader
from .._ruleset.diagnostics import CALL_LATER, NOT_A_PLAYER
from .._table.audience import EVERYONE
from .._table.events import Said, tell
from .._table.questions import Action, Ask
from .._table.resources import Stock
from .._table.zones import Component
from ..text import fold, join, quote
from ._case import Fault, difference, picture
from ._lines import asked_at, defined_at, last_action_at, line_of_event, line_of_move, raised_at


def answers(match: Match) -> None:
    def has_no_player(game: Game[Any]) -> bool:
        return game.first_player not in game.players or game.turn not in (None, *game.players)

    if has_no_player(match.state):
        raise Fault("rules", f"{NOT_A_PLAYER}.", line_of_move(match, match.played, has_no_player) or asked_at(match))
    for ask in match._engine.open():
        for action in () if match.mid_action else ask.offer.values():
            if not callable(action.run):
                raise Fault("rules", f"The action {quote(action.text)} has no function. {CALL_LATER}.", asked_at(match))


def components(match: Match) -> None:
    if problem := _misplaced(match.state):
        where = line_of_move(match, match.played, lambda game: bool(_misplaced(game)))
        raise Fault("components", problem, where or last_action_at(match))


def _misplaced(game: Game[Any]) -> str:
    zones = game._zones()
    placed = [card for zone in zones for card in zone]
    if len(placed) != len(game._known) or game._known.keys() != set(placed):
        counts = Counter(placed)
        card = next(card for card in (*game._known, *placed) if counts[card] != 1 or card not in game._known)
        places = join(zone._place.label or "a zone" for zone in zones for held in zone if held is card)
        what = f"is in {counts[card]} places ({places})" if counts[card] > 1 else "has vanished"
        what = what if card in game._known else "came from nowhere"
        return f"{card} {what}. Never assign a zone or share one: use the game's put, move and draw."
    for holder, owner in game._holders() if any(player.stock for player in game.players) or game._parts else ():
        for stock in holder._fields().values():
            if type(stock) is Stock and stock and min(stock.values()) < 0:
                name = min(stock, key=stock.__getitem__)
                return (
                    f"{owner or 'The table'} has {stock[name]} {name}. Check `stock.covers`, and use `pay` or `lose`."
                )
    return ""


def copies(match: Match) -> None:
    if problem := _uncopyable(match.state):
        where = line_of_move(match, match.played, lambda game: bool(_uncopyable(game)))
        raise Fault("forks", problem, where or last_action_at(match))


def _uncopyable(game: Game[Any]) -> str:
    try:
        game._copy()
    except PluginError as error:
        return str(error)
    return ""


def invariants(match: Match) -> None:
    if not match.mid_action:
        game = match.state
        try:
            game.check()
            game.hooks.playmat_check(game=game)
        except Exception as error:
            cause = str(error) if isinstance(error, AssertionError) else f"{type(error).__name__}: {error}"
            message = f"The plugin's own check fails: {cause}" if cause else "The plugin's own check fails."
            raise Fault("invariants", message, raised_at(error, match.rules)) from None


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


def names(match: Match) -> None:
    engine = match._engine
    reader = Reader(engine)
    for ask in engine.open():
        problem = "" if match.mid_action else _twins(match.state, ask)
        moves = list(ask.offer)
        step = -(-len(moves) // 6)  # reading one move looks at all the others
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
        if (found := reader._find(ask, typed if fold(typed) == fold(text) else text)) != move:
            return f"The move {quote(text)} is read as {quote(found)}."
        if isinstance(ask.offer[move], Action):
            reader.lexicon.check(text, [text])
    except MoveError as error:
        return f"The legal move {quote(text)} does not read back: {error} Mend its text or the `notation`."
    return ""


def _twins(game: Game[Any], ask: Ask) -> str:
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
    game, question = match.state, match.question(player)
    earlier = [move for move in match._engine.moves_since(max(match.played - 12, 0)) if move.startswith(f"{player}: ")]
    cards = list(game.rules.components.values())
    tried = [choice.move for choice in question.unavailable[:2]] if question else []
    for ask in match._engine.open() if question and cards else ():
        for move, value in list(ask.offer.items())[-1:] if ask.player.name == player else ():
            for held in value.args if isinstance(value, Action) else [value]:
                for step in (1, 2, 3) if isinstance(held, Component) else ():
                    other = cards[(match.played + step * 7) % len(cards)]
                    tried.append(move.replace(held.name, other.name).replace(str(held.id), str(other.id)))
    legal = set(match.moves())
    return [move for move in dict.fromkeys([*tried, *earlier[-2:], f"{player}: pass"]) if move not in legal]


def refusals(match: Match) -> None:
    for player in match.to_move[:1]:
        trial = match.fork()
        before, tried = picture(trial), []
        for move in wrong_moves(match, player):
            try:
                trial.play(move)
            except MoveError:
                tried.append(move)
            else:
                trial = match.fork()
        if (after := picture(trial)) != before:
            message = f"Refusing {join(map(quote, tried), 'or')} changes the game ({difference(before, after)})."
            raise Fault("refusals", f"{message} `why_not` must only read the state.", defined_at(match.state.why_not))


def views(match: Match) -> None:
    """Shows a copy of the game in every way, which must work and leave it as it was."""
    trial, name = match.fork(), match.players[match.played % len(match.players)]
    game = trial.state
    before = picture(trial)
    ways: list[tuple[Any, Any]] = [
        (game.view, lambda: [trial.view(name), trial.view(), trial.view(compact=True), trial.view(everything=True)]),
        (game.score, trial.scores),
        (game.facts, trial.facts),
        (game.unavailable, lambda: [trial.question(player) for player in trial.to_move]),
        (game.evaluate, lambda: trial._guarded(_advice, game)),
    ]
    for method, show in ways:
        try:
            shown = show()
        except RuleError as error:
            where = raised_at(error, match.rules) or defined_at(method) or asked_at(match)
            raise Fault("rules", str(error), where) from None
        for view in shown if method == game.view else ():
            if problem := next(_flaws(view, match.players), ""):
                raise Fault("views", f"The view cannot be drawn: {problem}.", defined_at(method))
    if picture(trial) != before:
        trial = match.fork()
        game = trial.state
        for method, show in ways:
            show()
            if (after := picture(trial)) != before:
                message = f"Looking at the game changes it ({difference(before, after)})."
                raise Fault("views", f"{message} `{method.__name__}` must only read the state.", defined_at(method))


def listings(match: Match) -> None:
    if not match.mid_action and not match.over:
        before, trial = picture(match), match.fork()
        match._guarded(trial.state._open)
        if (after := picture(trial)) != before:
            message = f"Listing the moves again changes the game or the list ({difference(before, after)})."
            raise Fault("views", f"{message} What lists the actions must only read the state.", asked_at(match))


def _advice(game: Game[Any]) -> None:
    for player in game.players:
        float(game.evaluate(player) + sum(game.hooks.playmat_evaluate(game=game, player=player)))
        list(game.allies(player))
        dict(game.traits(player))


def _flaws(view: vocabulary.View, players: tuple[str, ...]) -> Iterator[str]:
    for panel in view.panels:
        if not isinstance(panel, vocabulary.Panel):
            yield f"a View holds panels, not {quote(panel)}"
        elif panel.owner not in (None, *players) or not isinstance(panel.title, str):
            yield f"the title and `owner` of the panel {quote(panel.title)} must be texts, such as `player.name`"
        elif not isinstance(panel.items, Sequence):
            yield f"the panel {quote(panel.title)} takes a list of items, even for one"
        for item in panel.items:
            if not isinstance(item, get_args(vocabulary.Item)):
                yield f"a Panel holds items of playmat.view, not {quote(item)}"
            elif isinstance(item, vocabulary.Pile) and not all(isinstance(f, vocabulary.Face) for f in item.faces):
                yield f"the pile {quote(item.label)} must hold faces: use `viewer.pile(zone)` or `card.face()`"
            elif isinstance(item, vocabulary.Track) and item.position not in (None, *range(len(item.steps))):
                yield f"the track {quote(item.label)} has no step at index {item.position}"


def facts(match: Match) -> None:
    """A script must be able to expect each fact to be what it is."""
    sheet, game = match._origin.sheet, match.state
    match.facts()
    for path, fact in sheet.leaves.items():
        try:
            if fact.kind is not object:
                sheet.read(nest({path: sheet.value(path, game, match.to_move)}))
        except SetupError as error:
            where = defined_at(fact.get) or defined_at(type(game))
            raise Fault("facts", f"A fact has a value that its kind forbids: {error}", where) from None
