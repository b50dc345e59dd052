"""`begin`, `end_phase`, `end_turn` and `give_turn` are obeyed wherever they are called."""

import pytest

from playmat import Action, Game, Match, Module, Phase, Player, RuleError, hookimpl


class Base(Game):
    seats = 2
    trail: list[str] = []

    def wait(self, player):
        return [Action("wait", lambda player: self.end_turn(passing=True))]


def note(word):
    return lambda game: game.trail.append(word)


def test_begin_in_the_start_of_an_automatic_phase_is_obeyed():
    class Jump(Base):
        name = "jump"
        phases = (
            Phase("deal", start=lambda game: game.begin("play")),
            Phase("bid", Base.wait, start=note("bid")),
            Phase("play", Base.wait, start=note("play")),
        )

    state = Match(Jump).state
    assert (state.phase, state.trail) == ("play", ["play"])


def test_end_phase_in_the_start_of_an_automatic_phase_starts_the_next_once():
    class Skip(Base):
        name = "skip"
        phases = (Phase("upkeep", start=lambda game: game.end_phase()), Phase("play", Base.wait, start=note("income")))

    assert Match(Skip).state.trail == ["income"]


def test_end_phase_in_the_start_of_a_played_phase_skips_it():
    class Skip(Base):
        name = "skip-played"
        phases = (
            Phase("bid", Base.wait, start=lambda game: game.end_phase()),
            Phase("play", Base.wait, start=note("x")),
        )

    match = Match(Skip)
    assert (match.state.phase, match.state.trail, match.to_move) == ("play", ["x"], ["Ann"])


class Sleeper(Player):
    asleep: bool = False


class Nap(Game[Sleeper]):
    name = "nap"
    seats = 3
    heard: list[str] = []

    def setup(self):
        self.players[1].asleep = True

    def start_turn(self, player):
        if player.asleep:
            self.end_turn()

    def actions(self, player):
        return [Action("wait", lambda player: self.end_turn())]


class Bell(Module):
    name = "bell"
    extends = "nap"

    @hookimpl
    def playmat_turn_started(self, game, player):
        game.heard.append(player.name)


def test_the_sleeper_is_skipped():
    match = Match(Nap)
    match.play("wait")
    assert match.to_move == ["Cat"]


def test_modules_hear_of_turns_in_their_order():
    match = Match(Nap, modules=[Bell])
    match.play("wait")
    assert match.state.heard == ["Ann", "Cat"]


def test_six_hundred_turns_without_a_decision():
    class Race(Game):
        name = "race"
        seats = 2
        steps: int = 0

        def start_turn(self, player):
            self.steps += 1
            if self.steps <= 600:
                self.end_turn()

        def actions(self, player):
            return [Action("win", self.finish)]

    assert Match(Race).moves() == ["Ann: win"]


def test_everybody_skipped_for_ever_is_an_error_and_no_hang():
    class Coma(Nap):
        name = "coma"

        def setup(self):
            for player in self.players:
                player.asleep = True

    with pytest.raises(RuleError, match="turns go round and round"):
        Match(Coma)


def three_phases(actions=Base.wait, **settings):
    class Three(Base):
        name = "three"
        phases = (
            Phase("first", actions, **settings),
            Phase("second", Base.wait, start=note("second")),
            Phase("third", Base.wait, start=note("third")),
        )

        def start_turn(self, player):
            self.trail.append(player.name)

    return Three


def after_both_wait(game):
    match = Match(game)
    match.play("Ann: wait")
    match.play("Bob: wait")
    return match


@pytest.mark.parametrize("where", ["end", "then"])
@pytest.mark.parametrize(
    ("call", "trail"),
    [(lambda game: game.begin("third"), ["third", "Ann"]), (Game.end_phase, ["second", "Ann"])],
)
def test_a_jump_while_a_phase_ends_starts_one_phase_once(where, call, trail):
    assert after_both_wait(three_phases(**{where: call})).state.trail == ["Ann", "Bob", *trail]


def test_a_turn_given_while_a_phase_ends_is_the_first_of_the_next():
    match = after_both_wait(three_phases(end=lambda game: game.give_turn(game.players[1])))
    assert match.state.trail == ["Ann", "Bob", "second", "Bob"]


def test_end_turn_in_a_start_skips_the_first_player():
    assert Match(three_phases(start=Game.end_turn)).state.trail == ["Bob"]


@pytest.mark.parametrize(
    ("call", "trail"),
    [
        (lambda game: game.begin("third"), ["third", "Ann"]),
        (Game.end_phase, ["second", "Ann"]),
        (Game.end_turn, ["second", "Ann"]),
        (lambda game: game.give_turn(game.players[1]), ["second", "Bob"]),
    ],
)
def test_sealed_actions_are_all_performed_before_play_moves_on(call, trail):
    def act(player):
        call(player.game)
        player.game.trail.append(f"{player} in {player.game.phase}")

    match = after_both_wait(three_phases(lambda game, player: [Action("wait", act)], together=True))
    assert match.state.trail == ["Ann in first", "Bob in first", *trail]


def test_a_module_skips_a_phase_and_the_next_module_never_hears_of_it():
    class Hurry(Module):
        name = "a-hurry"
        extends = "three"

        @hookimpl
        def playmat_phase_started(self, game, phase):
            if phase == "first":
                game.end_phase()

    class Haste(Hurry):
        name = "b-haste"

    assert Match(three_phases(), modules=[Hurry, Haste]).state.trail == ["second", "Ann"]


def test_code_after_a_skip_sees_who_has_the_turn_in_the_end():
    class Long(Nap):
        name = "long-nap"

        def setup(self):
            self.players[0].asleep = True
            self.players[1].asleep = True

        def start_turn(self, player):
            super().start_turn(player)
            self.heard.append(self.turn.name)

    assert Match(Long).state.heard == ["Cat", "Cat", "Cat"]


def test_a_start_may_begin_its_phase_again_many_times_but_not_for_ever():
    def again(game):
        game.trail.append("again")
        if len(game.trail) < 2000:
            game.begin("first")

    assert Match(three_phases(start=again)).state.trail == ["again"] * 2000 + ["Ann"]
    with pytest.raises(RuleError, match="phases go round and round"):
        Match(three_phases(start=lambda game: game.begin("first")))


def test_setup_may_begin_a_phase():
    class Late(three_phases(start=note("first"))):
        def setup(self):
            self.begin("third")

    assert Match(Late).state.trail == ["third", "Ann"]
