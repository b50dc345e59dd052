"""The secret part of each link, and whose seat it opens."""

from collections import defaultdict
from secrets import compare_digest

from aiohttp import web

from playmat import PlaymatError

from .._protocol import Refusal
from .._table.ledger import WATCH, new_token
from .._table.table import Table
from .limits import Allowance


class Links:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._tokens = table.ledger.entries.tokens
        self._allowances: dict[str, Allowance] = defaultdict(Allowance)

    def paths(self) -> dict[str, str]:
        """The end of the link of each person, and of the onlookers. One who has none yet is given one."""
        names = [*self._table.session.people, WATCH]
        for name in names:
            if name not in self._tokens:
                self.renew(name)
        return {name: f"/t/{self._tokens[name]}" for name in names}

    def renew(self, name: str) -> None:
        """The old link stops working, and whoever is connected by it is dropped."""
        before = dict(self._tokens)
        self._tokens[name] = new_token()
        try:
            self._table.ledger.write()
        except PlaymatError:
            self._tokens.clear()
            self._tokens.update(before)
            raise
        self._allowances.pop(name, None)
        self._table.wake()

    def owner(self, request: web.Request) -> str:
        given = request.match_info["token"].encode(errors="replace")
        for name, token in self._tokens.items():
            if compare_digest(given, token.encode()):
                return name
        raise Refusal("not_found", "This link opens no seat. It may have been cut short, or renewed by the host.")

    def admit(self, request: web.Request, cost: int = 1) -> str:
        """The owner of the request's link, if it has not made too many."""
        name = self.owner(request)
        self._allowances[name].spend(cost)
        return name
