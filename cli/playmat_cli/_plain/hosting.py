"""The host's console: it prints the links, and takes the host's commands."""

import json
from collections import deque
from collections.abc import Callable

from playmat import PlaymatError
from playmat.bots import DEFAULT_BOT
from playmat.text import fold, quote, suggest
from playmat_online import Host

from .._output.console import say, say_wrapped, warn
from .commands import read_command
from .inbox import Inbox

_HELP = """\
  who                who is connected
  links              the links again
  renew NAME|watch   a new link for a seat, or for the onlookers; the old one stops working
  bot NAME[=BOT]     hand a seat to a bot
  person NAME        give a bot's seat to a person
  hints on|off       allow hints, or not
  quit               stop hosting, as Ctrl+C does; every move is saved"""


class HostConsole:
    """With `as_json`, standard output has nothing but the links, as one line of JSON each time."""

    def __init__(self, *, as_json: bool) -> None:
        self._as_json = as_json
        self._inbox = Inbox()
        self._warnings: deque[str] = deque()

    def tell(self, warning: str) -> None:
        """For the table's thread, which must not wait for a terminal."""
        self._warnings.append(warning)
        self._inbox.ring()

    def greet(self, host: Host) -> None:
        self._print_links(host)
        if not self._as_json:
            say("\nSend each person their own link. It opens in a browser, or with: playmat join LINK")
            say_wrapped(host.reach)
            say("Type help for the host's commands. Ctrl+C closes the table.")

    def run(self, host: Host) -> None:
        """Returns when the host types quit. The end of the input does not stop the table."""
        while True:
            print(end="", flush=True)
            item = self._inbox.take()
            while self._warnings:
                warn(self._warnings.popleft())
            if isinstance(item, str) and item:
                if read_command(item).name == "quit":
                    return
                self._obey(host, item)

    def _say(self, text: str) -> None:
        say(text, err=self._as_json)

    def _print_links(self, host: Host) -> None:
        links = host.links()
        watch = links.pop(None)
        if self._as_json:
            print(json.dumps({"seats": links, "watch": watch}))
            return
        for name, link in links.items():
            say((f"{name}: ", "bold"), link)
        say(("Onlookers: ", "bold"), watch)

    def _obey(self, host: Host, typed: str) -> None:
        name, words = read_command(typed)
        commands: dict[str, Callable[[], None]] = {
            "help": lambda: self._say(_HELP),
            "who": lambda: self._say(host.room().attendance()),
            "links": lambda: self._print_links(host),
            "renew": lambda: self._renew(host, words),
            "bot": lambda: self._hand_to_bot(host, words),
            "person": lambda: self._hand_to_person(host, words),
            "hints": lambda: self._allow_hints(host, words),
        }
        try:
            if name not in commands:
                raise PlaymatError(f"There is no such command. {suggest(name, [*commands, 'quit'])}")
            commands[name]()
        except PlaymatError as error:
            self._say(str(error))

    def _renew(self, host: Host, words: str) -> None:
        people = [name for name in host.links() if name]
        if fold(words) in ("watch", "onlookers") and fold(words) not in map(fold, people):
            host.renew(None)
        else:
            host.renew(_find(words, people, "person"))
        self._print_links(host)

    def _hand_to_bot(self, host: Host, words: str) -> None:
        name, _, bot = words.partition("=")
        host.hand_to(_find(name, [seat.name for seat in host.room().seats], "seat"), bot.strip() or DEFAULT_BOT)
        self._say(host.room().attendance())

    def _hand_to_person(self, host: Host, words: str) -> None:
        host.hand_to(_find(words, [seat.name for seat in host.room().seats if seat.bot], "bot's seat"), None)
        self._print_links(host)

    def _allow_hints(self, host: Host, words: str) -> None:
        if fold(words) not in ("on", "off"):
            raise PlaymatError("Write hints on, or hints off.")
        host.allow_hints(fold(words) == "on")
        self._say(f"Hints are {fold(words)}.")


def _find(typed: str, names: list[str], kind: str) -> str:
    for name in names:
        if fold(name) == fold(typed):
            return name
    raise PlaymatError(f"There is no {kind} called {quote(typed.strip())}. {suggest(typed, names)}")
