"""The application: which screen is up, the theme, and leaving."""

import asyncio
import gc
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from os import PathLike, environ
from pathlib import Path

from textual.app import App, SuspendNotSupported
from textual.binding import Binding
from textual.filter import LineFilter
from textual.screen import Screen
from textual.widget import Widget

from playmat import Match, PlaymatError
from playmat.authoring import Watcher, sharing_terminal
from playmat.lessons import Lesson
from playmat.scripts import open_game
from playmat.session import Session, install_hint
from playmat_draw.glyphs import asks_for_plain_glyphs
from playmat_draw.spans import clean

from ._looks import DARK, LIGHT, PlainGlyphs, recall, remember
from ._menu import Entry
from ._screens.dialogs import Dialog, text_painter
from ._screens.lesson import LessonScreen
from ._screens.play import PlayScreen
from ._screens.replay import ReplayScreen
from ._screens.table import call_if_any

_YOUNG_OBJECTS = 10_000
_SAVE_TITLE = "\x1b[22;2t"
_RESTORE_TITLE = "\x1b[23;2t"
_SECONDS_BETWEEN_LOOKS = 0.4


class Playmat(App[None]):
    """Opens on `first`, or on the start screen. `pace` is the least time, in seconds, that a bot's move takes.

    With `watch`, a game follows the edits to its rules. With `ask_all`, even the obvious questions are put.
    """

    TITLE = "Playmat"
    CSS_PATH = Path(__file__).with_name("playmat.tcss")
    ENABLE_COMMAND_PALETTE = False
    KEEPS_THEME = True
    BINDINGS = [
        Binding("ctrl+q", "quit", "Quit", priority=True),
        Binding("ctrl+c", "quit", show=False),
    ]

    def __init__(
        self,
        first: Callable[["Playmat"], None] | None = None,
        *,
        pace: float = 0.35,
        watch: bool = False,
        ask_all: bool = False,
    ) -> None:
        super().__init__()
        self._first = first or Playmat.start
        self.pace = pace
        self.ask_all = ask_all
        self.session: Session | None = None
        self._follows_edits = watch
        self._watcher: Watcher | None = None
        self._aside: ExitStack | None = None
        self.failure: PlaymatError | None = None
        self._online = ExitStack()
        self._window_name = ""
        self._usual_thresholds = gc.get_threshold()
        self.register_theme(DARK)
        self.register_theme(LIGHT)
        self.set_reactive(App.theme, "textual-dark")  # Textual read TEXTUAL_THEME before it knew of these two.
        wanted = [environ.get("TEXTUAL_THEME", ""), recall("theme")]
        self.theme = next((name for name in wanted if name in self.available_themes), DARK.name)
        self._plain_glyphs = PlainGlyphs(enabled=asks_for_plain_glyphs() or recall("glyphs") == "plain")

    def on_mount(self) -> None:
        # Painting makes thousands of objects that die young. Collected at the usual pace, they would be promoted.
        gc.set_threshold(_YOUNG_OBJECTS)
        if self._follows_edits:
            self.set_interval(_SECONDS_BETWEEN_LOOKS, self._reload_if_edited)
        self._first(self)

    def on_unmount(self) -> None:
        self._online.close()
        gc.unfreeze()
        gc.set_threshold(*self._usual_thresholds)

    def _open(self, screen: Screen[None]) -> None:
        self._online.close()
        self.clear_notifications()
        # A full collection, over all that has been imported, would hold up one redraw in ten by a tenth of a second.
        gc.freeze()
        if len(self.screen_stack) > 1:
            self.switch_screen(screen)
        else:
            self.push_screen(screen)

    def start(self) -> None:
        from ._screens.start import StartScreen

        self._open(StartScreen())

    def play(self, session: Session) -> None:
        if isinstance(session, Lesson):
            self._watcher = None
            self._open(LessonScreen(session))  # It is not kept as `session`, since it has no save to point to.
            return
        self.session = session
        self._watcher = Watcher(session) if self._follows_edits else None
        self._open(PlayScreen(session))

    def _reload_if_edited(self) -> None:
        at_table = any(isinstance(screen, PlayScreen) for screen in self.screen_stack)
        if not (at_table and self._watcher and self._watcher.changed()):
            return
        reload = self._watcher.reload()
        self.clear_notifications()
        if reload.session is not self.session:
            while not isinstance(self.screen, PlayScreen):
                self.pop_screen()
            self.screen.abandon()
            self.session = reload.session
            self._open(PlayScreen(reload.session))
        if reload.ok:
            self.notify(reload.message, markup=False)
        else:
            self.notify(reload.message, severity="error", timeout=60, markup=False)

    def step_aside(self) -> None:
        """Frees the terminal for a debugger. The screen comes back once the code that is now running has returned."""
        if self._aside is not None:
            return
        self._aside = ExitStack()
        self._aside.enter_context(self.batch_update())
        with suppress(SuspendNotSupported):
            self._aside.enter_context(self.suspend())
        asyncio.get_running_loop().call_soon(self._come_back)

    def _come_back(self) -> None:
        assert self._aside is not None
        self._aside.close()
        self._aside = None

    def host(self, session: Session, *, new: bool) -> None:
        try:
            from ._online.hosting import offer_to_host
        except ModuleNotFoundError:
            text = text_painter("Hosting needs more libraries. Install them with:", install_hint("online"))
            self.push_screen(Dialog("This game cannot be hosted yet", text))
        else:
            offer_to_host(self, session, new=new)

    def sit_at(self, screen: Screen[None], connections: ExitStack) -> None:
        """Opens a hosted table. Its `connections` are closed when it is left."""
        self._open(screen)
        self._online = connections

    def give_up(self, error: PlaymatError) -> None:
        self.failure = error
        self.exit()

    def name_window(self, name: str) -> None:
        """Sets the title of the terminal's window or the browser's tab, for as long as the hosted table is open."""
        if not self._window_name:
            self._write(_SAVE_TITLE)
            self._online.callback(self._restore_title)
        if name != self._window_name:
            self._window_name = name
            self._write(f"\x1b]2;{clean(name)}\a")

    def _restore_title(self) -> None:
        self._window_name = ""
        self._write(_RESTORE_TITLE)

    def _write(self, code: str) -> None:
        if self._driver:
            self._driver.write(code)

    def replay(self, match: Match, bots: Mapping[str, str], viewer: str | None = None) -> None:
        """With no viewer named, a game of one person is seen as they saw it, and any other as by an onlooker."""
        people = [name for name in match.players if name not in bots]
        if viewer is None and len(people) == 1:
            viewer = people[0]
        self._open(ReplayScreen(match, bots, viewer))

    def replay_last_game(self, viewer: str | None) -> None:
        assert self.session is not None
        self.replay(self.session.match.fork(), self.session.bots, viewer)

    def leave_table(self) -> None:
        """Goes to the start screen, unless that would lose a game that could not be saved."""
        session = self.session
        if session and not session.saved:
            session.save()
        if session and not session.saved:
            text = text_painter("This game could not be saved anywhere. Quitting prints it, for you to keep.")
            answers = [Entry("Back to the table"), Entry("Quit", self.exit), Entry("Give this game up", self.start)]
            self.push_screen(Dialog("The game is not saved", text, answers), call_if_any)
        else:
            self.start()

    def choose_theme(self) -> None:
        names = sorted(self.available_themes, key=lambda name: (not name.startswith("playmat"), name))
        shades = {name: "dark" if theme.dark else "light" for name, theme in self.available_themes.items()}
        if self._plain_glyphs.enabled:
            glyphs = Entry("Usual glyphs", self._switch_glyphs, "frames, arrows and signs")
        else:
            glyphs = Entry("Plain glyphs", self._switch_glyphs, "if the columns are askew")
        themes = [Entry(name, partial(self._keep_theme, name), shades[name]) for name in names]
        self.push_screen(Dialog("Theme", None, [*themes[:2], glyphs, *themes[2:]]), call_if_any)

    def _keep_theme(self, name: str) -> None:
        self.theme = name
        if self.KEEPS_THEME:
            remember("theme", name)

    def _switch_glyphs(self) -> None:
        self._plain_glyphs.enabled = not self._plain_glyphs.enabled
        if self.KEEPS_THEME:
            remember("glyphs", "plain" if self._plain_glyphs.enabled else "usual")
        for screen in self.screen_stack:
            for widget in screen.walk_children(Widget, with_self=True):
                widget.refresh()

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = super().get_line_filters()
        return [*filters, self._plain_glyphs] if self._plain_glyphs.enabled else filters


