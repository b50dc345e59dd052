"""Hex, by Piet Hein and John Nash, with the swap rule."""

from collections import deque

from playmat import Action, Game, Option, Player
from playmat.boards import HexBoard
from playmat.view import Panel, View


class Hex(Game):
    """Join your two sides of the board with a chain of stones.

    The first player joins top and bottom, and the second left and right. In place of her first move,
    the second player may swap: the stone on the board becomes hers, mirrored to suit her sides.
    """

    name = "hex"
    title = "Hex"
    seats = 2
    options = {"size": Option(11, "Cells to a side", range(2, 20))}
    notation = ["put CELL", "swap"]

    board: HexBoard[Player] = HexBoard("size")

    def actions(self, player):
        for cell in self.board.vacant():
            yield Action(f"put {cell}", self.put_stone, cell)
        if self.may_swap(player):
            yield Action("swap", self.swap, detail="take over the first stone", about=self.board.pieces())

    def may_swap(self, player):
        return player.seat == 1 and list(self.board.pieces().values()) == [self.players[0]]

    def why_not(self, player, words):
        if words[0] == "swap":
            return "only the second player may swap, as her first move"
        return "that cell is taken"

    def put_stone(self, player, cell):
        self.board[cell] = player
        reached = {self.progress(player, stone) for stone in self.board.group(cell)}
        if len(reached) == self.option("size"):
            self.finish(player, "sides joined")
        self.end_turn()

    def swap(self, player):
        [cell] = self.board.pieces()
        x, y = self.board.xy(cell)
        self.board[cell] = None
        self.board[self.board.cell(y, x)] = player
        self.end_turn()

    def progress(self, player, cell):
        """How far the cell lies from the player's first side."""
        x, y = self.board.xy(cell)
        return y if player.seat == 0 else x

    def evaluate(self, player):
        return -self.stones_needed(player)

    def stones_needed(self, player):
        """The fewest stones that would join the player's sides if nobody stood in the way."""
        size = self.option("size")
        stones = self.board.pieces()
        # Each entry is a cell and the stones needed before it. The cheapest is always at the front.
        queue = deque((cell, 0) for cell in self.board if self.progress(player, cell) == 0)
        seen = set()
        best = size * size
        while queue:
            cell, needed = queue.popleft()
            if cell in seen or stones.get(cell, player) is not player:
                continue
            seen.add(cell)
            onward = self.board.neighbours(cell)
            if cell in stones:
                queue.extendleft((near, needed) for near in onward)
            else:
                needed += 1
                queue.extend((near, needed) for near in onward)
            if self.progress(player, cell) == size - 1:
                best = min(best, needed)
        return best

    def view(self, viewer):
        status = "{} joins top and bottom, {} joins left and right".format(*self.players)
        return View([Panel("Board", [self.board.grid(viewer)])], status=status)
