"""The topics of `playmat rules anachrony`: every rule, action and component."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from playmat import Topic

from .._box.box import Box
from .._box.catalogue import superproject_price
from .._model.components import Board, Card, Entry, Superproject, Tile, WarpTile
from .._model.terms import brief, describe, either, signed, title
from .guide import CZECH_NAMES, HOW_TO_PLAY, PURPOSES, THINGS

_LEFT_OUT = ("Alternate Timeline", "Starting Asset draft")
_RULE_ID = re.compile(r"ANA-[A-Z]+-\d+")


class _Keyword(NamedTuple):
    id: str
    """The name by which views and moves know it."""
    title: str
    rules: str
    """The rules that explain it, as `_Rulebook.rule_ids` reads them."""
    aliases: tuple[str, ...] = ()


_KEYWORDS = (
    _Keyword("construct", "Construct", "CONSTRUCT CAPITAL", ("stavba",)),
    _Keyword("recruit", "Recruit", "RECRUIT CAPITAL", ("nábor",)),
    _Keyword("research", "Research", "RESEARCH CAPITAL", ("výzkum",)),
    _Keyword("council", "World Council", "COUNCIL", ("First Player", "Světová rada")),
    _Keyword("mine", "Mine", "MINE"),
    _Keyword("purify", "Purify Water", "PURIFY", ("vyčištění vody",)),
    _Keyword("trade", "Trade with Nomads", "TRADE", ("obchod s nomády",)),
    _Keyword("evacuate", "Evacuation", "EVAC"),
    _Keyword("supply", "Supply", "SUPPLY MORALE-1", ("wake Tired Workers",)),
    _Keyword("force workers", "Force Workers", "FORCE MORALE-3"),
    _Keyword("pass", "Passing", "TURN-3"),
    _Keyword("anomaly", "Anomaly", "ANOM-8 ANOM-2 ANOM-3 ANOM-4 ANOM-5 ANOM-6 ANOM-7 ANOM-9 SCORE-2", ("anomálie",)),
    _Keyword("paradox", "Paradox", "PARADOX ANOM-1 ANOM-2"),
    _Keyword("worker", "Worker", "WORKER CLEAN-2", ("Motivated", "Tired", "pracovník")),
    _Keyword("exosuit", "Exosuit", "GEN-9 POWER FX-4", ("exoskelet",)),
    _Keyword("power-up", "Power-up", "POWER", ("fáze aktivací",)),
    _Keyword("era", "Era", "ERA END-1", ("epocha",)),
    _Keyword("capital action", "Capital Action", "CAPITAL COUNCIL-1", ("Capital", "Kapitol")),
    _Keyword("end-game card", "End-game card", "END-5 END-6", ("Endgame Condition", "karta závěrečného bonusu")),
    _Keyword("warp", "Warp", "WARP FX-7 END-4", ("Warp tile",)),
    _Keyword("time travel", "Time Travel", "TIME", ("Focus", "repay a Warp tile")),
    _Keyword("morale track", "Morale", "MORALE", ("morálka",)),
    _Keyword("free action", "Free Action", "FREE TURN-2", ("volná akce",)),
    _Keyword("breakthrough", "Breakthrough", "RESEARCH-1 CONSTRUCT-6 SCORE-5", ("vědecký průlom",)),
    _Keyword("superproject", "Superproject", "CONSTRUCT-3 CONSTRUCT-4 CONSTRUCT-5 CONSTRUCT-6", ("superprojekt",)),
    _Keyword("resource", "Resource", "GEN-1", ("titanium", "uranium", "gold", "neutronium", "T/U/G")),
    _Keyword("impact", "The Impact", "IMPACT"),
    _Keyword("collapsing capital", "Collapsing Capital", "COLLAPSE"),
    _Keyword("clean-up", "Clean-up", "CLEAN", ("fáze úklidu",)),
    _Keyword("final score", "Final score", "SCORE END", ("scoring",)),
)
# The rules that concern a component, beyond those that its entry cites.
_RULINGS: dict[object, str] = {
    114: "BLD-5",
    310: "BLD-6",
    415: "BLD-6",
    "grand_reservoir": "SUPER-5",
    "outback_conditioner": "SUPER-1",
    "quantum_chameleon": "SUPER-7",
    "temporal_tourism": "BLD-2",
    "wolfe": "LEADER-9",
    "natures_resurgence": "EVAC-9",
    "masters_of_time": "EVAC-8",
    "construct_vp_by_column": "COLLAPSE-7",
    "construct_again": "COLLAPSE-5",
    "recruit_again": "COLLAPSE-5",
    "research_again": "COLLAPSE-5",
}


def topics(box: Box) -> Iterator[Topic]:
    book = _Rulebook(box)
    yield HOW_TO_PLAY
    for part in (book.keywords, book.things, book.tiles, book.cards, book.boards, book.rules):
        for topic in part():
            czech = CZECH_NAMES.get(topic.id)
            yield replace(topic, aliases=(*topic.aliases, czech)) if czech else topic
    yield from PURPOSES


class _Rulebook:
    def __init__(self, box: Box) -> None:
        self.box = box
        rules = tomllib.loads((Path(__file__).parents[1] / "rules.toml").read_text(encoding="utf-8"))["rule"]
        self.by_id: dict[str, Entry] = {rule["id"]: rule for rule in rules}

    def cite(self, ids: Iterable[str]) -> tuple[str, ...]:
        return tuple(_citation(self.by_id[id]) for id in dict.fromkeys(ids))

    def rule_ids(self, names: str) -> list[str]:
        """The ids of rules, or of whole families of them, given without "ANA-"."""
        return [id for name in names.split() for id in self.by_id if f"{id}-".startswith(f"ANA-{name}-")]

    def rules(self) -> Iterator[Topic]:
        for id, rule in self.by_id.items():
            rulings = [f"Another reading, not followed. {rule['other_reading']}"] if "other_reading" in rule else []
            if rule["section"] in _LEFT_OUT:
                rulings.append("This variant cannot be played here: the figures on its components are not known.")
            if id == "ANA-VAR-3":
                rulings.append("This variant is not offered: it saves time only at a real table.")
            yield Topic(id, rule["section"], rule["text"], rulings=tuple(rulings), assumed=rule.get("assumed", ""))

    def keywords(self) -> Iterator[Topic]:
        for keyword in _KEYWORDS:
            text, *rulings = self.cite(self.rule_ids(keyword.rules))
            spaces = [space.text for space in self.box.main_spaces if space.text.startswith(f"{keyword.id} ")]
            aliases = (*keyword.aliases, *spaces)
            yield Topic(keyword.id, keyword.title, text, kind="keyword", rulings=tuple(rulings), aliases=aliases)

    def things(self) -> Iterator[Topic]:
        for thing in THINGS:
            rulings = self.cite(self.rule_ids(thing.rules))
            yield Topic(thing.id, thing.title, thing.text, kind="keyword", rulings=rulings)

    def rulings(self, table: str, entry: Entry) -> tuple[str, ...]:
        ability = [entry.get(field) for field in ("rule", "passive", "effect", "special_rules")]
        cited = [id for id in _RULE_ID.findall(str(ability)) if id in self.by_id]
        notes = [entry["note"]] if "note" in entry else []
        if changed := self.box.data.changed(table, entry["id"]):
            notes.append(f"Corrected by your components file: {', '.join(sorted(changed))}.")
            if "text" in changed and table != "leader":
                notes.append(entry["text"])
        cited += self.rule_ids(_RULINGS.get(entry["id"], ""))
        return (*self.cite(cited), *notes)

    def tiles(self) -> Iterator[Topic]:
        for tile in self.box.tiles:
            table = "building" if tile.row else "superproject"
            cost = "" if tile.row else f" Costs {superproject_price(tile.entry)}."
            yield Topic(
                str(tile.id),
                tile.name,
                f"{tile.vp} VP.{cost} {tile.text}",
                kind=table,
                rulings=self.rulings(table, tile.entry),
                assumed=self.assumed(tile),
            )

    def assumed(self, tile: Tile) -> str:
        if not isinstance(tile, Superproject):
            return ""
        if "breakthrough_options" in self.box.data.changed("superproject", tile.id):
            return ""
        return "The names of the shapes and icons in its cost are inferred; a wrong name changes no odds."

    def cards(self) -> Iterator[Topic]:
        box = self.box
        tables: dict[str, Iterable[Card]] = {
            "path": box.paths.values(),
            "leader": box.leaders.values(),
            "evacuation": box.evacuations.values(),
            "collapsing_tile": [tile for tiles in box.collapsing_tiles.values() for tile in tiles],
            "recruit_card": box.recruit_cards,
            "mine_card": box.mine_cards,
        }
        for table, cards in tables.items():
            for card in cards:
                entry = card.entry
                owner = f"{title(entry['path'])}. " if "path" in entry else ""
                aliases = (entry["ability"],) if "ability" in entry else ()
                kind = table.replace("_", " ")
                rulings = self.rulings(table, entry)
                yield Topic(str(card.id), card.name, owner + card.text, kind=kind, rulings=rulings, aliases=aliases)
        for end in box.endgame_cards:
            text = f"{end.vp} VP for the highest count. {end.text}"
            rulings = self.cite(self.rule_ids("END-5 END-6"))
            yield Topic(str(end.id), end.name, text, kind="End-game card", rulings=rulings, aliases=end.aliases)

    def boards(self) -> Iterator[Topic]:
        for entry in self.box.data["player_board"]:
            board = self.box.board(entry)
            name = f"{title(board.id[:-2])}'s Player board, side B" if board.id != "A" else "Player board, side A"
            rulings = self.rulings("player_board", entry)
            yield Topic(f"board {board.id}", name, "\n".join(_board_lines(board)), kind="board", rulings=rulings)
        tiles = map(_warp_tile_text, self.box.warp_tiles.values())
        yield Topic("warp tiles", "The nine Warp tiles", f"{'; '.join(tiles)}.", kind="board")
        for die, faces in self.box.dice.items():
            shown = ", ".join("?" if face == "any" else str(face).replace("_", " ") for face in faces)
            yield Topic(f"{die} die", f"{title(die)} die", f"Its faces: {shown}.", kind="die")


def _citation(rule: Entry) -> str:
    source = f"{rule['id']}, assumed" if "assumed" in rule else rule["id"]
    return f"{rule['text']} ({source})"


def _warp_tile_text(tile: WarpTile) -> str:
    asset = describe(tile.asset)
    return f"{asset} (costs {tile.water_to_warp} Water)" if tile.water_to_warp else asset


def _board_lines(board: Board) -> Iterator[str]:
    for row, costs in board.spot_cost.items():
        yield f"{title(row)} spots: {' | '.join(map(brief, costs))}"
    slots = ", ".join(
        f"{slot.replace('_', ' ')} {either(map(brief, costs))}" for slot, costs in board.exosuit_slot.items()
    )
    yield f"Exosuit slots: {slots}. Each empty one yields {board.water_per_empty_slot} Water."
    yield f"The Impact covers: {', '.join(board.slots_covered_at_impact).replace('_', ' ') or 'nothing'}."
    yield f"Morale scores {' '.join(map(signed, board.morale_vp))}, and starts at position {board.morale_start}."
    yield f"Supply costs {' '.join(map(str, board.supply_water))} Water."
    yield f"Time Travel scores {' '.join(map(str, board.time_travel_vp))}. The Paradox limit is {board.paradox_limit}."
