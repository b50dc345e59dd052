"""Construct, Recruit and Research."""

from playmat_anachrony import AnachronyPlayer, Tile, describe, die_faces, take_tile

from .._box.box import Box
from .._model.holdings import gain_worker, lacking_first, shape_of, shapes
from .._model.state import Board
from .action import Action, title


def built_in(player: AnachronyPlayer, row: str) -> list[Tile]:
    """Its buildings of a type or, for "", its Superprojects."""
    return [tile for tile in player.built if tile.row == row]


class Build(Action):
    """BOT-BUILD-1 and BOT-BUILD-2."""

    site = "construct"

    def __init__(self, box: Box, row: str) -> None:
        super().__init__(box)
        self.row = row
        self.name = title(row)

    def obstacle(self, player: AnachronyPlayer) -> str | None:
        limit = self.box.limits["buildings_per_type"]
        if len(built_in(player, self.row)) >= limit:
            return f"it has {limit} of that type"
        return None if player.game.on_offer(self.row) else "none is on offer"

    def _best(self, player: AnachronyPlayer) -> Tile:
        secondary_first = reversed(player.game.on_offer(self.row))
        return max(secondary_first, key=lambda tile: tile.vp)

    def aim(self, player: AnachronyPlayer) -> str:
        tile = self._best(player)
        return f"{tile.id} ({tile.vp} VP)"

    def carry_out(self, player: AnachronyPlayer) -> None:
        game = player.game
        tile = self._best(player)
        for other in game.on_offer(self.row):
            if other.vp < tile.vp:
                game.log("{} has more VP than {}: {} against {} (BOT-BUILD-1)", tile, other, tile.vp, other.vp)
            elif other is not tile:
                game.log("Both on offer have {} VP, so it takes the one on the secondary stack (BOT-BUILD-1)", tile.vp)
        take_tile(player, tile)


class BuildSuperproject(Action):
    """BOT-BUILD-2 to BOT-BUILD-5. A `free` one costs no Breakthrough."""

    name = "Superproject"
    site = "construct"

    def __init__(self, box: Box, free: bool = False) -> None:
        super().__init__(box)
        self.free = free

    def _within_reach(self, player: AnachronyPlayer) -> list[Tile]:
        game = player.game
        return [project for project in game.timeline[: game.era] if project]

    def _best(self, player: AnachronyPlayer) -> Tile:
        return max(self._within_reach(player), key=lambda project: project.vp)

    def obstacle(self, player: AnachronyPlayer) -> str | None:
        limit = self.box.limits["superprojects"]
        if len(built_in(player, "")) >= limit:
            return f"it has {limit} Superprojects"
        if not (self.free or player.breakthroughs):
            return "it has no Breakthrough"
        return None if self._within_reach(player) else "none is left up to this Era"

    def aim(self, player: AnachronyPlayer) -> str:
        project = self._best(player)
        return f"{project} ({project.vp} VP)"

    def carry_out(self, player: AnachronyPlayer) -> None:
        game = player.game
        project = self._best(player)
        game.log(
            "{} is the oldest of the Superprojects in reach with the most VP: {} (BOT-BUILD-3)", project, project.vp
        )
        if not self.free:
            held = shapes(player)
            most = max(map(held.count, held))
            commonest = [tile for tile in player.breakthroughs if held.count(shape_of(tile)) == most]
            game.log("{} pays with the shape of which it has the most (BOT-BUILD-4)", player)
            player.return_breakthrough(game.roll(commonest))
        take_tile(player, project)


class Recruit(Action):
    """BOT-RECRUIT-1 and BOT-RECRUIT-2."""

    name = "Recruit"
    site = "recruit"

    def obstacle(self, player: AnachronyPlayer) -> str | None:
        return None if player.game.recruit_pool else "the pool is empty"

    def _wanted(self, player: AnachronyPlayer) -> str:
        return lacking_first(self.box.priority["recruit"], player.game.recruit_pool, player.part(Board).workers.get)

    def _reason(self, player: AnachronyPlayer, worker: str) -> str:
        if player.part(Board).workers[worker]:
            return "its first choice, as the pool has no type that it lacks (BOT-RECRUIT-2)"
        return "its first choice of the types that it lacks (BOT-RECRUIT-1)"

    def aim(self, player: AnachronyPlayer) -> str:
        return title(self._wanted(player))

    def carry_out(self, player: AnachronyPlayer) -> None:
        worker = self._wanted(player)
        player.game.recruit_pool.remove(worker)
        player.game.log("{} recruits {}: {}", player, describe({worker: 1}), self._reason(player, worker))
        player.gain({"vp": self.box.vp["recruit"]})
        gain_worker(self.box, player, worker)


class RecruitGenius(Recruit):
    """Genius or Research, while the pool has a Genius (BOT-GENIUS-1)."""

    name = "Genius"

    def _wanted(self, player: AnachronyPlayer) -> str:
        return "genius"

    def _reason(self, player: AnachronyPlayer, worker: str) -> str:
        return "the pool has one (BOT-GENIUS-1)"


class Research(Action):
    """BOT-RESEARCH-1 and BOT-RESEARCH-2. With `new_shapes` it holds out for a shape that it lacks (SUS-OPT-9)."""

    name = "Research"
    site = "research"

    def __init__(self, box: Box, new_shapes: bool) -> None:
        super().__init__(box)
        self.new_shapes = new_shapes

    def _in_supply(self, player: AnachronyPlayer) -> list[str]:
        """One entry for each tile that the die could give."""
        game = player.game
        faces = die_faces(game, "research_shape")
        supply = game.breakthrough_supply
        return [tile for tile in supply if shape_of(tile) in faces for _ in range(supply[tile])]

    def obstacle(self, player: AnachronyPlayer) -> str | None:
        return None if self._in_supply(player) else "no Breakthrough is left"

    def aim(self, player: AnachronyPlayer) -> str:
        return "a Breakthrough"

    def carry_out(self, player: AnachronyPlayer) -> None:
        supply = self._in_supply(player)
        shape = self._roll_shape(player, {shape_of(tile) for tile in supply})
        tile = player.game.roll([tile for tile in supply if shape_of(tile) == shape])
        player.take_breakthrough(tile)
        player.game.log("{} takes a {} Breakthrough", player, title(tile))

    def _roll_shape(self, player: AnachronyPlayer, in_stock: set[str]) -> str:
        game = player.game
        lacking = in_stock - set(shapes(player))
        while True:
            shape: str = game.roll(die_faces(game, "research_shape"), "research_shape")
            game.log("{} rolls {} on the shape die", player, title(shape))
            if shape not in in_stock:
                game.log("No {} is left, so it rolls again (BOT-RESEARCH-2)", shape)
            elif self.new_shapes and lacking and shape not in lacking:
                game.log("It has that shape, so it rolls again (SUS-OPT-9)")
            else:
                return shape
