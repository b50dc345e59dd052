"""Gives each panel the fullest form that fits: the viewer's own first, then the shared ones, then other players'."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from playmat.view import Panel, View

from ..cards import Size
from ..spans import Block, Line, Span, Spot, beside, joined, pad, span, widest, width_of, wrap
from .forms import DrawItems, Form, Rank, folded, forms_of, has_board, has_cards, refs_in
from .items import GUTTER, draw_items
from .shelves import Box, Shelf, height_of, shelves

_SPARE_ROWS_TO_GROW = 1
_ROOM_FOR_RULES = 6

Forms = dict[int, Form]
"""The form of each panel by its number in the view, in the order of drawing."""
Ladders = dict[int, list[Form]]
"""The forms that each panel may take, the fullest first."""


class Placed(NamedTuple):
    panel: Panel
    rows: range


@dataclass
class Drawing:
    """The table's lines, each panel with the rows that it takes, and the players who can be opened or closed."""

    lines: Block = field(default_factory=list)
    panels: list[Placed] = field(default_factory=list)
    openable: list[str] = field(default_factory=list)


class Layout:
    """Draws one game's table, move after move.

    It remembers how wide each panel has been and which form it had, so that the table does not rearrange itself
    whenever a hand grows or shrinks.
    """

    def __init__(self, draw_items: DrawItems = draw_items) -> None:
        self._draw_items = draw_items
        self._room = (0, 0)
        self._view = View([])
        self._viewer: str | None = None
        self._deciding: Sequence[str] = ()
        self._forms: list[list[Form]] = []
        self._firsts: dict[str | None, int] = {}
        self._ranks: dict[int, Rank] = {}
        self._needs: dict[object, int] = {}
        self._boxes: list[tuple[str, object]] = []
        self._keys: dict[tuple[int, Form], object] = {}

    def draw(
        self,
        view: View,
        viewer: str | None,
        deciding: Sequence[str],
        width: int,
        height: int,
        *,
        opened: str | None = None,
        offered: Collection[str] = (),
    ) -> Drawing:
        """The panels of the player who is `opened` are drawn in full, and things with `offered` refs always are."""
        if self._room != (width, height) or viewer != self._viewer:
            self._room = (width, height)
            self._ranks.clear()
            self._needs.clear()
            self._forms.clear()
        # The forms of a panel that has not changed keep what they have drawn.
        before = list(zip(self._view.panels, self._forms, strict=False))
        self._forms = [next((forms for old, forms in before if old == p), []) or forms_of(p) for p in view.panels]
        self._view = view
        self._viewer = viewer
        self._deciding = deciding
        self._firsts = {panel.owner: n for n, panel in reversed(list(enumerate(view.panels))) if panel.owner}
        self._keys.clear()
        self._boxes = [_box_of(n, panel, viewer) for n, panel in enumerate(view.panels)]

        chosen = self._fitted(offered)
        self._ranks = {n: form.rank for n, form in chosen.items()}
        gap = 1 if self._height(chosen, 1) <= height else 0
        shortened = [form.panel.owner for n, form in chosen.items() if form is not self._forms[n][0]]
        openable = [owner for owner in dict.fromkeys(shortened) if owner and owner != viewer]
        chosen |= {n: self._forms[n][0] for n in chosen if opened and view.panels[n].owner == opened}
        return self._drawn(chosen, gap, openable, opened)

    def _fitted(self, offered: Collection[str]) -> Forms:
        panels = self._view.panels
        owners = dict.fromkeys([None, self._viewer, *(panel.owner for panel in panels)])
        shared, *players = ([n for n, panel in enumerate(panels) if panel.owner == owner] for owner in owners)
        own = players.pop(0) if self._viewer else []
        others = [n for player in players for n in player]
        fullest = {n: self._forms[n][0] for n in shared + own + others}
        if self._fits(fullest):
            return fullest

        elsewhere = set(offered).difference(*(refs_in(panels[n]) for n in shared + own))
        wanted = {n: elsewhere.intersection(refs_in(panels[n])) for n in others if elsewhere}
        allowed = {n: self._forms[n] for n in fullest}
        for n, refs in wanted.items():
            allowed[n] = [form for form in allowed[n] if refs.issubset(refs_in(form.panel))]
        shortest = {n: forms[-1] for n, forms in allowed.items()}

        chosen = dict(shortest)
        for player in reversed(players):
            may_fold = player and panels[player[0]].note and not any(has_board(panels[n]) for n in player)
            if may_fold and not any(map(wanted.get, player)) and self._height(chosen) > self._room[1]:
                chosen |= {n: folded(shortest[n]) for n in player}
        if self._height(chosen) > self._room[1]:
            # The table must scroll. It begins with the viewer's own panels, unless the game is played on a board.
            on_a_board = any(has_board(panels[n]) for n in shared)
            return shortest if on_a_board else {n: shortest[n] for n in own + shared + others}

        is_folded = any(form.is_folded for form in chosen.values())
        return self._filled(chosen, allowed, own, shared, [] if is_folded else players)

    def _filled(
        self, chosen: Forms, allowed: Ladders, own: list[int], shared: list[int], players: list[list[int]]
    ) -> Forms:
        """Hands out the spare rows, in rounds."""
        others = [n for player in players for n in player]
        in_order = [*([n] for n in own + shared), others]

        def grow(groups: Iterable[list[int]], wanted: Callable[[Form], object]) -> None:
            for group in groups:
                chosen.update(self._grown(chosen, {n: list(filter(wanted, allowed[n])) for n in group}))

        # Of several wordings nobody gets the fullest until all have had a chance to leave the shortest.
        # A panel that has left its neighbour's side may have made room for the neighbour, so shared ones try twice.
        grow([*in_order, *([n] for n in shared)], lambda form: form.rank.wording and form.panel.short)
        # The largest size of a shared panel mostly adds air, and the whole text of cards comes last of all.
        grow(in_order, lambda form: form.size <= (Size.FULL if form.panel.owner else Size.FRAMED))
        grow(([n] for n in shared), lambda form: form.size <= Size.FULL)
        # Players' cards are best drawn alike, but a board may be in full while the next is summed up.
        boards = [player for player in players if not any(has_cards(chosen[n].panel) for n in player)]
        grow(boards, lambda form: True)
        if all(chosen[n].size >= Size.FULL for n in own + others if has_cards(chosen[n].panel)):
            grow(in_order, lambda form: True)
        return chosen

    def _grown(self, chosen: Forms, ladders: Ladders) -> Forms:
        """The fullest forms that fit for some panels, all alike. None is shorter than the one already chosen."""
        fuller = {n: [form for form in forms if form.rank < chosen[n].rank] for n, forms in ladders.items()}
        for rank in sorted({form.rank for forms in fuller.values() for form in forms}):
            step = {n: next((f for f in forms if f.rank >= rank), chosen[n]) for n, forms in fuller.items()}
            if self._fits(chosen | step, growing=step):
                return step
        return {}

    def _fits(self, chosen: Forms, growing: Collection[int] | None = None) -> bool:
        ranks = self._ranks
        grows = any(chosen[n].rank < ranks[n] for n in (chosen if growing is None else growing) if n in ranks)
        return self._height(chosen) + (_SPARE_ROWS_TO_GROW if grows else 0) <= self._room[1]

    def _height(self, chosen: Forms, gap: int = 0) -> int:
        return sum(height_of(shelf) + gap for shelf in self._shelves(chosen, gap)) - gap

    def _shelves(self, chosen: Forms, gap: int) -> list[Shelf]:
        shown = {n: form for n, form in chosen.items() if not form.is_folded or n in self._firsts.values()}
        keys = {n: self._measured(n, form) for n, form in shown.items()}
        boxes = []
        for (side, _), run in groupby(shown, self._boxes.__getitem__):
            numbers = list(run)
            boxes.append(Box(numbers, max(self._needs[keys[n]] for n in numbers), side))
        return list(shelves(boxes, self._room[0], gap, lambda n, width: self._rows(n, chosen[n], width)))

    def _rows(self, n: int, form: Form, width: int) -> int:
        """The heading, and so the height, also depends on whether the panel stands for a player who is deciding."""
        key = width, n in self._firsts.values(), form.panel.owner in self._deciding
        if key not in form.heights:
            form.heights[key] = len(self._block(n, form, width))
        return form.heights[key]

    def _measured(self, n: int, form: Form) -> object:
        """Notes the width that a form needs. Opponents' panels of one kind share a key, and so are laid out alike."""
        if (n, form) in self._keys:
            return self._keys[n, form]
        panel = form.panel
        width = self._room[0]
        key = (panel.title.replace(panel.owner or "", ""), panel.owner == self._viewer, form.rank)
        need = panel.width or max(
            widest(form.body(self._draw_items, self._view.symbols, width)),
            width_of(self._title(n, panel)) + width_of([span(panel.note)]) + _ROOM_FOR_RULES,
        )
        self._needs[key] = max(self._needs.get(key, 0), min(need, width))
        self._keys[n, form] = key
        return key

    def _title(self, n: int, panel: Panel) -> Line:
        """The first panel of a player's stands for them."""
        player = panel.owner if n in self._firsts.values() else None
        marker = Span("▶" if player and player in self._deciding else "", "accent")
        you = Span("(you)" if player and player == self._viewer else "", "dim")
        spot = Spot(panel, (player,) if player else ())
        return joined([[marker], [span(panel.title, f"name bold {panel.colour}", spot)], [you]])

    def _block(self, n: int, form: Form, width: int, mark: Span | None = None) -> Block:
        """The `mark` takes the place of the heading's first stroke. A panel without a title has no heading."""
        body = form.body(self._draw_items, self._view.symbols, width)
        if not (form.panel.title or form.panel.note or mark):
            return body
        words = joined([self._title(n, form.panel), [span(form.panel.note)]], " ─ ", "faint")
        *rows, last = wrap([mark or Span("─", "faint"), Span(" "), *words], width, 2)
        rows.append(pad([*last, Span(" ")], width, "─", "faint") if width_of(last) < width else last)
        return rows + body

    def _drawn(self, chosen: Forms, gap: int, openable: list[str], opened: str | None) -> Drawing:
        marks = {}
        for owner in openable:
            n = self._firsts[owner]
            marks[n] = Span("▾" if owner == opened else "▸", "name bold accent", Spot(chosen[n].panel))
        drawing = Drawing(openable=openable)
        for shelf in self._shelves(chosen, gap):
            drawing.lines += [[]] * (gap if drawing.lines else 0)
            blocks: list[Block] = []
            for column in shelf:
                lines: Block = []
                for n in column.panels:
                    lines += [[]] * (gap if lines else 0)
                    top = len(drawing.lines) + len(lines)
                    block = self._block(n, chosen[n], column.width, marks.get(n))
                    drawing.panels.append(Placed(chosen[n].panel, range(top, top + len(block))))
                    lines += block
                blocks.append(lines)
            widths = [column.width for column in shelf]
            drawing.lines += blocks[0] if len(blocks) == 1 else beside(blocks, widths, " " * GUTTER)
        return drawing


def _box_of(n: int, panel: Panel, viewer: str | None) -> tuple[str, object]:
    """Shared, own and other players' panels keep apart, but players' boards are best seen next to each other."""
    if panel.owner is None:
        return "shared", n
    if has_board(panel):
        return "boards", n
    return ("own", n) if panel.owner == viewer else ("others", panel.owner)
