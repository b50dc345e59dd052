"""Checks that a player cannot tell the table as it stands from a sample of it."""

from random import Random
from typing import Any

from ..._errors import RuleError
from ..._game.viewer import Viewer
from ..._match.match import Match
from ..._match.notation import Reader
from .case import Fault, difference, pick_move
from .locate import asked_at, defined_at, raised_at
from .notation import wrong_moves

KEEP_HIDDEN = "Keep it from them, or `reveal` the component if they may know, or `tell` the part that they may."


def samples(match: Match) -> None:
    if match.over:
        return
    players = [*match.to_move[:1], match.players[match.played % len(match.players)]]
    for player in dict.fromkeys(players):
        wrong = wrong_moves(match, player) if player in match.to_move else []
        truth = _as_seen(match, player, wrong)
        try:
            sample = match.sample(player, match.played)
            seen = _as_seen(sample, player, wrong)
            random = Random(match.played)
            for _ in range(4):
                if not sample.over:
                    sample.play(pick_move(sample, random))
        except RuleError as error:
            message = f"The rules break once what {player} cannot see is dealt anew, as bots do: {error}"
            raise Fault("samples", message, raised_at(error, match.rules) or asked_at(match)) from None
        if aspect := next((aspect for aspect in truth if truth[aspect] != seen[aspect]), ""):
            message = f"{player} can tell this game from one with the hidden components dealt anew"
            how = difference(truth[aspect], seen[aspect], aspect)
            raise Fault("hidden", f"{message} ({how}). {KEEP_HIDDEN}", _shown_at(match, aspect, how))


def _as_seen(match: Match, player: str, wrong: list[str]) -> dict[str, Any]:
    return {
        "view": match.view(player),
        "compact view": match.view(player, compact=True),
        "public view": match.view(),
        "scores": match.scores(),
        "to move": match.to_move,
        "question": match.question(player),
        "refusal": {move: match._guarded(_refusal, match, move) for move in wrong if player in match.to_move},
        "log": [line.text for line in match.log(player)],
    }


def _refusal(match: Match, move: str) -> str:
    reader = Reader(match._engine)
    player, text = reader._split(move)
    ask = next(ask for ask in match._engine.open() if ask.player is player)
    return str(reader._refusal(player, ask, text))


def _shown_at(match: Match, aspect: str, how: str) -> str:
    game = match.state
    if aspect.endswith("view"):
        own = [f".panels.{panel.title}." for panel in game.view(Viewer._of(game, None)).panels]
        drawers: list[Any] = []
        if ".panels." in how and not any(title in how for title in own):
            drawers += [getattr(module, "playmat_panels", None) for module in game.rules.modules]
        drawers += [game.view, type(game)]
        return next(filter(None, map(defined_at, drawers)), "")
    method = {"scores": game.score, "refusal": game.why_not}.get(aspect)
    return defined_at(method) or asked_at(match)
