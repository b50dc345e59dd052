"""What the opponents keep beyond what every player of Anachrony has."""

from playmat import State
from playmat_anachrony import Anachrony, AnachronyPlayer

WORKERS = ("scientist", "engineer", "administrator", "genius")
TUG = ("titanium", "uranium", "gold")
RESOURCES = (*TUG, "neutronium")
BUILDINGS = ("power_plant", "factory", "life_support", "lab")
EXOSUIT = "exosuit"
GUARDIAN = "guardian"


class Board(State):
    """What both opponents have. `tokens` gives the space under each Command token."""

    tokens: dict[int, str] = {}
    workers: dict[str, int] = dict.fromkeys(WORKERS, 0)
    has_warped: bool = False


class ChronobotBoard(State):
    """Of two tokens on one space, the later in `stack` is on top. `actions` counts this Era's rolls."""

    stack: list[int] = [2, 3, 4, 5]
    actions: int = 0


class ChronossusBoard(State):
    """`tiles` gives the tile and side on a space, such as "C02A". The Pool's good Cores are its stock's `energy`."""

    tiles: dict[str, str] = {}
    exhausted: int = 0
    upgrade_tokens: int = 0
    objectives: tuple[str, ...] = ()


def person(game: Anachrony) -> AnachronyPlayer:
    return game.players[0]


def opponent(game: Anachrony) -> AnachronyPlayer:
    return game.players[-1]


def after_impact(game: Anachrony) -> bool:
    return bool(game.collapsing)


def next_exosuit(player: AnachronyPlayer) -> str | None:
    """The kind that it places or loses next: ordinary ones go before Guardians (SUS-GUA-3)."""
    for kind in (EXOSUIT, GUARDIAN):
        if player.powered.get(kind):
            return kind
    return None
