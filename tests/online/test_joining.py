"""`playmat join`, on the screens and line by line, and hosting from the start screen."""

import subprocess
from contextlib import ExitStack, asynccontextmanager, closing

import pytest

from online.tables import PATIENCE, PLAYMAT, Link, wait_until
from playmat import PlaymatError
from playmat.scripts import open_game
from playmat.session import Seat, Session
from playmat_online import Guest
from playmat_online._client.seat import RemoteSeat, RemoteViewpoint
from playmat_tui._online.guest import GuestScreen
from playmat_tui._online.hosting import HostScreen
from tui_driver import in_event_loop, opened


@asynccontextmanager
async def joined(link):
    with closing(Guest(link.url, compact=True)) as guest:
        async with opened(lambda app: app.sit_at(GuestScreen(guest), ExitStack())) as person:
            yield person


async def sees(person, text):
    await person.until(lambda: text in person.words())
    await person.settle()


def test_a_remote_seat_has_all_that_a_local_one_has():
    members = {name for name in dir(Seat) if not name.startswith("_")}
    assert members - {*vars(RemoteSeat), *vars(RemoteViewpoint)} == {"player"}


def test_a_remote_seat_gives_what_a_local_one_gives(hosted):
    table = hosted("innovation")
    local = Session.resume(table.path).seat("Ann")
    with closing(Guest(f" <{table['Ann'].url}/>\n")) as guest:
        for member in ("view", "question", "moves", "scores", "rulebook"):
            assert getattr(guest.viewpoint, member)() == getattr(local, member)()


def test_a_dropped_player_comes_back_to_the_same_question(hosted):
    table = hosted().bid()
    table["Ann"].play("ponder")
    with closing(Guest(table["Ann"].url)) as guest:
        table.host.close()
        wait_until(lambda: guest.trouble)
        with pytest.raises(PlaymatError, match="No table answers"):
            guest.viewpoint.play("more")
        hosted(table.path)
        wait_until(lambda: not guest.trouble)
        assert not guest.catch_up()
        guest.viewpoint.play("enough")
    assert open_game(table.path).match.history[2:] == ["Ann: ponder", "Ann: enough"]


def test_links_that_lead_nowhere_are_explained_and_not_repeated(hosted):
    table = hosted()
    link = table["Ann"].url
    with pytest.raises(PlaymatError, match="no link to a table"):
        Guest("innovation")
    with pytest.raises(PlaymatError, match="cut short"):
        Guest(link[:-1])
    table.host.close()
    with pytest.raises(PlaymatError, match="No table answers") as caught:
        Guest(link)
    assert "/t/" not in str(caught.value)


def test_plain_play_needs_no_plugin(hosted):
    table = hosted()
    pipe = subprocess.PIPE
    command = [*PLAYMAT, "join", table["Bob"].url, "--plain"]
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as bob:
        try:
            bob.stdin.write("rules earning\nwho\nbid 7\n2\n" + "earn\n" * 5)
            bob.stdin.flush()
            ann = table["Ann"]
            ann.play("bid 1")
            for _ in range(5):
                wait_until(lambda: ann.state()["moves"])
                ann.play("ponder", "enough")
            assert bob.wait(PATIENCE) == 0
        finally:
            bob.kill()
        output = bob.stdout.read()
    assert "Take one coin from the heap." in output
    assert "Ann (away), Bob (connected)" in output
    assert output.count("Bob earns a coin") == 5
    assert "Game over (five coins). Bob wins." in output


@in_event_loop
async def test_the_screen_calls_when_it_is_ones_turn_and_asks_for_consent(hosted, monkeypatch):
    table = hosted(players=["Ann", "[/b]ob"]).bid()
    ann = table["Ann"]
    async with joined(table["[/b]ob"]) as bob:
        bells = []
        monkeypatch.setattr(bob.app, "bell", lambda: bells.append(bob.screen.guest.title()))
        await sees(bob, "○ Ann (away) to decide ● [/b]ob (you)")
        ann.play("earn")
        await sees(bob, "[/b]ob to decide")
        assert bells == ["● Your turn - vault"]
        await bob.press("enter")
        await sees(bob, "Waiting for Ann")

        ann.post("undo", version=ann.state()["version"])
        await sees(bob, "Allow Ann an undo?")
        await bob.press("enter")
        assert "[/b]ob: earn" in ann.log()
        await bob.press("ctrl+z")
        await bob.click("Allow it")
        await sees(bob, "Ann has taken back a decision.")
        assert "earns" not in bob.words("#log")

        await bob.press("ctrl+o")
        assert bob.listed == ["Back to the table", "Ask me every question", "Change the theme", "Leave the table"]


@in_event_loop
async def test_a_half_made_choice_survives_that_of_another(hosted):
    table = hosted()
    async with joined(table["Bob"]) as bob:
        await bob.type("2")
        table["Ann"].play("bid 1")
        await sees(bob, "Ann (away) ●")
        assert bob.listed == ["bid 2"]


@in_event_loop
async def test_the_start_screen_hosts_and_seats_the_host(monkeypatch):
    monkeypatch.setattr("playmat_tui._online.hosting.DEFAULT_BOT", "random")
    session = Session.start("vault", ["Ann", "Bob"], {"Bob": "random"})
    async with opened() as ann:
        await ann.press("ctrl+o")
        await ann.click("Give their seats to friends")
        await ann.click("› Ann")
        await ann.click("Only this computer")
        await sees(ann, "Copy the link for Bob")
        host = ann.app.screen_stack[-2].host
        bob = Link(host.links()["Bob"])
        assert bob.url in ann.text
        await ann.press("escape")
        assert isinstance(ann.screen, HostScreen)

        async def control(*clicks):
            await ann.press("ctrl+o")
            for click in clicks:
                await ann.click(click)

        await control("Switch hints off")
        assert bob.post("hint").status == 403
        await control("Renew a link", "  Bob  ")
        assert bob.get("state").status == 404
        await ann.press("escape")
        await control("Hand a seat to a bot", "Let a bot play for Bob")
        await sees(ann, "Bob (bot)")
        await ann.press("enter")
        await sees(ann, "ponder")
        await control("Start screen")
        await sees(ann, "Continue")
        with pytest.raises(ConnectionError):
            bob.state()
    assert open_game(session.path).match.played == 2
