"""Notes and obvious answers at a hosted table."""

import subprocess
from contextlib import ExitStack, closing

import pytest

from foresight_games import Cellar, Farm
from online.tables import PATIENCE, PLAYMAT
from playmat import register
from playmat.scripts import open_game
from playmat.session import Session
from playmat_online import Guest
from playmat_tui._online.guest import GuestScreen
from tui_driver import in_event_loop, opened


@pytest.fixture(autouse=True)
def games(plugins):
    register(Cellar)
    register(Farm)


def test_a_guest_gets_the_notes_of_their_own_seat_while_hints_are_on(hosted):
    table = hosted("cellar")
    with closing(Guest(table["Ann"].url)) as guest:
        notes = guest.viewpoint.notes()
    assert notes == Session.resume(table.path).seat("Ann").notes()
    assert "Ann: give up" in [note.move for note in notes]
    assert (table["Bob"].post("notes").status, table.watch.post("notes").status) == (409, 403)
    table.host.allow_hints(False)
    assert table["Ann"].post("notes").status == 403


@in_event_loop
async def test_the_screen_gives_the_obvious_answer_and_a_program_is_asked(hosted):
    table = hosted("farm")
    with closing(Guest(table["Ann"].url, compact=True)) as guest:
        async with opened(lambda app: app.sit_at(GuestScreen(guest), ExitStack())) as ann:
            await ann.press("enter")
            await ann.until(lambda: "Waiting for Bob" in ann.text and not ann.screen.sending)
            assert "Ann gains 1 gold" in ann.words("#log")
            assert table["Bob"].state()["question"]["obvious"] == "Bob: yes"
            await ann.press("ctrl+z")
            await ann.until(lambda: guest.room.undo)
            table["Bob"].post("consent", number=guest.room.undo.number, agree=True)
            await ann.until(lambda: "harvest" in ann.listed)
    assert open_game(table.path).match.history == []


def test_line_by_line_gives_it_too(hosted):
    table = hosted("farm")
    command = [*PLAYMAT, "join", table["Ann"].url, "--take-obvious"]
    output = subprocess.run(command, input="harvest\n", text=True, capture_output=True, timeout=PATIENCE).stdout
    assert "Ann gains 1 gold" in output
    assert "Gain 1 gold?" not in output
