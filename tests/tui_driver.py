"""Drives the Textual front end as a person would, and reads what is on its screen."""

import asyncio
import functools
import threading
from contextlib import asynccontextmanager

from rich.cells import cell_len
from textual import events

from playmat import Choice
from playmat_tui._app import Playmat
from playmat_tui._menu import Group
from playmat_tui._screens.play import PlayScreen
from playmat_tui._widgets.picker import Picker

SMALL, LARGE = (80, 24), (120, 40)
_PATIENCE = 3000


def in_event_loop(test):
    """Lets pytest run an `async def` test."""

    @functools.wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return run


@asynccontextmanager
async def opened(first=None, size=LARGE):
    """The application, on the start screen or on what `first` opens."""
    app = Playmat(first, pace=0)
    async with app.run_test(size=size, notifications=True) as pilot:
        person = Person(app, pilot)
        await person.settle()
        yield person


def playing(session, size=LARGE):
    return opened(lambda app: app.play(session), size)


class Person:
    """Sends the events that a terminal would. Pilot's own `press` and `click` wait long for an idle process."""

    def __init__(self, app, pilot):
        self.app, self.pilot = app, pilot
        self.waits_for_bots = True

    @property
    def screen(self):
        return self.app.screen

    @property
    def text(self):
        return "\n".join(strip.text for strip in self.screen._compositor.render_strips())

    def words(self, widget=None):
        """What a widget, or else the whole screen, shows, without frames and line breaks."""
        rows = self.text.splitlines()
        if widget is not None:
            region = self.screen.query_one(widget).content_region
            strips = self.screen._compositor.render_strips()[region.y : region.bottom]
            rows = [strip.crop(region.x, region.right).text for strip in strips]
        return " ".join(" ".join(rows).translate(dict.fromkeys(map(ord, "│┃▌▁▂▃▄▅▆▇"), " ")).split())

    @property
    def listed(self):
        return [entry.label for entry in self.screen.query_one(Picker).entries if entry.kind != "heading"]

    def threads(self):
        return [thread for thread in threading.enumerate() if thread.name == "thinking"]

    def _busy(self):
        screen = self.screen
        if not screen.is_mounted or screen._callbacks or screen._layout_required:
            return True
        if any(node.message_queue_size for node in (self.app, screen, *screen.walk_children())):
            return True
        return self.waits_for_bots and isinstance(screen, PlayScreen) and screen.thinking

    async def until(self, condition):
        for _ in range(_PATIENCE):
            await self.pilot.pause(0)
            if condition():
                return
            await asyncio.sleep(0.005)
        raise AssertionError(f"The screen never got there:\n{self.text}")

    async def settle(self):
        await self.until(lambda: not self._busy())
        await self.until(lambda: not self._busy())

    async def press(self, *keys):
        for key in keys:
            self.app.post_message(events.Key(key, {"space": " ", "slash": "/", "question_mark": "?"}.get(key)))
            await self.settle()

    async def type(self, text):
        for character in text:
            self.app.post_message(events.Key("space" if character == " " else character, character))
        await self.settle()

    async def mouse(self, *kinds, at, button=1):
        self.app._last_mouse_down_widget = self.app._click_chain_last_offset = None  # never a double click
        for kind in kinds:
            self.app.post_message(kind(None, *at, 0, 0, button, False, False, False, *at))
        await self.settle()

    async def click(self, at, button=1):
        """Clicks a position, or the first place where a text is shown."""
        await self.mouse(events.MouseDown, events.MouseUp, at=self.find(at), button=button)

    async def hover(self, at):
        await self.mouse(events.MouseMove, at=self.find(at), button=0)

    def find(self, text):
        if not isinstance(text, str):
            return text
        for y, row in enumerate(self.text.splitlines()):
            if text in row:
                return cell_len(row[: row.index(text)]), y
        raise AssertionError(f"{text!r} is not on the screen:\n{self.text}")

    async def click_spot(self, canvas, spot):
        """Scrolls to a spot, as the wheel would, and clicks the first of its cells."""
        y = canvas.places[spot].y
        if not canvas.scroll_offset.y <= y < canvas.scroll_offset.y + canvas.rows_in_sight:
            canvas.scroll_to(y=y, animate=False)
            await self.settle()
        before = [part.text for part in canvas.lines[y][: [part.spot for part in canvas.lines[y]].index(spot)]]
        await self.click(canvas.content_region.offset + (cell_len("".join(before)), y) - canvas.scroll_offset)  # noqa: RUF005

    async def play_by_key(self, choice):
        """Goes down a short list, and narrows a long one first by the initials of the choice's words."""
        picker = self.screen.choices
        if choice not in [entry.value for entry in picker.entries[:4]]:
            await self.type(" ".join(word[:1] for word in choice.text.split()))
        for _ in range([entry.value for entry in picker.entries].index(choice)):
            self.app.post_message(events.Key("down", None))
        await self.press("enter")

    async def play_by_click(self, choice):
        """Clicks the thing on the table that the choice is about, if there is one, and then the list."""
        screen, played = self.screen, self.screen.viewpoint.status().played
        things = [spot for spot in screen.table.offered if set(spot.refs) & set(choice.about[:1])]
        if things:
            await self.click_spot(screen.table, things[0])
            if len(screen.menu.about(things[0].refs)) == 1:
                await self.click_spot(screen.table, things[0])
        while screen.viewpoint.status().played == played:
            rows = (spot for spot in screen.choices.places if _leads_to(spot.thing.value, choice))
            await self.click_spot(screen.choices, next(rows))
        return bool(things)


def _leads_to(value, choice):
    return choice in value.choices if isinstance(value, Group) else isinstance(value, Choice) and value == choice
