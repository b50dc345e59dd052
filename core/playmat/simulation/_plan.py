"""What a simulation is to play, and how another process makes sure that it plays by the same code."""

import os
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import cycle
from pathlib import Path
from typing import Any

from .._errors import SetupError
from .._match.seating import table_names
from .._ruleset.local import load_plugin
from .._ruleset.registry import __version__
from .._ruleset.rules import Rules
from ..bots import create_bot
from ..text import quote, suggest
from ._same_rules import PluginInUse, in_use, load_and_compare

RULES = "(rules)"
"""Stands for the bot of a seat that an automaton plays."""


@dataclass(frozen=True)
class SimulationPlan:
    """What to play, from `plan_simulation`. Each player keeps their bot, and moves one seat on with every game."""

    game: str
    players: tuple[str, ...]
    bots: tuple[str, ...]
    seed: int
    max_decisions: int
    _settings: dict[str, Any]
    _paths: tuple[str, ...]
    _plugins: tuple[PluginInUse, ...]
    _run: str = field(default_factory=lambda: os.urandom(8).hex(), compare=False, repr=False)
    _version: str = __version__

    def rules(self) -> Rules:
        """The game with its modules, options and components."""
        return Rules.load(self.game, **self._settings)


def plan_simulation(
    game: str,
    players: int | Iterable[str] | None = None,
    *,
    bots: str | Sequence[str] | Mapping[str, str] = "random",
    seed: int = 0,
    modules: Iterable[str] = (),
    options: Mapping[str, Any] | None = None,
    components: Mapping[str, Any] | None = None,
    max_decisions: int = 10_000,
    plugins: Iterable[str | os.PathLike[str]] = (),
    warn: Callable[[str], None] = warnings.warn,
) -> SimulationPlan:
    """Checks all that can be checked before a game is played. What `Match` also takes means the same here.

    `bots` is a bot or a list of them, repeated to fill the seats, or a table by player, in which the rest are random.
    `plugins` are the paths of plugins that are not installed: they are loaded here and in every worker.
    """
    paths = [Path(path).resolve() for path in plugins]
    for path in paths:
        load_plugin(path)
    settings: dict[str, Any] = {"modules": list(modules), "options": options, "components": components}
    rules = Rules.load(game, **settings)
    seated = _seat_bots(rules, players, [bots] if isinstance(bots, str) else bots)
    specs = [bot for bot in seated.values() if bot != RULES]
    timed = [bot for bot in specs if not create_bot(bot).reproducible]
    if timed:
        warn(f"{timed[0]} thinks by the clock, so the seed will not repeat these games. search:200 would.")
    used = [in_use("game", rules.game.name)]
    used += [in_use("module", module.name) for module in rules.modules]
    used += [in_use("bot", name) for name in sorted({create_bot(bot).name for bot in specs})]
    return SimulationPlan(
        game=rules.game.name,
        players=tuple(seated),
        bots=tuple(seated.values()),
        seed=seed,
        max_decisions=max_decisions,
        _settings=settings,
        _paths=tuple(map(str, paths)),
        _plugins=tuple(used),
    )


def _seat_bots(
    rules: Rules, players: int | Iterable[str] | None, bots: Sequence[str] | Mapping[str, str]
) -> dict[str, str]:
    """Each player's bot, in the seat order of the first game."""
    names = table_names(rules, players)
    if not isinstance(bots, Mapping) and players is None and len(bots) > len(names) - len(rules.automata):
        names = table_names(rules, len(bots) + len(rules.automata))
    with_bots = names[: len(names) - len(rules.automata)]
    automata = dict.fromkeys(names[len(with_bots) :], RULES)
    if isinstance(bots, Mapping):
        for name in bots:
            if name in automata:
                raise SetupError(f"{name} is played by the rules, and takes no bot.")
            if name not in names:
                raise SetupError(f"There is no player {quote(name)}. {suggest(name, names)}")
        return {name: bots.get(name, "random") for name in with_bots} | automata
    if len(bots) > len(with_bots):
        raise SetupError(f"--bots names {len(bots)} bots for {len(with_bots)} players.")
    return dict(zip(with_bots, cycle(bots or ["random"]))) | automata


def prepare_worker(plan: SimulationPlan) -> None:
    """Loads the plan's plugins. Workers of a cluster outlive a run, and must not play by the code of before an edit."""
    if plan._version != __version__:
        raise SetupError(f"A worker has Playmat {__version__}, not {plan._version}. Install the same on all.")
    load_and_compare(plan._run, plan._paths, plan._plugins)
