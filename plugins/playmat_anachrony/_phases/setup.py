"""The deal: the table, Paths, Leaders and the End-game draft."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from playmat import Action, SetupError
from playmat.data import one_of

from .._model.components import EndgameCard, Leader, Path
from .._model.opponent import with_boards
from .._model.player import AnachronyPlayer
from .._model.terms import ACTIVE, BREAKTHROUGHS, ROWS, TIRED, a
from .era import reveal_superproject

if TYPE_CHECKING:
    from .._game import Anachrony


class FixedChoice(NamedTuple):
    """The ids of a seat's Path and Leader. Each is empty if the player is to choose it."""

    path: str
    leader: str


def empty_table(game: "Anachrony") -> None:
    """What a deal and a position both start from."""
    box = game.box
    if game.option("tight_council") and len(game.players) != 2:
        raise SetupError("Option tight_council: the variant is for two players (ANA-VAR-2).")
    if game.option("endgame_draft") and box.opponent:
        raise SetupError("Option endgame_draft: no End-game card is in play in a solo game.")
    game.breakthrough_supply = dict.fromkeys(BREAKTHROUGHS, int(box.breakthroughs["copies_of_each_pair"]))
    game.timeline = (None,) * box.figures["eras"]
    for player in game.players:
        player.powered = dict.fromkeys(box.exosuit_kinds, 0)


def set_up(game: "Anachrony") -> None:
    box = game.box
    empty_table(game)
    game.put(game.shuffled(box.recruit_cards), game.recruit_deck)
    game.put(game.shuffled(box.mine_cards), game.mine_deck)
    for row in ROWS:
        game.put(game.shuffled(box.buildings[row]), game.primary[row])
    game.put(game.shuffled(box.superprojects), game.face_down)
    game.face_down_eras = tuple(range(1, len(game.timeline) + 1))
    reveal_superproject(game, 1)
    game.put(game.shuffled(box.endgame_cards), game.endgame_deck)
    if not game.option("endgame_draft") and not box.opponent:
        _reveal_endgame_cards(game, box.figures["endgame_cards_in_play"])
    game.first_player = _first_player(game)
    game.log("{} is First Player", game.first_player)
    for player, (path, leader) in zip(game.players, fixed_choices(game), strict=True):
        if path:
            _take_path(player, box.paths[path])
        if leader and has_leaders(game):
            _take_leader(player, box.leaders[leader])


def has_leaders(game: "Anachrony") -> bool:
    return game.box.opponent is None or game.box.opponent.allows_leader


def _first_player(game: "Anachrony") -> AnachronyPlayer:
    named = named_first_player(game)
    if game.box.opponent is None:
        return named or game.players[game.roll(range(len(game.players)))]
    last = game.players[-1]
    if named not in (None, last):
        raise SetupError(f"Option first_player: in a solo game, {last} is the First Player of Era 1.")
    return last


def named_first_player(game: "Anachrony") -> AnachronyPlayer | None:
    name = game.option("first_player")
    if not name:
        return None
    by_name = {player.name: player for player in game.players}
    try:
        return by_name[one_of(name, by_name)]
    except ValueError as error:
        raise SetupError(f"Option first_player: {error}") from None


def _by_seat(game: "Anachrony", option: str) -> list[str]:
    names = list(game.option(option))
    seats = len(game.players)
    if len(names) > seats:
        raise SetupError(f"Option {option}: it names {len(names)}, for {seats} players.")
    if len(names) == seats and game.box.opponent:
        raise SetupError(f"Option {option}: {game.players[-1]} has no Path and no Leader, so name only one.")
    return names + [""] * (seats - len(names))


def fixed_choices(game: "Anachrony") -> list[FixedChoice]:
    """The Path and Leader that the options give each seat; a Leader brings their Path."""
    paths = _by_seat(game, "paths")
    leaders = _by_seat(game, "leaders")
    for seat, leader in enumerate(leaders):
        if leader:
            own = game.box.leaders[leader].entry["path"]
            if paths[seat] not in ("", own):
                raise SetupError(f"Option leaders: {leader} leads {own}, not {paths[seat]} (ANA-SETUP-12).")
            paths[seat] = own
    if twice := [path for path in paths if path and paths.count(path) > 1]:
        raise SetupError(f"The options give {twice[0]} to two players, but each takes a different Path (ANA-SETUP-8).")
    return list(map(FixedChoice, paths, leaders))


