"""Battleship: hide five ships on a grid, and find the other player's first."""

from playmat import Action, Game, Phase, Player, Secret, sample_rule
from playmat.boards import SquareBoard
from playmat.view import Counter, Panel, Symbol, View

SIZES = {"carrier": 5, "battleship": 4, "cruiser": 3, "submarine": 3, "destroyer": 2}
WAYS = {"across": "e", "down": "s"}
SYMBOLS = {"ship": Symbol("■", "cyan"), "miss": Symbol("○", "blue"), "hit": Symbol("✕", "red")}


def berths(size):
    """The cells under a ship of that size, for each place where it can lie, such as "c2 down"."""
    sea = SquareBoard(10)
    lines = {f"{bow} {way}": [bow, *sea.line(bow, WAYS[way])] for way in WAYS for bow in sea}
    return {berth: set(line[:size]) for berth, line in lines.items() if len(line) >= size}


BERTHS = {ship: berths(size) for ship, size in SIZES.items()}
# A hit tells of a whole fleet at once, so each value names its ship: "cruiser c2 down".
CELLS = {f"{ship} {berth}": cells for ship in SIZES for berth, cells in BERTHS[ship].items()}


class Admiral(Player):
    fleet: dict[str, Secret[str]] = {ship: Secret(f"{ship} {berth}" for berth in BERTHS[ship]) for ship in SIZES}
    sea: SquareBoard[str] = SquareBoard(10)  # the shots fired at this player
    sunk: list[str] = []

    def ships(self):
        """The cells of each ship that has been laid."""
        return {ship: CELLS[secret.value] for ship, secret in self.fleet.items() if secret.value}

    def occupied(self):
        return [cell for cells in self.ships().values() for cell in cells]


class Battleship(Game[Admiral]):
    """Lay your ships in secret, and then take turns to fire. Ships may touch, but not overlap.

    Each shot is called a hit or a miss, and a ship is named when it sinks.
    """

    name = "battleship"
    title = "Battleship"
    seats = 2
    notation = ["lay SHIP WAY", "fire CELL"]
    terms = {"SHIP": list(SIZES), "WAY": list(WAYS)}

    def layings(self, player):
        ship = next(ship for ship in SIZES if ship not in player.ships())
        return [Action(f"lay {ship} {way}", self.lay, ship, way, secret=True) for way in WAYS]

    def lay(self, player, ship, way):
        taken = player.occupied()
        free = [berth for berth, cells in BERTHS[ship].items() if berth.endswith(way) and cells.isdisjoint(taken)]
        end = "left" if way == "across" else "top"
        bow = player.choose([berth.split()[0] for berth in free], f"Where is the {ship}'s {end} end?", secret=True)
        self.hide(player.fleet[ship], f"{ship} {bow} {way}")
        if len(player.ships()) == len(SIZES):
            self.log("{}'s fleet is at sea", player)
            self.end_turn(passing=True)

    def shots(self, player):
        enemy = player.around()[1]
        return [Action(f"fire {cell}", self.fire, cell) for cell in enemy.sea.vacant()]

    def fire(self, player, cell):
        enemy = player.around()[1]
        is_hit = self.tell(enemy.fleet.values(), lambda place: cell in CELLS[place])
        enemy.sea[cell] = "hit" if is_hit else "miss"
        self.log("A {}", enemy.sea[cell])
        if is_hit:
            self.call_sinking(enemy)
        if len(enemy.sunk) == len(enemy.ships()):
            self.finish(player, "fleet sunk")
        self.end_turn()

    def call_sinking(self, player):
        """That no ship sinks is news too, so each is told about."""
        fired_at = set(player.sea.pieces())
        for ship, secret in player.fleet.items():
            if ship not in player.sunk and self.tell([secret], lambda place: CELLS[place] <= fired_at):
                player.sunk.append(ship)
                self.log("{}'s {} sinks", player, ship)

    phases = (
        Phase("lay", layings, prompt="Lay a ship"),
        Phase("fire", shots, prompt="Fire a shot"),
    )

    @sample_rule
    def ships_lie_apart(self, player, random):
        cells = player.around()[1].occupied()
        return len(set(cells)) == len(cells)

    def why_not(self, player, words):
        if words[0] != self.phase:
            return f"it is time to {self.phase}"
        return "that cell has been fired at" if self.phase == "fire" else "ships are laid from the longest down"

    def score(self, player):
        return {"hits": list(player.around()[1].sea.pieces().values()).count("hit")}

    def evaluate(self, player):
        """A second hit on a ship counts for more than the first, so that bots finish what they have found."""
        enemy = player.around()[1]
        fired_at = enemy.sea.pieces().keys()
        return sum(len(cells & fired_at) ** 2 for cells in enemy.ships().values())

    def view(self, viewer):
        panels = []
        for player in self.players:
            chart = SquareBoard(10, symbols=SYMBOLS)
            for ship, cells in player.ships().items():
                if viewer.sees(player.fleet[ship]):
                    for cell in cells:
                        chart[cell] = "ship"
            for cell, shot in player.sea.pieces().items():
                chart[cell] = shot
            # Only the sea in which a cell is now to be chosen can be clicked.
            is_live = (player is self.turn) == (self.phase == "lay")
            grid = chart.grid(viewer, prefix="" if is_live else f"{player} ")
            sunk = [Counter("Sunk", ", ".join(player.sunk))] if player.sunk else []
            panels.append(Panel(player.name, [grid, *sunk], owner=player.name))
        return View(panels)
