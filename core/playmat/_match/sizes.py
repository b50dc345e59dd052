"""Sizes of hidden zones, such as `hand_size`, which every game has unless it uses those names itself."""

from collections.abc import Collection, Mapping
from typing import Any

from .._errors import SetupError
from .._game.facts import Fact, Path
from .._game.game import Game
from .._game.placing import Placing
from .._table.audience import EVERYONE
from .._table.knowledge.reading import start_afresh
from .._table.zones import Component, Zone

SUFFIX = "_size"


def size_fact(fact: Fact, holder: Any, most: int) -> Fact | None:
    """None unless the fact is a hidden zone of the holder, a blank game or one of its players."""
    if not (fact.many or fact.ordered) or not fact.settable:
        return None
    try:
        zone = fact.get(holder)
    except Exception:  # A fact need not have a value before the set-up, but a zone is there from the start.
        return None
    if type(zone) is not Zone or zone._place.seen == EVERYONE:
        return None
    get: Any = fact.get
    return Fact(lambda holder: len(get(holder)), range(most + 1), settable=True)


def resize(game: Game[Any], zones: Mapping[Path, Zone[Any]], sizes: Mapping[Path, int], named: Collection[Any]) -> None:
    """Fills or cuts zones with cards that the position does not name, from and to the face-down decks."""
    placing = Placing(game)
    contents = {}
    spare: list[Component] = []
    for path, zone in zones.items():
        loose = [card for card in zone if card not in named]
        surplus = len(zone) - sizes[path]
        if surplus > len(loose):
            raise SetupError(f"{'.'.join(path)}: the position names {len(zone) - len(loose)} cards there")
        if not zone._place.ordered:
            loose = game._chance.shuffled(loose)
        cut = loose[len(loose) - max(surplus, 0) :]
        contents[path] = [card for card in zone if card not in cut]
        spare += cut
    decks = [deck for deck in placing._decks if not any(deck is zone for zone in zones.values())]
    taken: set[Component] = set()
    for path, zone in zones.items():
        own = [card for deck in decks if deck._place.owner == zone._place.owner for card in reversed(deck)]
        shared = [card for deck in decks if deck._place.owner is None for card in reversed(deck)]
        backs = {card.back for card in zone}
        free = [card for card in dict.fromkeys([*own, *spare, *shared]) if card not in named and card not in taken]
        free = [card for card in free if not backs or card.back in backs]
        missing = sizes[path] - len(contents[path])
        if missing > len(free):
            raise SetupError(f"{'.'.join(path)}: only {len(contents[path]) + len(free)} cards are to spare for it")
        taken.update(free[:missing])
        contents[path] += free[:missing]
    _lay(game, zones, contents, [card for card in spare if card not in taken], placing)
    start_afresh(game)


def _lay(
    game: Game[Any],
    zones: Mapping[Path, Zone[Any]],
    contents: Mapping[Path, list[Component]],
    left_over: list[Component],
    placing: Placing,
) -> None:
    """What is left over goes under a deck whose size is not given, or out of the game."""
    homes = {card: placing._home(card) for card in left_over}
    placing._remove({*left_over, *(card for cards in contents.values() for card in cards)})
    for path, zone in zones.items():
        game.put(contents[path], zone)
    for card, home in homes.items():
        if home is not None and not any(home is zone for zone in zones.values()):
            game.put([card], home)
