"""The options of `play` and `host` that say which game is meant, and who sits at it."""

import sys
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from playmat import installed
from playmat.text import fold, join, quote, suggest

from .._output.console import FAILED, fail, is_terminal, warn
from .._output.shell import command_line
from .options import Seating, completer, read_components, read_players, read_settings
from .position import read_position

if TYPE_CHECKING:
    from playmat.session import Session

Target = Annotated[
    str | None,
    typer.Argument(
        metavar="GAME|FILE",
        help="A game to start, or a save, position or script to go on from.",
        autocompletion=completer("game"),
    ),
]
Seed = Annotated[int | None, typer.Option(metavar="N", help="Decides the deal. Fresh if left out.")]
Save = Annotated[Path | None, typer.Option(metavar="FILE", help="Save here after each move, not among the autosaves.")]
Force = Annotated[bool, typer.Option("--force", help="Let --save replace a file that exists.")]
Latest = Annotated[bool, typer.Option("--continue", "-c", help="Go on with the latest unfinished autosave.")]


@dataclass(frozen=True)
class Opening:
    target: str | None
    latest: bool
    players: str | None
    seed: int | None
    modules: list[str] | None
    options: list[str] | None
    components: Path | None
    save: Path | None
    force: bool
    facts: list[str] | None

    def is_blank(self) -> bool:
        """Whether nothing at all has been said of the game."""
        settings = (
            self.players or self.seed is not None or self.modules or self.options or self.components or self.facts
        )
        return self.target is None and not (self.latest or settings or self.save)

    def file(self) -> Path | None:
        """The file to go on from. None stands for a new game."""
        if self.latest and self.target is not None:
            fail("Give a game or file, or --continue, but not both.")
        if self.latest:
            return _latest_autosave()
        if self.target is None:
            games = [entry.name for entry in installed("game", examples=True)]
            fail(f"Name a file, or a game to play: {join(games, 'or')}.")
        return _file_meant(self.target)

    def session(self, file: Path | None, *, all_people: bool = False) -> "Session":
        """Where the players are not named, bots take all seats but the first, unless it is for `all_people`."""
        from playmat.session import Session

        seating = read_players(self.players)
        save = self.save
        overwrite = self.force or _may_overwrite(save, file)
        if file is None:
            assert self.target is not None
            bots = seating.bots if all_people or isinstance(seating.players, list) else None
            _warn_of_people_named_as_bots(seating)
            settings = read_settings(self.modules, self.options, self.components)
            settings["position"] = read_position(self.facts)
            return Session.start(
                self.target, seating.players, bots, seed=self.seed, save=save, overwrite=overwrite, **settings
            )
        given = {
            "--seed": self.seed is not None,
            "--module": self.modules,
            "--option": self.options,
            "--set": self.facts,
        }
        fixed = [flag for flag, used in given.items() if used]
        if fixed:
            fail(f"{join(fixed)} can only be given for a new game: {file} has its own.")
        bots = _bots_for_file(seating, file, all_people)
        components = read_components(self.components)
        return Session.resume(file, bots=bots, components=components, save=save, overwrite=overwrite)


def _file_meant(target: str) -> Path | None:
    """None if the target is a game. A folder or file of the same name hides no installed game."""
    path = Path(target)
    games = [entry.name for entry in installed("game", examples=not path.is_file())]
    if fold(target) in map(fold, games) and len(path.parts) == 1 and not target.startswith("."):
        return None
    if path.is_file() or path.suffix or len(path.parts) > 1:
        return path
    for entry in installed("module", examples=True):
        if fold(entry.name) == fold(target):
            fail(f"{entry.name} is a module. Try: {command_line('play', entry.load().extends, '--module', entry.name)}")
    fail(f"There is no game or file {quote(target)}. {suggest(target, games)}")


def _warn_of_people_named_as_bots(seating: Seating) -> None:
    if not isinstance(seating.players, list):
        return
    bots = [entry.name for entry in installed("bot")]
    for name in seating.players:
        if name in bots and name not in seating.bots:
            warn(f"The seat called {name} is a person's. For the bot, give the seat a name: Bob={name}.")


def _latest_autosave() -> Path:
    from playmat.session import autosaves

    for entry in autosaves():
        if not entry.over:
            return entry.path
    fail("No autosave is unfinished.")


def _may_overwrite(save: Path | None, opened: Path | None) -> bool:
    """Asks, if there is somebody to ask, before a file is replaced."""
    if save is None or not save.is_file() or not save.stat().st_size or not is_terminal(sys.stdin):
        return False
    if opened and opened.exists() and opened.samefile(save):
        return False
    from .._plain.keyboard import confirm

    if not confirm(f"{save} exists. Replace it?"):
        fail(f"{save} is left as it is.", FAILED)
    return True


def _bots_for_file(seating: Seating, file: Path, all_people: bool) -> dict[str, str] | None:
    """The file names the players, so --players only says who is a bot. A seat that it leaves out stays as it was."""
    if seating.players is None:
        return None
    from playmat.bots import DEFAULT_BOT
    from playmat.scripts import open_game

    opened = open_game(file)
    names = opened.match.players
    if isinstance(seating.players, int):
        if seating.players != len(names):
            fail(f"{file} is a game of {len(names)} players, not {seating.players}.")
        return {} if all_people else dict.fromkeys(names[1:], DEFAULT_BOT)
    named = {opened.match.find_player(name) for name in seating.players}
    return {name: bot for name, bot in opened.bots.items() if name not in named} | seating.bots
