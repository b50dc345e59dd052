"""The game: its declarations, its table and its phases."""

from collections.abc import Iterable, Mapping
from typing import Any

from playmat import Facts, Game, Option, Phase, Rules, Topic, Viewer, Zone
from playmat.view import View

from . import _evaluation
from ._box.box import Box, box_of
from ._builtins import BaseGame
from ._model.components import CollapsingTile, EndgameCard, PoolCard, Superproject, Tile
from ._model.hooks import AnachronyHooks
from ._model.opponent import opponent_of
from ._model.player import AnachronyPlayer
from ._model.spaces import Piece
from ._model.terms import ASSETS, BREAKTHROUGHS, EXOSUIT, ICONS, PATHS, RESOURCES, ROWS, SHAPES, WORKERS, title
from ._phases import refusals
from ._phases.era import clean_up, prepare_era
from ._phases.paradox import paradox_phase
from ._phases.power import power_actions
from ._phases.scoring import score_lines
from ._phases.setup import (
    deal_draft,
    draft_actions,
    end_draft_round,
    phase_after_choices,
    set_up,
    setup_actions,
    start_choice,
)
from ._phases.time import warp_actions
from ._phases.turn import turn_actions
from ._positions.facts import player_facts, table_facts
from ._positions.invariants import faults
from ._positions.table import arrange_table

_LEADERS = ("haulani", "zaida", "wolfe", "samira", "valerian", "cornella", "caratacus", "amena")
_SPACES = (
    *(f"{action} SPACE" for action in ("construct", "recruit", "research", "mine")),
    *("council SIDE", "purify", "trade", "evacuate", "supply", "anomaly", "use COMPONENT", "force workers", "pass"),
)
_ANSWER_WORDS = (
    "active tired shape icon gain pay for and nothing building superproject tug vp core cores beside the board"
)


