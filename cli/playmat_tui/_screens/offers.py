"""What the start screen finds in the plugins beside their games: lessons, and opponents that the rules play."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playmat import Game, Module, PlaymatError, Rules
from playmat.lessons import find_lesson
from playmat.text import join

from .._menu import Entry


@dataclass(frozen=True, slots=True)
class LessonOffer:
    """`after` is the title of the game to learn first, if the lesson is a module's."""

    path: Path
    after: str = ""


@dataclass(frozen=True, slots=True)
class SoloOffer:
    game: type[Game[Any]]
    module: type[Module]


def title_of(plugin: type[Game[Any]] | type[Module]) -> str:
    return plugin.title or plugin.name.title()


def lessons(games: Sequence[type[Game[Any]]], modules: Sequence[type[Module]]) -> Iterator[Entry]:
    """Each game's lesson, and beneath it those of its modules."""
    for game in games:
        if path := find_lesson(game):
            yield Entry(f"Learn {title_of(game)}", LessonOffer(path))
        for module in modules:
            path = find_lesson(module)
            if path and module.extends == game.name:
                yield Entry(f"+ {title_of(module)}", LessonOffer(path, title_of(game)))


def solo_games(games: Sequence[type[Game[Any]]], modules: Sequence[type[Module]]) -> Iterator[Entry]:
    """An entry for each module that lets one person play against the rules."""
    for game in games:
        for module in modules:
            # Loading rules is slow, so only a module that could bring an automaton is tried.
            if module.extends != game.name or not hasattr(module, "playmat_automata"):
                continue
            with suppress(PlaymatError):  # told when the module is chosen for a new game
                rules = Rules.load(game, [module])
                if rules.automata and len(rules.automata) + 1 in rules.seats:
                    opponents = join(automaton.name for automaton in rules.automata)
                    yield Entry(f"{title_of(game)}: {opponents}", SoloOffer(game, module))
