"""Writes a match as a script."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any

import tomli_w

from ..._game.facts import plain
from ..._match.match import Match
from ..._match.origin import Origin
from ..._match.snapshot import dump
from ..._ruleset.registry import __version__
from ..._ruleset.rules import Rules, read_option
from .errors import ScriptError
from .inline import inline, key
from .numbers import check_size, quoted_if_big, tag_big

FORMAT = 1


def dumps(match: Match, *, bots: Mapping[str, str] | None = None, title: str = "", then: Iterable[str] = ()) -> str:
    """The match as a save: how it began, a checkpoint and every move.

    `bots` gives the bot of each seat that has one. `then` are moves for a further step, such as one that breaks
    the rules.
    """
    if match._inherited_logs:
        raise ScriptError("A sample cannot be saved: no seed and moves lead to it.")
    head = {"format": FORMAT, "saved_by": f"playmat {__version__}", "title": title, **beginning(match._origin)}
    head["bots"] = dict(bots or {})
    wanted = {name: value for name, value in head.items() if value or name in ("seed", "position")}
    lines = [*_head(wanted), *_checkpoint(match), *_step(match.history)]
    if further := list(then):
        lines += _step(further)
    return "\n".join(lines) + "\n"


def beginning(origin: Origin) -> dict[str, Any]:
    """The keys of a script that say how its game begins."""
    rules = origin.rules
    table: dict[str, Any] = {
        "game": rules.game.name,
        "modules": [module.name for module in rules.modules],
        "players": origin.names,
        "seed": origin.seed,
        "options": dict(_options(rules)),
        "components": rules.overrides,
    }
    if origin.position is not None:
        table["position"] = origin.position
    data = {name: _data(value) for name, value in table.items()}
    data["seed"] = quoted_if_big(origin.seed)
    return data


def _options(rules: Rules) -> Iterator[tuple[str, Any]]:
    """Defaults too, as a later release may change them; but not one that only means "not given"."""
    for name, value in rules.options.items():
        with suppress(ValueError):
            if value not in ("", ()) or value != rules._declared[name].default:
                read_option(rules._declared[name], plain(value))
                yield name, value


def _data(value: Any) -> Any:
    check_size(value)
    if isinstance(value, Mapping):
        return {str(name): _data(item) for name, item in value.items()}
    return [_data(item) for item in value] if isinstance(value, list | tuple) else plain(value)


def _head(head: dict[str, Any]) -> Iterator[str]:
    tables = {name: value for name, value in head.items() if isinstance(value, dict)}
    yield from _pairs({name: value for name, value in head.items() if name not in tables})
    if tables:
        yield "\n" + tomli_w.dumps(tables).rstrip("\n")


def _pairs(table: Mapping[str, Any]) -> Iterator[str]:
    return (f"{key(name)} = {inline(value)}" for name, value in table.items())


def _checkpoint(match: Match) -> Iterator[str]:
    """One line a field: tomli-w would give each card a line, and take several times as long."""
    checkpoint = match._guarded(match._engine.action_checkpoint)
    played = checkpoint.played
    game = checkpoint.game
    if game is None:  # The set-up is still asking its questions.
        return
    snapshot = tag_big(dump(game))
    shares = snapshot.pop("state")
    yield "\n[checkpoint]"
    yield from _pairs({"played": played, "since": match._engine.moves_since(played), "over": game.over, **snapshot})
    for plugin, share in shares.items():
        heading = f"checkpoint.state.{key(plugin)}"
        yield f"\n[{heading}]"
        yield from _pairs({name: value for name, value in share.items() if name == "version" or not value})
        if share["table"]:
            yield f"\n[{heading}.table]"
            yield from _pairs(share["table"])
        for fields in share["players"]:
            yield f"\n[[{heading}.players]]"
            yield from _pairs(fields)


def _step(moves: list[str]) -> Iterator[str]:
    yield "\n[[step]]\nplay = ["
    yield from (f"  {inline(move)}," for move in moves)
    yield "]"
