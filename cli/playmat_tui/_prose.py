"""The running text beside the table: details of a thing or a choice, the log, and the scores."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from playmat import Choice, LogLine, Topic
from playmat.view import Counter, Face, Grid, Panel, Pile, Space, Track, View
from playmat_draw import boards
from playmat_draw.cards import ARROWS, Size, chip, glyph, size_of, tally
from playmat_draw.spans import Block, Line, Span, Spot, clean, joined, pad, plain, pointing_at, span, wrap

from ._news import in_short

NEWS_BAR = Span("┃ ", "accent")
_NOT_THINGS = ("rule", "keyword", "guide", "phase", "prompt")
_SENTENCES = re.compile(r"(?<=\.) ")


def _things(panels: Iterable[Panel]) -> Iterator[Face | Pile | Counter | Track | Space]:
    for item in (item for panel in panels for item in panel.items):
        if isinstance(item, Grid):
            yield from (cell for row in item.rows for cell in row if isinstance(cell, Face | Space))
        elif isinstance(item, Pile):
            yield item
            yield from item.faces
        elif isinstance(item, Counter | Track | Space):
            yield item


def _any_of(words: Iterable[str]) -> re.Pattern[str]:
    choices = "|".join(map(re.escape, sorted(filter(None, words), key=len, reverse=True))) or "(?!)"
    return re.compile(rf"(?<!\w)({choices})(?!\w)")


def paragraphs(lines: Iterable[Line], width: int) -> Block:
    """The lines wrapped, with a hanging indent after a bullet."""
    return [row for line in lines for row in wrap(line, width, 2 if line and line[0].text == "• " else 0)]


class Narrator:
    """Describes things with the help of one rulebook and the table as one player sees it."""

    def __init__(self, topics: Sequence[Topic], players: Sequence[str]) -> None:
        self.topics = topics
        named = [topic for topic in topics if topic.kind != "guide"]  # A guide answers to words such as "play".
        self._by_id = {alias.casefold(): topic for topic in named for alias in topic.aliases}
        self._by_id |= {topic.id: topic for topic in topics}
        self._by_title = {clean(topic.title): topic for topic in topics if topic.kind not in _NOT_THINGS}
        self._players = set(players)
        self._names = _any_of([*self._by_title, *players])
        self._titles = _any_of(self._by_title)
        self._logged: dict[object, Block] = {}
        self.see(View([]))

    def see(self, view: View, player: str | None = None) -> None:
        """Takes in the table. Of several things with one ref, the player's own is meant."""
        self._symbols = view.symbols
        own_last = sorted(view.panels, key=lambda panel: panel.owner == player)
        self._on_table = {thing.ref: thing for thing in _things(own_last) if thing.ref}
        grids = [item for panel in view.panels for item in panel.items if isinstance(item, Grid) and item.shape]
        self._cells = {cell.ref for cell in _things([Panel("", grids)]) if cell.ref}
        self._symbol_names = _any_of(view.symbols)

    def topic_named(self, text: str) -> Topic | None:
        """The entry for the card that a text such as the source of a question names."""
        found = (self._by_title.get(name) for name in self._names.findall(text))
        return self._by_id.get(text) or next(filter(None, found), None)

    def caption(self, choice: Choice) -> str:
        """The corner and the colour of the card that a choice names, since the table may only count it."""
        face = self._on_table.get(choice.text)
        if not (isinstance(face, Face) and face.brief):
            return ""
        return " ".join(filter(None, [face.corner and f"[{face.corner}]", face.colour]))

    def describe(self, thing: object) -> list[Line]:
        """All that may be known of a thing on the table or an entry of the rulebook, a paragraph to a line."""
        if isinstance(thing, Topic):
            shown = self._on_table.get(thing.id)
            return self.describe(shown) if isinstance(shown, Face) else self._entry(thing)
        if isinstance(thing, Pile):
            return self._pile(thing)
        if isinstance(thing, Face):
            return self._face(thing)
        if isinstance(thing, Counter | Track | Space):
            return self._place(thing)
        if isinstance(thing, Panel):
            return [[span(thing.title, f"bold {thing.colour}")], [span(thing.note)]]
        return []

    def _about(self, ref: str) -> list[Line]:
        return self.describe(self._on_table.get(ref) or self._by_id.get(ref))

    def _face(self, face: Face) -> list[Line]:
        topic = self._by_id.get(face.ref)
        name = [span(topic.title if topic else face.name, f"bold {face.colour}")]
        title = joined([name, [span(", ".join(face.marks), "dim")]], "  ")
        if topic and face.brief:
            # Its text is whole, and may be worded for this reader, so it replaces the entry's opening lines.
            own = face.text.splitlines()
            text = "\n".join([*own, *topic.text.splitlines()[len(own) :]])
            return [title, *self._entry(replace(topic, text=text))[1:]]
        if topic:
            lines = [title, *self._entry(topic)[1:]]
            # The text of a face that is named in short may add what the rulebook cannot know.
            extra = " ".join(sentence for sentence in _SENTENCES.split(face.text) if sentence not in topic.text)
            if extra and face.name != topic.title:
                lines.insert(1, [span(extra, "italic")])
            return lines
        if face.name.isdigit():
            return [joined([title, [span(face.text)]], ": ")]
        icons = joined([boards.heading(icon, self._symbols, "") for icon in face.icons], "  ")
        facts = [[span(face.corner)], icons, [span("Face down." if face.hidden else face.text)]]
        return [title, *(line for line in facts if any(part.text for part in line))]

    def _place(self, thing: Counter | Track | Space) -> list[Line]:
        topic = self._by_id.get(thing.ref)
        label = topic.title if topic and isinstance(thing, Space) else thing.label or thing.ref
        if thing.ref in self._cells and not topic:
            label = thing.ref
        lines = [joined([[span(label, "bold")], [span(_standing(thing))]], ": ")]
        more = thing.text if isinstance(thing, Space) and thing.text else thing.note
        if more:
            lines.append([span(more, "italic")])
        if topic:
            lines += self._entry(topic)[1:] if topic.title == label else self._entry(topic)
        return lines

    def _entry(self, topic: Topic) -> list[Line]:
        title = [span(topic.title, "bold")]
        if topic.kind == "rule" and topic.id != topic.title:
            title.append(span(f"  {topic.id}", "dim"))
        lines = [title, *(self._with_symbols(text) for text in topic.text.splitlines())]
        lines += [[Span("• ", "dim"), span(ruling, "dim")] for ruling in topic.rulings]
        if topic.assumed:
            lines.append([Span("Assumed: ", "accent"), span(topic.assumed, "dim")])
        return lines

    def _with_symbols(self, text: str) -> Line:
        """The text with each symbol's glyph before its name, which makes every card a key to the icons."""
        line = []
        for index, part in enumerate(self._symbol_names.split(text)):
            mark = glyph(part, self._symbols)
            line.append(span(f"{mark.text}\u00a0{part}", mark.ink) if index % 2 and mark.ink else span(part))
        return line

    def _pile(self, pile: Pile) -> list[Line]:
        splay = f"splayed {pile.splay} {ARROWS[pile.splay]}" if pile.splay else ""
        facts = [[span(f"{size_of(pile)} in all")], [Span(splay)], tally(pile.icons, self._symbols), [span(pile.note)]]
        lines = [joined([[span(pile.label, f"bold {pile.colour}")], joined(facts, ", ")], ": ")]
        stacked = pile.layout == "stack" and bool(pile.faces)
        faces = pile.faces[1:] if stacked else pile.faces
        if faces:
            names = joined([chip(face, self._symbols) for face in faces], ", ")
            lines.append([Span("Beneath: " if stacked else "", "dim"), *names])
        if stacked:
            return [*self.describe(pile.faces[0]), [], *lines]
        return lines + (self._entry(self._by_id[pile.ref]) if pile.ref in self._by_id else [])

    def choice(self, choice: Choice, *, available: bool = True, source: str = "") -> list[Line]:
        """What a choice does or why it cannot be had, then what it is about, then the card that asks."""
        lines = [[span(choice.text, "bold accent" if available else "bold")]]
        detail = [[span(text)] for text in choice.detail.splitlines()]
        if available:
            lines += [pointing_at(None, line, "italic") for line in detail]
        elif detail:
            lines.append([Span("Not now: ", "red"), *joined(detail)])
        opening = len(lines)
        topics = [None if choice.about else self.topic_named(choice.text), self.topic_named(source)]
        for ref in dict.fromkeys([*choice.about, *(topic.id for topic in topics if topic)]):
            if about := self._about(ref):
                about[1:] = [line for line in about[1:] if not line or plain([line]) not in choice.detail]
                if len(lines) == opening and about[0] and choice.text.endswith(about[0][0].text):
                    lines += about[1:]
                elif len(about) > 1 or len(about[0]) > 1:
                    lines += [[], *about]
        return lines

    def group(self, name: str, choices: Sequence[Choice], *, available: bool = True) -> list[Line]:
        """The choices that a group holds, then what all of them are about."""
        shared = [ref for ref in choices[0].about if all(ref in choice.about for choice in choices)]
        about = [line for ref in shared for line in self._about(ref)]
        members = [replace(choice, text=choice.text.removeprefix(f"{name} ")) for choice in choices]
        listed = self.options(members, []) if available else self.options([], members)
        return [[span(name, "bold accent" if available else "bold")], *listed, *about]

    def options(self, offered: Sequence[Choice], barred: Sequence[Choice]) -> list[Line]:
        """Choices in a line each, with what they do or why they cannot be had."""
        lines = []
        for choices, lead in ((offered, Span(": ")), (barred, Span(" Not now: ", "red"))):
            for detail, alike in groupby(choices, lambda choice: choice.detail):
                names = span(", ".join(choice.text for choice in alike), "bold")
                lines.append([Span("• "), names, lead, span(detail)] if detail else [Span("• "), names])
        return [*lines, []] if lines else []

    def in_short(self, lines: Sequence[LogLine], news: int | None) -> list[LogLine]:
        """The log for a small pane. What happened from move `news` on is never joined to what came before."""
        parts = groupby(lines, lambda line: news is not None and line.at >= news)
        return [line for _, part in parts for line in in_short(part, self._titles, self._by_id)]

    def log(self, lines: Sequence[LogLine], news: int | None, width: int, caption: str) -> Block:
        """The log, with a captioned bar beside what happened from move `news` on."""
        block: Block = []
        marked = False
        drawn: dict[object, Block] = {}
        for line in lines:
            if not marked and news is not None and line.at >= news:
                marked = True
                if block:
                    block.append(pad([Span(f"┏ {caption} ", "accent")], width, "─", "faint"))
            is_old = news is not None and not marked
            key = line, width, marked, is_old
            drawn[key] = self._logged.get(key) or self._log_rows(*key)
            block += drawn[key]
        self._logged = drawn
        return block

    def _log_rows(self, line: LogLine, width: int, marked: bool, is_old: bool) -> Block:
        ink = "dim" if is_old else ""
        words = self._sentence(line.text, "bold") if line.is_move else [Span(" "), *self._sentence(line.text, ink)]
        return [[NEWS_BAR if marked else Span("  "), *row] for row in wrap(words, width - 2, 3)]

    def _sentence(self, text: str, ink: str) -> Line:
        line = []
        for index, part in enumerate(self._names.split(clean(text))):
            if index % 2 and part not in self._players:
                topic = self._by_title[part]
                colour = getattr(self._on_table.get(topic.id), "colour", "")
                line.append(Span(part, f"{ink} italic {colour}", Spot(topic)))
            else:
                line.append(Span(part, ink))
        return line