class Anachrony(Game[AnachronyPlayer]):
    """Lead a Path through the last Eras before the Impact, on loans from its own future. By Dávid Turczi."""

    name = "anachrony"
    title = "Anachrony"
    seats = range(2, 5)
    options = {
        "side": Option("A", "The side of the Player boards: A is alike for all, B differs by Path", ("A", "B")),
        "first_player": Option("", "The name of the First Player; drawn at random if empty"),
        "paths": Option((), "The Paths by seat; chosen in play if empty", PATHS),
        "leaders": Option((), "The Leaders by seat; chosen in play if empty", _LEADERS),
        "fixed_paradox": Option(False, "No Paradox die: each roll gives exactly 1 Paradox"),
        "tight_council": Option(False, "Two players: the right World Council space is closed"),
        "endgame_draft": Option(False, "The End-game condition cards are drafted"),
    }
    component_tables = (
        *("game", "dice", "breakthroughs", "main_action", "recruit_card", "mine_card", "warp_tile", "building"),
        *("anomaly", "superproject", "superproject_breakthrough_names", "player_board", "path", "evacuation"),
        *("leader", "collapsing_tile", "endgame_card", "endgame_condition_draft"),
    )
    hookspecs = (AnachronyHooks,)
    builtins = (BaseGame(),)
    # Each space has both forms, so that a `with` too many or too few is refused and not unreadable.
    notation = (
        *(form for space in _SPACES for form in (f"{space} with WORKER", space)),
        *("power NUMBER", "warp nothing", "warp TILE ...", "path PATH", "leader LEADER", "keep ENDGAMECARD"),
    )
    terms = {
        "SPACE": ("upper", "middle", "lower"),
        "SIDE": ("left", "right"),
        "WORKER": WORKERS,
        "TILE": (*RESOURCES, "water", *WORKERS, EXOSUIT),
        "ANSWER": (*ASSETS, *ROWS, *SHAPES, *ICONS, *_ANSWER_WORDS.split()),
    }
    synonyms = {
        "admin": "administrator",
        "world council": "council",
        "purify water": "purify",
        "exosuits": EXOSUIT,
        "energy core": "energy",
        "T/U/G": "tug",
        "?": "any",
    }

    box: Box
    era: int = 1
    timeline: tuple[Superproject | None, ...] = ()
    """The face-up Superproject of each Era."""
    face_up: Zone[Any] = Zone(ordered=False, label="Timeline")
    face_down: Zone[Superproject] = Zone("nobody", label="face-down Superprojects")
    """Those of `face_down_eras` in order, and beneath them those that left the game unseen."""
    face_down_eras: tuple[int, ...] = ()
    primary: dict[str, Zone[Tile]] = {row: Zone("top", label=f"primary {title(row)} stack") for row in ROWS}
    secondary: dict[str, Zone[Tile]] = {row: Zone(label=f"secondary {title(row)} stack") for row in ROWS}
    out_of_play: Zone[Tile] = Zone("nobody", ordered=False, label="box")
    """The buildings that a position leaves out."""
    recruit_deck: Zone[PoolCard] = Zone("nobody", label="Recruit deck")
    mine_deck: Zone[PoolCard] = Zone("nobody", label="Mine deck")
    drawn_cards: Zone[PoolCard] = Zone(ordered=False)
    recruit_card: tuple[str, ...] = ()
    """The Worker types on this Era's card."""
    recruit_pool: list[str] = []
    mine_pool: list[str] = []
    breakthrough_supply: dict[str, int] = dict.fromkeys(BREAKTHROUGHS, 0)
    retired_breakthroughs: tuple[str, ...] = ()
    endgame_cards: Zone[EndgameCard] = Zone(ordered=False, label="End-game cards")
    endgame_deck: Zone[EndgameCard] = Zone("nobody", label="unused End-game cards")
    taken: list[str] = []
    """The Hex spaces that hold a piece."""
    collapsing: dict[str, CollapsingTile | None] = {}
    """The tile on each Capital space, or None if it is gone. Empty before the Impact."""
    evacuated: list[AnachronyPlayer] = []
    water_saved: int = 0
    """What the Grand Reservoir has saved in this turn."""

    phases = (
        Phase("deal", then=phase_after_choices),
        Phase("setup", setup_actions, prompt="Choose a Path, then its Leader", start=start_choice),
        Phase(
            "draft",
            draft_actions,
            prompt="Keep an End-game card",
            start=deal_draft,
            end=end_draft_round,
            then=phase_after_choices,
            together=True,
            secret=True,
        ),
        Phase("preparation", start=prepare_era),
        Phase("paradox", start=paradox_phase),
        Phase("power_up", power_actions, prompt="Power up how many Exosuits?"),
        Phase("warp", warp_actions, prompt="Warp what from the future?", together=True),
        Phase("actions", turn_actions),
        Phase("clean_up", start=clean_up, then="preparation"),
    )

    def on_offer(self, row: str) -> list[Tile]:
        """The buildings on top of a type's primary and secondary stack."""
        return self.primary[row][:1] + self.secondary[row][:1]

    def occupants(self, space: str) -> list[tuple[AnachronyPlayer, Piece]]:
        """Who stands on the space with that text, in seat order."""
        placed = ((player, self.box.placements[move]) for player in self.players for move in player.placed)
        return [(player, placement.piece) for player, placement in placed if placement.space.text == space]

    def retire_breakthrough(self, tile: str) -> None:
        """Takes a Breakthrough from the supply for good."""
        self.breakthrough_supply[tile] -= 1
        self.retired_breakthroughs = tuple(sorted([*self.retired_breakthroughs, tile]))

    @classmethod
    def prepare(cls, rules: Rules) -> Box:
        box = box_of(rules)
        box.gather(rules)
        return box

    def setup(self) -> None:
        set_up(self)

    def start_turn(self, player: AnachronyPlayer) -> None:
        self.water_saved = 0

    def why_not(self, player: AnachronyPlayer, words: tuple[str, ...]) -> str | None:
        return refusals.why_not(player, words)

    def unavailable(self, player: AnachronyPlayer) -> Iterable[str]:
        return refusals.unavailable(player)

    def facts(self) -> Facts:
        return table_facts(self)

    def player_facts(self) -> Facts:
        return player_facts(self)

    def arrange(self, position: Mapping[str, Any]) -> None:
        arrange_table(self, position)

    def score(self, player: AnachronyPlayer) -> Mapping[str, int]:
        return score_lines(self, player)

    def evaluate(self, player: AnachronyPlayer) -> float:
        return _evaluation.evaluate(self, player)

    def traits(self, player: AnachronyPlayer) -> Mapping[str, str]:
        if opponent_of(player):
            return {}
        return {"Path": title(player.path), "Leader": str(player.leader or "none")}

    def check(self) -> None:
        fault = next(faults(self), None)
        assert fault is None, fault

    def view(self, viewer: Viewer) -> View:
        from ._display.table import draw

        return draw(self, viewer)

    @classmethod
    def topics(cls, rules: Rules) -> Iterable[Topic]:
        from ._display.rulebook import topics

        return topics(rules.box)
