"""The spaces of the Main board."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from playmat import Amounts

from .._model.components import Entry
from .._model.player import AnachronyPlayer
from .._model.spaces import ActionSpace, Piece, Retrieval, Task, carry_out, grant
from .._model.terms import CAPITAL_ACTIONS, FREE, NOTHING, RESOURCES, either, title
from .._phases.scoring import evacuation_points, may_evacuate
from .._tasks.recruit_research_trade import Trade
from .effects import CAPITAL_TASKS

if TYPE_CHECKING:
    from .._box.box import Box
    from .._game import Anachrony


def main_spaces(box: "Box") -> Iterator[ActionSpace]:
    for action in CAPITAL_ACTIONS:
        yield from (CapitalSpace(box, action, action, entry) for entry in box.main[action]["spaces"])
    yield from (CouncilSpace(box, "world_council", "council", entry) for entry in box.main["world_council"]["spaces"])
    yield from (MineSpace(box, "mine", "mine", entry) for entry in box.main["mine"]["spaces"])
    yield Purify(box, "purify_water", "purify")
    yield TradeSpace(box, "trade", "trade")
    yield Evacuate(box, "evacuation", "evacuate")


class MainSpace(ActionSpace):
    """A space of the `main_action` with the id `action`: the Hex space in `entry`, or else its Hex pool."""

    def __init__(self, box: "Box", action: str, verb: str, entry: Entry | None = None) -> None:
        if entry is None:
            super().__init__(verb, "pool")
        else:
            super().__init__(f"{verb} {entry['id']}", "hex", cost={"water": entry["water"]})
        self.action = action
        self.entry = entry or {}
        self._barred = box.barred[action]
        self._min_players = self.entry.get("min_players", 0)
        self._too_few = f"that space exists only with {self._min_players} players (ANA-SETUP-1)"

    def closed(self, player: AnachronyPlayer) -> str | None:
        return self._too_few if len(player.game.players) < self._min_players else None


class CapitalSpace(MainSpace):
    """After the Impact it is its Collapsing Capital tile."""

    def closed(self, player: AnachronyPlayer) -> str | None:
        game = player.game
        if len(game.players) < self._min_players:
            return self._too_few
        if game.collapsing and not game.collapsing[self.text]:
            return "that Collapsing Capital tile has been used, and is gone (ANA-COLLAPSE-3)"
        return None

    def costs(self, player: AnachronyPlayer) -> Sequence[Amounts]:
        return FREE if player.game.collapsing else self._costs

    def _tasks(self, player: AnachronyPlayer) -> Sequence[Task]:
        tile = player.game.collapsing.get(self.text)
        return tile.tasks if tile else (CAPITAL_TASKS[self.action],)

    def refusal(self, player: AnachronyPlayer, piece: Piece) -> str | None:
        after = self.outlay(player, piece) if self.action == "construct" else NOTHING  # only it has costs to meet
        return self._tasks(player)[0].refusal(player, piece, after)

    def perform(self, player: AnachronyPlayer, piece: Piece) -> None:
        carry_out(player, self._tasks(player), piece)

    def gives(self, player: AnachronyPlayer, piece: Piece) -> str:
        tile = player.game.collapsing.get(self.text)
        text = self._tasks(player)[0].gives(player, piece)
        return f"{text}; the tile's bonus: {tile.text[:1].lower()}{tile.text[1:]}".rstrip(".") if tile else text


def full_actions(game: "Anachrony") -> list[Task]:
    """The Capital Actions that the World Council can copy (ANA-COUNCIL-2, ANA-COLLAPSE-4)."""
    full = []
    for action, spaces in game.box.capital_spaces[len(game.players)].items():
        for space in spaces:
            if space not in game.taken and (not game.collapsing or game.collapsing[space]):
                break
        else:
            full.append(CAPITAL_TASKS[action])
    return full


class CouncilSpace(MainSpace):
    def closed(self, player: AnachronyPlayer) -> str | None:
        if self.entry["id"] == "right" and player.game.box.right_council_closed:
            return player.game.box.right_council_closed
        return super().closed(player)

    def refusal(self, player: AnachronyPlayer, piece: Piece) -> str | None:
        if self.entry["first_player"]:
            return None
        after = self.outlay(player, piece)
        full = full_actions(player.game)
        reasons = []
        for task in (*full, *player.game.box.council_tasks):
            reason = task.refusal(player, piece, after)
            if not reason:
                return None
            reasons.append(reason)
        copying = "no full Capital Action can be copied" if full else "no Capital Action is full, so none can be copied"
        return "; ".join([f"{copying} (ANA-COUNCIL-5)", *reasons])

    def perform(self, player: AnachronyPlayer, piece: Piece) -> None:
        game = player.game
        # The space must be taken for something, so the last step that is possible cannot be declined until it is.
        justified: bool = self.entry["first_player"]
        if justified:
            game.first_player = player
            game.log("{} becomes First Player", player)

        def may_skip(later: Sequence[Task]) -> bool:
            return justified or any(not task.refusal(player, piece) for task in later)

        tasks = game.box.council_tasks
        justified |= grant(player, full_actions(game), piece, may_skip(tasks))
        for index, task in enumerate(tasks):
            justified |= grant(player, [task], piece, may_skip(tasks[index + 1 :]))

    def gives(self, player: AnachronyPlayer, piece: Piece) -> str:
        game = player.game
        after = self.outlay(player, piece)
        parts = ["become First Player"] if self.entry["first_player"] else []
        if copies := [title(task.name) for task in full_actions(game) if not task.refusal(player, piece, after)]:
            parts.append(f"copy {either(copies)}")
        for task in game.box.council_tasks:
            if not task.refusal(player, piece, after):
                parts.append(task.gives(player, piece))
        return "; ".join(parts)


class MineSpace(MainSpace):
    def refusal(self, player: AnachronyPlayer, piece: Piece) -> str | None:
        return None if player.game.mine_pool else "the Mine pool is empty (ANA-TURN-8)"

    def perform(self, player: AnachronyPlayer, piece: Piece) -> None:
        pool = player.game.mine_pool
        resource = player.choose([r for r in RESOURCES if r in pool], "Take which Resource from the Mine pool?")
        pool.remove(resource)
        extra = self.entry["extra"]
        player.gain({resource: 2} if resource == extra else {resource: 1, extra: 1})
        for passive in player.passives("mine_extra"):
            player.receive(passive["assets"])

    def retrieval(self, player: AnachronyPlayer, piece: Piece) -> Retrieval:
        return "motivated" if piece.counts_as(player.game.box.main["mine"]["motivated_worker"]) else "tired"

    def gives(self, player: AnachronyPlayer, piece: Piece) -> str:
        return f"gain 1 {self.entry['extra']} and 1 Resource from the pool"


class Purify(MainSpace):
    def _water(self, player: AnachronyPlayer, piece: Piece) -> int:
        entry = player.game.box.main[self.action]
        extra: int = entry["scientist_extra_water"] if piece.counts_as("scientist") else 0
        return int(entry["water"]) + extra + player.modifier("purify_water")

    def perform(self, player: AnachronyPlayer, piece: Piece) -> None:
        player.gain({"water": self._water(player, piece)})

    def gives(self, player: AnachronyPlayer, piece: Piece) -> str:
        return f"gain {self._water(player, piece)} Water"


class TradeSpace(MainSpace):
    def perform(self, player: AnachronyPlayer, piece: Piece) -> None:
        Trade().perform(player, piece, optional=True)

    def gives(self, player: AnachronyPlayer, piece: Piece) -> str:
        count = Trade().exchanges(player, piece)
        return f"up to {count} exchanges with the Nomads" if count > 1 else "an exchange with the Nomads"


class Evacuate(MainSpace):
    def closed(self, player: AnachronyPlayer) -> str | None:
        return None if player.game.collapsing else "Evacuation opens only after the Impact (ANA-EVAC-1)"

    def refusal(self, player: AnachronyPlayer, piece: Piece) -> str | None:
        if player in player.game.evacuated:
            return "a Path evacuates only once (ANA-EVAC-1)"
        if not may_evacuate(player):
            return f"the condition of {player.evacuation} is not met (ANA-EVAC-1)"
        return None

    def perform(self, player: AnachronyPlayer, piece: Piece) -> None:
        game = player.game
        points = evacuation_points(player)
        game.evacuated.append(player)
        game.log("{} evacuates, and takes Evacuation slot {}", player, len(game.evacuated))
        player.gain({"vp": points})

    def gives(self, player: AnachronyPlayer, piece: Piece) -> str:
        return f"gain {evacuation_points(player)} VP"