def _standing(thing: Counter | Track | Space) -> str:
    if isinstance(thing, Counter):
        return str(thing.value)
    if isinstance(thing, Track):
        return "".join(f"at {step}" for index, step in enumerate(thing.steps) if index == thing.position)
    return ", ".join(thing.occupants) or ("closed" if thing.closed else "")


def score_sheet(scores: Mapping[str, Mapping[str, int]], winners: Sequence[str], width: int) -> Block:
    """Everybody's points, line by line, with a total if there is more than one line."""
    is_itemised = len({label for lines in scores.values() for label in lines}) > 1
    if not is_itemised:
        return figures_sheet(scores, winners, width)
    totals = {name: sum(lines.values()) for name, lines in scores.items()}
    block = figures_sheet(scores, winners, width, totals)
    return [*block[:-1], [Span("─" * sum(len(part.text) for part in block[-1]), "faint")], block[-1]]


def figures_sheet(
    figures: Mapping[str, Mapping[str, int | str]],
    winners: Sequence[str],
    width: int,
    totals: Mapping[str, int] | None = None,
) -> Block:
    """A column for each player, with a star for the winners."""
    labels = list(dict.fromkeys(label for lines in figures.values() for label in lines))
    rows = [[lines.get(label, 0) for lines in figures.values()] for label in labels]
    if totals:
        labels.append("Total")
        rows.append(list(totals.values()))
    columns = [f"★ {name}" if name in winners else name for name in figures]
    titles = [label[:1].upper() + label[1:] for label in labels]
    return boards.grid(Grid(rows, columns=columns, row_labels=titles), {}, width, Size.FULL)
