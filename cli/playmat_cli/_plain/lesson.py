"""A lesson, line by line."""

from contextlib import suppress

from playmat import IllegalMove, Question
from playmat.lessons import Lesson
from playmat.session import Seat

from .._output.console import say, say_wrapped
from .keyboard import confirm
from .menu import Menu
from .play import PlainGame, play_plainly
from .seated import Quit


def learn_plainly(lesson: Lesson) -> None:
    wants_more = False
    with suppress(Quit, EOFError):
        PlainLesson(lesson).run()
        wants_more = not lesson.match.over and confirm("Play on from here?")
    if wants_more:
        play_plainly(lesson.play_on())


class PlainLesson(PlainGame):
    """What the lesson says comes last before the prompt, where a long list of choices cannot push it away."""

    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson)
        self.lesson = lesson
        self._last_said: list[str] = []

    def run(self) -> None:
        lesson = self.lesson
        say_wrapped(f"Lesson: {lesson.title}", "bold")
        say_wrapped("Type a number or a move. 'about 2' explains choice 2, 'undo' goes back, 'quit' stops.")
        while not lesson.done:
            if bot := lesson.bot_to_move():
                self._let_bot_move(bot)
            else:
                self._tell_news()
                self._ask(lesson.seat(lesson.people[0]))
        self._tell_news()
        if lesson.match.over:
            self._show_end()
        self._say_remarks()
        say("The lesson is over.")

    def _own_seats(self) -> list[Seat]:
        return []  # The learner makes every move, since the lesson may have something to say of it.

    def _put(self, question: Question) -> Menu:
        menu = super()._put(question)
        self._say_remarks()
        for number, choice in menu.by_number.items():
            if choice.move == self.lesson.next_move:
                say_wrapped(f"Move {self.lesson.progress}: type {number} for '{choice.text}'.", "bold cyan")
        return menu

    def _play(self, seat: Seat, menu: Menu, typed: str) -> None:
        try:
            super()._play(seat, menu, typed)
        except IllegalMove as error:
            # Ordinary play takes a refused number to be off the list.
            if menu.spell_out(typed) not in (choice.text for choice in menu.question.choices):
                raise
            say_wrapped(f"{error.reason}.", "yellow")

    def _say_remarks(self) -> None:
        remarks = self.lesson.remarks
        say()
        if remarks != self._last_said:
            self._last_said = remarks
            say_wrapped(" ".join(remarks), "cyan")
