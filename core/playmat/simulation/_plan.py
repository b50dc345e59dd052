"""What a simulation is to play, and how another process makes sure that it plays by the same code."""

import os
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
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
from ._versions.same_rules import PluginInUse, in_use, load_and_compare

RULES = "(rules)"
"""Stands for the bot of a seat that an automaton plays."""
_MOST_VARIANTS = 20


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
    _usage: bool = False
    _name: str = ""
    """Of a variant."""
    _variants: tuple["SimulationPlan", ...] = ()
    _run: str = field(default_factory=lambda: os.urandom(8).hex(), compare=False, repr=False)
    _version: str = __version__

    def rules(self) -> Rules:
        """The game with its modules, options and components. Of several variants, it is the first."""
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
    variants: Mapping[str, Mapping[str, Any]] | None = None,
    usage: bool = False,
    max_decisions: int = 10_000,
    plugins: Iterable[str | os.PathLike[str]] = (),
    warn: Callable[[str], None] = warnings.warn,
) -> SimulationPlan:
    """Checks all that can be checked before a game is played. What `Match` also takes means the same here.

    `bots` is a bot or a list of them, repeated to fill the seats, or a table by player, in which the rest are random.
    `variants` gives, under a name for each, the `modules`, `options` and `components` that it adds. All play the same
    seeds, and are compared with the first. `usage` asks for win rates by the components and moves that were used.
    `plugins` are the paths of plugins that are not installed: they are loaded here and in every worker.
    """
    paths = [Path(path).resolve() for path in plugins]
    for path in paths:
        load_plugin(path)
    shared: dict[str, Any] = {"modules": list(modules), "options": options, "components": components}
    if not isinstance(players, int | str | None):
        players = list(players)  # Each variant reads them.

    def plan_of(name: str, settings: dict[str, Any]) -> SimulationPlan:
        rules = Rules.load(game, **settings)
        seated = _seat_bots(rules, players, [bots] if isinstance(bots, str) else bots)
        created = [create_bot(bot) for bot in seated.values() if bot != RULES]
        for each in created:
            each._check_rules(rules)
        bot_names = {each.name for each in created}
        used = [in_use("game", rules.game.name)]
        used += [in_use("module", module.name) for module in rules.modules]
        used += [in_use("bot", bot) for bot in sorted(bot_names)]
        return SimulationPlan(
            game=rules.game.name,
            players=tuple(seated),
            bots=tuple(seated.values()),
            seed=seed,
            max_decisions=max_decisions,
            _settings=settings,
            _paths=tuple(map(str, paths)),
            _plugins=tuple(used),
            _usage=usage,
            _name=name,
        )

    if variants is None:
        plan = plan_of("", shared)
    else:
        _check_variants(variants)
        plan = _together([plan_of(name, _changed(shared, changes)) for name, changes in variants.items()])
    timed = [bot for bot in plan.bots if bot != RULES and not create_bot(bot).reproducible]
    if timed:
        warn(f"{timed[0]} thinks by the clock, so the seed will not repeat these games. search:200 would.")
    return plan


def _check_variants(variants: Mapping[str, Mapping[str, Any]]) -> None:
    if not 2 <= len(variants) <= _MOST_VARIANTS:
        raise SetupError(f"A comparison needs 2 to {_MOST_VARIANTS} variants, not {len(variants)}.")
    for name, changes in variants.items():
        if not isinstance(name, str) or not name:
            raise SetupError(f"A variant is named by a text, not by {name!r}.")
        if not isinstance(changes, Mapping) or not changes.keys() <= {"modules", "options", "components"}:
            raise SetupError(f"The variant {quote(name)} must be a table of modules, options and components.")


def _changed(settings: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    from ..scripts._format.components import overlay

    added = changes.get("modules", ())
    modules = [added] if isinstance(added, str) else list(added)
    components = changes.get("components") or settings["components"]
    if changes.get("components") and settings["components"]:
        components = overlay(settings["components"], changes["components"])
    options = {**(settings["options"] or {}), **changes.get("options", {})}
    return {"modules": settings["modules"] + modules, "options": options, "components": components}


def _together(variants: Sequence[SimulationPlan]) -> SimulationPlan:
    """One plan that plays them all."""
    plugins = dict.fromkeys(plugin for variant in variants for plugin in variant._plugins)
    return replace(variants[0], _variants=tuple(variants), _plugins=tuple(plugins))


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
