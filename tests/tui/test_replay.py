"""Stepping through a saved game."""

import pytest

import playmat_tui
from playmat import Match
from playmat.scripts import dumps
from playmat_tui._app import Playmat
from tui_driver import SMALL, in_event_loop, opened

POSITION = {"deck": {"1": {"cards": ["Sailing", "Writing", "Pottery", "Tools"]}}}


@pytest.fixture
def replaying(tmp_path, monkeypatch):
    """Opens what `playmat_tui.replay` opens, under a pilot, on a game in which four cards were drawn."""
    match = Match("innovation", position=POSITION)
    for _ in range(4):
        match.play("draw")
    path = tmp_path / "game.toml"
    path.write_text(text := dumps(match, bots={"Bob": "random"}), encoding="utf-8")
    apps = []

    def open_as(player=None, size=(120, 40)):
        with monkeypatch.context() as patch:
            patch.setattr(Playmat, "run", lambda app: apps.append(app))
            playmat_tui.replay(path, player)
        return opened(apps.pop()._first, size)

    yield open_as
    assert path.read_text(encoding="utf-8") == text


def cards(person):
    return [name for name in POSITION["deck"]["1"]["cards"] if name in person.text]


@in_event_loop
async def test_keys_step_both_ways_and_stop_at_the_ends(replaying):
    async with replaying() as person:
        await person.press("left")
        assert "Move 0 of 4" in person.text
        assert cards(person) == []
        await person.press("right", "right")
        assert cards(person) == ["Sailing", "Writing"]
        await person.press("left")
        assert cards(person) == ["Sailing"]
        await person.press("shift+right")
        assert "Move 4 of 4" in person.text
        await person.press("home")
        assert "Move 0 of 4" in person.text


@in_event_loop
async def test_the_mouse_steps_and_jumps(replaying):
    async with replaying(size=SMALL) as person:
        await person.click("Forward")
        assert "Move 1 of 4" in person.text
        slider = person.screen.prompt.scrollable_content_region
        await person.click((slider.right - 1, slider.y))
        assert "Move 4 of 4" in person.text
        await person.click("Back")
        assert "Move 3 of 4" in person.text


@in_event_loop
async def test_each_viewer_sees_what_they_saw(replaying):
    async with replaying("bob") as person:
        await person.press("end")
        seen = []
        for _ in range(4):
            seen.append(cards(person))
            await person.press("v")
        assert seen == [["Pottery", "Tools"], [], ["Sailing", "Writing", "Pottery", "Tools"], ["Sailing", "Writing"]]


@in_event_loop
async def test_play_branches_into_a_new_save_and_takes_over_the_seat_looked_from(replaying):
    async with replaying("Bob") as person:
        await person.press("right", "right", "right", "p", "space")
        await person.type("meld")
        await person.press("enter")
        session = person.app.session
        assert session.match.history == ["Ann: draw", "Ann: draw", "Bob: draw", "Bob: meld Pottery"]
        assert (session.bots, session.saved) == ({}, True)
