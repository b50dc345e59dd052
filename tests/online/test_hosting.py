"""`playmat host`, and a game that outlives its host."""

import json
import socket
import sys

import pytest
from typer.testing import CliRunner

from online.kills import survive_kills
from online.tables import Link
from playmat import PlaymatError
from playmat.scripts import open_game
from playmat.session import Session, autosaves, home
from playmat_cli._app import app
from playmat_online import Host


def test_kills_lose_no_acknowledged_move(tmp_path):
    assert survive_kills(tmp_path, 3) > 0


def test_a_host_that_starts_again_has_the_same_links_and_states(hosted):
    table = hosted().bid()
    table.host.renew("Bob")
    table.host.allow_hints(False)
    version = table["Ann"].state()["version"]
    table["Ann"].play("stay")
    links = table.host.links()
    before = table["Ann"].state()
    table.host.close()

    table = hosted(table.path, port=None)
    assert table.host.links() == links
    assert table["Ann"].state() == before | {"room": before["room"] | {"notice": None}}
    assert table["Ann"].send("stay", version).status == 409
    assert table["Ann"].send("stay", before["version"]).status == 200


def test_a_move_that_was_saved_just_before_a_crash_is_not_played_again(hosted):
    table = hosted().bid()
    table["Ann"].play("ponder")
    version = table["Ann"].state()["version"]
    (ledger,) = (home() / "tables").glob("*.json")
    before = ledger.read_bytes()
    table["Ann"].play("more")
    table.host.close()
    ledger.write_bytes(before)
    assert hosted(table.path)["Ann"].send("more", version).status == 409


def test_a_move_that_cannot_be_saved_is_refused_and_nobody_sees_it(hosted):
    table = hosted().bid()
    ann = table["Ann"]
    before = ann.state()
    saved = table.path.read_bytes()
    table.path.unlink()
    table.path.mkdir()
    for answer in (ann.send("earn"), ann.send("stay")):
        assert (answer.status, answer.data["error"]) == (409, "not_saved")
        assert table.path.name not in answer.data["reason"]
    assert ann.state() == before
    assert len(table.warnings) == 1
    assert str(table.path) in table.warnings[0]
    assert autosaves() == []

    table.path.rmdir()
    table.path.write_bytes(saved)
    assert ann.send("earn", before["version"]).status == 200
    assert open_game(table.path).match.history[2:] == ["Ann: earn"]


def test_a_game_has_one_host_at_a_time(hosted):
    table = hosted()
    with pytest.raises(PlaymatError, match="hosted already"):
        hosted(table.path)


def test_a_new_game_in_the_same_file_has_new_links_and_may_have_a_public_address(hosted):
    table = hosted()
    old = table["Ann"].url.rpartition("/")[2]
    table.host.close()
    session = Session.start("vault", 2, {}, seed=1, save=table.path, overwrite=True)
    host = Host(session, print, port=0, public_url="https://example.org/games/", new=True)
    link = host.links()["Ann"]
    host.close()
    assert link.startswith("https://example.org/games/t/")
    assert old not in link


def test_the_console(host_process):
    process, links = host_process("vault", "--players", "Ann,Bob,[b]王=random", "--save", "game.toml", "--port", 0)
    assert list(links) == ["seats", "watch"]
    assert list(links["seats"]) == ["Ann", "Bob"]
    assert links["watch"].startswith("http://127.0.0.1:")

    process.stdin.write("hints off\nbot Nobody\nbot Bob=nonesuch\nbot bob=random\nperson [b]王\nrenew ann\n")
    process.stdin.flush()
    process.stdout.readline()
    renewed = json.loads(process.stdout.readline())
    assert list(renewed["seats"]) == ["Ann", "[b]王"]
    assert Link(links["seats"]["Ann"]).get("state").status == 404
    room = Link(renewed["seats"]["Ann"]).state()["room"]
    assert [seat["bot"] for seat in room["seats"]] == [None, "random", None]
    assert not room["hints"]

    printed, told = process.communicate("quit\n")
    assert (process.returncode, printed) == (0, "")
    assert "no seat called 'Nobody'" in told
    assert "nonesuch" in told
    assert "host game.toml" in told
    assert "/t/" not in told


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [(["--public-url", "example.org"], "--public-url is an address"), ([], "is in use")],
)
def test_an_address_that_cannot_be_used_leaves_no_file_behind(tmp_path, flags, complaint):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        result = CliRunner().invoke(app, ["host", "vault", "--save", "game.toml", "--port", port, *flags])
    assert result.exit_code == 2
    assert complaint in result.stderr
    assert not (tmp_path / "game.toml").exists()


@pytest.mark.parametrize("command", [["host", "vault"], ["join", "http://127.0.0.1/t/x"]])
def test_without_the_extra_the_commands_say_how_to_install_it(monkeypatch, command):
    monkeypatch.setitem(sys.modules, "textual_serve", None)
    result = CliRunner().invoke(app, command)
    assert result.exit_code == 2
    assert "pip install" in result.stderr
