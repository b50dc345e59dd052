"""Knowledge as data that TOML can hold, and back.

Only what goes beyond `knows` is written. A card's unknown is named by the id of the card that truly lies there, or in
an unordered zone by that of any look-alike. A secret's is named by its number, and its values by a hexadecimal set.
"""

from copy import deepcopy
from typing import TYPE_CHECKING, Any, NamedTuple
from weakref import WeakKeyDictionary

from .. import audience
from ..audience import ONLOOKER, Audience
from ..marks import look_of
from ..zones import Component
from . import journal
from .counts import Count, members_of, set_of
from .journal import Values
from .reading import fresh_start, hidden_zones, knowledge_of, read_journal
from .tracker import Knowledge

if TYPE_CHECKING:
    from ..._game.game import Game

_ONLOOKER = "onlooker"


def dump(game: "Game[Any]") -> list[dict[str, Any]]:
    readers: dict[Any, Audience] = {player.seat: audience.only(player.seat) for player in game.players}
    readers[_ONLOOKER] = ONLOOKER
    saved: list[dict[str, Any]] = []
    for name, reader in readers.items():
        counts = _counts_for(game, reader)
        same = next((entry for entry in saved if entry["counts"] == counts), None)
        if same:
            same["seats"].append(name)
        elif counts:
            saved.append({"seats": [name], "counts": counts})
    return saved


class _Written(NamedTuple):
    """What was last written of some knowledge, with all else on the table that this depends on."""

    reader: Audience
    zones: list[list[Component]]
    known: dict[Component, Audience]
    counts: list[dict[str, Any]]


_last_written: WeakKeyDictionary[Knowledge, _Written] = WeakKeyDictionary()


def _counts_for(game: "Game[Any]", reader: Audience) -> list[dict[str, Any]]:
    """`verify` writes each position several times, which is slow with a thousand hidden cards unless it is kept."""
    source = read_journal(game, reader)
    zones = [list(zone) for zone in game._zones()]
    written = _last_written.get(source)
    if written is None or (written.reader, written.zones, written.known) != (reader, zones, game._known):
        written = _Written(reader, zones, dict(game._known), _Writer(game, knowledge_of(game, reader)).counts())
        _last_written[source] = written
    return deepcopy(written.counts)


def load(game: "Game[Any]", saved: list[dict[str, Any]]) -> None:
    """Starts the journal of a loaded game. Raises KeyError, TypeError or ValueError if the data is unfit."""
    game._sightings = fresh_start(game)
    for entry in saved:
        for name in entry["seats"]:
            reader = ONLOOKER if name == _ONLOOKER else audience.only(game.players[name].seat)
            knowledge = knowledge_of(game, reader)
            unknowns = {card: unknown for unknown, card in _cards_by_unknown(game, knowledge).items()}
            knowledge.learn([_read_count(game, count, unknowns) for count in entry["counts"]])
            game._sightings = journal.Summary(game._sightings, reader, knowledge)


def _read_count(game: "Game[Any]", saved: dict[str, Any], unknowns: dict[Component, int]) -> Count:
    components = game.rules.components
    values = set_of(game._rank[components[str(card)]] for card in saved.get("among", ()))
    passing = {unknowns[components[str(card)]]: values for card in saved.get("cards", ())}
    for number, digits in saved.get("secrets", ()):
        passing[-abs(int(number))] = int(digits, 16)
    return Count(passing, int(saved.get("least", len(passing))), int(saved.get("most", len(passing))))


def _cards_by_unknown(game: "Game[Any]", knowledge: Knowledge) -> dict[int, Component]:
    """A card to name each unknown by, leaving out those that the reader can place."""
    cards = {}
    for zone in hidden_zones(game):
        unknowns = knowledge.zones[zone._place]
        unseen = [card for card in zone if not game._known[card] & knowledge.reader]
        if zone._place.ordered:
            pairs = zip(unknowns, zone, strict=True)
            cards.update({unknown: card for unknown, card in pairs if not game._known[card] & knowledge.reader})
            continue
        placed = {1 << game._rank[card] for card in set(zone).difference(unseen)}
        left = [unknown for unknown in unknowns if knowledge.options[unknown] not in placed]
        for count in knowledge.counts:
            left.sort(key=count.passing.__contains__)  # so that unknowns with the same options have an order too
        left.sort(key=lambda unknown: (str(knowledge.looks[unknown]), knowledge.options[unknown]))
        unseen.sort(key=lambda card: str(look_of(game, card)))
        cards.update(zip(left, unseen, strict=False))
    return cards


class _Writer:
    def __init__(self, game: "Game[Any]", knowledge: Knowledge) -> None:
        self.knowledge = knowledge
        self.components = list(game._rank)
        self.cards = _cards_by_unknown(game, knowledge)
        self.unplaced = set_of(game._rank[card] for card in self.cards.values())

    def counts(self) -> list[dict[str, Any]]:
        """An unknown's options are written as a count that all of its members pass."""
        knowledge = self.knowledge
        alike: dict[Values, list[int]] = {}
        for unknown, card in self.cards.items():
            values = knowledge.options[unknown] & self.unplaced
            if values != knowledge.backs[card.back] & self.unplaced:
                alike.setdefault(values, []).append(unknown)
        saved = [self._members(dict.fromkeys(unknowns, values)) for values, unknowns in alike.items()]
        if secrets := {unknown: values for unknown, values in sorted(knowledge.options.items()) if unknown < 0}:
            saved.append(self._members(secrets))
        for count in knowledge.counts:
            # The order of its members depends on how they came to be mixed, which a save does not keep.
            cards = {unknown: count.passing[unknown] for unknown in self.cards if unknown in count.passing}
            saved.append({**self._members(cards | count.passing), "least": count.least, "most": count.most})
        return saved

    def _members(self, passing: dict[int, Values]) -> dict[str, Any]:
        saved: dict[str, Any] = {}
        for unknown, values in passing.items():
            if unknown < 0:
                saved.setdefault("secrets", []).append([-unknown, f"{values:x}"])
                continue
            saved.setdefault("cards", []).append(self.cards[unknown].id)
            if "among" not in saved:
                saved["among"] = [self.components[index].id for index in members_of(values & self.unplaced)]
        return saved
