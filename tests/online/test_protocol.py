"""The routes, as a bot in any language meets them."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from random import Random

import aiohttp
import pytest
from jsonschema import Draft202012Validator

from online import protocol_schema
from online.tables import fetch, wait_until
from playmat import register
from playmat.bots import Bot, Ranked
from playmat.scripts import open_game
from playmat_online._server import limits
from tui_driver import in_event_loop

SCHEMA = json.loads(protocol_schema.PATH.read_text("utf-8"))


def conforms(message, data):
    Draft202012Validator(SCHEMA | {"$ref": f"#/$defs/{message}"}).validate(data)


def assert_refused(answer, status, kind):
    conforms("Refusal", answer.data)
    assert (answer.status, answer.data["error"]) == (status, kind)


def test_the_schema_is_up_to_date():
    assert protocol_schema.schema() == SCHEMA, "run: python tests/online/protocol_schema.py"


@pytest.mark.parametrize(
    ("game", "modules", "seed"), [("innovation", [], 23), ("anachrony", ["pioneers", "guardians"], 16)]
)
def test_a_whole_game(hosted, game, modules, seed):
    table = hosted(game, modules=modules, seed=seed)
    links = {name: table[name] for name in ("Ann", "Bob")}
    random = Random(seed)
    played = []
    state = links["Ann"].state()
    while not state["over"]:
        if not state["moves"]:
            state = links[state["status"]["to_move"][0]].state()
        if len(played) % 100 == 0:
            conforms("State", state)
        move = random.choice(state["moves"])
        is_pause = len(state["moves"]) == 1 and not state["question"]["top_level"]
        if not is_pause:
            played.append(move)
        answer = links[state["seat"]].send(move, state["version"])
        assert answer.status == 200, answer.body
        state = answer.data
    match = open_game(table.path).match
    assert match.over
    assert match.history == played
    assert state["status"]["winners"] == match.winners
    assert state["scores"] == match.scores()
    assert links["Bob"].log() == [line.text for line in match.log("Bob")]
    conforms("State", table.watch.state())
    conforms("Rules", table.watch.get("rules").data)
    assert table.warnings == []


def test_a_repeated_move_is_not_played_again_though_the_question_is_the_same(hosted):
    ann = hosted().bid()["Ann"]
    before = ann.state()
    after = ann.send("Ann: stay", before["version"]).data
    assert after["question"] == before["question"]
    assert_refused(ann.send("Ann: stay", before["version"]), 409, "stale")
    assert_refused(ann.send("Ann: stay", after["version"] + 1), 409, "stale")
    assert ann.log().count("Ann: stay") == 1


def test_the_sealed_choice_of_another_does_not_make_a_move_stale(hosted):
    table = hosted(players=["Ann", "Bob", "Cat"])
    version = table["Ann"].state()["version"]
    table["Bob"].play("bid 2")
    assert table["Ann"].state()["status"]["to_move"] == ["Ann", "Cat"]
    assert table["Ann"].send("bid 1", version).status == 200


def test_in_a_window_a_pass_leaves_the_others_their_chance_and_a_response_ends_it(hosted):
    table = hosted("cheat", ["Ann", "Bob", "Cat", "Dan"])
    first = table.watch.state()["status"]["to_move"][0]
    while moves := table[first].state()["moves"]:
        table[first].play(moves[0])
    passer, caller, late = (table[name] for name in table.watch.state()["status"]["to_move"])
    versions = [link.state()["version"] for link in (caller, late)]
    passer.play("pass")
    assert caller.send("call", versions[0]).status == 200
    assert_refused(late.send("call", versions[1]), 409, "stale")


def test_a_view_that_changes_without_a_word_in_the_log_is_a_new_version(hosted):
    table = hosted().bid()
    table["Ann"].play("ponder")
    before = table["Bob"].state()
    table["Ann"].play("pocket")
    after = table["Bob"].state()
    assert after["log"] == before["log"]
    assert after["view"] != before["view"]
    assert after["version"] > before["version"]


def test_moves_that_are_refused(hosted):
    table = hosted().bid()
    assert_refused(table["Ann"].send("Bob: earn"), 422, "illegal")
    assert_refused(table["Ann"].send("dance"), 422, "unreadable")
    assert_refused(table["Bob"].send("Ann: earn"), 409, "not_now")
    assert_refused(table.watch.send("Ann: earn"), 403, "forbidden")
    assert open_game(table.path).match.played == 2


def test_requests_that_cannot_be_read(hosted):
    table = hosted()
    url = table["Ann"].url
    bodies = ["", "[]", "{", b"\xff", "[" * 9000, '{"move": "bid 1"}', '{"move": 1, "version": 1}']
    for body in [*bodies, '{"move": "bid 1", "version": true}', '{"move": "\\ud800", "version": 1}']:
        assert_refused(fetch(f"{url}/move", "POST", body), 400, "bad_request")
    assert_refused(table["Ann"].post("move?since=x", move="bid 1", version=1), 400, "bad_request")
    assert_refused(table["Ann"].post("move", move="x" * limits.MESSAGE_BYTES, version=1), 413, "too_large")
    assert_refused(fetch(f"{url}/move"), 405, "wrong_method")
    assert_refused(fetch(f"{url}/ws"), 400, "bad_request")
    for wrong in (f"{url[:-1]}/state", f"{url}%C3%A9/state", f"{url}/nothing", url.partition("/t/")[0] + "/"):
        assert_refused(fetch(wrong), 404, "not_found")
    assert open_game(table.path).match.played == 0
    assert table.warnings == []


def test_a_link_that_asks_too_often_is_refused_and_the_others_are_not(hosted, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS_AT_ONCE", 3)
    monkeypatch.setattr(limits, "REQUESTS_PER_SECOND", 0)
    table = hosted()
    assert [table["Ann"].get("state").status for _ in range(4)] == [200, 200, 200, 429]
    assert table["Bob"].get("state").status == 200


@in_event_loop
async def test_a_socket_pushes_changes_and_shows_who_is_there(hosted):
    table = hosted().bid()
    async with aiohttp.ClientSession() as http, http.ws_connect(f"{table.watch.url}/ws") as watching:
        first = await watching.receive_json()
        assert first == table.watch.state()
        async with http.ws_connect(f"{table['Bob'].url}/ws"):
            assert [seat["connected"] for seat in (await watching.receive_json())["room"]["seats"]] == [False, True]
        assert [seat["connected"] for seat in (await watching.receive_json())["room"]["seats"]] == [False, False]
        table["Ann"].play("earn")
        pushed = await watching.receive_json()
    conforms("State", pushed)
    assert pushed["log_from"] == len(first["log"])
    assert [line["text"] for line in pushed["log"]] == ["Ann: earn", "Ann earns a coin"]


@in_event_loop
async def test_a_seat_has_only_so_many_sockets_and_a_renewal_drops_them(hosted):
    table = hosted()
    old = table["Ann"]
    async with aiohttp.ClientSession() as http:
        sockets = [await http.ws_connect(f"{old.url}/ws") for _ in range(limits.SOCKETS_PER_SEAT)]
        with pytest.raises(aiohttp.WSServerHandshakeError, match="429"):
            await http.ws_connect(f"{old.url}/ws")
        table.host.renew("Ann")
        table["Bob"].play("bid 1")
        for socket in sockets:
            assert {message.json()["version"] async for message in socket} <= {1}
            assert socket.close_code == aiohttp.WSCloseCode.POLICY_VIOLATION
    assert old.get("state").status == 404
    table["Ann"].play("bid 1")


def test_an_undo_that_touches_nobody_else_needs_no_consent(hosted):
    ann = hosted().bid()["Ann"]
    ann.play("stay")
    state = ann.post("undo", version=ann.state()["version"]).data
    assert state["room"]["undo"] is None
    assert "Ann: stay" not in ann.log()
    assert_refused(ann.post("undo", version=state["version"] - 1), 409, "stale")


def test_an_undo_waits_for_the_consent_of_all(hosted):
    table = hosted(players=["Ann", "Bob", "Cat"]).bid()
    ann, bob, cat = table["Ann"], table["Bob"], table["Cat"]
    ann.play("earn")
    bob.play("earn")

    def ask():
        return ann.post("undo", version=ann.state()["version"]).data["room"]["undo"]

    assert ask() == {"number": 1, "player": "Ann", "waiting": ["Bob", "Cat"]}
    assert cat.post("consent", number=1, agree=False).data["room"]["undo"] is None
    assert ask()["number"] == 2
    assert_refused(bob.post("consent", number=1, agree=True), 409, "stale")
    assert_refused(table.watch.post("consent", number=2, agree=True), 403, "forbidden")
    ann.post("consent", number=2, agree=True)
    bob.post("consent", number=2, agree=True)
    assert "Bob: earn" in ann.log()
    cats_version = cat.state()["version"]
    cat.post("consent", number=2, agree=True)
    assert "Ann: earn" not in ann.log()
    assert open_game(table.path).match.played == 3
    ann.play("earn")
    bob.play("earn")
    assert_refused(cat.send("earn", cats_version), 409, "stale")


def test_a_seat_goes_to_a_bot_and_comes_back(hosted):
    table = hosted()
    bob = table["Bob"]
    table.host.hand_to("Bob", "random")
    wait_until(lambda: table["Ann"].state()["status"]["to_move"] == ["Ann"])
    assert open_game(table.path).bots == {"Bob": "random"}
    assert_refused(bob.send("bid 1"), 403, "forbidden")
    table.host.hand_to("Bob", None)
    table["Ann"].play("bid 1", "earn")
    bob.play("earn")
    assert open_game(table.path).bots == {}


def test_a_bot_that_never_answers_can_be_replaced(hosted):
    thinking = threading.Event()
    done = threading.Event()

    class Stuck(Bot):
        name = "stuck"

        def choose(self, seat):
            thinking.set()
            done.wait()

    register(Stuck)
    table = hosted(bots={"Bob": "stuck"})
    try:
        assert thinking.wait(30)
        table.host.hand_to("Bob", "random")
        wait_until(lambda: table["Ann"].state()["status"]["to_move"] == ["Ann"])
    finally:
        done.set()


def test_the_table_serves_while_a_bot_and_a_hint_think(hosted, monkeypatch):
    thinking = threading.Semaphore(0)
    done = threading.Event()

    class Slow(Bot):
        name = "slow"

        def rank(self, seat):
            thinking.release()
            done.wait()
            return [Ranked(move, 0.5) for move in seat.moves()]

    register(Slow)
    monkeypatch.setattr("playmat.session._seat.HINT_BOT", "slow")
    table = hosted(players=["Ann", "Bob", "Cat"], bots={"Cat": "slow"})
    with ThreadPoolExecutor() as pool:
        hint = pool.submit(table["Ann"].post, "hint")
        try:
            assert thinking.acquire(timeout=30)
            assert thinking.acquire(timeout=30)
            table["Bob"].play("bid 2")
        finally:
            done.set()
    conforms("Hint", hint.result().data)
    assert [ranked["move"] for ranked in hint.result().data["hint"]] == ["Ann: bid 1", "Ann: bid 2"]
    wait_until(lambda: table["Ann"].state()["status"]["to_move"] == ["Ann"])
    table.host.allow_hints(False)
    assert_refused(table["Ann"].post("hint"), 403, "forbidden")


def test_the_page_loads_nothing_from_outside_and_keeps_its_link(hosted):
    table = hosted()
    page = fetch(table["Ann"].url)
    assert b"//" not in page.body
    assert page.headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert page.headers["Referrer-Policy"] == "no-referrer"
    assert page.headers["Cache-Control"] == "no-store"
    static = table["Ann"].url.partition("/t/")[0] + "/static"
    assert [fetch(f"{static}/{name}").status for name in ("page.js", "", "..%2Fbrowser.py")] == [200, 404, 404]
