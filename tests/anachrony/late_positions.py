"""Random positions in which players are rich, so that random play reaches what it seldom does from the deal."""

from random import Random

from playmat import Rules

NAMES = ("Ann", "Bob", "Cat", "Dan")
ASSETS = ("water", "energy", "titanium", "uranium", "gold", "neutronium")
WORKERS = ("scientist", "engineer", "administrator", "genius")


def late_position(players, seed):
    random, box = Random(seed), Rules.load("anachrony").box
    era = random.randint(3, 6)
    paths = random.sample(list(box.paths.values()), players)
    stacks = {row: random.sample([tile.id for tile in tiles], 12) for row, tiles in box.buildings.items()}
    projects = random.sample([project.id for project in box.superprojects], 8)
    breakthroughs = random.sample(list(box_of_breakthroughs()), 45)
    position = {"era": era}
    for name, path in zip(NAMES, paths, strict=False):
        rows = random.sample(list(stacks), 4)
        owned = random.randint(0, 2)
        tiles = random.sample(list(box.warp_tiles), 4)
        position[name] = {
            "leader": random.choice(path.entry["leaders"]),
            **{asset: random.choice((0, 1, 3, 6, 9)) for asset in ASSETS},
            "active": {worker: random.randint(0, 3) for worker in WORKERS},
            "tired": {worker: random.randint(0, 1) for worker in WORKERS},
            "exosuits": random.randint(2, 6),
            "morale": random.randint(1, 7),
            "paradoxes": random.randint(0, 2),
            "anomalies": random.randint(0, 2),
            "breakthroughs": [breakthroughs.pop() for _ in range(random.choice((0, 4, 11)))],
            "superprojects": [projects.pop() for _ in range(owned)],
            "buildings": [stacks[row].pop() for row in rows[owned:] for _ in range(random.randint(0, 3))],
            "warps": {"1": tiles[:2], str(era - 1): tiles[2:]},
        }
    return position


def box_of_breakthroughs():
    for shape in ("circle", "triangle", "square"):
        for icon in ("time_travel", "warfare", "genetics", "technology", "society"):
            yield from [f"{shape} {icon}"] * 3


def eager_move(match, random):
    """A random move that seldom passes or wastes Morale."""
    moves = match.moves()
    useful = [move for move in moves if not move.endswith((": pass", ": power 0", ": force workers"))]
    return random.choice(useful if useful and random.random() < 0.9 else moves)
