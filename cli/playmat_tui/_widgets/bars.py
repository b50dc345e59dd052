"""The bars under a table that has to scroll. The thing of each spot in them is a row to scroll to."""

from playmat_draw.layout import Drawing, Placed
from playmat_draw.spans import Block, Line, Span, Spot, clip, joined, pad, pointing_at, span, spread, width_of

_SHORTEST_NAME = 4


def own_panel(drawing: Drawing, viewer: str | None) -> Placed | None:
    """The viewer's panel, if it has a summary to keep in sight."""
    return next((one for one in drawing.panels if viewer and one.panel.owner == viewer and one.panel.note), None)


def _index(drawing: Drawing, in_sight: range, width: int) -> Line:
    """Each shared panel and each player by name; those in sight are bold."""
    firsts: dict[object, tuple[str, int]] = {}
    seen = set()
    for number, (panel, rows) in enumerate(drawing.panels):
        if not (panel.owner or panel.title):
            continue
        key = panel.owner or number
        firsts.setdefault(key, (panel.owner or panel.title, rows.start))
        if rows.start < in_sight.stop and in_sight.start < rows.stop:
            seen.add(key)

    def names(longest: int) -> Line:
        tabs = [
            pointing_at(Spot(row), clip([span(name, "bold" if key in seen else "dim")], longest))
            for key, (name, row) in firsts.items()
        ]
        return [Span(" "), *joined(tabs, " │ ", "faint")]

    up = "↑" if in_sight.start > 0 else ""
    down = "↓" if in_sight.stop < len(drawing.lines) else ""
    keys = [Span(f" {up + down:>2} ", "bold accent"), Span("PgUp/PgDn ", "dim")]
    keys = keys if width_of(names(width) + keys) <= width else keys[:1]
    if width_of(names(width) + keys) > width:  # Shared panels that stand side by side go by the first one's name.
        for number in range(len(drawing.panels) - 1, 0, -1):
            if drawing.panels[number].rows.start == drawing.panels[number - 1].rows.start:
                firsts.pop(number, None)
    longest = min(width, max((len(name) for name, _ in firsts.values()), default=0) * 2)
    while longest > _SHORTEST_NAME and width_of(names(longest) + keys) > width:
        longest -= 1
    return spread(names(longest), keys, width)


def bars(drawing: Drawing, viewer: str | None, in_sight: range, width: int) -> Block:
    """The index of panels and, above it while the viewer's own panel is out of sight, that panel's summary."""
    lines = [_index(drawing, in_sight, width)]
    own = own_panel(drawing, viewer)
    if own and not in_sight.start <= own.rows.start <= in_sight.stop:
        panel, rows = own
        lines.insert(0, pad([span(f" {viewer} ", f"bold {panel.colour}", Spot(rows.start)), span(panel.note)], width))
    return [pointing_at(None, line, "on-grey") for line in lines]
