"""Small games on each kind of board."""

from playmat import Action, Component, Game, Player, Zone
from playmat.boards import HexBoard, SquareBoard
from playmat.view import Panel, Symbol, View


class CaptureGo(Game):
    """The first capture wins."""

    name = "capture-go"
    seats = 2
    notation = ["put CELL"]

    board: SquareBoard[Player] = SquareBoard(19, upward=True)

    def actions(self, player):
        return [Action(f"put {cell}", self.put_stone, cell) for cell in self.board.vacant()]

    def is_surrounded(self, cell):
        return all(self.board[near] for stone in self.board.group(cell) for near in self.board.neighbours(stone))

    def put_stone(self, player, cell):
        self.board[cell] = player
        rival = player.around()[1]
        if any(self.board[near] is rival and self.is_surrounded(near) for near in self.board.neighbours(cell)):
            self.finish(player, "capture")
        if self.is_surrounded(cell):
            self.finish(rival, "capture")
        self.end_turn()


class Tile(Component):
    pass


class Meadows(Game):
    """Lay tiles side by side. A tile scores the patch of its kind that it joins."""

    name = "meadows"
    seats = 2
    notation = ["lay CELL"]
    components = Tile("Wood").copies(5) + Tile("Lake").copies(5)

    bag: Zone[Tile] = Zone("top")
    land: HexBoard[Tile] = HexBoard(symbols={"Wood": Symbol("♣", "green"), "Lake": Symbol("≈", "blue")})
    points: dict[Player, int] = {}

    def setup(self):
        self.put(self.shuffled(self.components), self.bag)

    def actions(self, player):
        return [Action(f"lay {cell}", self.lay, cell) for cell in self.land.vacant()]

    def lay(self, player, cell):
        self.land[cell] = tile = self.bag.top
        alike = [spot for spot, other in self.land.pieces().items() if other.name == tile.name]
        self.points[player] = self.points.get(player, 0) + len(self.land.group(cell, among=alike))
        if not self.bag:
            self.finish(max(self.points, key=self.points.get))
        self.end_turn()


class Soldier(Component):
    side: int
    rank: int


ARMIES = [
    [Soldier(f"{colour} {rank}", side, rank, back=f"a {colour} soldier") for rank in (1, 2, 3, 4)]
    for side, colour in enumerate(("red", "blue"))
]


class Ambush(Game):
    """March face-down soldiers forward. The higher rank wins a fight, and the far row wins the game."""

    name = "ambush"
    seats = 2
    notation = ["move CELL CELL"]
    components = ARMIES[0] + ARMIES[1]

    field: SquareBoard[Soldier] = SquareBoard(4, 5, without=["b3"], seen_by="nobody")
    fallen: Zone[Soldier] = Zone()

    def setup(self):
        for player, row in zip(self.players, "15", strict=True):
            for column, soldier in zip("abcd", self.shuffled(ARMIES[player.seat]), strict=True):
                self.field[column + row] = soldier
            self.reveal(ARMIES[player.seat], "", to=[player])

    def actions(self, player):
        own = [cell for cell, soldier in self.field.pieces().items() if soldier.side == player.seat]
        for start in own:
            for direction in ("s", "se", "sw") if player.seat == 0 else ("n", "ne", "nw"):
                end = self.field.step(start, direction)
                if end and end not in own:
                    yield Action(f"move {start} {end}", self.march, start, end)

    def march(self, player, start, end):
        attacker = self.field[start]
        defender = self.field[end]
        if defender:
            self.reveal([attacker, defender])
            self.field.take(end if attacker.rank >= defender.rank else start, self.fallen)
        if self.field[start]:
            self.field.move(start, end)
        if len({soldier.side for soldier in self.field.pieces().values()}) == 1:
            self.finish(self.players[self.field[end].side], "rout")
        if self.field[end] is attacker and end[1] in "15":
            self.finish(player, "breakthrough")
        self.end_turn()


class LeakyAmbush(Ambush):
    name = "leaky-ambush"

    def view(self, viewer):
        return View([Panel(str(self.field["a1"]), [self.field.grid(viewer)])])


class Gunner(Player):
    shots: SquareBoard[str] = SquareBoard(10, symbols={"miss": Symbol("o", "blue")})


class Salvo(Game[Gunner]):
    """Two boards side by side. The first to have three shots in a row wins."""

    name = "salvo"
    seats = 2
    notation = ["fire CELL"]

    def actions(self, player):
        return [Action(f"fire {cell}", self.fire, cell) for cell in player.shots.vacant()]

    def fire(self, player, cell):
        player.shots[cell] = "miss"
        if max(map(len, player.shots.runs(cell))) >= 3:
            self.finish(player)
        self.end_turn()

    def view(self, viewer):
        grids = [p.shots.grid(viewer, p.name, prefix="" if p is viewer.player else f"{p} ") for p in self.players]
        return View([Panel("Sea", grids)])
