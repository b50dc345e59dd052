"""The games of a simulation. Each follows from the study and its own number, wherever it is played."""

import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from itertools import cycle, islice
from pathlib import Path
from time import thread_time
from typing import Any, NamedTuple

from .. import Match, PlaymatError, PluginError, RuleError, Rules, SetupError, __version__
from .._match.origin import Origin, seat_names
from .._ruleset.local import load_plugin
from ..bots import Seat, create_bot
from ..text import quote


@dataclass(frozen=True)
class SimulationPlan:
    """What to play, as plain data. Each name keeps its bot, and both move one seat on with every game."""

    game: str
    settings: dict[str, Any]
    names: tuple[str, ...]
    bots: tuple[str, ...]
    seed: int
    max_decisions: int
    plugins: dict[str, str]
    """The digest of the code at each `--plugin` path."""
    version: str = __version__

    def rules(self) -> Rules:
        return Rules.load(self.game, **self.settings)

    def timed_bots(self) -> list[str]:
        return [bot for bot in self.bots if not create_bot(bot).reproducible]

    def seed_of(self, *what: object) -> int:
        """A seed that tells nothing of any other, and is short enough for a spreadsheet to keep."""
        return int.from_bytes(sha256(repr((self.seed, *what)).encode()).digest()[:6])


class Standing(NamedTuple):
    """How one seat did. `entrant` is its place in the plan's bots. `score` is None in a game without points."""

    entrant: int
    name: str
    bot: str
    won: bool = False
    score: float | None = None
    traits: dict[str, str] = {}


class Result(NamedTuple):
    """One game. If it broke, `error` says why and `script` plays it again."""

    number: int
    seed: int
    seats: tuple[Standing, ...]
    decisions: int
    cpu_seconds: float
    ending: str = ""
    error: str = ""
    script: str = ""


def plan_study(
    game: str,
    seating: Any,
    loaded_plugins: Sequence[Path],
    bots: Sequence[str],
    settings: dict[str, Any],
    seed: int,
    max_decisions: int,
) -> SimulationPlan:
    """Checks all that can be checked before a game is played."""
    rules = Rules.load(game, **settings)
    specs = [spec.strip() for given in bots for spec in given.split(",") if spec.strip()]
    if bots and not specs:
        raise SetupError("--bots names no bot. Write it like --bots greedy,random.")
    if specs and seating.bots:
        raise SetupError("Name the bots in --bots or in --players, not in both.")
    names = seat_names(rules, seating.players)
    if len(specs) > len(names):
        if seating.players is not None:
            raise SetupError(f"--bots names {len(specs)} bots for {len(names)} players.")
        names = seat_names(rules, len(specs))
    filled = tuple(islice(cycle(specs or [seating.bots.get(name, "random") for name in names]), len(names)))
    for spec in filled:
        create_bot(spec)
    plugins = {str(path): _digest(path) for path in loaded_plugins}
    _digests_loaded.update(plugins)
    return SimulationPlan(rules.game.name, settings, names, filled, seed, max_decisions, plugins)


def play_game(study: SimulationPlan, number: int) -> Result:
    started, seed, count = thread_time(), study.seed_of("game", number), len(study.names)
    entrants = [(seat - number) % count for seat in range(count)]
    seats = tuple(Standing(entrant, study.names[entrant], study.bots[entrant]) for entrant in entrants)
    table = _Table(study, number, seats)
    try:
        match = table.play(seed)
        standings = match._guarded(_standings, match, seats)
    except (Exception, SystemExit) as error:
        if table.match is None and isinstance(error, SetupError | PluginError):
            raise
        why = str(error) if isinstance(error, PlaymatError) else f"A plugin raised {type(error).__name__}: {error}"
        script = table.script(seed, f"Game {number + 1} of a simulation broke: {why}")
        return Result(number, seed, seats, table.decisions, thread_time() - started, error=why, script=script)
    return Result(number, seed, standings, table.decisions, thread_time() - started, match.ending)


