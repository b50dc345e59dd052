"""A game between actions as data that TOML can hold, and back.

Numbers, texts, flags and lists stand for themselves. Anything else is a table with one key that says what it is.
"""

from collections.abc import Iterator
from copy import deepcopy
from enum import Enum
from typing import Any, NamedTuple

from .._errors import SetupError
from .._game.game import Game
from .._game.plugin import Plugin
from .._table import audience
from .._table.audience import EVERYONE, Audience
from .._table.chance import Chance
from .._table.compound import Compound
from .._table.knowledge import saving
from .._table.player import Player
from .._table.resources import Stock
from .._table.secret import Secret, Secrets, settle_secrets
from .._table.state import State, uncopyable
from .._table.zones import Component, MadeZones, Zone, settle_zones


class _PluginState(NamedTuple):
    """What one plugin keeps for the table and for each player."""

    plugin: type[Plugin]
    table: State | None
    players: list[State]


def _plugin_states(game: Game[Any]) -> Iterator[_PluginState]:
    yield _PluginState(type(game), game, list(game.players))
    for module in game.rules.modules:
        table = game.part(module.state) if module.state else None
        players = [player.part(module.player_state) for player in game.players if module.player_state]
        yield _PluginState(type(module), table, players)


def _dump_known(game: Game[Any]) -> list[Any]:
    """Who knows where each component lies, if that is not just those who see its zone."""
    entries: dict[Component, Any] = {}
    for zone in game._zones():
        for card in zone:
            known_by = game._known[card]
            if known_by != zone._place.seen:
                entries[card] = [card.id, _dump_audience(known_by)]
    return list(entries.values())


def _dump_audience(readers: Audience) -> str | list[int]:
    return "all" if readers == EVERYONE else audience.seats_in(readers, readers.bit_length())


def _dump_secret(secret: Secret[Any]) -> dict[str, Any]:
    saved: dict[str, Any] = {}
    if not secret._declared:
        saved["made"] = {"seen_by": secret._seen_by, "values": _dump(list(secret._values))}
    if secret._among is not secret._values:
        saved["among"] = _dump(list(secret._among))
    if secret._number:
        saved.update(value=_dump(secret.value), number=secret._number, known=_dump_audience(secret._known_by))
    return saved


def _dump_made_zone(zone: Zone[Any]) -> dict[str, Any]:
    place = zone._place
    cards = [card.id for card in zone]
    return {"seen_by": place.seen_by, "ordered": place.ordered, "label": place.label, "cards": cards}


def dump(game: Game[Any]) -> dict[str, Any]:
    module_states = [module.state for module in game.rules.modules]
    extras = [_dump(part) for kind, part in game._parts.items() if kind not in module_states]
    if knowledge := saving.dump(game):
        extras.append({"knowledge": knowledge})
    return {
        **({"extras": extras} if extras else {}),
        "chance": {"seed": game._chance.seed, "used": game._chance.used},
        "sealed": [[seat, text] for seat, text in sorted(game._sealed.items())],
        "known": _dump_known(game),
        "state": {
            plugin.name: {
                "version": plugin.state_version,
                "table": _dump_fields(table) if table else {},
                "players": [_dump_fields(player) for player in players],
            }
            for plugin, table, players in _plugin_states(game)
        },
    }


def _dump_fields(holder: State) -> dict[str, Any]:
    fields = {}
    for name, value in holder._fields().items():
        try:
            fields[name] = _dump(value)
        except TypeError as error:
            raise uncopyable(holder, name, str(error)) from None
    return fields


def _class_name(kind: type) -> str:
    return f"{kind.__module__.split('.')[0]}.{kind.__name__}"


def _dump(value: Any) -> Any:
    match value:
        case Enum():
            return {"enum": [_class_name(type(value)), value.name]}
        case bool() | int() | float() | str():
            return value
        case None:
            return {"none": True}
        case Component():
            return {"id": value.id}
        case Player():
            return {"seat": value.seat}
        case Zone() if not value._place.declared:
            return {"made_zone": _dump_made_zone(value)}
        case Zone():
            return {"zone": [card.id for card in value]}
        case Stock():
            return {"stock": dict(value)}
        case Secret():
            return {"secret": _dump_secret(value)}
        case Compound():
            return {"compound": _dump(value._contents())}
        case State():
            return {"state": [_class_name(type(value)), _dump_fields(value)]}
        case list():
            return [_dump(item) for item in value]
        case tuple() if hasattr(value, "_asdict"):
            return {"record": [_class_name(type(value)), {k: _dump(v) for k, v in value._asdict().items()}]}
        case tuple():
            return {"tuple": [_dump(item) for item in value]}
        case dict():
            return {"pairs": [[_dump(key), _dump(item)] for key, item in value.items()]}
    raise TypeError(type(value).__name__)


def load(game: Game[Any], data: Any) -> Any:
    """Fills a blank game from what `dump` gave, and returns that data migrated. Raises `SetupError` if it is unfit."""
    try:
        data = deepcopy(data)
        _Loader(game).load(data)
    except KeyError as error:
        raise SetupError(f"The checkpoint is damaged: it lacks, or wrongly names, {error}") from error
    except (AttributeError, IndexError, TypeError, ValueError) as error:
        raise SetupError(f"The checkpoint is damaged: {error}") from error
    return data


