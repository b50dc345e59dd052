"""Rows, lists and decks: as framed cards, a row for each card, names or figures."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from playmat.view import Face, Pile

from ..spans import (
    Block,
    Line,
    Span,
    Spot,
    beside,
    centre,
    flow,
    joined,
    plain,
    pointing_at,
    span,
    widest,
    width_of,
    wrap,
)
from .faces import (
    NARROWEST_STACK,
    NARROWEST_WHOLE_TEXT,
    WIDEST_CARD,
    WIDEST_WITH_TEXT,
    Size,
    Symbols,
    brief_of,
    chip,
    cut_to,
    frame,
    front,
    icons_of,
    marks_of,
    size_of,
    spot_of,
    whole_text_of,
)

_SMALLEST_CARD = 5
_FEWEST_ACROSS = 5
_LONGEST_NAMED = 2
_LONGEST_WRAPPED = 6


def _cards(faces: Sequence[Face], symbols: Symbols, room: int, size: Size) -> list[Block]:
    """Framed cards of one size, a little narrower if that fits one more on a row."""
    wanted = max(widest([*front(face, symbols, 99, size, whole_name=False), marks_of(face)]) for face in faces) + 2
    widest_card = WIDEST_CARD
    if size is Size.WHOLE:
        widest_card = max(WIDEST_CARD, min((room + 1) // min(len(faces), _FEWEST_ACROSS) - 1, WIDEST_WITH_TEXT))
    width = max(_SMALLEST_CARD, min(wanted, widest_card, room))
    across = (room + 1) // (width + 1)
    tighter = (room + 1) // (across + 1) - 1
    if width > NARROWEST_STACK and len(faces) > across and tighter >= width - 4:
        width = max(tighter, NARROWEST_STACK)
    bodies = [front(face, symbols, width - 2, size, whole_name=" " in face.name) for face in faces]
    height = max(map(len, bodies))
    if height == 1 and width == _SMALLEST_CARD and size >= Size.FULL:
        bodies = [[[], centre(body[0], width - 2)] for body in bodies]
        height = 3
    cards = []
    for face, body in zip(faces, bodies, strict=True):
        card = frame([], face.corner, body + [[]] * (height - len(body)), marks_of(face), face.colour, width)
        spot = spot_of(face)
        cards.append([pointing_at(spot, row) for row in card])
    return cards


def label_of(pile: Pile) -> Line:
    return pointing_at(spot_of(pile), [span(pile.label, f"name {pile.colour or 'dim'}")])


def deck(pile: Pile) -> Line:
    figure = [span(size_of(pile), "bold")]
    return pointing_at(spot_of(pile), joined([label_of(pile), figure, [span(pile.note, "dim")]]))


def named(pile: Pile, symbols: Symbols, width: int, *, commas: bool = False) -> Block:
    """A pile as its label and the names of its faces. Backs that look alike are counted."""
    chips: list[Line] = []
    for _, run in groupby(pile.faces, lambda face: face if face.hidden else object()):
        first, *rest = run
        one = chip(first, symbols, icons=pile.layout == "row")
        chips.append([*one, Span(f"×{len(rest) + 1}", "dim", one[0].spot)] if rest else one)
    unseen = size_of(pile) - len(pile.faces)
    if unseen > 0:
        chips.append([Span(f"+{unseen}", "dim")] if chips else [Span(str(unseen), "bold")])
    if commas:
        chips[:-1] = [[*one, Span(",")] for one in chips[:-1]]
    label = label_of(pile)
    parts = [label, *(chips or [[Span("–", "dim")]]), [span(pile.note, "dim")]]
    gap = 2 if not commas and any(" " in plain([one]) for one in chips) else 1
    indent = min(width_of(label) + gap, width // 4)
    return flow([wrap(part, width) for part in parts if width_of(part)], width, gap, indent)


def laid_out(pile: Pile, symbols: Symbols, width: int, size: Size) -> Block | None:
    """A pile as framed cards under its label, unless they show nothing or would take more than two rows."""
    if all(face.hidden for face in pile.faces):
        return None
    cards = _cards(pile.faces, symbols, width, size)
    rows = flow(cards, width)
    if len(rows) > 2 * len(cards[0]):
        return None
    unseen = size_of(pile) - len(pile.faces)
    notes = [[span(pile.note, "dim")], [Span(f"+{unseen} more" if unseen > 0 else "", "dim")]]
    heading = joined([label_of(pile), *notes], "  ")
    return (wrap(heading, width) if heading else []) + rows


def _listed(pile: Pile, symbols: Symbols, width: int, size: Size) -> Block:
    """A pile as a row for each face, with what it does beside its name."""
    columns = [
        [joined([[span(face.corner, "bold")], [span(face.name, f"name bold {face.colour}")]]) for face in pile.faces],
        [icons_of(face, symbols, "") for face in pile.faces],
        [[*marks_of(face), Span(" ")] for face in pile.faces],
    ]
    widths = [widest(column) for column in columns]
    room = width - 1 - sum(widths) - len(widths)
    if room < NARROWEST_WHOLE_TEXT:
        return []
    block = wrap(joined([label_of(pile), [span(pile.note, "dim")]], "  "), width) if pile.label or pile.note else []
    texts = [whole_text_of(face, room) if size is Size.WHOLE else brief_of(face, symbols, room) for face in pile.faces]
    # A long hand is cut to a row for each card, or it would take the room of the cards in play.
    if size is Size.FRAMED or (size is Size.FULL and sum(map(len, texts)) > _LONGEST_WRAPPED):
        texts = [cut_to(text, 1) for text in texts]
    for face, text, *cells in zip(pile.faces, texts, *columns, strict=True):
        spot = spot_of(face)
        for row in beside([*([cell] for cell in cells), text], [*widths, room]):
            block.append(pointing_at(spot, [Span("▎", f"frame {face.colour}"), *row], f"on-{face.colour}"))
    return block


def _by_corners(pile: Pile, width: int) -> Block:
    """A list as the corners of its faces, counted. Pointing at it gives their names."""
    spot = Spot(pile, tuple(filter(None, [pile.ref, *(face.ref for face in pile.faces)])))
    parts = [[span(pile.label, f"name {pile.colour or 'dim'}")]]
    for corner, count in Counter(face.corner for face in pile.faces).items():
        parts.append([span(f"[{corner}]", "name"), Span(f"×{count}" if count > 1 else "", "dim")])
    return [pointing_at(spot, row) for row in wrap(joined([*parts, [span(pile.note, "dim")]]), width, 2)]


def pile(item: Pile, symbols: Symbols, width: int, size: Size) -> Block:
    """A row or a list in the form that suits the size. Faces with a brief keep it as long as they can."""
    is_complete = bool(item.faces) and size_of(item) == len(item.faces)
    has_briefs = is_complete and all(face.brief for face in item.faces)
    if item.layout == "row" and size is not Size.SLIM:
        has_room_for_frames = size is Size.WHOLE and len(item.faces) <= _FEWEST_ACROSS
        listed = _listed(item, symbols, width, size) if has_briefs and not has_room_for_frames else []
        return listed or laid_out(item, symbols, width, size) or named(item, symbols, width)
    is_long = item.layout == "list" and len(item.faces) > _LONGEST_NAMED and size is not Size.WHOLE
    if is_long and has_briefs and all(face.corner for face in item.faces):
        return _by_corners(item, width)
    return named(item, symbols, width)


def vacant(pile: Pile, size: Size) -> Block:
    """The outline of a place for one card."""
    return [label_of(pile), *frame([], "", [[]] * (3 if size >= Size.FULL else 1), [], "faint", _SMALLEST_CARD)]
