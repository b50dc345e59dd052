"""The screen on which a lesson is played."""

from textual.app import ComposeResult

from playmat import Question
from playmat.lessons import Lesson
from playmat.session import Seat
from playmat_draw.spans import Line, Span, span

from .._menu import Entry
from .._prose import paragraphs
from .._widgets.canvas import Canvas
from .play import PlayScreen


class LessonScreen(PlayScreen):
    """A game with the lesson's words above the table, and the cursor on the move that it asks for."""

    DEFAULT_CSS = """
    LessonScreen #lesson { height: auto; max-height: 40%; overflow-y: auto; padding: 0 1; background: $primary 20%; }
    """

    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson)
        self.lesson = lesson
        self.banner = Canvas(id="lesson", classes="bar")

    def compose(self) -> ComposeResult:
        widgets = iter(super().compose())
        yield next(widgets)  # the top line
        yield self.banner
        yield from widgets

    def advance(self, *, bots: bool = True, prefer: str | None = None) -> None:
        if not self.lesson.done:
            super().advance(bots=bots, prefer=prefer)
            return
        self._drop_question()
        self.thinking = False
        self.viewpoint = self.lesson.seat(self.lesson.people[0])
        entries = [Entry("Start screen", self.playmat.leave_table), Entry("Quit", self.app.exit)]
        if not self.viewpoint.status().over:
            entries.insert(0, Entry("Play on from here", self._play_on))
        self._say([])
        self._wait("The lesson is over", self.lesson.title, entries)

    def _own_seats(self) -> list[Seat]:
        return []  # The learner makes every move, since the lesson may have something to say of it.

    def _play_on(self) -> None:
        self.playmat.play(self.lesson.play_on())

    def _put(self, question: Question) -> None:
        super()._put(question)
        assert self.menu is not None
        wanted = next(choice for choice in question.choices if choice.move == self.lesson.next_move)
        if not any(entry.value == wanted for entry in self.choices.entries):
            self.menu.group = wanted.group
        self._list(keep=wanted.text)
        self._say([Span(" Choose "), span(wanted.text, "bold accent"), Span(".")])

    def _say(self, ending: Line) -> None:
        line = [span(" ".join(self.lesson.remarks)), *ending]
        self.banner.show(lambda width: paragraphs([line], width))

    def _corner(self) -> Line:
        return [Span(f"lesson: {self.lesson.progress}", "accent")]
