"""The routes of the protocol."""

import asyncio
import json
from contextlib import suppress
from dataclasses import asdict
from typing import Any, TypeVar

from aiohttp import WSCloseCode, web
from pydantic import BaseModel, ConfigDict, ValidationError

from playmat import RuleError
from playmat.rulebook import Rulebook
from playmat.session import to_json

from .._protocol import HEARTBEAT_SECONDS, PROTOCOL, Refusal
from .._table.ledger import WATCH
from .._table.table import Table
from .._table.thinking import Hints, Notes
from . import limits
from .links import Links

_STATES_KEPT = 32


class Body(BaseModel):
    model_config = ConfigDict(strict=True)


class MoveBody(Body):
    move: str
    version: int


class UndoBody(Body):
    version: int
    past_obvious: bool = False


class ConsentBody(Body):
    number: int
    agree: bool


B = TypeVar("B", bound=Body)


class Api:
    def __init__(self, table: Table, links: Links) -> None:
        self._table = table
        self._links = links
        self._hints = Hints(table)
        self._notes = Notes(table)
        self._states: dict[tuple[str, bool, int], str] = {}
        self._states_made_at = -1
        self._rulebook = ""
        self.sockets: set[web.WebSocketResponse] = set()

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/t/{token}/state", self._get_state),
            web.get("/t/{token}/rules", self._get_rules),
            web.get("/t/{token}/ws", self._follow),
            web.post("/t/{token}/move", self._post_move),
            web.post("/t/{token}/undo", self._post_undo),
            web.post("/t/{token}/consent", self._post_consent),
            web.post("/t/{token}/hint", self._post_hint),
            web.post("/t/{token}/notes", self._post_notes),
        ]

    def _state(self, name: str, compact: bool, since: int) -> str:
        """Encoded once for all the onlookers."""
        table = self._table
        if self._states_made_at != table.changes or len(self._states) > _STATES_KEPT:
            self._states_made_at = table.changes
            self._states.clear()
        key = (name, compact, since)
        if key not in self._states:
            state = {"protocol": PROTOCOL, **table.feeds[name].picture(compact=compact, since=since)}
            if name in table.session.bots:
                state.update(moves=[], question=None, can_undo=False)
            self._states[key] = _encode({**state, "room": asdict(table.room())})
        return self._states[key]

    def _answer(self, name: str, request: web.Request) -> web.Response:
        return web.json_response(text=self._state(name, _wants_compact(request), _since(request)))

    async def _get_state(self, request: web.Request) -> web.Response:
        return self._answer(self._links.admit(request), request)

    async def _get_rules(self, request: web.Request) -> web.Response:
        self._links.admit(request)
        if not self._rulebook:
            try:
                rulebook = self._table.session.onlooker().rulebook()
            except RuleError as error:
                self._table.report(error)
                rulebook = Rulebook([])
            self._rulebook = _encode(to_json(rulebook))
        return web.json_response(text=self._rulebook)

    async def _read(self, request: web.Request, kind: type[B]) -> B:
        """Checks all of a request before anything is done, so that a refusal never follows a change."""
        self._links.admit(request)
        _since(request)
        if (request.content_length or 0) > limits.MESSAGE_BYTES:
            raise web.HTTPRequestEntityTooLarge(limits.MESSAGE_BYTES, request.content_length or 0)
        try:
            async with asyncio.timeout(limits.BODY_SECONDS):
                return kind.model_validate_json(await request.read())
        except TimeoutError:
            raise Refusal("too_slow", f"The body did not arrive within {limits.BODY_SECONDS} seconds.") from None
        except ValidationError as error:
            fault = error.errors()[0]
            place = fault["loc"][0] if fault["loc"] else "The body"
            keys = " and ".join(name for name, field in kind.model_fields.items() if field.is_required())
            raise Refusal("bad_request", f"{place}: {fault['msg']}. Send a JSON object with {keys}.") from None

    async def _post_move(self, request: web.Request) -> web.Response:
        body = await self._read(request, MoveBody)
        name = self._links.owner(request)
        self._table.play(name, body.move, body.version)
        return self._answer(name, request)

    async def _post_undo(self, request: web.Request) -> web.Response:
        body = await self._read(request, UndoBody)
        name = self._links.owner(request)
        self._table.ask_for_undo(name, body.version, past_obvious=body.past_obvious)
        return self._answer(name, request)

    async def _post_consent(self, request: web.Request) -> web.Response:
        body = await self._read(request, ConsentBody)
        name = self._links.owner(request)
        self._table.answer_undo(name, body.number, body.agree)
        return self._answer(name, request)

    async def _post_hint(self, request: web.Request) -> web.Response:
        advice = await self._hints.give(self._links.admit(request))
        answer = {"hint": advice.ranking, "alike": advice.alike, "doubt": advice.doubt, "reasons": advice.reasons}
        return web.json_response(text=_encode(to_json(answer)))

    async def _post_notes(self, request: web.Request) -> web.Response:
        notes = await self._notes.give(self._links.admit(request))
        return web.json_response(text=_encode({"notes": to_json(notes)}))

    async def _follow(self, request: web.Request) -> web.WebSocketResponse:
        name = self._links.admit(request)
        most = limits.ONLOOKERS if name == WATCH else limits.SOCKETS_PER_SEAT
        if self._table.present[name] >= most:
            raise Refusal("too_many", f"This link is open {most} times already. Close one of them.")
        socket = new_socket(request)
        with self._table.attending(name):
            await socket.prepare(request)
            self.sockets.add(socket)
            pushing = asyncio.create_task(self._push(name, request, socket))
            try:
                async for _ in socket:
                    await socket.close(code=WSCloseCode.UNSUPPORTED_DATA, message=b"Send moves by POST.")
            finally:
                self.sockets.remove(socket)
                pushing.cancel()
        return socket

    async def _push(self, name: str, request: web.Request, socket: web.WebSocketResponse) -> None:
        """Sends the latest state whenever it differs. Nothing queues up for a slow reader, who skips some."""
        feed = self._table.feeds[name]
        compact = _wants_compact(request)
        sent = None
        lines_sent = 0
        rewinds = feed.rewinds
        with self._table.listening() as changed, suppress(ConnectionError):
            while await changed.wait():
                changed.clear()
                try:
                    self._links.owner(request)
                except Refusal:
                    await socket.close(code=WSCloseCode.POLICY_VIOLATION, message=b"The link has been renewed.")
                    return
                latest = (feed.version, self._table.room())
                if latest == sent:
                    continue
                state = self._state(name, compact, lines_sent if rewinds == feed.rewinds else 0)
                sent = latest
                lines_sent = feed.log_length
                rewinds = feed.rewinds
                await socket.send_str(state)


def new_socket(request: web.Request, *, compress: bool = False) -> web.WebSocketResponse:
    socket = web.WebSocketResponse(
        timeout=1, heartbeat=HEARTBEAT_SECONDS, compress=compress, max_msg_size=limits.MESSAGE_BYTES
    )
    if not socket.can_prepare(request):
        raise Refusal("bad_request", "This address is for a WebSocket. A proxy must pass on the Upgrade header.")
    return socket


def _encode(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"))


def _wants_compact(request: web.Request) -> bool:
    return request.query.get("compact") == "1"


def _since(request: web.Request) -> int:
    text = request.query.get("since", "0")
    if not text.isdecimal() or len(text) > 9:
        raise Refusal("bad_request", "since is the number of lines of the log to leave out.")
    return int(text)
