"""A seat at the table: its state, the questions put to it, and its payments."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import partial
from inspect import signature
from typing import TYPE_CHECKING, Any, Self, TypeVar, final

from ..text import join
from .automata import Automaton
from .elimination import bring_back, is_out, take_out
from .events import OBVIOUS
from .pauses import Pause, PickPauses, pause_if_telling, pausing, would_tell
from .questions import PASS, Ask, Series
from .resources import Amounts, Stock
from .sight import note_unheard
from .state import State, gives_way
from .suspend import suspend
from .zones import Component

if TYPE_CHECKING:
    from .._game.game import Game

T = TypeVar("T")
S = TypeVar("S", bound=State)
_SWAPPED = "give the options first, as a list, and then the prompt"
_LEFT_OUT: Any = object()


class Player(State):
    """Subclass it to declare what each player has.

    In every question, `label` gives an option's text, and options with the same text are one answer. `detail`
    says more of an option. A question with one answer is not put. Others are taken to hear the answer, unless
    it is `secret` or a component that they cannot see. `obvious` is the answer that anybody would give, as to a
    plain reward: front ends give it for a person, while scripts and bots are asked as usual.
    """

    __slots__ = ("_parts", "_prefix", "game", "name", "seat")
    game: "Game[Any]"
    name: str
    seat: int
    _prefix: str
    _parts: dict[type, Any]
    stock: Stock = Stock()

    def _clone(self, players: Sequence[Any]) -> Any:
        return players[self.seat]

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name}>"

    @final
    def part(self, kind: type[S]) -> S:
        """This player's state for a module: the instance of its `player_state`."""
        part: S = self._parts[kind]
        return part

    @final
    def around(self) -> tuple[Self, ...]:
        """Everybody, clockwise, starting with this player."""
        players = self.game.players
        if self.seat == 0:
            return players
        return players[self.seat :] + players[: self.seat]

    @property
    def eliminated(self) -> bool:
        """Whether the game's `eliminate` has taken this player out. Set it to False to bring them back."""
        return is_out(self)

    @eliminated.setter
    def eliminated(self, out: bool) -> None:
        if out and not is_out(self):
            take_out(self)
            self.game.log("{} is out", self)
        elif is_out(self) and not out:
            bring_back(self)
            self.game.log("{} is back in", self)

    gives_way(eliminated)  # Not as a decorator, since adding the setter makes a new property.

    @gives_way  # type: ignore[prop-decorator]
    @property
    def automatic(self) -> bool:
        """Whether the rules play this seat themselves; see `Automaton`."""
        return self._automaton() is not None

    def _automaton(self) -> Automaton | None:
        automata = self.game.rules.automata
        first_seat = len(self.game.players) - len(automata)
        return automata[self.seat - first_seat] if self.seat >= first_seat else None

    def _offer(self, options: Iterable[Any], label: Callable[[Any], str]) -> dict[str, Any]:
        if type(options) is str:
            raise TypeError(_SWAPPED)
        prefix = self._prefix
        offer = {}
        for option in options:
            if label is str and isinstance(option, Component):
                offer[prefix + option.name] = option  # str() would be a call into Python for each card of a hand
            else:
                offer[prefix + label(option)] = option
        return offer

    def _ask(
        self,
        prompt: str,
        offer: dict[str, Any],
        detail: Any,
        secret: bool,
        options: Iterable[Any] = (),
        obvious: str = "",
    ) -> Any:
        if len(offer) > 1:
            ask = Ask(self, prompt, offer, detail, secret, None, obvious)
            move = suspend((ask,))
            if move == obvious:
                self.game._events.append(OBVIOUS)
            if secret:
                note_unheard(self.game)
            return offer[move]
        if not offer:
            raise ValueError(f"the question {prompt!r} has no answer; check for that, or use may_choose")
        if pausing.game is not None:
            pause_if_telling(Pause(self, prompt, offer, detail, secret), options)
        return offer.popitem()[1]

    def _obvious_move(self, obvious: Any, offer: dict[str, Any], options: Iterable[Any]) -> str:
        """The move for that option. There is none if an answer at once would tell the others that it was on offer."""
        move = next((move for move, option in offer.items() if option == obvious), "")
        return "" if would_tell(self, offer, options) else move

    @final
    def choose(
        self,
        options: Iterable[T],
        prompt: str,
        *,
        label: Callable[[T], str] = str,
        detail: Callable[[T], str] | None = None,
        secret: bool = False,
        obvious: T | None = None,
    ) -> T:
        """Asks for one of the options. There must be at least one."""
        offer = self._offer(options, label)
        move = "" if obvious is None else self._obvious_move(obvious, offer, options)
        chosen: T = self._ask(prompt, offer, detail, secret, options, move)
        return chosen

    @final
    def may_choose(
        self,
        options: Iterable[T],
        prompt: str,
        *,
        label: Callable[[T], str] = str,
        detail: Callable[[T], str] | None = None,
        secret: bool = False,
        obvious: T | None = None,
    ) -> T | None:
        """Asks for one of the options or `pass`. Gives None for a pass, or if there are no options."""
        offer = self._offer(options, label)
        offer[self._prefix + PASS] = None
        move = "" if obvious is None else self._obvious_move(obvious, offer, options)
        chosen: T | None = self._ask(prompt, offer, detail, secret, options, move)
        return chosen

    @final
    def confirm(self, prompt: str, *, secret: bool = False, obvious: bool | None = None) -> bool:
        """Asks for `yes` or `no`."""
        offer = {self._prefix + "yes": True, self._prefix + "no": False}
        move = "" if obvious is None else self._prefix + ("yes" if obvious else "no")
        return bool(self._ask(prompt, offer, None, secret, (), move))

    @final
    def picks(
        self,
        options: Iterable[T],
        prompt: str,
        least: int | None = None,
        most: int | None = None,
        *,
        optional: bool = False,
        sure: Iterable[T] = (),
        order: bool | Callable[[T], Hashable] = _LEFT_OUT,
        label: Callable[[T], str] = str,
        detail: Callable[[T], str] | None = None,
        secret: bool = False,
    ) -> Iterator[T]:
        """Asks for several options, yielding each as it is picked.

        Takes `least` to `most` of them, as far as there are enough. `most` defaults to `least`, and `least`
        to all. An `optional` choice may be declined as a whole. `order` says whether the order of the picks
        matters; a function says that it matters only among options for which it gives the same value. The `sure`
        ones are yielded first, unasked and on top of the count; a typed list of picks may name them.

        Left out, `order` asks what False does. But only a False that is written is a promise, which `verify` tests and
        a large search for outcomes relies on.
        """
        left = list(options)
        prefix = self._prefix
        takes_all = least is None and not optional
        if type(prompt) is not str:
            raise TypeError(_SWAPPED)
        least = len(left) if least is None else least
        most = least if most is None else most
        is_declared_orderless = order is False
        if order is _LEFT_OUT:
            order = False
        series = Series(order is False, is_declared_orderless)
        for pick in sure:
            series.forced.append(label(pick))
            yield pick
        taken = 0
        pauses = None
        if pausing.game is not None and (order or not takes_all):
            pauses = PickPauses(self, options, left, order)
        while left and taken < most:
            may_stop = taken >= least or (optional and taken == 0)
            candidates = left
            if not may_stop and len(left) <= least - taken:
                # All must be taken, so one whose place in the order cannot matter is taken unasked.
                candidates = _orderless(left, order)[:1] or left
            offer = self._offer(candidates, label)
            if may_stop:
                offer[prefix + PASS] = None
            if len(offer) == 1:
                if pauses:
                    pauses.before_forced_pick(Pause(self, prompt, offer, detail, secret, series), candidates, left)
                move, pick = offer.popitem()
                series.forced.append(move.removeprefix(prefix))
            else:
                ask = Ask(self, prompt, offer, detail, secret, series)
                move = suspend((ask,))
                if secret:
                    note_unheard(self.game)
                pick = offer[move]
                if pick is None:
                    return
            series.picked.append(move.removeprefix(prefix))
            taken += 1
            left.remove(pick)
            if pauses:
                pauses.note_pick(pick)
            yield pick
        if pauses and (least <= taken < most or (optional and taken == 0)):
            pauses.before_end(Pause(self, prompt, {prefix + PASS: None}, detail, secret, series))

    @final
    def gain(self, amounts: Amounts) -> None:
        """Adds to the stock, asking which members of a group are wanted."""
        self._change(amounts, 1, "{} gains {}")

    @final
    def pay(self, *costs: Amounts) -> Amounts:
        """Pays one of the costs, asking where there is a choice, and returns what was paid.

        Check `stock.covers` before offering what needs paying for.
        """
        payable = [cost for cost in costs if self.stock.covers(cost)]
        if not payable:
            raise ValueError(f"{self} cannot pay {' or '.join(map(self.stock.describe, costs))}")
        cost = payable[0] if len(payable) == 1 else self.choose(payable, "Pay", label=self.stock.describe)
        return self._change(cost, -1, "{} pays {}")

    @final
    def lose(self, amounts: Amounts) -> Amounts:
        """Gives up as much of the amounts as the stock holds, and returns what was lost."""
        return self._change(amounts, -1, "{} loses {}")

    def _change(self, amounts: Amounts, sign: int, say: str) -> Amounts:
        stock = self.stock
        changed: dict[str, int] = {}
        for name, amount in amounts.items():
            if name in stock:
                if sign < 0:
                    amount = min(amount, stock[name])
                if amount:
                    stock[name] += sign * amount
                    changed[name] = amount
            elif name not in stock._groups:
                raise KeyError(f"the stock has no {name!r}; it has {join([*stock, *stock._groups])}")
        if len(changed) < len(amounts):
            # Narrow groups come first: then no pick can leave a wider one unpayable.
            for group in stock._groups:
                if amounts.get(group):
                    for member in _pick_members(self, group, amounts[group], sign):
                        stock[member] += sign
                        changed[member] = changed.get(member, 0) + 1
        if changed:
            self.game.log(say, self, partial(stock.describe, changed))
        return changed


def _show_default(function: Any, name: str, default: object) -> None:
    """Makes `help` show what an argument that is left out stands for."""
    shown = signature(function)
    parameters = [each.replace(default=default) if each.name == name else each for each in shown.parameters.values()]
    function.__signature__ = shown.replace(parameters=parameters)


_show_default(Player.picks, "order", False)


def _pick_members(player: Player, group: str, amount: int, sign: int) -> Iterator[str]:
    """Asks which members of a group are gained or given up, one unit at a time."""
    stock = player.stock
    units: list[str] = []
    for member in stock._groups[group]:
        available = amount if sign > 0 else min(amount, stock[member])
        units += [member] * available
    verb = "Take" if sign > 0 else "Give up"
    return player.picks(units, f"{verb} {stock.describe({group: amount})}", amount, order=False)


def _orderless(options: list[T], order: bool | Callable[[T], Hashable]) -> list[T]:
    """Those options whose place in the order cannot matter."""
    if isinstance(order, bool):
        return [] if order else options
    keys = list(map(order, options))
    return [option for option, key in zip(options, keys, strict=True) if keys.count(key) == 1]
