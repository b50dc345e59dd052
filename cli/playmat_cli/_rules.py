"""`playmat rules`: looks things up in the rulebook of a game and its modules."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict
from textwrap import shorten
from typing import Annotated, Any

import typer

from playmat import PlaymatError, Rules, Topic
from playmat._registry import installed
from playmat._text import fold, nearest, quote

from ._console import FAILED, fail, print_json, say, say_wrapped
from ._games import describe, details, headline
from ._options import Components, Json, Modules, Options, command_line, completer, read_settings

_SHOWN_IN_FULL = 4
_LISTED = 20
_SHORT_EXCERPT, _LONG_EXCERPT = 70, 400


def rules(
    game: Annotated[
        str, typer.Argument(metavar="GAME", help="A game or a module.", autocompletion=completer("game", "module"))
    ],
    query: Annotated[
        list[str] | None, typer.Argument(metavar="QUERY", help="A name, a rule id, or words of the text.")
    ] = None,
    module: Modules = None,
    option: Options = None,
    components: Components = None,
    in_full: Annotated[bool, typer.Option("--all", help="Print every entry found in full.")] = False,
    as_json: Json = False,
) -> None:
    """Look up a card, component, keyword or rule.

    Case, accents and small slips of spelling do not matter. The game's installed modules are searched too. With no
    query it gives an overview. The exit status is 1 if nothing is found.

    Examples:
        playmat rules innovation
        playmat rules innovation code of laws
        playmat rules innovation INN-DOGMA
        playmat rules innovation oars --option edition=first
        playmat rules pioneers giant sandworm
    """
    from playmat.scripts._lookup import best, in_own_words

    settings, words = read_settings(module, option, components), " ".join(query or ()).strip()
    named_module = next((entry for entry in installed("module") if fold(entry.name) == fold(game)), None)
    if named_module and not any(fold(entry.name) == fold(game) for entry in installed("game")):
        game = named_module.load().extends
        book = Rules.load(game, **{**settings, "modules": [*settings["modules"], named_module.name]})
        base = {topic.id for topic in Rules.load(game).topics}
        own = [topic for topic in book.topics if topic.id not in base]
        topics = [*own, *(topic for topic in book.topics if topic.id in base)] if words else own
    else:
        named_module, book = None, Rules.load(game, **settings)
        topics = list(book.topics)
    homes: dict[Topic, str] = {}
    if words:
        words = in_own_words(book, words)
        homes = _topics_of_other_modules(book, settings, words)
        topics += homes
    if as_json:
        found = best(topics, words)
        print_json({"topics": [asdict(topic) for topic in found]})
        raise typer.Exit(FAILED if words and not found else 0)
    if not words and not in_full:
        subject = named_module or next(entry for entry in installed("game") if entry.name == book.game.name)
        _print_overview(describe(subject), topics)
    elif not print_answer(topics, words, homes, in_full=in_full):
        fail(not_found(topics, words), FAILED)


def _topics_of_other_modules(book: Rules, settings: Mapping[str, Any], query: str) -> dict[Topic, str]:
    """The entries of the installed modules that were not asked for, unless the query names an entry of the book."""
    from playmat.scripts._lookup import Fit, ranked

    if any(fit is Fit.NAME for fit, _ in ranked(book.topics, query)):
        return {}
    chosen, known = [module.name for module in book.modules], {topic.id for topic in book.topics}
    homes: dict[Topic, str] = {}
    for entry in installed("module"):
        with suppress(PlaymatError):  # `games` tells of broken modules, and of those that do not go together
            if entry.name not in chosen and entry.load().extends == book.game.name:
                wider = Rules.load(book.game, **{**settings, "modules": [*chosen, entry.name]})
                homes |= {topic: entry.name for topic in wider.topics if topic.id not in known}
    return homes


def not_found(topics: Sequence[Topic], query: str) -> str:
    if not topics:
        return "This game has no rulebook to look things up in."
    close = nearest(query, (topic.title for topic in topics), 0.5)
    return f"The rules have nothing on {quote(query)}." + (f" Did you mean {close!r}?" if close else "")


def print_answer(topics: Sequence[Topic], query: str, homes: Mapping[Topic, str], *, in_full: bool = False) -> bool:
    """Prints the entries that answer the query, if there are any. `homes` names the module of some."""
    from playmat.scripts._lookup import Fit, ranked

    if not (found := ranked(topics, query)):
        return False
    fit = found[0][0]
    answers = [topic for other, topic in found if other is fit or in_full]
    if fit >= Fit.MISSPELT_NAME:
        say((f"Nothing is spelt {quote(query)}. The nearest:", "dim"))
    if len(answers) > _SHOWN_IN_FULL and not in_full and fit is not Fit.NAME:
        say(f"{len(answers)} entries fit {quote(query)}:")
        for topic in answers:
            _print_line(topic, homes.get(topic, ""), _LONG_EXCERPT if len(answers) <= _LISTED else _SHORT_EXCERPT)
        return True
    for index, topic in enumerate(answers):
        if index:
            say()
        print_topic(topic, homes.get(topic, ""))
    found.sort(key=lambda pair: (pair[0], pair[1].kind != answers[0].kind))
    if others := [_short_name(topic) for _, topic in found if topic not in answers]:
        more = f" and {len(others) - _LISTED} more" if len(others) > _LISTED else ""
        say()
        say_wrapped(f"See also: {', '.join(others[:_LISTED])}{more}", "dim", hanging=2)
    return True


def _name(topic: Topic) -> str:
    """The title, after the id if that says anything more."""
    return topic.title if fold(topic.id) in fold(topic.title) else f"{topic.id} {topic.title}".strip()


def _print_line(topic: Topic, module: str, room: int) -> None:
    marks = ", ".join(mark for mark in (module, topic.assumed and "assumed") if mark)
    excerpt = shorten(topic.text, room, placeholder="...", break_on_hyphens=False)
    say_wrapped(f"{_name(topic)}{f' ({marks})' if marks else ''}: {excerpt}", indent=2, hanging=4)


def print_topic(topic: Topic, module: str = "") -> None:
    say((_name(topic), "bold cyan"), (f"  ({topic.kind}{f', with --module {module}' if module else ''})", "dim"))
    say_wrapped(topic.text, indent=2, hanging=2 * ("\n" in topic.text))
    for ruling in topic.rulings:
        say_wrapped(f"Ruling: {ruling}", indent=2, hanging=2)
    if topic.assumed:
        say_wrapped(f"Assumed: {topic.assumed}", "yellow", indent=2, hanging=2)
    if topic.aliases:
        say_wrapped(f"Also called: {', '.join(topic.aliases)}", "dim", indent=2, hanging=2)


def _print_overview(plugin: Mapping[str, Any], topics: Sequence[Topic]) -> None:
    say((headline(plugin), "bold cyan"))
    for line in details(plugin):
        say_wrapped(line, indent=2, hanging=2 * line.startswith("--"))
    if modules := [entry.name for entry in installed("module") if describe(entry).get("extends") == plugin["name"]]:
        say_wrapped(f"Modules: {', '.join(modules)}", indent=2)
    print_contents(topics)
    if topics:
        say()
        say(f"To read an entry: {command_line('rules', plugin['name'], topics[0].id)}")


def print_contents(topics: Sequence[Topic]) -> None:
    """Lists the entries by kind. Numbered ones that share a prefix, as rules do, are given as a range."""
    kinds: dict[str, dict[str, list[Topic]]] = defaultdict(lambda: defaultdict(list))
    for topic in topics:
        prefix, _, number = topic.id.rpartition("-")
        kinds[topic.kind][prefix if prefix.isupper() and number[:1].isdigit() else topic.id].append(topic)
    for kind, series in kinds.items():
        say()
        say((f"{kind[:1].upper()}{kind[1:]} ({sum(map(len, series.values()))})", "bold"))
        names = [
            f"{prefix} ({len(members)})" if len(members) > 1 else _short_name(members[0])
            for prefix, members in series.items()
        ]
        say_wrapped(", ".join(names), indent=2)
    if assumed := sum(bool(topic.assumed) for topic in topics):
        say()
        say_wrapped(f"In {assumed} of these entries something is assumed. The query 'assumed' lists them.")


def _short_name(topic: Topic) -> str:
    return topic.id if topic.id.isupper() else topic.title
