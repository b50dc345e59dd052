"""Where buildings, Superprojects and Anomalies go on a Player board. A spot is an index into `player.spots`."""

from collections.abc import Sequence

from .components import Superproject, Tile
from .player import AnachronyPlayer
from .terms import COLUMNS, ROWS, spaced

ROW_STARTS = {row: index * COLUMNS for index, row in enumerate(ROWS)}


def building_spot(player: AnachronyPlayer, row: str) -> int | None:
    """The leftmost empty spot of a row (ANA-CONSTRUCT-2)."""
    start = ROW_STARTS[row]
    for spot in range(start, start + COLUMNS):
        if player.spots[spot] is None:
            return spot
    return None


def superproject_spots(player: AnachronyPlayer) -> list[int]:
    """The left spots of the pairs that a Superproject may take (ANA-CONSTRUCT-4)."""
    spots = player.spots
    pairs = [s for s in range(len(spots)) if s % COLUMNS < COLUMNS - 1 and spots[s] is None and spots[s + 1] is None]
    return pairs if "ANA-SIDEB-6" in player.board.special_rules else _leftmost(pairs)


def anomaly_spots(player: AnachronyPlayer) -> list[int]:
    """The spots that an Anomaly may take (ANA-ANOM-3)."""
    empty = [spot for spot, held in enumerate(player.spots) if held is None]
    return empty if "ANA-SIDEB-9" in player.board.special_rules else _leftmost(empty)


def _leftmost(spots: list[int]) -> list[int]:
    column = min([spot % COLUMNS for spot in spots], default=0)
    return [spot for spot in spots if spot % COLUMNS == column]


def width(held: Tile | str | None) -> int:
    """How many spots it takes."""
    return 2 if isinstance(held, Superproject) else 1


def fill(player: AnachronyPlayer, spot: int, held: Tile | str | None) -> None:
    spots = list(player.spots)
    spots[spot : spot + width(held)] = [held] * width(held)
    player.spots = tuple(spots)


def _row_name(spot: int) -> str:
    return spaced(ROWS[spot // COLUMNS])


def spot_name(spot: int) -> str:
    return f"{_row_name(spot)} {spot % COLUMNS + 1}"


def choose_spot(player: AnachronyPlayer, spots: Sequence[int], prompt: str) -> int:
    """Asks by row alone where that tells the spots apart."""
    by_row = len({spot % COLUMNS for spot in spots}) == 1
    label = _row_name if by_row else spot_name
    return player.choose(spots, prompt, label=label, detail=lambda spot: f"column {spot % COLUMNS + 1}")
