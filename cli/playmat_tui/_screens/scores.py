"""The dialog that tells how the players stand, with what decides the game first."""

from collections.abc import Mapping, Sequence

from playmat.session import Status
from playmat.view import View
from playmat_draw.spans import Block, Span, span

from .._menu import Entry
from .._prose import figures_sheet, paragraphs, score_sheet
from .dialogs import Dialog

Scores = Mapping[str, Mapping[str, int]]


def result_of(status: Status) -> str:
    return f"{status.verdict} ({status.ending})." if status.ending else f"{status.verdict}."


def scores_dialog(status: Status, view: View, scores: Scores, answers: Sequence[Entry]) -> Dialog:
    def draw(width: int) -> Block:
        verdict = paragraphs([[span(result_of(status), "bold accent")]] if status.over else [], width)
        block: Block = []
        for part in filter(None, [verdict, *_sheets(status, view, scores, width)]):
            block += [[], *part] if block else part
        return block or [[Span("This game keeps no score.")]]

    return Dialog("The game is over" if status.over else "The score as it stands", draw, answers)


def _sheets(status: Status, view: View, scores: Scores, width: int) -> list[Block]:
    if view.standings:
        standings = figures_sheet(view.standings, status.winners, width)
        says_more = any(label not in view.standings.get(name, ()) for name in scores for label in scores[name])
        return [standings, score_sheet(scores, (), width) if says_more else []]

    # A game that is not won on points alone tells how players stand in the notes of their panels.
    noted = [panel for panel in view.panels if panel.owner and panel.note]
    notes = paragraphs([[span(f"{panel.owner}: ", "bold"), span(panel.note)] for panel in noted], width)
    sheet = score_sheet(scores, status.winners, width)
    is_itemised = any(len(lines) > 1 for lines in scores.values())
    return [sheet] if is_itemised else [notes, sheet]
