from playmat import Action, Game
from playmat.view import Grid, Panel, Space, View

ROWS = [[column + row for column in "abc"] for row in "123"]
SQUARES = [square for row in ROWS for square in row]
LINES = [*ROWS, *zip(*ROWS, strict=True), ["a1", "b2", "c3"], ["c1", "b2", "a3"]]


class TicTacToe(Game):
    """Get three of your marks in a row."""

    name = "tictactoe"
    title = "Tic-tac-toe"
    seats = 2
    notation = ["mark SQUARE"]
    terms = {"SQUARE": SQUARES}

    board: dict[str, str] = dict.fromkeys(SQUARES, "")

    def actions(self, player):
        return [Action(f"mark {square}", self.mark, square) for square in SQUARES if not self.board[square]]

    def mark(self, player, square):
        self.board[square] = sign = "XO"[player.seat]
        if any(all(self.board[square] == sign for square in line) for line in LINES):
            self.finish(player, "three in a row")
        if all(self.board.values()):
            self.finish([], "draw")
        self.end_turn()

    def why_not(self, player, words):
        return "that square is taken"

    def view(self, viewer):
        rows = [[Space(self.board[square] or "·", ref=square) for square in row] for row in ROWS]
        board = Panel("Board", [Grid(rows, columns=["a", "b", "c"], row_labels=["1", "2", "3"])])
        return View([board], status="{} plays X, {} plays O".format(*self.players))
