"""Prints a final score as a pad, with a column for each player."""

from rich.cells import cell_len

from playmat.scripts import FinalScore
from playmat.text import join

from .console import say


def tell_score(result: FinalScore) -> None:
    for line in result.log:
        say((line, "dim"))
    if result.log:
        say()
    columns = result.scores.values()
    labels = list(dict.fromkeys(label for lines in columns for label in lines))
    if labels:
        rows = [["", *result.scores]]
        rows += [[label, *(str(lines.get(label, 0)) for lines in columns)] for label in labels]
        rows.append(["Total", *(str(sum(lines.values())) for lines in columns)])
        _print_rows(rows)
    else:
        say("This game keeps no points.")
    if result.winners:
        say((f"{join(result.winners)} {'wins' if len(result.winners) == 1 else 'win'}.", "bold green"))


def _print_rows(rows: list[list[str]]) -> None:
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)]
        numbers = [gap + cell for gap, cell in zip(gaps[1:], row[1:], strict=True)]
        is_frame = row is rows[0] or row is rows[-1]
        say(("  ".join([row[0] + gaps[0], *numbers]), "bold" if is_frame else ""))


def doubts_about(result: FinalScore) -> list[str]:
    doubts = [f"The final scoring asked a question, and took the first answer: {each}." for each in result.assumed]
    if result.left_to_the_seed:
        doubts.append(
            f"The position leaves open what decides the points for {join(result.left_to_the_seed)}, so the seed "
            "chose it. Set those facts for the true score."
        )
    return doubts
