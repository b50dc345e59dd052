"""`playmat rules`: looks things up in the rulebook of a game and its modules."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict
from typing import Annotated, Any

import typer

from playmat import Installed, PlaymatError, Rules, Topic, installed
from playmat.rulebook import Fit, Rulebook
from playmat.text import fold

from .._output.console import FAILED, fail, print_json, say, say_wrapped
from .._output.shell import command_line
from .._output.topics import not_found, print_answer, print_guides, print_index
from .games import describe, headline, print_details
from .options import Components, Json, Kind, Modules, Options, completer, read_settings


def rules(
    game: Annotated[
        str, typer.Argument(metavar="GAME", help="A game or a module.", autocompletion=completer("game", "module"))
    ],
    query: Annotated[
        list[str] | None, typer.Argument(metavar="QUERY", help="A name, a rule id, or a question.")
    ] = None,
    module: Modules = None,
    option: Options = None,
    components: Components = None,
    in_full: Annotated[bool, typer.Option("--all", help="Print every entry found in full.")] = False,
    as_json: Json = False,
) -> None:
    """Look up a card, component, keyword or rule.

    Case, accents and small slips of spelling do not matter. The game's installed modules are searched too. With no
    query it tells how to play, and lists the entries. The exit status is 1 if nothing is found.

    Examples:
        playmat rules innovation
        playmat rules innovation code of laws
        playmat rules innovation how do I win
        playmat rules innovation INN-DOGMA
        playmat rules innovation oars --option edition=first
        playmat rules pioneers giant sandworm
    """
    settings = read_settings(module, option, components)
    words = " ".join(query or ()).strip()
    named_module = None if _find("game", game) else _find("module", game)
    if named_module:
        game = named_module.load().extends
        book = Rules.load(game, **{**settings, "modules": [*settings["modules"], named_module.name]})
        base = {topic.id for topic in Rules.load(game).topics}
        own = [topic for topic in book.topics if topic.id not in base]
        topics = [*own, *(topic for topic in book.topics if topic.id in base)] if words else own
    else:
        book = Rules.load(game, **settings)
        topics = list(book.topics)
    homes: dict[Topic, str] = {}
    if words:
        homes = _topics_of_other_modules(book, settings, words)
        topics += homes
    rulebook = Rulebook(topics, book.rulebook.synonyms)
    if as_json:
        found = rulebook.search(words)
        print_json({"topics": [asdict(entry.topic) for entry in found if entry.fit is found[0].fit]})
        raise typer.Exit(FAILED if words and not found else 0)
    if not words and not in_full:
        subject = named_module or _find("game", book.game.name)
        assert subject is not None
        _print_overview(describe(subject), topics)
    elif not print_answer(rulebook, words, homes, in_full=in_full):
        fail(not_found(topics, words), FAILED)


def _find(kind: Kind, name: str) -> Installed | None:
    return next((entry for entry in installed(kind, examples=True) if fold(entry.name) == fold(name)), None)


def _topics_of_other_modules(book: Rules, settings: Mapping[str, Any], query: str) -> dict[Topic, str]:
    """The entries of the installed modules that were not asked for, unless the query names an entry of the book."""
    if any(entry.fit is Fit.NAME for entry in book.rulebook.search(query)):
        return {}
    chosen = [module.name for module in book.modules]
    known = {topic.id for topic in book.topics}
    homes: dict[Topic, str] = {}
    for entry in installed("module"):
        with suppress(PlaymatError):  # `games` tells of broken modules, and of those that do not go together
            if entry.name not in chosen and entry.load().extends == book.game.name:
                wider = Rules.load(book.game, **{**settings, "modules": [*chosen, entry.name]})
                homes |= {topic: entry.name for topic in wider.topics if topic.id not in known}
    return homes


def _print_overview(plugin: Mapping[str, Any], topics: Sequence[Topic]) -> None:
    say((headline(plugin), "bold cyan"))
    print_guides(topics)
    say()
    print_details(plugin, indent=2)
    modules = [entry.name for entry in installed("module") if describe(entry).get("extends") == plugin["name"]]
    if modules:
        say_wrapped(f"Modules: {', '.join(modules)}", indent=2)
    print_index(topics)
    if topics:
        say()
        say(f"To read an entry: {command_line('rules', plugin['name'], topics[0].id)}")
