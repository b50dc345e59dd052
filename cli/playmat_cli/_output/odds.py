"""Tells the odds of an action, and how sure they are."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil, floor
from typing import Any

from playmat.scripts import Odds, Probability, format_facts
from playmat.text import join

from .console import say

_FIRST_FEW = 20
_IDLE = "No question is open, so this is about the table as it stands. Name a move to see how it can end."


def odds_as_json(odds: Odds) -> dict[str, Any]:
    result: dict[str, Any] = {"exact": odds.exact}
    for name, chance in (("least", odds.least), ("most", odds.most)):
        result[name] = _rounded(chance.value)
        result[f"{name}_fraction"] = str(chance.value) if chance.exact else None
        result[f"{name}_interval"] = [floor(chance.low * 10**4) / 10**4, ceil(chance.high * 10**4) / 10**4]
    result["samples"] = max(odds.least.samples, odds.most.samples)
    return result | {"facts": odds.facts, "answers": odds.answers, "came_up": odds.came_up}


def _rounded(chance: Fraction | float) -> float:
    """To four places, unless that would make it look impossible or certain."""
    rounded = round(float(chance), 4)
    return float(chance) if rounded in (0, 1) else rounded


def tell_odds(odds: Odds, *, is_idle: bool) -> None:
    if is_idle:
        say(_IDLE)
    say((f"The chance of {join(format_facts(odds.facts))}", "bold"))
    if odds.least == odds.most:
        say(f"    {_in_words(odds.most)}" + (", whatever the answers" if odds.answers else ""))
    else:
        say(f"    most:  {_in_words(odds.most)}")
        say(f"    least: {_in_words(odds.least)}")
        if odds.answers:
            luck = f", with {join(odds.came_up)}" if odds.came_up else ""
            say(f"Answers that reach the most{luck}:")
            say(f"    {'; '.join(odds.answers)}")
    _tell_how_sure([odds])


def tell_outcome_odds(outcomes: Sequence[Odds], *, is_idle: bool, in_full: bool) -> None:
    if is_idle:
        say(_IDLE)
    if len(outcomes) == 1:
        say(("1 outcome: ", "bold"), f"{_in_words(outcomes[0].most)}. 'playmat outcomes' tells what happens.")
    else:
        say((f"{len(outcomes):,} outcomes, the likeliest first", "bold"))
        shown = outcomes if in_full else outcomes[:_FIRST_FEW]
        for number, odds in enumerate(shown, 1):
            _tell_outcome(number, odds)
        if len(shown) < len(outcomes):
            say()
            say((f"... and {len(outcomes) - len(shown):,} more; --all and --json list every one.", "dim"))
    _tell_how_sure(outcomes)


def _tell_outcome(number: int, odds: Odds) -> None:
    chance = _in_words(odds.most)
    if odds.least != odds.most:
        chance = f"most {chance}, least {_in_words(odds.least)}"
    say()
    say((f"{number}. {chance}", "bold cyan"), f"  after {'; '.join(odds.answers)}" if odds.answers else "")
    for line in format_facts(odds.facts):
        say(f"    {line}")


def _tell_how_sure(all_odds: Sequence[Odds]) -> None:
    samples = max(chance.samples for odds in all_odds for chance in (odds.least, odds.most))
    if all(odds.exact for odds in all_odds):
        say(("This is exact.", "dim"))
    elif samples:
        say(f"Where it says 'about', this is an estimate from {samples:,} games. Its interval holds 95 times in 100.")
    else:
        say("Where it says 'about', this is an estimate from the likeliest games, and its interval is certain.")
        say("A higher --limit plays more of them.")


def _in_words(chance: Probability) -> str:
    if not chance.exact:
        low = floor(chance.low * 1000) / 10
        high = ceil(chance.high * 1000) / 10
        return f"about {float(chance.value):.1%} ({low}% to {high}%)"
    if chance.value in (0, 1):
        return "certain" if chance.value else "impossible"
    return f"{chance.value} ({float(chance.value):.1%})"