class _Loader:
    def __init__(self, game: Game[Any]) -> None:
        self.game = game

    def load(self, data: dict[str, Any]) -> None:
        game = self.game
        for plugin, table, players in _plugin_states(game):
            saved = data["state"][plugin.name]
            if saved["version"] > plugin.state_version:
                raise SetupError(f"A newer version of the plugin {plugin.name} saved this game. Upgrade it.")
            for version in range(max(saved["version"], 0), plugin.state_version):
                plugin.migrate(version, saved)
            if table:
                self.fill(table, saved["table"])
            if saved["players"]:
                for player, fields in zip(players, saved["players"], strict=True):
                    self.fill(player, fields)
        game._chance = Chance(str(data["chance"]["seed"]), int(data["chance"]["used"]))
        game._sealed = {game.players[seat].seat: str(text) for seat, text in data["sealed"]}
        knowledge = []
        for saved in data.get("extras", ()):
            if "knowledge" in saved:
                knowledge = saved["knowledge"]
            else:
                extra = self.value(saved, None)
                game._parts[type(extra)] = extra
        if MadeZones in game._parts:
            settle_zones(game)
        if Secrets in game._parts:
            settle_secrets(game)
        if sum(map(len, game._zones())) != len({card for zone in game._zones() for card in zone}):
            raise ValueError("a component is in two places")
        game._known = {card: zone._place.seen for zone in game._zones() for card in zone}
        for card, seats in data["known"]:
            game._known[game.rules.components[str(card)]] = self.audience(seats)
        saving.load(game, knowledge)
        if game.phase not in game.rules._phases:
            raise KeyError(game.phase)

    def audience(self, seats: Any) -> Audience:
        return EVERYONE if seats == "all" else audience.of(self.game.players[seat].seat for seat in seats)

    def made_zone(self, saved: dict[str, Any]) -> Zone[Any]:
        zone: Zone[Any] = Zone(saved["seen_by"], ordered=bool(saved["ordered"]), label=str(saved["label"]))
        list.extend(zone, [self.game.rules.components[str(card)] for card in saved["cards"]])
        return zone

    def secret(self, saved: dict[str, Any], declared: Any) -> Secret[Any]:
        secret: Secret[Any] = declared
        if "made" in saved:
            secret = Secret(self.value(saved["made"]["values"], None), saved["made"]["seen_by"])
        if "among" in saved:
            secret._among = tuple(self.value(saved["among"], None))
        if "number" in saved:
            secret._index = secret._among.index(self.value(saved["value"], None))
            secret._number = int(saved["number"])
            secret._known_by = self.audience(saved["known"])
        return secret

    def fill(self, holder: State, fields: dict[str, Any]) -> State:
        for name, value in fields.items():
            if name not in holder._defaults:
                raise SetupError(
                    f"The saved state has a field {name!r} that {type(holder).__name__} lacks. "
                    "The plugin must raise its `state_version` and rename or drop the field in `migrate`."
                )
            setattr(holder, name, self.value(value, getattr(holder, name)))
        return holder

    def value(self, saved: Any, default: Any) -> Any:
        """`default` is the blank game's value at that place: zones and stocks are filled, not made."""
        if isinstance(saved, list):
            defaults = default if isinstance(default, list | tuple) else ()
            return [self.value(item, defaults[i] if i < len(defaults) else None) for i, item in enumerate(saved)]
        if not isinstance(saved, dict):
            return saved
        [(tag, body)] = saved.items()
        match tag:
            case "none":
                return None
            case "id":
                return self.game.rules.components[str(body)]
            case "seat":
                return self.game.players[body]
            case "zone":
                self.game.put([self.game.rules.components[str(card)] for card in body], default)
                return default
            case "made_zone":
                return self.made_zone(body)
            case "secret":
                return self.secret(body, default)
            case "stock":
                stock = default if isinstance(default, Stock) else Stock()
                stock.update({name: int(amount) for name, amount in body.items()})
                return stock
            case "compound":
                default._restore(self.value(body, default._contents()))
                return default
            case "tuple":
                return tuple(self.value(body, default))
            case "pairs":
                return self.pairs(body, default if isinstance(default, dict) else {})
            case "enum":
                return _subclass(Enum, body[0])[body[1]]
            case "record":
                kind = _subclass(tuple, body[0])
                return kind(**{name: self.value(item, None) for name, item in body[1].items()})
            case "state":
                kind = _subclass(State, body[0])
                return self.fill(default if type(default) is kind else kind(), body[1])
        raise KeyError(tag)

    def pairs(self, saved: list[Any], blank: dict[Any, Any]) -> dict[Any, Any]:
        """A dict, which keeps any zones of the blank game's that the save lacks."""
        loaded = {}
        for saved_key, saved_item in saved:
            key = self.value(saved_key, None)
            loaded[key] = self.value(saved_item, blank.get(key))
        for key, item in blank.items():
            if isinstance(item, Zone):
                loaded.setdefault(key, item)
        return loaded


def _subclass(base: type, name: str) -> Any:
    """A class that is already defined: a save never causes an import."""
    kinds: list[type] = type.__subclasses__(base)
    for kind in kinds:
        if _class_name(kind) == name:
            return kind
        kinds += type.__subclasses__(kind)
    raise KeyError(name)
