"""What differs on a real terminal."""

import os
import signal
from contextlib import suppress

import pytest

from playmat.scripts import open_game

pty = pytest.importorskip("pty", reason="needs pseudo-terminals", exc_type=ImportError)


@pytest.fixture
def on_terminal(process, monkeypatch):
    """Runs a command on a terminal, answering each of its prompts with a line, and returns all that it showed."""
    monkeypatch.delenv("NO_COLOR", raising=False)

    def run(*arguments, dialogue=(), **variables):
        ours, theirs = pty.openpty()
        running = process(*arguments, stdin=theirs, stdout=theirs, TERM="xterm", PYTHONUTF8="1", **variables)
        os.close(theirs)
        shown, heard, waiting = b"", 0, list(dialogue)
        with suppress(OSError):  # Linux ends a terminal's output with an error.
            while chunk := os.read(ours, 65536):
                shown += chunk
                if waiting and waiting[0][0].encode() in shown[heard:]:
                    heard = len(shown)
                    os.write(ours, waiting.pop(0)[1].encode() + b"\n")
        running.communicate()
        os.close(ours)
        assert (running.returncode, waiting) == (0, [])
        return shown.decode()

    return run


def test_show_is_in_colour_unless_no_color_is_set(on_terminal, position):
    assert "\x1b[31mArchery" in on_terminal("show", position)
    colourless = on_terminal("show", position, NO_COLOR="1")
    assert "Archery" in colourless
    assert "\x1b[31m" not in colourless


def test_the_screen_is_cleared_between_two_hands(on_terminal, position):
    dialogue = [("screen. ", ""), ("Ann> ", "draw"), ("screen. ", ""), ("screen. ", ""), ("Bob> ", "quit")]
    shown = on_terminal("play", position, "--plain", dialogue=dialogue)
    before, after = shown.split("\x1b[H\x1b[2J\x1b[3J")
    assert "Oars" in before
    assert "Calendar" not in before
    assert "Oars" not in after
    assert after.index("Bob, press Enter") < after.index("Calendar")


def test_ctrl_c_leaves_the_game_saved(process, position, tmp_path):
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)  # A job in the background ignores it.
    running = process("play", position, "--save", "game.toml")
    signal.signal(signal.SIGINT, inherited)
    running.stdin.write(b"draw\n")
    running.stdin.flush()
    shown = b""
    while not shown.endswith(b"Bob> ") and (chunk := running.stdout.read1()):
        shown += chunk
    running.send_signal(signal.SIGINT)
    running.wait(30)
    output, errors = running.communicate()
    assert (running.returncode, errors) == (130, b"")
    assert b"playmat play game.toml --plain" in output
    assert open_game(tmp_path / "game.toml").match.history == ["Ann: meld Writing", "Ann: draw"]