def chooser(game: "Anachrony") -> AnachronyPlayer | None:
    """Who is next to pick a Path or, after that, a Leader (ANA-SETUP-13)."""
    order = with_boards(game)
    waiting = [player for player in order if not player.path]
    if not waiting and has_leaders(game):
        waiting = [player for player in order if not player.leader]
    return waiting[0] if waiting else None


def phase_after_choices(game: "Anachrony") -> str:
    if chooser(game):
        return "setup"
    return "draft" if game.option("endgame_draft") and not game.endgame_cards else "preparation"


def start_choice(game: "Anachrony") -> None:
    game.turn = chooser(game)


def setup_actions(game: "Anachrony", player: AnachronyPlayer) -> list[Action]:
    box = game.box
    if player.path:
        leaders = [box.leaders[leader] for leader in box.paths[player.path].entry["leaders"]]
        return [Action(f"leader {leader.id}", _pick, leader, detail=leader.text) for leader in leaders]
    taken = [other.path for other in game.players]
    return [Action(f"path {id}", _pick, path, detail=path.text) for id, path in box.paths.items() if id not in taken]


def _pick(player: AnachronyPlayer, choice: Path | Leader) -> None:
    if isinstance(choice, Path):
        _take_path(player, choice)
    else:
        _take_leader(player, choice)
    player.game.begin(phase_after_choices(player.game))


def _take_path(player: AnachronyPlayer, path: Path) -> None:
    """ANA-SETUP-9 to ANA-SETUP-11, and ANA-SETUP-14."""
    game = player.game
    entry = path.entry
    player.path = str(path.id)
    player.morale = player.board.morale_start
    player.evacuation = game.box.evacuations[game.roll(entry["evacuations"])]
    game.log("{} follows the {}, with the Evacuation condition {}", player, path, player.evacuation)
    start = dict(entry["start_assets"])
    for key in (*map(ACTIVE.get, entry["start_active"]), *map(TIRED.get, entry["start_tired"])):
        start[key] = start.get(key, 0) + 1
    player.gain(start)
    if extra := game.box.figures["extra_water_by_seat"][game.first_player.around().index(player)]:
        player.stock["water"] += extra
        game.log("{} gains {} Water for starting later (ANA-SETUP-14)", player, extra)
    for _ in range(entry["start_random_breakthroughs"]):
        tile = game.roll([tile for tile, count in game.breakthrough_supply.items() if count])
        player.take_breakthrough(tile)
        game.log("{} starts with {} Breakthrough", player, a(tile))


def _take_leader(player: AnachronyPlayer, leader: Leader) -> None:
    player.leader = leader
    player.game.log("{} is led by {}", player, leader)


def _reveal_endgame_cards(game: "Anachrony", count: int) -> None:
    game.draw(game.endgame_deck, game.endgame_cards, count, "End-game card: {card}")


def _draft_figure(game: "Anachrony", name: str) -> Any:
    return game.box.draft[f"{name}_by_players"][str(len(game.players))]


def deal_draft(game: "Anachrony") -> None:
    """ANA-VAR-12. The phase is played once for each card that a player keeps."""
    if game.first_player.drafted:
        return
    for player in game.first_player.around():
        game.draw(game.endgame_deck, player.drafting, _draft_figure(game, "dealt"), "{taker} is dealt {card}")


def draft_actions(game: "Anachrony", player: AnachronyPlayer) -> Sequence[Action]:
    return [Action(f"keep {card.id}", _keep, card, detail=card.text) for card in player.drafting]


def _keep(player: AnachronyPlayer, card: EndgameCard) -> None:
    player.game.move(card, player.drafting, player.drafted, "{taker} keeps {card}")


def end_draft_round(game: "Anachrony") -> None:
    if len(game.first_player.drafted) < _draft_figure(game, "kept"):
        return
    for player in game.first_player.around():
        game.draw(player.drafted, game.endgame_cards, len(player.drafted), "{giver} kept the End-game card {card}")
    undealt = min(_draft_figure(game, "added"), len(game.endgame_deck))
    _reveal_endgame_cards(game, undealt)
    for player in game.players:
        game.draw(player.drafting, game.endgame_deck, len(player.drafting), "")
    game.shuffle(game.endgame_deck)
    _reveal_endgame_cards(game, _draft_figure(game, "added") - undealt)
