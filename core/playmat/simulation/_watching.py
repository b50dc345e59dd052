"""What is noted while a game is played: the order of the turns, and what each player uses."""

from typing import Any, NamedTuple

from .._game.game import Game
from .._match.engine import Engine
from .._ruleset.rules import Rules
from .._table.events import components_in
from .._table.player import Player
from .._table.questions import Action, Ask


class TurnOrder:
    """The order of the players' first turns in the phase with the most actions, which a draft or a deal is not."""

    def __init__(self, game: Game[Any]) -> None:
        self.seats = len(game.players)
        self.first_seat = game.first_player.seat
        self.turns: dict[str, list[int]] = {}
        """For each phase, the seat of each action."""

    def note(self, engine: Engine, player: Player) -> None:
        """To be called before each top-level action that is not sealed."""
        phase = engine.game.phase
        if phase not in self.turns:
            self.turns[phase] = _automata_before(engine, player)
        self.turns[phase].append(player.seat)

    def places(self) -> list[int]:
        """For each seat, its place from 1. Whoever was never asked to act follows the seat before theirs."""
        turns = max(self.turns.values(), key=len, default=[self.first_seat])
        order = list(dict.fromkeys(turns))
        for step in range(1, self.seats):
            seat = (order[0] + step) % self.seats
            if seat not in order:
                neighbour = (seat - 1) % self.seats
                order.insert(order.index(neighbour) + 1, seat)
        return [order.index(seat) + 1 for seat in range(self.seats)]


def _automata_before(engine: Engine, player: Player) -> list[int]:
    """The seat of the automaton that opened this phase, if one did. The engine plays its turns unasked."""
    game = engine.game
    just_played = [each for each in game.players if each._automaton() and each.name == game.cause]
    if not just_played:
        return []
    around = game.first_player.around()
    before = around[: around.index(player)]
    if before and all(each._automaton() for each in before):
        return [before[0].seat]
    # After a move, the automaton may instead have closed the phase before.
    return [just_played[0].seat] if engine.played == 0 else []


class Use(NamedTuple):
    """`kind` is "component", "action" for a group of moves such as "meld", or "move" for one such as "meld Oars"."""

    kind: str
    name: str


class Uses:
    """The components and moves that each seat has used."""

    def __init__(self, rules: Rules, seats: int) -> None:
        self.by_seat = [set[Use]() for _ in range(seats)]
        # A number in a move may be any amount, and an id such as "water" any other thing.
        self.names = {component.name for component in rules.components.values() if not component.name.isdecimal()}

    def note(self, ask: Ask, move: str) -> None:
        used = self.by_seat[ask.player.seat]
        value = ask.offer[move]
        things: tuple[object, ...] = (value,)
        if isinstance(value, Action):
            verb, _, rest = value.text.partition(" ")
            group = value.group or verb
            used.add(Use("action", group))
            if value.text != group:
                used.add(Use("move", value.text))
            things = (*value.args, *value.about, rest)
        for component in components_in(things):
            used.add(Use("component", component.name))
        for thing in things:
            if isinstance(thing, str) and thing in self.names:
                used.add(Use("component", thing))
