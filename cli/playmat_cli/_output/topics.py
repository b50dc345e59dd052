"""Prints entries of a rulebook."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from textwrap import shorten

from playmat import Topic
from playmat.rulebook import Fit, Rulebook
from playmat.text import fold, nearest, quote

from .console import say, say_wrapped

_SHOWN_IN_FULL = 4
_LISTED = 20
_SHORT_EXCERPT = 70
_LONG_EXCERPT = 400


def not_found(topics: Sequence[Topic], query: str) -> str:
    if not topics:
        return "This game has no rulebook to look things up in."
    close = nearest(query, (topic.title for topic in topics if topic.kind != "prompt"), 0.5)
    return f"The rules have nothing on {quote(query)}." + (f" Did you mean {close!r}?" if close else "")


def print_answer(rulebook: Rulebook, query: str, homes: Mapping[Topic, str], *, in_full: bool = False) -> bool:
    """Prints the entries that answer the query, if there are any. `homes` names the module of some."""
    query = rulebook.in_own_words(query)
    found = rulebook.search(query)
    if not found:
        return False
    fit = found[0].fit
    answers = [entry.topic for entry in found if entry.fit is fit or in_full]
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
        for cited in rulebook.cited_by(topic):
            if cited not in answers:
                say_wrapped(f"{cited.id}: {cited.text}", indent=2, hanging=2)
    found.sort(key=lambda entry: (entry.fit, entry.topic.kind != answers[0].kind))
    if others := [_short_name(entry.topic) for entry in found if entry.topic not in answers]:
        more = f" and {len(others) - _LISTED} more" if len(others) > _LISTED else ""
        say()
        say_wrapped(f"See also: {', '.join(others[:_LISTED])}{more}", "dim", hanging=2)
    return True


def _name(topic: Topic) -> str:
    """The title, after the id if that says anything more."""
    says_more = fold(topic.id) not in fold(topic.title) and (topic.kind == "rule" or not topic.id.islower())
    return f"{topic.id} {topic.title}".strip() if says_more or not topic.title else topic.title


def _print_line(topic: Topic, module: str, room: int) -> None:
    marks = [module] if module else []
    if topic.assumed:
        marks.append("assumed")
    note = f" ({', '.join(marks)})" if marks else ""
    excerpt = shorten(topic.text, room, placeholder="...", break_on_hyphens=False)
    say_wrapped(f"{_name(topic)}{note}: {excerpt}", indent=2, hanging=4)


def print_topic(topic: Topic, module: str = "") -> None:
    kind = f"{topic.kind}, with --module {module}" if module else topic.kind
    say((_name(topic), "bold cyan"), (f"  ({kind})", "dim"))
    say_wrapped(topic.text, indent=2, hanging=2 if "\n" in topic.text else 0)
    for ruling in topic.rulings:
        say_wrapped(f"Ruling: {ruling}", indent=2, hanging=2)
    if topic.assumed:
        say_wrapped(f"Assumed: {topic.assumed}", "yellow", indent=2, hanging=2)
    if topic.aliases and topic.kind != "guide":
        say_wrapped(f"Also called: {', '.join(topic.aliases)}", "dim", indent=2, hanging=2)


def print_guides(topics: Sequence[Topic]) -> None:
    for topic in topics:
        if topic.kind == "guide":
            say()
            print_topic(topic)


def print_contents(topics: Sequence[Topic]) -> None:
    """How to play, and then the entries by kind."""
    print_guides(topics)
    print_index(topics)


def print_index(topics: Sequence[Topic]) -> None:
    """Lists the entries by kind. Numbered ones that share a prefix, as rules do, are given as a range."""
    topics = [topic for topic in topics if topic.kind != "prompt"]
    kinds: dict[str, dict[str, list[Topic]]] = defaultdict(lambda: defaultdict(list))
    for topic in topics:
        prefix, _, number = topic.id.rpartition("-")
        is_numbered = prefix.isupper() and number[:1].isdigit()
        kinds[topic.kind][prefix if is_numbered else topic.id].append(topic)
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
