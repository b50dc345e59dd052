"""The game's fixed words, and how amounts are written."""

from collections.abc import Iterable
from types import MappingProxyType

from playmat import Amounts, Stock

TUG = ("titanium", "uranium", "gold")
RESOURCES = (*TUG, "neutronium")
ASSETS = ("water", "energy", *RESOURCES)
WORKERS = ("scientist", "engineer", "administrator", "genius")
ACTIVE = {worker: f"active {worker}" for worker in WORKERS}
TIRED = {worker: f"tired {worker}" for worker in WORKERS}
ROWS = ("power_plant", "factory", "life_support", "lab")
COLUMNS = 3
SHAPES = ("circle", "triangle", "square")
ICONS = ("time_travel", "warfare", "genetics", "technology", "society")
BREAKTHROUGHS = {f"{shape} {icon}": (shape, icon) for shape in SHAPES for icon in ICONS}
"""The shape and icon of each kind of Breakthrough."""
CAPITAL_ACTIONS = ("construct", "recruit", "research")
PATHS = ("dominance", "harmony", "progress", "salvation")
EXOSUIT = "exosuit"
ANOMALY = "anomaly"

NOTHING: Amounts = MappingProxyType({})
FREE = (NOTHING,)
"""The costs of what costs nothing."""


def spaced(word: str) -> str:
    """An id as an answer shows it. Either form can be typed."""
    return word.replace("_", " ")


def title(word: str) -> str:
    return spaced(word).title()


def a(word: str) -> str:
    """One of a kind, by its title: "an Engineer"."""
    return f"{'an' if word[0] in 'aeiou' else 'a'} {title(word)}"


def either(words: Iterable[str]) -> str:
    *first, last = words
    return f"{', '.join(first)} or {last}" if first else last


def plural(count: int, one: str, many: str) -> str:
    """A count with its noun: "1 Paradox", "2 Paradoxes"."""
    return f"{count} {one if count == 1 else many}"


def how_often(times: int) -> str:
    return {1: "once", 2: "twice"}.get(times, f"{times} times")


def signed(number: int) -> str:
    return f"{number:+}" if number else "0"


_WORKER_LABELS = {
    "scientist": ("Scientist", "Scientists"),
    "engineer": ("Engineer", "Engineers"),
    "administrator": ("Administrator", "Administrators"),
    "genius": ("Genius", "Geniuses"),
}
EMPTY_STOCK = Stock(
    *ASSETS,
    "vp",
    *ACTIVE.values(),
    *TIRED.values(),
    groups={
        "tug": TUG,
        **{worker: (ACTIVE[worker], TIRED[worker]) for worker in WORKERS},
        "any_worker": (*ACTIVE.values(), *TIRED.values()),
    },
    labels={
        "water": "Water",
        "energy": ("Energy Core", "Energy Cores"),
        "vp": "VP",
        "tug": "T/U/G",
        "any_worker": ("Worker", "Workers"),
        "powered_exosuit": ("powered Exosuit", "powered Exosuits"),
        **_WORKER_LABELS,
        **{ACTIVE[w]: (f"Active {one}", f"Active {many}") for w, (one, many) in _WORKER_LABELS.items()},
        **{TIRED[w]: (f"Tired {one}", f"Tired {many}") for w, (one, many) in _WORKER_LABELS.items()},
    },
)
_LETTERS = {"water": "W", "energy": "E", "titanium": "T", "uranium": "U", "gold": "G", "neutronium": "N"}


def describe(amounts: Amounts) -> str:
    """Amounts in words: "2 Water and 1 T/U/G"."""
    return EMPTY_STOCK.describe(amounts)


def brief(amounts: Amounts) -> str:
    """Amounts where there is little room: "2T 1G"."""
    parts = [f"{n}{_LETTERS[name]}" if name in _LETTERS else describe({name: n}) for name, n in amounts.items() if n]
    return " ".join(parts) or "free"


def total(first: Amounts, second: Amounts) -> Amounts:
    """The sum of two amounts."""
    if not (first and second):
        return first or second
    both = {**first}
    for name, amount in second.items():
        both[name] = both.get(name, 0) + amount
    return both