class _Table:
    """Plays one game, and knows how far it got if it breaks."""

    def __init__(self, study: SimulationPlan, number: int, seats: tuple[Standing, ...]) -> None:
        self.study, self.number, self.seats = study, number, seats
        self.match: Match | None = None
        self.decisions = 0
        self.fatal_move: str | None = None

    def play(self, seed: int) -> Match:
        study = self.study
        self.match = match = Match(study.game, [seat.name for seat in self.seats], seed=seed, **study.settings)
        players = [
            (create_bot(seat.bot, study.seed_of("bot", self.number, seat.entrant)), Seat(match, seat.name))
            for seat in self.seats
        ]
        for _ in range(study.max_decisions):
            if not (asks := match._engine.open()):
                break
            offer, (bot, seat) = asks[0].offer, players[asks[0].player.seat]
            try:
                move = bot.choose(seat)
            except PlaymatError:
                raise
            except Exception as error:
                raise PluginError(f"The bot {bot.name} broke: {type(error).__name__}: {error}") from error
            if not isinstance(move, str) or move not in offer:
                raise PluginError(f"The bot {bot.name} chose {quote(move)}, which is not one of its moves.")
            self.fatal_move = move
            match.play(move)
            self.fatal_move = None
            self.decisions += len(offer) > 1
        if not match.over:
            raise RuleError(f"The game did not end within {study.max_decisions:,} decisions (--max-decisions).")
        return match

    def script(self, seed: int, title: str) -> str:
        import tomli_w

        from ..scripts import dumps
        from ..scripts._writer import beginning

        then = [self.fatal_move] if self.fatal_move else []
        if self.match:
            with suppress(Exception):  # what broke the game may also keep its state from being saved
                return dumps(self.match, bots={seat.name: seat.bot for seat in self.seats}, title=title, then=then)
        origin = Origin(self.study.rules(), tuple(seat.name for seat in self.seats), seed, None)
        steps = {"step": [{"play": self.match.history + then}]} if self.match else {}
        return tomli_w.dumps({"title": title, **{k: v for k, v in beginning(origin).items() if v}, **steps})


def _standings(match: Match, seats: tuple[Standing, ...]) -> tuple[Standing, ...]:
    game, standings = match.state, []
    for player, seat in zip(game.players, seats, strict=True):
        lines, traits = game.scoresheet(player), {str(key): str(value) for key, value in game.traits(player).items()}
        score = sum(lines.values()) if lines else None
        standings.append(Standing(seat.entrant, seat.name, seat.bot, player in game.winners, score, traits))
    return tuple(standings)


def play_batch(study: SimulationPlan, numbers: range) -> list[Result]:
    """Plays some games in a process that may know nothing of the command that wants them."""
    if study.version != __version__:
        raise SetupError(f"A worker has Playmat {__version__}, not {study.version}. Install the same on all.")
    with _loading:
        for path, digest in study.plugins.items():
            if path not in _digests_loaded:
                if not Path(path).exists():
                    raise SetupError(f"A worker has no {path}. Copy the plugin there, or install it on every machine.")
                load_plugin(path)
                _digests_loaded[path] = _digest(Path(path))
            if _digests_loaded[path] != digest:
                raise SetupError(f"A worker has loaded another version of {path}. Restart the workers with this one.")
    return [play_game(study, number) for number in numbers]


_loading = threading.Lock()
_digests_loaded: dict[str, str] = {}


def _digest(plugin: Path) -> str:
    """Workers of a cluster outlive a run, and must not play by the rules of before an edit."""
    digest, folders = sha256(), [plugin] if plugin.is_dir() else []
    files = [] if folders else [plugin]
    for folder in folders:
        for child in sorted(folder.iterdir()):
            if child.suffix == ".py":
                files.append(child)
            elif child.is_dir() and not (child.is_symlink() or child.name[0] == "." or (child / "pyvenv.cfg").exists()):
                folders.append(child)
    for file in files:
        digest.update(file.read_bytes())
    return digest.hexdigest()
