"""Talks to a host as a program in another language would: over HTTP, with none of Playmat's client."""

import http.client
import json
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

PLUGIN = Path(__file__).with_name("secret_games.py")
PLAYMAT = [sys.executable, "-m", "playmat_cli"]
PATIENCE = 60


class Answer(NamedTuple):
    status: int
    body: bytes
    headers: dict

    @property
    def data(self):
        return json.loads(self.body)


def fetch(url, method="GET", body=None):
    parts = urlsplit(url)
    connection = http.client.HTTPConnection(parts.netloc, timeout=PATIENCE)
    try:
        connection.request(method, url.partition(parts.netloc)[2], body)
        response = connection.getresponse()
        return Answer(response.status, response.read(), dict(response.headers))
    finally:
        connection.close()


class Link:
    def __init__(self, url):
        self.url = url

    def get(self, route):
        return fetch(f"{self.url}/{route}")

    def post(self, route, **body):
        return fetch(f"{self.url}/{route}", "POST", json.dumps(body))

    def state(self):
        answer = self.get("state")
        assert answer.status == 200, answer.body
        return answer.data

    def send(self, move, version=None):
        return self.post("move", move=move, version=self.state()["version"] if version is None else version)

    def play(self, *moves):
        for move in moves:
            answer = self.send(move)
            assert answer.status == 200, answer.body

    def log(self):
        return [line["text"] for line in self.state()["log"]]


class Table:
    """A host in this process, with a `Link` for each person and for the onlookers."""

    def __init__(self, host, path, warnings):
        self.host = host
        self.path = path
        self.warnings = warnings

    def __getitem__(self, name):
        return Link(self.host.links()[name])

    @property
    def watch(self):
        return self[None]

    def bid(self):
        """Gets a game of Vault to Ann's first turn."""
        for name in filter(None, self.host.links()):
            self[name].play("bid 1")
        return self


def start_host(*arguments):
    """The command as a process of its own, and the links that it prints."""
    command = [*PLAYMAT, "host", *map(str, arguments), "--json"]
    pipe = subprocess.PIPE
    process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, encoding="utf-8")
    line = process.stdout.readline()
    assert line, process.stderr.read()
    return process, json.loads(line)


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never came true"
        time.sleep(0.02)
    return result
