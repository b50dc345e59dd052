"""The Chronossus: a loop for each token, Action tiles, the Energy Pool and Solo Objectives."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from playmat import Rules, SetupError
from playmat_anachrony import Anachrony, AnachronyPlayer, EndgameCard, describe, free_spaces

from .._actions.action import Action
from .._actions.with_guardians import AcquireGuardian
from .._actions.with_pioneers import Adventure
from .._box.box import Box, Objective, TileSide
from .._model.state import EXOSUIT, GUARDIAN, Board, ChronossusBoard, after_impact, next_exosuit
from .shared import CAPITAL_ACTIONS, Berth, Procedure

TILE_SPACES = ("I", "II", "III")
CORE = "core"
EXHAUSTED = "exhausted"
_VP_PER_EXCESS_CORE = 2
_ACTION_NAMES = {"adventure": Adventure.name, "acquire_guardian": AcquireGuardian.name}


def side_text(side: TileSide) -> str:
    """What a side of an Action tile does."""
    parts = [_ACTION_NAMES[side.action]] if side.action else []
    if side.vp or side.energy:
        parts.append(describe({"vp": side.vp, "energy": side.energy}))
    if side.autoleap:
        parts.append("Autoleap")
    return ", ".join(parts) or "Reboot"


class ChronossusProcedure(Procedure):
    """`adventure` and `acquire_guardian` are None without their modules."""

    def __init__(self, box: Box, rules: Rules) -> None:
        options = rules.options
        failed_vp = box.vp["failed_action"] if options["failed_vp"] == 1 else options["failed_vp"]
        super().__init__(box, failed_vp=failed_vp, new_shapes=options["new_shapes"])
        pioneers = rules.module("pioneers")
        guardians = rules.module("guardians")
        self.adventure = Adventure(box, pioneers, self.research) if pioneers else None
        self.acquire_guardian = AcquireGuardian(box, guardians) if guardians else None
        if guardians:
            self.right_council_closed = "the right World Council space is closed in this solo game (SUS-GUA-1)"
        self._tile_actions: dict[str, Action | None] = {
            "": self._printed["reboot"],
            "adventure": self.adventure,
            "acquire_guardian": self.acquire_guardian,
        }
        self.modules = frozenset(module.name for module in (pioneers, guardians) if module)
        self.objectives = {id: each for id, each in box.objectives.items() if each.module in ("", *self.modules)}
        self.tile_sides = {name: side for name, side in box.tile_sides.items() if self._tile_actions[side.action]}
        """Those that can be played with these modules."""
        self._layout = {space: _side_up(tile, options) for space, tile in box.layouts[self.modules].items()}
        for tile in self._layout.values():
            if tile not in self.tile_sides:
                raise SetupError(f"Components: layout: {tile} needs a module that is not in this game")

    def set_up(self, player: AnachronyPlayer) -> None:
        """SUS-SETUP-2 to SUS-SETUP-5."""
        game = player.game
        own = game.part(ChronossusBoard)
        player.part(Board).tokens = {token: loop[0] for token, loop in self.box.own_loops.items()}
        own.tiles = dict(self._layout)
        if game.option("shuffle_tiles") and self.modules:
            game.log("The Action tiles are shuffled only in a game with no other module (SUS-OPT-2)")
        elif game.option("shuffle_tiles"):
            own.tiles = dict(zip(own.tiles, _draw(game, list(own.tiles.values()), len(own.tiles)), strict=True))
        if game.option("swap_tiles"):
            own.tiles |= {"I": own.tiles["III"], "III": own.tiles["I"]}
        player.stock["energy"] = self.box.energy_pool["cores"] + game.option("extra_energy")
        own.exhausted = self.box.energy_pool["exhausted"]
        own.objectives = tuple(_draw(game, list(self.objectives), game.option("objective_count")))

    def loop_of(self, token: int, space: str) -> Sequence[str]:
        return self.box.own_loops[token]

    def side_on(self, game: Anachrony, space: str) -> TileSide | None:
        return self.tile_sides.get(game.part(ChronossusBoard).tiles.get(space, ""))

    def name_of(self, game: Anachrony, space: str) -> str:
        side = self.side_on(game, space)
        if side is None:
            return super().name_of(game, space)
        return f"{game.part(ChronossusBoard).tiles[space]} ({side_text(side)})"

    def action_name(self, game: Anachrony, space: str) -> str:
        if _only_gains(self.side_on(game, space)):
            return game.part(ChronossusBoard).tiles[space]
        return super().action_name(game, space)

    def action_on(self, game: Anachrony, space: str) -> Action:
        side = self.side_on(game, space)
        action = None if side is None else self._tile_actions[side.action]
        return action or super().action_on(game, space)

    def power_up(self, player: AnachronyPlayer) -> None:
        """SUS-POWER-1 to SUS-POWER-3, SUS-GUA-2 and SUS-OPT-5."""
        game = player.game
        figures = self.box.energy_pool["after_impact" if after_impact(game) else "before_impact"]
        extra = int(game.option("extra_exosuit"))
        wanted = figures["base"] + extra + self._draw_energy(player)
        count = min(wanted, figures["max"])
        guardians = 0
        if self.acquire_guardian:
            guardians = min(count, player.spare(GUARDIAN))
            player.powered[GUARDIAN] = guardians
        player.powered[EXOSUIT] = min(count - guardians, player.spare())
        among = f", {guardians} of them {'a Guardian' if guardians == 1 else 'Guardians'}" if guardians else ""
        say = "{} powers up {} Exosuits{} ({}, plus 1 for each good Core, at most {})"
        game.log(say, player, sum(player.powered.values()), among, figures["base"] + extra, figures["max"])
        if extra and wanted > count:
            game.log("{} scores for the Cores in excess (SUS-OPT-5)", player)
            player.gain({"vp": _VP_PER_EXCESS_CORE * (wanted - count)})

    def _draw_energy(self, player: AnachronyPlayer) -> int:
        """Gives the number of good Cores drawn."""
        game = player.game
        own = game.part(ChronossusBoard)
        pool = [CORE] * player.stock["energy"] + [EXHAUSTED] * own.exhausted
        drawn: list[str] = []
        while pool and len(drawn) < self.box.energy_pool["draw"]:
            token = game.roll(pool, "energy")
            if token not in pool:  # a position has asked for a kind that has run out
                token = pool[0]
            pool.remove(token)
            drawn.append(token)
        cores = drawn.count(CORE)
        say = "{} draws from its Energy Pool: {} good, {} exhausted"
        if EXHAUSTED in drawn:
            pool.append(EXHAUSTED)
            say += ". One exhausted Core goes back"
        game.log(say, player, cores, len(drawn) - cores)
        player.stock["energy"] = pool.count(CORE)
        own.exhausted = pool.count(EXHAUSTED)
        return cores

    def take_turn(self, player: AnachronyPlayer) -> None:
        """SUS-TURN-1, SUS-TURN-2 and SUS-PASS-1."""
        game = player.game
        tokens = player.part(Board).tokens
        token = self.roll_token(player)
        if self._would_pass(player, tokens[token]):
            game.log("{} has no powered Exosuit for that, and passes (SUS-PASS-1)", player)
            game.end_turn(passing=True)
            return
        self._resolve(player, tokens[token])
        tokens[token] = self.space_after(token, tokens[token])
        while self.leaps(game, tokens[token]):
            game.log("Token {} arrives on {} (SUS-TURN-2)", token, self.name_of(game, tokens[token]))
            self._resolve(player, tokens[token])
            tokens[token] = self.space_after(token, tokens[token])

    def leaps(self, game: Anachrony, space: str) -> bool:
        side = self.side_on(game, space)
        return side is not None and side.autoleap

    def _would_pass(self, player: AnachronyPlayer, space: str) -> bool:
        return bool(self.action_on(player.game, space).site) and not next_exosuit(player)

    def _resolve(self, player: AnachronyPlayer, space: str) -> None:
        """SUS-TILE-1 and SUS-TILE-2."""
        side = self.side_on(player.game, space)
        if not _only_gains(side) and not self._would_pass(player, space):
            self.take(player, self.action_on(player.game, space))
        if side is not None:
            player.gain({"vp": side.vp, "energy": side.energy})

    def berth(self, player: AnachronyPlayer, action: Action) -> Berth | None:
        """SUS-GUA-4."""
        berth = super().berth(player, action)
        if berth is None and action.site in CAPITAL_ACTIONS and player.powered.get(GUARDIAN):
            reason = f", as {action.site.title()} and the World Council are full (SUS-GUA-4)"
            return Berth(free_spaces(player, "spot")[0], GUARDIAN, reason)
        return berth

    def fail_for_want_of_space(self, player: AnachronyPlayer) -> None:
        super().fail_for_want_of_space(player)
        if kind := next_exosuit(player):
            player.powered[kind] -= 1
            player.game.log("{} loses a powered {} (SUS-TURN-3)", player, kind.title())

    def outlook(self, player: AnachronyPlayer, space: str) -> str:
        side = self.side_on(player.game, space)
        if player.game.phase == "actions" and self._would_pass(player, space):
            return "passes"
        if side is not None and _only_gains(side):
            return side_text(side)
        return super().outlook(player, space)

    def score(self, player: AnachronyPlayer) -> Mapping[str, int]:
        game = player.game
        lines = dict(super().score(player))
        if game.option("energy_vp"):
            lines["Energy Pool"] = player.stock["energy"]
        if game.option("upgrade_tokens_score") and self.adventure:
            lines["Upgrade board"] = game.part(ChronossusBoard).upgrade_tokens
        return lines

    def revealed(self, game: Anachrony) -> list[Objective]:
        return [self.objectives[id] for id in game.part(ChronossusBoard).objectives]

    def faults(self, player: AnachronyPlayer) -> Iterator[str]:
        yield from super().faults(player)
        for token, space in player.part(Board).tokens.items():
            if self.leaps(player.game, space):
                yield f"token {token} cannot rest on the Autoleap tile on {space} (SUS-TURN-2)"
        cubes = self.adventure.cubes(player) if self.adventure else ()
        if len(set(cubes)) < len(cubes):
            yield "its Upgrade board has one slot for each Resource (SUS-PIO-1)"


def progress(objective: Objective, player: AnachronyPlayer) -> int:
    """What the player has towards a Solo Objective (SUS-END-2)."""
    card = player.game.rules.components[objective.measure]
    assert isinstance(card, EndgameCard)
    return card.count(player)


def _only_gains(side: TileSide | None) -> bool:
    return side is not None and not side.action and bool(side.vp or side.energy)


def _side_up(tile: str, options: Mapping[str, Any]) -> str:
    return tile + ("B" if tile in options["b_tiles"] else "A")


def _draw(game: Anachrony, bag: list[str], count: int) -> list[str]:
    """Takes so many out of the bag at random, in the open."""
    return [bag.pop(game.roll(range(len(bag)))) for _ in range(count)]
