"""What both opponents do alike: Paradox, Warp, placing an Exosuit, failing and scoring."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from playmat_anachrony import SHAPES, Anachrony, AnachronyPlayer, Opponent, die_faces, free_spaces, place_exosuit

from .._actions.action import Action, place_name
from .._actions.capital import Build, BuildSuperproject, Recruit, RecruitGenius, Research, built_in
from .._actions.mine import Mine
from .._actions.own_board import Reboot, RemoveAnomaly, TimeTravel
from .._actions.with_guardians import LEFT_COUNCIL
from .._box.box import Box
from .._model.holdings import add_warp_tiles, shapes, take_back_warp_tile
from .._model.state import BUILDINGS, EXOSUIT, GUARDIAN, Board, next_exosuit

CAPITAL_ACTIONS = ("construct", "recruit", "research")


class Berth(NamedTuple):
    """Where an Exosuit of which kind goes, and the log's words for why."""

    space: str
    kind: str
    reason: str


class Procedure(Opponent):
    """A subclass gives the board, the Power-up and the turn."""

    def __init__(self, box: Box, *, failed_vp: int, new_shapes: bool = False) -> None:
        self.box = box
        self.failed_vp = failed_vp
        self.research = Research(box, new_shapes)
        self._recruit_genius = RecruitGenius(box)
        self._printed: dict[str, Action] = {
            **{row: Build(box, row) for row in BUILDINGS},
            "superproject": BuildSuperproject(box),
            "recruit": Recruit(box),
            "research": self.research,
            "mine": Mine(box),
            "time_travel": TimeTravel(box),
            "anomaly": RemoveAnomaly(box),
            "reboot": Reboot(box),
        }

    def set_up(self, player: AnachronyPlayer) -> None:
        raise NotImplementedError

    def loop_of(self, token: int, space: str) -> Sequence[str]:
        """The loop of a token that stands on that space."""
        raise NotImplementedError

    def power_up(self, player: AnachronyPlayer) -> None:
        raise NotImplementedError

    def take_turn(self, player: AnachronyPlayer) -> None:
        raise NotImplementedError

    def play(self, game: Anachrony, player: AnachronyPlayer) -> None:
        """Its place in any phase."""
        if game.phase == "actions":
            self.take_turn(player)
        elif game.phase == "warp":
            self.warp(player)
        elif game.phase == "power_up":
            self.power_up(player)
            if player is not game.first_player:
                game.end_phase()

    def gain_paradoxes(self, player: AnachronyPlayer, rolls: Iterator[int]) -> None:
        """BOT-PARADOX-3 and BOT-PARADOX-4."""
        game = player.game
        limits = self.box.limits
        for roll in rolls:
            player.paradoxes += roll
            if player.paradoxes >= limits["paradoxes"]:
                break
        else:
            return
        game.log(
            "{} has {} Paradoxes, so it discards them all and stops rolling (BOT-PARADOX-3)", player, player.paradoxes
        )
        player.paradoxes = 0
        if player.anomalies >= limits["anomalies"]:
            game.log("{} has {} Anomalies, and gains no more (BOT-PARADOX-4)", player, player.anomalies)
        else:
            player.loose_anomalies += 1
            game.log("{} gains an Anomaly", player)
            take_back_warp_tile(player, game.era)

    def warp(self, player: AnachronyPlayer) -> None:
        """BOT-WARP-1 and BOT-WARP-2, unless it has had its place in this phase."""
        game = player.game
        board = player.part(Board)
        if board.has_warped:
            return
        board.has_warped = True
        roll = game.roll(die_faces(game, "paradox"), "paradox")
        count = min(roll, self.box.pieces["warp_tiles"] - len(player.warped))
        add_warp_tiles(player, game.era, count)
        tiles = "tile" if count == 1 else "tiles"
        say = "{} rolls {} on the Paradox die, and puts {} Warp {} on Era {}"
        game.log(say, player, roll, count or "no", tiles, game.era)

    def roll_token(self, player: AnachronyPlayer) -> int:
        game = player.game
        token: int = game.roll(self.box.ai_die, "ai")
        game.log("{} rolls {}: {}", player, token, self.name_of(game, player.part(Board).tokens[token]))
        return token

    def space_after(self, token: int, space: str) -> str:
        loop = self.loop_of(token, space)
        return loop[(loop.index(space) + 1) % len(loop)]

    def name_of(self, game: Anachrony, space: str) -> str:
        return "Genius or Research" if space == "genius" else self._printed[space].name

    def action_name(self, game: Anachrony, space: str) -> str:
        """In a word or two, what a token on that space stands for now."""
        return self.action_on(game, space).name

    def action_on(self, game: Anachrony, space: str) -> Action:
        if space == "genius":  # the pool alone decides (BOT-GENIUS-2)
            return self._recruit_genius if "genius" in game.recruit_pool else self.research
        return self._printed[space]

    def berth(self, player: AnachronyPlayer, action: Action) -> Berth | None:
        """BOT-TURN-5 and BOT-TURN-6."""
        kind = next_exosuit(player) or EXOSUIT
        if free := free_spaces(player, action.site):
            return Berth(action.pick_space(player, free), kind, action.why_there)
        council = free_spaces(player, "council")
        if council and action.site in CAPITAL_ACTIONS:
            return Berth(council[0], kind, f", as {action.site.title()} is full (BOT-TURN-6)")
        return None

    def take(self, player: AnachronyPlayer, action: Action) -> None:
        """Takes an Action, or fails it (BOT-FAIL-1, BOT-FAIL-2)."""
        game = player.game
        if action.site:
            berth = self.berth(player, action)
            if berth is None:
                self.fail_for_want_of_space(player)
                return
            place_exosuit(player, berth.space, berth.kind)
            carrier = " with a Guardian" if berth.kind == GUARDIAN else ""
            game.log("{} goes to {}{}{}", player, place_name(berth.space), carrier, berth.reason)
            if berth.space == LEFT_COUNCIL:
                game.first_player = player
                game.log("{} becomes First Player", player)
        if obstacle := action.obstacle(player):
            self._fail(player, obstacle)
        else:
            action.carry_out(player)

    def fail_for_want_of_space(self, player: AnachronyPlayer) -> None:
        self._fail(player, "there is no space to go to")

    def _fail(self, player: AnachronyPlayer, obstacle: str) -> None:
        player.game.log("The Action fails: {}", obstacle)
        player.gain({"vp": self.failed_vp})

    def outlook(self, player: AnachronyPlayer, space: str) -> str:
        """What the Action on a space of its board would do as things stand."""
        action = self.action_on(player.game, space)
        where = ""
        if action.site:
            berth = self.berth(player, action)
            if berth is None:
                return f"no space: +{self.failed_vp} VP"
            where = f"{berth.space}: "
        if action.obstacle(player):
            return f"{where}fails, +{self.failed_vp} VP"
        return where + action.aim(player)

    def score(self, player: AnachronyPlayer) -> Mapping[str, int]:
        """BOT-END-1 and BOT-END-2."""
        box = self.box
        held = shapes(player)
        sets = min(map(held.count, SHAPES))
        return {
            "Buildings": sum([tile.vp for tile in player.built if tile.row]),
            "Superprojects": sum([tile.vp for tile in built_in(player, "")]),
            "Anomalies": player.anomalies * box.anomaly_vp,
            "Time Travel": box.time_travel_vp[player.time_travel],
            "Breakthroughs": len(held) * box.vp["breakthrough"] + sets * box.vp["shape_set"],
            "VP tokens": player.stock["vp"],
        }

    def faults(self, player: AnachronyPlayer) -> Iterator[str]:
        limits = self.box.limits
        warp_tiles = self.box.pieces["warp_tiles"]
        if player.paradoxes >= limits["paradoxes"]:
            yield f"{player.paradoxes} Paradoxes would have become an Anomaly (BOT-PARADOX-3)"
        if player.anomalies > limits["anomalies"]:
            yield f"it has at most {limits['anomalies']} Anomalies (BOT-PARADOX-4)"
        if player.time_travel >= len(self.box.time_travel_vp):
            yield f"its Time Travel track has {len(self.box.time_travel_vp) - 1} steps (BOT-TIME-3)"
        if len(player.warped) > warp_tiles:
            yield f"it has only {warp_tiles} Warp tiles (BOT-SETUP-2)"
        if max(player.warped.values(), default=0) > player.game.era:
            yield "its Warp tiles cannot lie in the future (BOT-WARP-1)"
        if any(len(built_in(player, row)) > limits["buildings_per_type"] for row in BUILDINGS):
            yield f"it holds at most {limits['buildings_per_type']} buildings of a type (BOT-BUILD-2)"
        if len(built_in(player, "")) > limits["superprojects"]:
            yield f"it holds at most {limits['superprojects']} Superprojects (BOT-BUILD-2)"
        for move in player.placed:
            if move.split()[0] not in (*CAPITAL_ACTIONS, "council", "mine", "adventure", "spot"):
                yield f"none of its Actions goes to {move} (BOT-TURN-4)"
