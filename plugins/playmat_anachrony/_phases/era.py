"""Preparation and Clean-up, with the Impact."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from .._model.components import CollapsingTile, PoolCard
from .._model.player import AnachronyPlayer
from .._model.terms import ACTIVE, CAPITAL_ACTIONS, ROWS, TIRED, TUG, WORKERS, describe, title
from .._tasks.recruit_research_trade import Research
from .scoring import end_game
from .turn import fate_of

if TYPE_CHECKING:
    from .._game import Anachrony


def prepare_era(game: "Anachrony") -> None:
    """ANA-PREP-1 to ANA-PREP-6."""
    game.log("Era {} begins", game.era)
    reveal_superproject(game, game.era + 1)
    for row in ROWS:
        game.draw(game.primary[row], game.secondary[row], say="{card} moves to {target}")
    [recruit] = game.draw(game.recruit_deck, game.drawn_cards, say="")
    [mine] = game.draw(game.mine_deck, game.drawn_cards, say="")
    fill_pools(game, recruit, mine)
    game.log("The Recruit pool holds {}", describe(Counter(game.recruit_pool)))
    game.log("The Mine pool holds {}", describe(Counter(game.mine_pool)))


def fill_pools(game: "Anachrony", recruit: PoolCard, mine: PoolCard) -> None:
    game.recruit_card = recruit.shows
    game.recruit_pool = list(recruit.shows)
    game.mine_pool = ["neutronium", *mine.shows[1:]] if game.collapsing else list(mine.shows)


def reveal_superproject(game: "Anachrony", era: int) -> None:
    if era in game.face_down_eras:
        [project] = game.draw(game.face_down, game.face_up, say=f"The Superproject of Era {era} is {{card}}")
        game.face_down_eras = game.face_down_eras[1:]
        game.timeline = (*game.timeline[: era - 1], project, *game.timeline[era:])


def clean_up(game: "Anachrony") -> None:
    """ANA-CLEAN-1 to ANA-CLEAN-7."""
    game.log("Era {} ends with its Clean-up", game.era)
    for player in game.first_player.around():
        leader = player.leader
        if leader and leader.id in _CLEAN_UP_ABILITIES:
            game.cause = leader.name
            _CLEAN_UP_ABILITIES[leader.id](player, leader.entry["water"])
    game.cause = "Clean-up"
    game.hooks.anachrony_clean_up(game=game)
    if game.era == game.box.figures["impact_after_era"]:
        _impact(game)
    if game.collapsing and not any(game.collapsing.values()):
        end_game(game, "the Capital collapsed")
    if game.era == game.box.figures["eras"]:
        end_game(game, "the last Era")
    game.era += 1
    for player in game.players:
        player.powered = dict.fromkeys(player.powered, 0)
        player.focus = game.era


def retrieve(game: "Anachrony") -> None:
    """Step A of Clean-up."""
    for player in game.players:
        _retrieve_workers(player)
        player.placed = []
        player.used = []
        player.set_aside = ()
        player.copied = None
    for text in game.taken:
        if text in game.collapsing:
            game.collapsing[text] = None
            game.log("The {} space has collapsed", _space_name(text))
    game.taken = []


def _retrieve_workers(player: AnachronyPlayer) -> None:
    for move in player.placed:
        space, piece = player.game.box.placements[move]
        if worker := piece.worker:
            fate = fate_of(player, space, worker)
            if fate == "dies":
                player.game.log("{}'s {} on {} dies", player, title(worker), space.source or space.text)
            elif fate == "motivated":
                player.stock[ACTIVE[worker]] += 1
            else:
                player.stock[TIRED[worker]] += 1
    for worker in player.set_aside:
        player.stock[TIRED[worker]] += 1


def _impact(game: "Anachrony") -> None:
    game.log("The Impact! Evacuation opens, Exosuit slots are covered, and the Capital begins to collapse")
    for action in CAPITAL_ACTIONS:
        lay_collapsing_tiles(game, action)
    for text, tile in game.collapsing.items():
        assert tile is not None
        game.log("The bonus of the {} space: {}", _space_name(text), tile.text[:1].lower() + tile.text[1:].rstrip("."))


def lay_collapsing_tiles(game: "Anachrony", action: str, given: Sequence[CollapsingTile | None] = ()) -> None:
    """Covers an action's spaces with the given tiles, and the rest of them at random (ANA-IMPACT-3)."""
    left = [tile for tile in game.box.collapsing_tiles[action] if tile not in given]
    for index, text in enumerate(game.box.capital_spaces[len(game.players)][action]):
        if index < len(given):
            game.collapsing[text] = given[index]
        else:
            game.collapsing[text] = left.pop(game.roll(range(len(left))))


def _zaida(player: AnachronyPlayer, water: int) -> None:
    if player.stock["water"] < water:
        return
    shown = [worker for worker in WORKERS if worker in player.game.recruit_card]
    if worker := player.may_choose(shown, f"Buy a Worker for {water} Water?"):
        player.pay({"water": water})
        player.receive({worker: 1})


def _samira(player: AnachronyPlayer, water: int) -> None:
    player.game.log("{} goes on a Treasure Hunt", player)
    player.gain({player.game.roll(TUG, "treasure"): 1})
    if player.stock["water"] < water:
        return
    if bought := player.may_choose(TUG, f"Buy a Resource for {water} Water?"):
        player.pay({"water": water})
        player.gain({bought: 1})


def _cornella(player: AnachronyPlayer, water: int) -> None:
    research = Research()
    possible = player.stock["water"] >= water and not research.refusal(player)
    if possible and player.confirm(f"Pay {water} Water for a Research?"):
        player.pay({"water": water})
        research.perform(player)


_CLEAN_UP_ABILITIES: dict[str | int, Callable[[AnachronyPlayer, int], None]] = {
    "zaida": _zaida,
    "samira": _samira,
    "cornella": _cornella,
}


def _space_name(text: str) -> str:
    """The move "construct upper" goes to the "upper Construct" space."""
    action, level = text.split()
    return f"{level} {title(action)}"
