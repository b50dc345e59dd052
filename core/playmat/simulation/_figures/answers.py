"""Each study's answer, in plain words."""

from collections.abc import Sequence

from .._plan import RULES
from .estimates import Rate
from .totals import Row, Totals
from .usage import FEWEST_GAMES, MOST_OF_A_KIND, Usage

_MOST_NAMED = 3


def about_bots(bots: Sequence[str]) -> str:
    named = ["an automaton" if bot == RULES else bot for bot in bots]
    sentence = f"Bots: {', '.join(named)}."
    if any(bot.partition(":")[0].casefold() == "random" for bot in bots):
        sentence += " Random play says little of balance: try --bots greedy or --bots search:200."
    return sentence


def about_order(totals: Totals) -> str:
    if not totals.with_losers_and_winners:
        return "Going first made no difference: in every game, all the players had the same result."
    first = totals.by_order[0]
    fair = sum(rate.rate for rate in totals.by_order) / len(totals.by_order)
    low, high = first.interval
    if totals.finished < FEWEST_GAMES:
        verdict = f"Too few games to say whether going first matters (it takes {FEWEST_GAMES})"
    elif low > fair:
        verdict = "Going first helps"
    elif high < fair:
        verdict = "Going first hurts"
    else:
        verdict = "These games do not show that going first matters"
    sentence = f"{verdict}: the first player won {_rate(first.as_row())}, where an even share is {fair:.1%}."
    return sentence + _uneven_starts(totals)


def _uneven_starts(totals: Totals) -> str:
    """A bot that mostly goes first lends that place its own strength."""
    bots = totals.plan.bots
    for bot, games in totals.went_first.most_common():
        starts = Rate(games, totals.finished)
        if starts.interval[0] > bots.count(bot) / len(bots):
            who = "an automaton" if bot == RULES else bot
            return f" But {who} went first in {starts.rate:.0%} of the games, so this also measures how well it plays."
    return ""


def about_variant(name: str, first: str, rows: Sequence[Row], pairs: int) -> str:
    """`rows` are those of this variant."""
    if not rows:
        return f'Too few games finished to compare "{name}" with "{first}".'
    opening = f'In {pairs:,} pairs of games, "{name}" differs from "{first}"'
    clear = [row for row in rows if row["more_than_noise"]]
    if not clear:
        return f"{opening} by no more than noise: {_change(rows[0])}."
    changes = "; ".join(_change(row) for row in clear[:_MOST_NAMED])
    if len(clear) > _MOST_NAMED:
        changes += f"; and {len(clear) - _MOST_NAMED} more"
    return f"{opening} by more than noise: {changes}."


def _change(row: Row) -> str:
    if row["unit"] == "rate":
        interval = f"{100 * row['low']:+.1f} to {100 * row['high']:+.1f}"
        return f"{row['figure']} {100 * row['difference']:+.1f} percentage points (95% interval {interval})"
    return f"{row['figure']} {row['difference']:+,.2f} (95% interval {row['low']:+,.2f} to {row['high']:+,.2f})"


def about_usage(usage: Usage) -> str:
    judged = len(usage.judged())
    tables = [usage.rows("components"), usage.rows("moves")]
    sentences = []
    for noun, rows in zip(("component", "move"), tables, strict=True):
        clear = [row for row in rows if row["more_than_noise"]]
        if not clear and any(row["more_than_noise"] is not None for row in rows):
            sentences.append(f"No {noun} goes with winning or losing by more than noise.")
        if clear and clear[0]["rate"] > clear[0]["baseline"]:
            sentences.append(_standing_out(noun, "winning", clear[0]))
        if clear and clear[-1]["rate"] < clear[-1]["baseline"]:
            sentences.append(_standing_out(noun, "losing", clear[-1]))
    if not judged:
        sentences.append(f"No component or move was used in {FEWEST_GAMES} games, so none can be judged. Play more.")
    elif judged < len(usage.users):
        sentences.append(f"What was used in fewer than {FEWEST_GAMES} games is not judged.")
    sentences.append("This is correlation, not cause: a player who is ahead may simply get to use more.")
    if usage.overflowed:
        sentences.append(f"Only the first {MOST_OF_A_KIND:,} of a kind to turn up were counted.")
    return " ".join(sentences)


def _standing_out(noun: str, result: str, row: Row) -> str:
    figures = f"its users won {_rate(row)}, against a baseline of {row['baseline']:.1%}"
    return f"The {noun} most clearly tied to {result} is {row['name']}: {figures}."


def _rate(row: Row) -> str:
    return f"{row['rate']:.1%} (95% interval {row['low']:.1%} to {row['high']:.1%})"
