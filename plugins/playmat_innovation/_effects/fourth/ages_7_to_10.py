"""The changed cards of ages 7 to 10. In a demand, `target` obeys and `me` is the activating player."""

from ..._model.cards import distinct_ages, so_many
from ..._model.executor import Executor
from ..ages_4_to_7 import give_score_cards
from ..ages_8_to_10 import (
    leaders_by,
    name_two_colours,
    richest_wins_if_no_leaves_lead,
    score_beneath,
    skyscrapers,
    trade_for_a_top_card,
    win_if_one_team,
)
from .words import as_before, demand, effect, may_junk_an_achievement, may_junk_pile, named_score_cards, on_top


@demand("Combustion")
def combustion(target: Executor, me: Executor) -> None:
    give_score_cards(target, me, me.colours_showing("crown"))


as_before("Combustion", 2)
as_before("Publications", 2)


@effect("Publications")
def publications(me: Executor) -> None:
    game = me.game
    ways = {name: "junk it" for name in game.achievements if isinstance(name, str)}
    ways |= {name: "make it available" for name in game.junked_achievements if isinstance(name, str)}
    name = me.may_choose(ways, "Junk a special achievement, or bring one back", detail=lambda name: ways[name])
    if name in game.junked_achievements:
        game.log("{} brings {} back from the junk", me, name)
        game.junked_achievements.remove(name)
        game.make_available(name)
    elif name:
        me.junk_achievement(name)


@effect("Railroad")
def return_hand(me: Executor) -> None:
    me.return_cards(me.hand, "Return your hand, card by card")


@effect("Railroad")
def railroad_draw(me: Executor) -> None:
    me.draw(6, count=3)


as_before("Railroad", 2)


@demand("Refrigeration")
def refrigeration(target: Executor, me: Executor) -> None:
    target.return_cards(target.hand, "Return all your hand cards but one", len(target.hand) - 1)


as_before("Refrigeration", 2)
as_before("Sanitation", 1)


@effect("Sanitation")
def sanitation_junk(me: Executor) -> None:
    if me.game.supply(7) or me.game.supply(8):
        me.junk_pile(me.choose((7, 8), "Junk a pile", detail=lambda age: so_many(len(me.game.supply(age)))))


@effect("Empiricism")
def empiricism_guess(me: Executor) -> None:
    named = name_two_colours(me)
    card = me.draw_and_reveal(9)
    if card.colour in named:
        me.meld(card)
        me.splay(card.colour, "up")
    else:
        me.splay(card.colour, "none")


as_before("Empiricism", 2)


@effect("Rocketry")
def rocketry(me: Executor) -> None:
    count = me.colours_showing("clock")
    me.return_score_cards(me.opponents, "Return an opponent's score card, by owner and age", count)


@demand("Skyscrapers")
def skyscrapers_and_leave(target: Executor, me: Executor) -> None:
    if skyscrapers(target, me):
        for card, owner in on_top(me, "Skyscrapers").items():
            owner.transfer([card], me.hand)


@effect("Socialism")
def socialism_tuck(me: Executor) -> None:
    if me.tuck_cards(me.tops, "Tuck a top card, and then your whole hand", 0, 1):
        me.tuck_cards(me.hand, "Tuck your hand, card by card")


@effect("Socialism")
def socialism_junk(me: Executor) -> None:
    may_junk_an_achievement(me, 8, 9, 10)


as_before("Ecology", 1)


@effect("Ecology")
def ecology_junk(me: Executor) -> None:
    may_junk_pile(me, 10)


# Fission needs no code here: what it removes goes to the junk, in an edition that has one.


@effect("Genetics")
def genetics(me: Executor) -> None:
    score_beneath(me, me.draw_and_meld(11))


@effect("Satellites")
def satellites_return(me: Executor) -> None:
    return_hand(me)
    me.may_splay("up", "purple")


@effect("Satellites")
def satellites_draw(me: Executor) -> None:
    me.draw(8, count=3)


as_before("Satellites", 3)


@demand("Services")
def services(target: Executor, me: Executor) -> None:
    trade_for_a_top_card(target, me, named_score_cards(target, me))


as_before("Suburbia", 1)


@effect("Suburbia")
def suburbia_junk(me: Executor) -> None:
    may_junk_pile(me, 9)


as_before("Bioengineering", 1)


@effect("Bioengineering")
def bioengineering_win(me: Executor) -> None:
    if any(player.shows("leaf") <= 1 for player in me.everybody):
        win_if_one_team(leaders_by(me, lambda player: player.shows("leaf")))


@demand("Databases")
def databases(target: Executor, me: Executor) -> None:
    count = max([age for age in target.achievements if isinstance(age, int)], default=0)
    target.return_cards(target.score_pile, f"Return {so_many(count)} from your score pile", count)


as_before("Globalization", 1)


@effect("Globalization")
def globalization_win(me: Executor) -> None:
    me.draw_and_meld(11)
    richest_wins_if_no_leaves_lead(me)


@effect("Miniaturization")
def miniaturization(me: Executor) -> None:
    for card in me.return_cards(
        me.hand, "Return a card. For a 10 you draw 10s, and for an 11 you junk the age 11 pile", 1
    ):
        if card.age == 10:
            me.draw(10, distinct_ages(me.score_pile))
        elif card.age == 11:
            me.junk_pile(11)


@effect("Robotics")
def robotics_score(me: Executor) -> None:
    me.score_cards(me.board["green"][:1])


@effect("Robotics")
def robotics_meld(me: Executor) -> None:
    card = me.draw_and_meld(10)
    if "factory" in card.icons or "clock" in card.icons:
        me.execute(card)


@effect("Self Service")
def self_service_win(me: Executor) -> None:
    if all(me.team_achievements >= 2 * rival.team_achievements for rival in me.opponents):
        me.win()


as_before("Self Service", 1)
as_before("Software", 1)


@effect("Software")
def software(me: Executor) -> None:
    me.draw_and_meld(9)
    me.execute(me.draw_and_meld(9))


as_before("Stem Cells", 1)


@effect("Stem Cells")
def stem_cells_draw(me: Executor) -> None:
    me.draw(11)


as_before("The Internet", 1)
as_before("The Internet", 2)


@effect("The Internet")
def the_internet(me: Executor) -> None:
    me.draw_and_meld(10)
    me.draw_and_meld(10)
