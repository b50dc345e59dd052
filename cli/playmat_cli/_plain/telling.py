"""What line-by-line play and replay can tell on request. Nothing here changes a game."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from playmat import LogLine
from playmat.rulebook import Rulebook
from playmat.session import Seat
from playmat.text import fold, suggest
from playmat.view import Counter, Grid, Item, Panel, Pile, View

from .._output.console import say, say_wrapped
from .._output.spoken import print_spoken
from .._output.topics import not_found, print_answer, print_contents, print_topic
from .menu import Menu

_HINTS_LISTED = 5


def print_log(lines: Iterable[LogLine]) -> None:
    for line in lines:
        say_wrapped(line.text, "bold" if line.is_move else "", indent=0 if line.is_move else 2, hanging=2)


def print_panels(view: View, wanted: str = "", *, details: bool = False) -> None:
    """The whole table, or the panels whose title or owner has the wanted words."""
    if wanted:
        panels = [panel for panel in view.panels if fold(wanted) in fold(f"{panel.title} {panel.owner or ''}")]
        if not panels:
            say(f"No panel is called that. {suggest(wanted, (panel.title for panel in view.panels))}")
            return
        view = View(panels)
    print_spoken(view, details=details)


def print_changes(view: View, earlier: View | None) -> None:
    """What differs from an earlier view, as a whole table is long to listen to."""
    if earlier is None:
        return print_spoken(view)
    before = {(panel.owner, panel.title): panel for panel in earlier.panels}
    changed = [
        replace(panel, items=_new_items(panel, before.get((panel.owner, panel.title))))
        for panel in view.panels
        if panel not in earlier.panels
    ]
    note = "Only changes follow; 'show' tells the whole table." if changed else "The table is unchanged."
    print_spoken(replace(view, panels=changed, status=f"{view.status.rstrip('.')}. {note}".lstrip(". ")))


def _new_items(panel: Panel, earlier: Panel | None) -> Sequence[Item]:
    """Counters are short, so all are told. So is everything if an item has come or gone."""
    if earlier is None or len(earlier.items) != len(panel.items):
        return panel.items
    pairs = zip(panel.items, earlier.items, strict=True)
    return [_new_rows(item, old) for item, old in pairs if _as_told(item) != _as_told(old) or isinstance(item, Counter)]


def _as_told(item: Item) -> Item:
    """The item without its cards' text, which is not told here and may be worded for each reader."""
    return replace(item, faces=[replace(face, text="") for face in item.faces]) if isinstance(item, Pile) else item


def _new_rows(item: Item, old: Item) -> Item:
    if not (isinstance(item, Grid) and isinstance(old, Grid) and replace(item, rows=old.rows) == old):
        return item
    if not len(item.rows) == len(old.rows) == len(item.row_labels):
        return item
    kept = [index for index, row in enumerate(item.rows) if row != old.rows[index]]
    return replace(item, rows=[item.rows[i] for i in kept], row_labels=[item.row_labels[i] for i in kept])


def print_rules(rulebook: Rulebook, query: str) -> None:
    if rulebook.topics and not query:
        print_contents(rulebook.topics)
    elif not print_answer(rulebook, query, {}):
        say(not_found(rulebook.topics, query))


def print_about(rulebook: Rulebook, menu: Menu, number: str) -> None:
    """The rulebook's entries on what a choice concerns."""
    if not number:
        say("Write the number of a choice too, like: about 1")
        return
    choice = menu.by_number.get(number)
    if choice is None:
        print_rules(rulebook, number)
        return
    refs = {fold(ref) for ref in choice.about}
    topics = [topic for topic in rulebook.topics if fold(topic.id) in refs]
    for topic in topics:
        print_topic(topic)
    if not topics:
        print_rules(rulebook, choice.group or choice.text)


def print_unavailable(menu: Menu) -> None:
    for choice in menu.question.unavailable:
        say_wrapped(f"{choice.text}: {choice.detail}", indent=2, hanging=2)
    say("Type any move to learn why it is not on offer.")


def print_hint(seat: Seat, menu: Menu) -> None:
    numbered = {choice.move: f"{number}. {menu.noted(choice)}" for number, choice in menu.by_number.items()}
    advice = seat.advice()
    say("Best first, with a worth from 0 (lost) to 100 (won):")
    for ranked in advice.ranking[:_HINTS_LISTED]:
        say(f"  {numbered[ranked.move]} ({100 * ranked.worth:.0f})")
        if reason := advice.reasons.get(ranked.move):
            say_wrapped(reason, "dim", indent=5)
    if advice.doubt:
        say_wrapped(advice.doubt)
