"""The start screen: games to continue, games to begin, lessons, and plugins that could not be loaded."""

from datetime import date
from functools import partial
from typing import TYPE_CHECKING, Any, Literal, cast

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Horizontal
from textual.content import Content
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Button, Footer, Static

from playmat import PlaymatError, __version__, installed
from playmat.bots import LearnedBot
from playmat.lessons import Lesson
from playmat.scripts import open_game
from playmat.session import Autosave, Session, autosaves
from playmat_draw.spans import Span, clean

from .._menu import Entry
from .._widgets.canvas import Canvas
from .._widgets.picker import Picker
from .dialogs import Dialog, text_painter
from .keys import STARTING, help_page
from .new_game import NewGame
from .offers import LessonOffer, SoloOffer, lessons, solo_games, title_of
from .saved_game import SavedGame

if TYPE_CHECKING:
    from .._app import Playmat

_ABOVE_NEW_GAMES = 3


def _load(kind: Literal["game", "module", "bot"], failures: list[Entry], *, examples: bool = False) -> list[Any]:
    """The installed plugins or, with `examples`, only the examples."""
    plugins = []
    for entry in installed(kind, examples=examples):
        if entry.is_example != examples:
            continue
        try:
            plugins.append(entry.load())
        except PlaymatError as error:
            failures.append(Entry(entry.name, error, kind, "barred"))
    return plugins


def _lesson_page(offer: LessonOffer) -> Widget:
    lines = ["A guided first game. It says what each move is for, and plays the other seats."]
    if offer.after:
        lines += ["", f"It teaches only what is new, so learn {offer.after} first."]
    button = Button("Start the lesson", "primary", name="learn", compact=True)
    return Container(Canvas(text_painter(*lines), classes="bar summary"), Horizontal(button, classes="buttons"))


class StartScreen(Screen[None]):
    """A list on the left, and on the right what its highlighted entry needs or is."""

    AUTO_FOCUS = "Picker"
    BINDINGS = [
        Binding("escape", "focus_list", show=False),
        Binding("ctrl+g", "begin", "Start or continue"),
        Binding("ctrl+o", "begin('host')", "Host"),
        Binding("ctrl+t", "theme", "Theme"),
        Binding("question_mark,f1", "help", "Help", key_display="?"),
    ]

    def __init__(self) -> None:
        super().__init__()
        failures: list[Entry] = []
        games = _load("game", failures)
        self._modules = _load("module", failures)
        examples = _load("game", failures, examples=True)
        example_names = [game.name for game in examples]
        self._modules += [each for each in _load("module", failures, examples=True) if each.extends in example_names]
        self._titles = {game.name: title_of(game) for game in (*games, *examples)}
        self._bots = [bot for bot in _load("bot", failures) if bot is not LearnedBot]  # it needs a file
        saves = autosaves()
        unfinished = [self._saved(save) for save in saves if not save.over]
        sections = {
            "Continue": unfinished[:_ABOVE_NEW_GAMES],
            "New game": [Entry(self._titles[game.name], game) for game in games],
            "Play alone": list(solo_games(games, self._modules)),
            "Lessons": list(lessons([*games, *examples], self._modules)),
            "Examples": [Entry(self._titles[game.name], game) for game in examples],
            "Could not be loaded": failures,
            "Older games": unfinished[_ABOVE_NEW_GAMES:],
            "Finished": [self._saved(save) for save in saves if save.over],
        }
        entries = [
            entry
            for title, listed in sections.items()
            if listed
            for entry in (Entry("", kind="heading"), Entry(title, kind="heading"), *listed)
        ]
        self.list = Picker(entries[1:], id="games", hovers=False)
        self._pane = Container(id="pane")
        self._pages: dict[int, Widget] = {}

    @property
    def playmat(self) -> "Playmat":
        return cast("Playmat", self.app)

    def _saved(self, save: Autosave) -> Entry:
        when = f"{save.modified:%H:%M}" if save.modified.date() == date.today() else f"{save.modified:%d %b}"
        return Entry(self._titles.get(save.game, save.game), save, f"{when} {', '.join(save.players)}")

    def compose(self) -> ComposeResult:
        title = [Span(" Playmat ", "bold accent"), Span(__version__, "dim"), Span("  Tabletop games, refereed")]
        yield Canvas(lambda width: [title], id="top", classes="bar")
        with Horizontal():
            yield self.list
            yield self._pane
        yield Footer(show_command_palette=False, compact=True)

    async def on_mount(self) -> None:
        await self._turn_page()

    async def on_picker_moved(self) -> None:
        await self._turn_page()

    async def _turn_page(self) -> Widget | None:
        """Each entry keeps its page, so that a half-filled form survives a look at another game."""
        entry = self.list.current
        index = self.list.index
        if entry is None:
            await self._pane.mount(Static("No game is installed."))
            return None
        self._pane.border_title = Content(clean(entry.label))
        for other, page in self._pages.items():
            page.display = other == index
        if index not in self._pages:
            self._pages[index] = self._page(entry.value)
            await self._pane.mount(self._pages[index])
        return self._pages[index]

    def _page(self, value: object) -> Widget:
        if isinstance(value, type):
            return NewGame(value, self._modules, self._bots)
        if isinstance(value, SoloOffer):
            form = NewGame(value.game, self._modules, self._bots)
            form.modules[value.module].value = True
            return form
        if isinstance(value, LessonOffer):
            return _lesson_page(value)
        if isinstance(value, Autosave):
            return SavedGame(value)
        return Canvas(text_painter(str(value)))

    async def on_picker_taken(self, event: Picker.Taken) -> None:
        page = await self._turn_page()
        if isinstance(page, NewGame):
            page.query_one("#begin").focus()
        elif event.by_key:
            self.action_begin()

    def action_begin(self, how: str = "continue") -> None:
        entry = self.list.current
        page = self._pages.get(self.list.index)
        if isinstance(page, NewGame):
            page.begin(hosted=how == "host")
        elif entry and isinstance(entry.value, Autosave):
            self._open(entry.value, how)
        elif entry and isinstance(entry.value, LessonOffer):
            self._learn(entry.value)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        entry = self.list.current
        if entry and isinstance(entry.value, Autosave):
            self._open(entry.value, event.button.name)
        elif entry and isinstance(entry.value, LessonOffer):
            self._learn(entry.value)

    def _learn(self, offer: LessonOffer) -> None:
        try:
            lesson = Lesson(offer.path)
        except PlaymatError as error:
            self.app.push_screen(Dialog("This lesson cannot be opened", text_painter(str(error))))
        else:
            self.playmat.play(lesson)

    def _open(self, save: Autosave, how: str | None) -> None:
        try:
            if how == "replay":
                opened = open_game(save.path)
                go = partial(self.playmat.replay, opened.match, opened.bots)
            elif how == "host":
                go = partial(self.playmat.host, Session.resume(save.path), new=False)
            else:
                go = partial(self.playmat.play, Session.resume(save.path))
        except PlaymatError as error:
            self.app.push_screen(Dialog("This game cannot be opened", text_painter(str(error))))
        else:
            go()

    def on_new_game_begun(self, event: NewGame.Begun) -> None:
        if not self.is_active:
            return
        if event.hosted:
            self.playmat.host(event.session, new=True)
        else:
            self.playmat.play(event.session)

    def action_focus_list(self) -> None:
        self.list.focus()

    def action_theme(self) -> None:
        self.playmat.choose_theme()

    def action_help(self) -> None:
        self.app.push_screen(help_page(STARTING))
