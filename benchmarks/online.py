"""A hosted table on loopback: how soon a move reaches everybody, and the host's memory over many reconnections.

The host is `playmat host`, in a process of its own. The time runs from sending a move until the last of the sockets
that it concerns has the new state. The host's CPU time and memory are read from /proc, so it needs Linux.
"""

import asyncio
import json
import os
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from time import perf_counter
from typing import Any, NamedTuple

import aiohttp
from _shared import parser_for

TABLES = {
    "innovation": ["innovation"],
    "anachrony": ["anachrony", "--module", "pioneers", "--module", "guardians"],
    "anachrony-base": ["anachrony"],
}
AS_THE_SCREENS_ASK = {"compact": "1", "since": "999999999"}


class Hosted(NamedTuple):
    pid: int
    seats: dict[str, str]
    watch: str


@contextmanager
def hosting(game: str, seed: int) -> Iterator[Hosted]:
    command = [sys.executable, "-m", "playmat_cli", "host", *TABLES[game], "--players", "4", "--seed", str(seed)]
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"PLAYMAT_HOME": home}
        with subprocess.Popen(
            [*command, "--port", "0", "--json"], stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, env=environment
        ) as host:
            try:
                yield Hosted(host.pid, **json.loads(host.stdout.readline()))
            finally:
                host.kill()


class Follower:
    """One socket, and when each version came. It reads just the head of a state, as each guest has a computer."""

    def __init__(self, link: str, socket: aiohttp.ClientWebSocketResponse) -> None:
        self.link = link
        self.arrivals: dict[int, float] = {}
        self._arrived = asyncio.Event()
        self._reading = asyncio.create_task(self._read(socket))

    async def _read(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        async for message in socket:
            version = int(message.data[:60].partition('"version":')[2].partition(",")[0])
            self.arrivals.setdefault(version, perf_counter())
            self._arrived.set()

    async def arrival(self, version: int) -> float:
        while version not in self.arrivals:
            self._arrived.clear()
            await self._arrived.wait()
        return self.arrivals[version]


async def read_state(http: aiohttp.ClientSession, link: str) -> Any:
    async with http.get(f"{link}/state", params=AS_THE_SCREENS_ASK, raise_for_status=True) as response:
        return await response.json()


async def delays(table: Hosted, onlookers: int, moves: int) -> list[float]:
    """Plays at random. Everybody follows as the screens do, with a compact view."""
    random = Random(0)
    found = []
    links = [*table.seats.values(), table.watch]
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
        followers = [
            Follower(link, await http.ws_connect(f"{link}/ws?compact=1"))
            for link in [*table.seats.values(), *[table.watch] * onlookers]
        ]
        states = {link: await read_state(http, link) for link in links}
        while len(found) < moves and not states[table.watch]["over"]:
            link = next(link for link in links if states[link]["moves"])
            body = {"move": random.choice(states[link]["moves"]), "version": states[link]["version"]}
            sent = perf_counter()
            async with http.post(
                f"{link}/move", json=body, params=AS_THE_SCREENS_ASK, raise_for_status=True
            ) as response:
                await response.read()
            states = {link: await read_state(http, link) for link in links}
            arrivals = [await follower.arrival(states[follower.link]["version"]) for follower in followers]
            found.append(max(arrivals) - sent)
    return found


def megabytes(pid: int) -> float:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def cpu_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


async def memory(table: Hosted, reconnections: int) -> list[float]:
    """The host's resident memory at the start, and after each fifth of the reconnections."""
    links = [*table.seats.values(), table.watch]
    sizes = [megabytes(table.pid)]
    async with aiohttp.ClientSession() as http:
        for count in range(1, reconnections + 1):
            socket = await http.ws_connect(f"{links[count % len(links)]}/ws?compact=1")
            await socket.receive_str()
            if count % 2:
                await socket.close()
            else:
                socket._response.close()  # as when a cable is pulled
            if count % max(reconnections // 5, 1) == 0:
                sizes.append(megabytes(table.pid))
    return sizes


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--moves", type=int, default=300, help="the most moves to time in each game")
    parser.add_argument("--onlookers", type=int, default=50, help="beside the four seats")
    parser.add_argument("--reconnections", type=int, default=1000, help="after the moves")
    arguments = parser.parse_args()
    for game in arguments.only:
        with hosting(game, seed=1) as table:
            cpu_before = cpu_seconds(table.pid)
            times = [1000 * delay for delay in asyncio.run(delays(table, arguments.onlookers, arguments.moves))]
            print(
                f"{game}, 4 seats and {arguments.onlookers} onlookers, {len(times)} moves: median "
                f"{statistics.median(times):.0f} ms, 95th percentile {statistics.quantiles(times, n=20)[-1]:.0f} ms, "
                f"longest {max(times):.0f} ms"
            )
            print(f"  the host's CPU time: {1000 * (cpu_seconds(table.pid) - cpu_before) / len(times):.0f} ms a move")
            sizes = asyncio.run(memory(table, arguments.reconnections))
            print(f"  MB over {arguments.reconnections} reconnections: {', '.join(f'{mb:.1f}' for mb in sizes)}")


if __name__ == "__main__":
    main()
