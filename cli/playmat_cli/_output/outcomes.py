"""Tells how an action can end."""

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import Any

from playmat import Match
from playmat.scripts import Changes, format_facts, outcome_warnings
from playmat.text import join

from .console import say

_ALL_UP_TO = 20
_FIRST_FEW = 5
_VALUES_NAMED = 12


def tell_outcomes(before: Match, match: Match, *, in_full: bool) -> None:
    """Tells what happens, and then the facts that have changed since `before`: first those that all outcomes share."""
    changes = Changes(before, match)
    shown = len(changes) if in_full or len(changes) <= _ALL_UP_TO else _FIRST_FEW
    for caveat in outcome_warnings(before, match):
        say(("Note: ", "bold yellow"), caveat)
    _tell_story(before, match, [outcome.answers for outcome in islice(changes, shown)])
    if match.played == before.played and not match.mid_action:
        why = "The game is over" if match.over else "No question is open: name a move to see how it can end"
        say(("1 outcome: the present state. ", "bold"), f"{why}.")
    elif len(changes) == 1:
        [outcome] = changes
        after = f", after {'; '.join(outcome.answers)}" if outcome.answers else ""
        say((f"1 outcome{after}" + ("" if changes.shared else ": nothing changes"), "bold"))
        _tell_facts(changes.shared)
    else:
        say((f"{len(changes):,} outcomes" + (". In all of them:" if changes.shared else ""), "bold"))
        _tell_facts(changes.shared)
        if shown == len(changes):
            _tell_first(changes, len(changes))
        else:
            _summarise(changes)


def _tell_story(before: Match, match: Match, paths: list[tuple[str, ...]]) -> None:
    """What has happened in the action so far, and then what each path of answers adds."""
    start = before
    while start.mid_action and start.played > before.earliest:
        start = start.at(start.played - 1)
    _tell_log(match, start.played)
    for number, answers in enumerate(paths, 1):
        if answers:
            ending = match.fork()
            for answer in answers:
                ending.play(answer)
            lead = f"In outcome {number}, after" if len(paths) > 1 else "After"
            say((f"{lead} {'; '.join(answers)}:", "bold"))
            _tell_log(ending, match.played)


def _tell_log(match: Match, since: int) -> None:
    for line in match.log(everything=True, since=since + 1):
        if line.is_move:
            say((line.text, "bold cyan"))
        else:
            say(f"    {line.text}")


def _summarise(changes: Changes) -> None:
    say()
    say(("They differ in:", "bold"))
    for fact, values in changes.varying.items():
        say(f"    {fact}: {_range_of(values)}")
    _tell_first(changes, _FIRST_FEW)
    say()
    say((f"... and {len(changes) - _FIRST_FEW:,} more; --all and --json list every one.", "dim"))


def _range_of(values: list[Any]) -> str:
    if all(type(value) in (int, float) for value in values):
        return _span(values)
    if not all(isinstance(value, list) for value in values):
        return _some(values, "or")
    items = {str(item): None for value in values for item in value}
    sizes = [len(value) for value in values]
    return f"{len(values):,} different lists, with {_span(sizes)} of {_some(list(items), 'and')}"


def _span(numbers: Sequence[float]) -> str:
    distinct = sorted(set(numbers))
    return join(distinct, "or") if len(distinct) <= 2 else f"{distinct[0]} to {distinct[-1]}"


def _some(values: list[Any], word: str) -> str:
    named = [str(value).lower() if isinstance(value, bool) else value for value in values[:_VALUES_NAMED]]
    if len(values) > _VALUES_NAMED:
        named.append(f"{len(values) - _VALUES_NAMED:,} more")
    return join(named, word)


def _tell_first(changes: Changes, how_many: int) -> None:
    for number, outcome in enumerate(islice(changes, how_many), 1):
        say()
        say((f"{number}. {'; '.join(outcome.answers)}", "bold cyan"))
        _tell_facts(outcome.facts)


def _tell_facts(facts: Mapping[str, Any]) -> None:
    for line in format_facts(facts):
        say(f"    {line}")
