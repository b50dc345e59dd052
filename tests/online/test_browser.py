"""The screens in a real Chromium. Set PLAYMAT_PICTURES to a folder to keep its pictures."""

import asyncio
import json
import os
import re
import shutil
from pathlib import Path

import aiohttp
import pytest

from online.tables import PATIENCE, wait_until
from playmat_online._server import limits
from tui_driver import in_event_loop

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


class Tab:
    """The page paints on a canvas, so its text is read from what the host sends it."""

    def __init__(self, page, pictures):
        self.page = page
        self.pictures = pictures
        self.output = b""
        self.size = None
        self.requests = []
        self.faults = []
        page.on("request", lambda request: self.requests.append(request))
        page.on("pageerror", lambda error: self.faults.append(error.message))
        page.on("websocket", self._listen)

    def _listen(self, socket):
        self.output = b""
        socket.on("framereceived", self._note_output)
        socket.on("framesent", self._note_size)

    def _note_output(self, frame):
        if isinstance(frame, bytes):
            self.output += frame

    def _note_size(self, frame):
        kind, *details = json.loads(frame)
        if kind == "resize":
            self.size = details[0]

    def until(self, condition):
        for _ in range(PATIENCE * 20):
            if condition():
                return
            self.page.wait_for_timeout(50)
        raise AssertionError("The tab never got there.")

    def is_titled(self, title):
        """Unlike `page.title()`, this copes with a page that is just loading again."""
        from playwright.sync_api import expect  # Playwright may be missing, and the test skipped

        expect(self.page).to_have_title(title, timeout=PATIENCE * 1000)

    def sees(self, text):
        self.until(lambda: text.encode() in self.output)

    def click(self, text):
        """Clicks where the text was last painted."""
        self.sees(text)
        painted = self.output.decode(errors="replace")
        move = list(re.finditer(r"\x1b\[(\d+);(\d+)H", painted[: painted.rindex(text)]))[-1]
        before = re.sub(r"\x1b\[[0-9;]*m", "", painted[move.end() : painted.rindex(text)])
        box = self.page.locator(".xterm-screen").bounding_box()
        x = (int(move[2]) + len(before)) * box["width"] / self.size["width"]
        y = (int(move[1]) - 0.5) * box["height"] / self.size["height"]
        self.page.mouse.click(box["x"] + x, box["y"] + y)

    def picture(self, name):
        if self.pictures:
            self.page.wait_for_timeout(1000)
            self.page.screenshot(path=Path(self.pictures) / f"{name}.png")


@pytest.fixture
def tab():
    if CHROMIUM is None:
        pytest.skip("there is no Chromium on the PATH")
    playwright = pytest.importorskip("playwright.sync_api", reason="Playwright, which drives Chromium, is missing")
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        yield Tab(browser.new_page(viewport={"width": 1280, "height": 800}), os.environ.get("PLAYMAT_PICTURES"))
        browser.close()


def test_a_guest_plays_by_key_and_by_click(hosted, tab):
    table = hosted("innovation", seed=3)
    ann, bob = table["Ann"], table["Bob"]
    page = tab.page
    page.add_init_script("window.tones = 0; OscillatorNode.prototype.start = () => { window.tones += 1; };")
    page.add_init_script("OscillatorNode.prototype.stop = () => {};")
    page.goto(bob.url)
    tab.is_titled("● Your turn - Innovation")
    tab.picture("first-question")

    page.keyboard.press("Enter")  # No click has given the page the focus.
    tab.is_titled("Waiting for Ann - Innovation")
    ann.play("meld Masonry")
    assert "Bob melds Agriculture" in bob.log()
    tab.is_titled("● Your turn - Innovation")
    assert page.evaluate("window.tones") == 1

    page.keyboard.press("Control+a")
    tab.sees("Hint: best first")
    tab.picture("hint")
    tab.click("meld Domestication")
    tab.until(lambda: "Bob: meld Domestication" in bob.log())

    tab.is_titled("Waiting for Ann - Innovation")
    tab.output = b""
    page.set_viewport_size({"width": 800, "height": 560})
    tab.sees("→ details")
    tab.picture("small")
    ann.play("draw", "draw")
    link = bob.url
    table.host.close()
    page.get_by_text("The host cannot be reached").wait_for()
    tab.picture("host-away")
    hosted(table.path)
    tab.is_titled("● Your turn - Innovation")
    page.keyboard.press("Control+o")
    tab.sees("Leave the table")
    tab.picture("menu")
    assert b"Start screen" not in tab.output
    tab.click("Leave the table")
    page.get_by_text("You have left the table.").wait_for()
    tab.picture("left")

    assert tab.faults == []
    assert all(request.url.startswith(link.partition("/t/")[0]) for request in tab.requests)
    assert not any(request.headers.get("referer") for request in tab.requests)


@in_event_loop
async def test_a_tab_has_its_own_process_with_no_link_on_its_command_line(hosted, monkeypatch):
    started = []
    start = asyncio.create_subprocess_exec

    async def note(*command, **settings):
        started.append((command, await start(*command, **settings)))
        return started[-1][1]

    monkeypatch.setattr(asyncio, "create_subprocess_exec", note)
    monkeypatch.setattr(limits, "TABS_PER_SEAT", 1)
    table = hosted()
    link = table["Ann"].url
    async with aiohttp.ClientSession() as http:
        with pytest.raises(aiohttp.WSServerHandshakeError, match="404"):
            await http.ws_connect(f"{link[:-1]}/screen")
        async with http.ws_connect(f"{link}/screen?width=99999999&height=30") as first:
            async with asyncio.timeout(PATIENCE):
                while b"Your turn" not in await first.receive_bytes():
                    pass
            async with http.ws_connect(f"{link}/screen") as second:
                assert "tabs" in (await second.receive()).extra
    ((command, process),) = started
    assert link.rpartition("/")[2] not in " ".join(command)
    wait_until(lambda: process.returncode is not None)
    assert table.warnings == []