def _run(first: Callable[[Playmat], None] | None, *, watch: bool = False, ask_all: bool = False) -> Session | None:
    app = Playmat(first, watch=watch, ask_all=ask_all)
    with sharing_terminal(app.step_aside, app.call_from_thread):
        app.run()
    if app.return_code:
        raise SystemExit(app.return_code)
    return app.session


def run(sitting: Session | None = None, *, watch: bool = False, ask_all: bool = False) -> Session | None:
    """Plays a game, or with None opens the start screen. Returns the last game played, if any was.

    With `watch`, the rules are loaded anew whenever their files are saved. With `ask_all`, people are asked even the
    questions that have an obvious answer.
    """
    if sitting is None:
        return _run(None, watch=watch, ask_all=ask_all)
    return _run(lambda app: app.play(sitting), watch=watch, ask_all=ask_all)


def replay(path: str | PathLike[str], player: str | None = None) -> Session | None:
    """Steps through a save or script. Returns the last game that was played on from it, if any was."""
    opened = open_game(Path(path))
    viewer = opened.match.find_player(player) if player else None

    def first(app: Playmat) -> None:
        app.replay(opened.match, opened.bots, viewer)
        for notice in opened.notices:
            app.notify(notice, severity="warning", timeout=20, markup=False)

    return _run(first)


def join(link: str, *, ask_all: bool = False) -> None:
    """Takes the seat that a host's link opens. It needs the extra `online`."""
    from ._online.joining import join_table

    join_table(link, in_browser=False, ask_all=ask_all)
