"""All that the games of one rule set share: components, what the hooks contribute, and ready-made actions."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from itertools import chain
from typing import NamedTuple

from playmat import Action, Amounts, Component, PluginError, Rules

from .._model.components import Board, EndgameCard, Entry, ExosuitKind, Tile, WarpTile
from .._model.opponent import EMPTY_EXOSUIT, Opponent
from .._model.player import AnachronyPlayer
from .._model.spaces import NOBODY, ActionSpace, Piece, Task
from .._model.terms import CAPITAL_ACTIONS, EMPTY_STOCK, EXOSUIT, ROWS, WORKERS, a, title
from .._phases.power import power_choices, slot_costs
from .._phases.time import warp_choices
from .._phases.turn import action_for
from . import catalogue

_ADMISSION_RULES = {"construct": "ANA-CONSTRUCT-1", "recruit": "ANA-RECRUIT-1", "research": "ANA-RESEARCH-1"}


class Placement(NamedTuple):
    space: ActionSpace
    piece: Piece


class Box:
    def __init__(self, rules: Rules) -> None:
        self.data = data = catalogue.DATA.load(rules.overrides)
        self.figures: Entry = data["game"]
        self.anomaly: Entry = data["anomaly"]
        self.breakthroughs: Entry = data["breakthroughs"]
        self.draft: Entry = data["endgame_condition_draft"]
        self.dice: Entry = {name: die["faces"] for name, die in data["dice"].items()}
        self.main: dict[str, Entry] = {entry["id"]: entry for entry in data["main_action"]}
        self.barred = {action: _barred(entry) for action, entry in self.main.items()}
        """For each Main board action, why each Worker type that it does not admit cannot take it."""
        self.capital_spaces = {
            players: {
                action: [f"{action} {s['id']}" for s in self.main[action]["spaces"] if s["min_players"] <= players]
                for action in CAPITAL_ACTIONS
            }
            for players in range(2, 5)
        }
        self.warp_tiles = {e["id"]: WarpTile(e["id"], e["asset"], e["water_to_warp"]) for e in data["warp_tile"]}
        self._warp_choices = warp_choices(self.warp_tiles.values(), self.figures["max_warps_per_era"])
        self.water_for_any_warp = max(choice.water for choice in self._warp_choices)
        self._make_components()
        sides = {entry["id"]: self.board(entry) for entry in data["player_board"]}
        self.boards = {id: sides[path.entry["boards"][rules.options["side"]]] for id, path in self.paths.items()}
        self.boards[""] = sides["A"]  # for a player who has no Path yet
        # Worked out when first wanted. Each has a small, fixed number of possible arguments.
        self.slot_costs = cache(self._slot_costs)
        self.warp_actions = cache(self._warp_actions)
        self._prices: dict[object, dict[int | Tile, list[Amounts]]] = {}

    def board(self, entry: Entry) -> Board:
        fields = {"paradox_limit": self.figures["paradox_limit"], **entry}
        return Board(*(fields[name] for name in Board._fields))

    def _make_components(self) -> None:
        data = self.data
        buildings = [catalogue.building(entry) for entry in data["building"]]
        self.buildings = {row: [building for building in buildings if building.row == row] for row in ROWS}
        self.superprojects = [catalogue.superproject(entry) for entry in data["superproject"]]
        self.tiles: list[Tile] = [*buildings, *self.superprojects]
        self.passive_tiles: dict[str, list[Tile]] = {}
        for tile in self.tiles:
            if "passive" in tile.entry:
                self.passive_tiles.setdefault(tile.entry["passive"]["id"], []).append(tile)
        self.recruit_cards = [catalogue.pool_card("recruit", e, e["workers"]) for e in data["recruit_card"]]
        self.mine_cards = [catalogue.pool_card("mine", e, e["resources"]) for e in data["mine_card"]]
        self.paths = {entry["id"]: catalogue.path(entry) for entry in data["path"]}
        self.leaders = {entry["id"]: catalogue.leader(entry) for entry in data["leader"]}
        self.evacuations = {entry["id"]: catalogue.evacuation(entry) for entry in data["evacuation"]}
        tiles = [catalogue.collapsing_tile(entry) for entry in data["collapsing_tile"]]
        self.collapsing_tiles = {act: [t for t in tiles if t.entry["action"] == act] for act in CAPITAL_ACTIONS}
        self.components: list[Component] = [*self.tiles, *self.recruit_cards, *self.mine_cards, *tiles]
        self.components += [*self.paths.values(), *self.leaders.values(), *self.evacuations.values()]

    def gather(self, rules: Rules) -> None:
        """Calls the hooks that are called once, and makes every action that can ever be on offer."""
        hooks = rules.hooks
        self.opponent: Opponent | None = hooks.anachrony_opponent(rules=rules)
        self.right_council_closed = self.opponent.right_council_closed if self.opponent else ""
        """Why the right World Council space is unavailable all game, if it is."""
        if rules.options["tight_council"]:
            self.right_council_closed = "the right World Council space is unavailable in this game (ANA-VAR-2)"
        self.endgame_cards: list[EndgameCard] = list(chain(*hooks.anachrony_endgame_cards(rules=rules)))
        self.council_tasks: list[Task] = list(chain(*hooks.anachrony_council_tasks(rules=rules)))
        kinds: list[ExosuitKind] = list(chain(*hooks.anachrony_exosuit_kinds(rules=rules)))
        self.exosuit_kinds = {kind.word: kind for kind in kinds}
        self.power_choices = power_choices(kinds, len(self.boards[""].exosuit_slot))
        self.modifiers: dict[str, list[Callable[[AnachronyPlayer], int]]] = {}
        for modifiers in hooks.anachrony_modifiers(rules=rules):
            for name, modifier in modifiers.items():
                self.modifiers.setdefault(name, []).append(modifier)
        self.pieces = {
            (on_main_board, valerian): _pieces(kinds, on_main_board, valerian)
            for on_main_board in (True, False)
            for valerian in (False, True)
        }
        """By whether they go on the Main board, and whether Valerian leads them."""
        self._index(list(chain(*hooks.anachrony_spaces(rules=rules))))
        rules.add([*self.components, *self.endgame_cards])

    def _index(self, spaces: list[ActionSpace]) -> None:
        self.spaces = spaces
        self.main_spaces = [space for space in spaces if space.on_main_board]
        self.own_spaces: dict[str, list[ActionSpace]] = {"worker": [], "free": []}
        self.tile_spaces: dict[str, dict[Tile, ActionSpace]] = {"worker": {}, "free": {}}
        """Kept apart from `own_spaces`, so that a turn looks only at the tiles that the player owns."""
        self.actions: dict[ActionSpace, dict[Piece, Action]] = {}
        self.placements: dict[str, Placement] = {}
        for space in spaces:
            if not space.on_main_board:
                printed = self.tile_spaces[space.kind]
                if isinstance(space.source, Tile) and space.source not in printed:
                    printed[space.source] = space
                else:
                    self.own_spaces[space.kind].append(space)
            sets = [self.pieces[space.on_main_board, valerian].values() for valerian in (True, False)]
            pieces = [NOBODY] if space.kind == "free" else [piece for some in sets for piece in some]
            self.actions[space] = {piece: action_for(space, piece) for piece in pieces}
            placements = {action.text: Placement(space, piece) for piece, action in self.actions[space].items()}
            if self.opponent and space.on_main_board:
                placements[space.text] = Placement(space, EMPTY_EXOSUIT)
            if not self.placements.keys().isdisjoint(placements):
                raise PluginError(f"Two spaces of Anachrony are called {space.text!r}. Give each its own `text`.")
            self.placements.update(placements)

    def _slot_costs(self, path: str, covered: bool) -> list[list[Amounts]]:
        return slot_costs(self.boards[path], covered)

    def prices(self, path: str, discount: Amounts) -> dict[int | Tile, list[Amounts]]:
        """What a discount can leave of the cost of each spot of a Path's board, and of each Superproject."""
        key = (path, *discount.items())
        if key not in self._prices:
            costs: list[tuple[int | Tile, Amounts]] = [(tile, tile.entry["build_cost"]) for tile in self.superprojects]
            costs += enumerate(cost for row in ROWS for cost in self.boards[path].spot_cost[row])
            self._prices[key] = {built: EMPTY_STOCK.discounted(cost, discount) for built, cost in costs}
        return self._prices[key]

    def _warp_actions(self, on_timeline: frozenset[str], water: int) -> list[Action]:
        affordable = [choice for choice in self._warp_choices if choice.water <= water]
        return [choice.action for choice in affordable if choice.tiles.isdisjoint(on_timeline)]


box_of = lru_cache(maxsize=8)(Box)
"""The game's own hook implementations need the box before `prepare` has returned it."""


def _barred(entry: Entry) -> dict[str | None, str]:
    verb = title(entry["id"])
    rule = _ADMISSION_RULES.get(entry["id"], "ANA-TURN-7")
    does = verb if entry["id"] in CAPITAL_ACTIONS else f"take the {verb} action"
    return {worker: f"{a(worker)} cannot {does} ({rule})" for worker in WORKERS if worker not in entry["workers"]}


def _pieces(kinds: Iterable[ExosuitKind], on_main_board: bool, valerian: bool) -> dict[str, Piece]:
    """Valerian's Scientists act as Geniuses (ANA-LEADER-5)."""
    roles = {worker: "genius" if valerian and worker == "scientist" else worker for worker in WORKERS}
    pieces = [Piece(worker, worker, role, EXOSUIT if on_main_board else None) for worker, role in roles.items()]
    pieces += [Piece(kind.word, None, kind.role, kind.word) for kind in kinds if on_main_board and not kind.ordinary]
    return {piece.word: piece for piece in pieces}
