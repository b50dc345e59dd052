"""The application of a guest, which holds a seat and nothing else."""

from contextlib import ExitStack, closing

from textual import events
from textual.binding import Binding

from playmat_online import Guest

from .._app import Playmat
from .guest import GuestScreen

_MOST_CELLS = 500 * 200


class BrowserApp(Playmat):
    """For a guest in a browser. It runs on the host's computer, and keeps away from its files."""

    KEEPS_THEME = False
    BINDINGS = [Binding("ctrl+q", "quit", show=False, priority=True)]  # It quits some browsers.

    def start(self) -> None:
        self.exit()

    async def on_event(self, event: events.Event) -> None:
        # A size can also come among the keys, where the host's limit on it does not look.
        if not (isinstance(event, events.Resize) and max(event.size.area, *event.size) > _MOST_CELLS):
            await super().on_event(event)


def join_table(link: str, *, in_browser: bool, ask_all: bool = False) -> None:
    """In a browser it ends when the host does, and the page connects again by itself."""
    kind = BrowserApp if in_browser else Playmat
    with closing(Guest(link, compact=True)) as guest:
        app = kind(
            lambda app: app.sit_at(GuestScreen(guest, leaves_if_cut_off=in_browser), ExitStack()), ask_all=ask_all
        )
        app.run()
    if app.failure:
        raise app.failure
    if app.return_code:
        raise SystemExit(app.return_code)
