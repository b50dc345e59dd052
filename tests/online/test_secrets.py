"""Only what a seat may know leaves the host."""

import base64
import os
import socket
import stat
from urllib.parse import urlsplit

import aiohttp
import pytest

from playmat.session import home
from tui_driver import in_event_loop


def everything_sent_to(link):
    """The answers to each kind of request, refused ones too."""
    version = link.state()["version"]
    answers = [
        link.get("state"),
        link.get("state?compact=1&since=1"),
        link.send("meld Calendar"),
        link.send("Bob: meld Calendar"),
        link.send("melt Calender"),
        link.send("draw", version - 1),
        link.send("draw", version + 1),
    ]
    return [(answer.status, answer.body) for answer in answers]


def position(folder, seed, bobs_card, buried):
    path = folder / f"{seed}.toml"
    path.write_text(
        f"""game = "innovation"
players = ["Ann", "Bob"]
seed = {seed}

[position]
Ann.board.red = ["Archery"]
Ann.hand = ["Writing"]
Bob.board.green = ["The Wheel"]
Bob.hand = ["{bobs_card}"]
deck.1.cards = ["Oars", "Tools", "{buried[0]}", "{buried[1]}"]
""",
        "utf-8",
    )
    return path


def test_games_that_differ_in_unseen_cards_send_the_same_bytes(hosted, tmp_path):
    def transcript(*hidden):
        table = hosted(position(tmp_path, *hidden))
        sent = {"Ann": [], None: [], "Bob": []}
        for name, move in [("Ann", "draw"), ("Ann", "draw"), ("Bob", "draw"), ("Bob", "draw"), ("Ann", "meld Oars")]:
            table[name].play(move)
            for reader in ("Ann", None):
                sent[reader] += everything_sent_to(table[reader])
            sent["Bob"].append(table["Bob"].get("state").body)
        return sent

    one = transcript(1, "Calendar", ["Sailing", "Pottery"])
    other = transcript(2, "Currency", ["Masonry", "Clothing"])
    assert one["Ann"] == other["Ann"]
    assert one[None] == other[None]
    assert one["Bob"] != other["Bob"]


@pytest.mark.parametrize("reader", ["Bob", None])
@in_event_loop
async def test_no_counter_and_no_push_tells_of_hidden_moves(hosted, reader):
    async def transcript(bid, thoughts):
        table = hosted(seed=thoughts)
        sent = []
        async with aiohttp.ClientSession() as http, http.ws_connect(f"{table[reader].url}/ws") as pushes:

            async def play(name, move):
                table[name].play(move)
                sent.append(await pushes.receive_str())

            sent.append(await pushes.receive_str())
            await play("Ann", bid)
            await play("Bob", "bid 1")
            await play("Ann", "ponder")
            table["Ann"].play(*["more"] * thoughts)
            await play("Ann", "enough")
            for name in ["Bob", "Ann"] * 4 + ["Bob"]:
                await play(name, "earn")
            assert table[reader].state()["over"]
            return [*sent, table[reader].get("state").body]

    assert await transcript("bid 1", 0) == await transcript("bid 2", 3)


def test_what_a_plugin_says_as_it_breaks_goes_to_the_host_alone(hosted):
    table = hosted(options={"trap": "view"}).bid()
    crash = table["Ann"].send("crash")
    assert (crash.status, crash.data["error"]) == (422, "rules_broke")
    for answer in (crash, table["Ann"].get("state"), table.watch.get("state?compact=1")):
        for secret in (b"spades", b"KeyError", b".py", b".toml"):
            assert secret not in answer.body
    assert ["spades" in warning for warning in table.warnings] == [True, True]
    table["Ann"].play("earn")


def test_links_are_long_and_kept_apart_from_the_save(hosted):
    table = hosted().bid()
    tokens = [link.rpartition("/")[2] for link in table.host.links().values()]
    assert len(set(tokens)) == 3
    assert all(len(base64.urlsafe_b64decode(token)) >= 16 for token in tokens)
    beside = "".join(file.read_text("utf-8") for file in table.path.parent.iterdir())
    assert not any(token in beside for token in tokens)
    (ledger,) = (home() / "tables").glob("*.json")
    if os.name == "posix":
        assert stat.S_IMODE(ledger.stat().st_mode) == 0o600
    copy = table.path.with_name("passed-on.toml")
    copy.write_bytes(table.path.read_bytes())
    copys_links = " ".join(hosted(copy).host.links().values())
    assert not any(token in copys_links for token in tokens)


def test_a_broken_request_puts_no_link_in_a_log(hosted, caplog):
    caplog.set_level(0)
    link = urlsplit(hosted()["Ann"].url)
    with socket.create_connection((link.hostname, link.port)) as connection:
        connection.sendall(f"GET {link.path}/state HTTP/9.x\r\n\r\n".encode())
        assert b" 400 " in connection.recv(100)
    assert link.path not in caplog.text


@pytest.mark.parametrize("reader", ["Ann", None])
def test_a_sharer_with_no_fitting_card_sends_the_same_bytes_as_one_who_declines(hosted, tmp_path, reader):
    def transcript(seed, bobs_card):
        path = position(tmp_path, seed, bobs_card, ["Masonry", "Agriculture"])
        text = path.read_text("utf-8").replace('red = ["Archery"]', 'purple = ["Code of Laws"]')
        path.write_text(text.replace("The Wheel", "Sailing"), "utf-8")
        table = hosted(path)
        sent = []
        for name, move in [("Ann", "dogma Code of Laws"), ("Bob", "pass"), ("Ann", "pass"), ("Ann", "draw")]:
            table[name].play(move)
            sent += everything_sent_to(table[reader])
        return sent

    assert transcript(1, "Pottery") == transcript(2, "Clothing")
