"""Hosting from the start screen: the host sits at the table as a guest, with the controls in the menu."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from typing import TYPE_CHECKING

from playmat import PlaymatError
from playmat.bots import DEFAULT_BOT
from playmat.session import Session
from playmat.text import join
from playmat_online import Guest, Host

from .._menu import Entry
from .._screens.dialogs import Dialog, text_painter
from .._screens.table import call_if_any
from .guest import GuestScreen

if TYPE_CHECKING:
    from .._app import Playmat

_ONLOOKERS = "Onlookers"


def offer_to_host(app: "Playmat", session: Session, *, new: bool) -> None:
    """Asks what is left open: whether friends take the bots' seats, which is the host's, and who may connect."""

    def without_bots() -> None:
        assert session.path is not None
        try:
            ask_seat(Session.resume(session.path, bots={}))
        except PlaymatError as error:
            _explain(app, error)

    def ask_seat(session: Session) -> None:
        seats = [Entry(name, partial(ask_where, session, name)) for name in session.people]
        if len(seats) == 1:
            call_if_any(seats[0].value)
        else:
            app.push_screen(Dialog("Which seat is yours?", None, seats), call_if_any)

    def ask_where(session: Session, player: str) -> None:
        open_on = partial(_open_table, app, session, player, new)
        answers = [
            Entry("Only this computer", partial(open_on, "127.0.0.1"), "and tunnels that lead to it"),
            Entry("Friends on this network", partial(open_on, "0.0.0.0"), "at home, or through Tailscale"),
        ]
        text = text_painter("Each friend gets a private link. The game is kept here, so they trust you not to peek.")
        app.push_screen(Dialog("Who may connect?", text, answers), call_if_any)

    if not session.saved:
        _explain(app, PlaymatError(" ".join(session.take_notices())))
    elif len(session.people) > 1 or not session.bots:
        ask_seat(session)
    else:
        answers = [Entry("Give their seats to friends", without_bots)]
        if session.people:
            answers.append(Entry("Keep the bots", partial(ask_seat, session), "friends look on"))
        app.push_screen(Dialog(f"Bots play for {join(session.bots)}", None, answers), call_if_any)


def _explain(app: "Playmat", error: PlaymatError) -> None:
    app.push_screen(Dialog("This game cannot be hosted", text_painter(str(error))))


def _open_table(app: "Playmat", session: Session, player: str, new: bool, bind: str) -> None:
    warn = partial(app.notify, severity="warning", timeout=30, markup=False)
    with ExitStack() as stack:
        try:
            host = Host(session, warn, bind=bind, port=0, new=new)
            stack.callback(lambda: setattr(app, "session", host.close()))
            guest = Guest(host.own_link(player), compact=True)
        except PlaymatError as error:
            _explain(app, error)
            return
        stack.callback(guest.close)
        app.sit_at(HostScreen(host, guest), stack.pop_all())
    for notice in session.take_notices():
        warn(notice)


class HostScreen(GuestScreen):
    def __init__(self, host: Host, guest: Guest) -> None:
        super().__init__(guest)
        self.host = host

    def on_mount(self) -> None:
        self.call_after_refresh(self._show_links)

    def _choose(self, title: str, text: str, entries: list[Entry]) -> None:
        self.app.push_screen(Dialog(title, text_painter(text), [Entry("Back to the table"), *entries]), self._do)

    def _do(self, picked: object) -> None:
        try:
            call_if_any(picked)
        except PlaymatError as error:
            self.notify(str(error), severity="error", markup=False)

    def _others_links(self) -> dict[str | None, str]:
        return {name: link for name, link in self.host.links().items() if name != self.viewer}

    def _show_links(self) -> None:
        links = self._others_links()
        lines = ["Send each friend their own link, for a browser or for 'playmat join'. The menu shows them again."]
        lines.append(self.host.reach)
        for name, link in links.items():
            lines += ["", name or _ONLOOKERS, link]
        copying = [
            Entry(f"Copy the link for {name or _ONLOOKERS}", partial(self._copy, link)) for name, link in links.items()
        ]
        self._choose("Links", "\n".join(lines), copying)

    def _copy(self, link: str) -> None:
        self.app.copy_to_clipboard(link)
        self.notify("Copied, if your terminal allows it. If not, hold Shift and select the link with the mouse.")
        self._show_links()

    def _offer_renewal(self) -> None:
        entries = [Entry(name or _ONLOOKERS, partial(self._renew, name)) for name in self._others_links()]
        self._choose("Renew a link", "The old link stops working, and whoever is using it is dropped.", entries)

    def _renew(self, player: str | None) -> None:
        self.host.renew(player)
        self._show_links()

    def _offer_seats(self) -> None:
        entries = []
        for seat in self.guest.room.seats:
            if seat.bot:
                entries.append(Entry(f"Give {seat.name}'s seat to a person", partial(self._give_to_person, seat.name)))
            else:
                hand_over = partial(self.host.hand_to, seat.name, DEFAULT_BOT)
                entries.append(Entry(f"Let a bot play for {seat.name}", hand_over))
        self._choose("Seats", self.guest.room.attendance(), entries)

    def _give_to_person(self, player: str) -> None:
        self.host.hand_to(player, None)
        self._show_links()

    def _afterwards(self) -> list[Entry]:
        return [
            Entry("Start screen", self.playmat.start, "closes the table; its links keep for next time"),
            Entry("Quit", self.app.exit),
        ]

    def menu_entries(self) -> list[Entry]:
        hints = self.guest.room.hints
        controls: dict[str, Callable[[], None]] = {
            "Show the links": self._show_links,
            "Renew a link": self._offer_renewal,
            "Hand a seat to a bot, or back": self._offer_seats,
            "Switch hints off" if hints else "Switch hints on": partial(self.host.allow_hints, not hints),
        }
        return [*(Entry(label, partial(self._do, do)) for label, do in controls.items()), *super().menu_entries()]
