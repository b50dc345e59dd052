"""What a save holds, and how it opens after the rules have changed."""

from random import Random

import pytest

from playmat import Action, Game, Match, RuleError, SetupError, register
from playmat._ruleset import registry
from playmat.scripts import ScriptError, check_file, dumps, open_game


def state(match):
    return match.facts(), match.history, match.moves(), [match.view(player) for player in match.players]


@pytest.mark.parametrize(
    ("game", "settings", "every"),
    [
        ("bazaar", {"modules": ["alms"], "options": {"rounds": 3}, "position": {"[/b]": {"coin": 4}}}, 1),
        ("innovation", {"options": {"edition": "first"}}, 40),
    ],
)
def test_a_save_at_any_question_opens_as_the_same_game(write, game, settings, every):
    match, random = Match(game, ["[/b]", '王 "小" \\明', "Dr. O'Neil"], seed=-5, **settings), Random(3)
    while True:
        if match.played % every == 0 or match.over:
            opened = open_game(path := write(text := dumps(match, bots={"[/b]": "search:200"})))
            assert (opened.bots, opened.notices, opened.is_save) == ({"[/b]": "search:200"}, [], True)
            assert state(opened.match) == state(match)
            assert dumps(opened.match, bots=opened.bots) == text
        if match.over:
            break
        match.play(random.choice(match.moves()))
    assert check_file(path).ok and opened.match.at(0).played == 0


def test_corrected_components_travel_in_the_save(write):
    position = {"Ann": {"buildings": [101, 201]}}
    match = Match("anachrony", components={"building": [{"id": 101, "vp": 20}]}, position=position)
    path = write(dumps(match))
    corrected = open_game(path, {"building": {"201": {"vp": 30}}})
    corrected.save.write(corrected.match)
    assert open_game(path).match.scores()["Ann"]["Buildings"] == 50


def test_a_save_cut_short_anywhere_is_refused(write):
    match = Match("bazaar", seed=1)
    for _ in range(4):
        match.play(match.moves()[0])
    content = dumps(match).encode()
    for size in range(len(content.rstrip())):
        with pytest.raises(ScriptError, match="cut short" if size > 22 else "script.toml"):
            open_game(write(content[:size]))


@pytest.fixture
def fix_card():
    """Gives a card of Innovation another first effect, as a later release might."""
    originals = {}

    def fix(name, run):
        effect = Match("innovation").rules.components[name].effects[0]
        originals.setdefault(effect, effect.run)
        object.__setattr__(effect, "run", run)

    yield fix
    for effect, run in originals.items():
        object.__setattr__(effect, "run", run)


def written_and_potting():
    """Ann has drawn Calendar with Writing, and is in the middle of Pottery."""
    position = {
        "Ann": {"board": {"blue": ["Writing"]}, "hand": ["Pottery", "Oars", "Tools"]},
        "deck": {"1": {"cards": ["Masonry", "Archery"]}, "2": {"cards": ["Calendar"]}},
    }
    match = Match("innovation", position=position)
    for move in ("dogma Writing", "meld Pottery", "draw", "draw", "dogma Pottery", "Calendar"):
        match.play(move)
    return match


def test_a_save_opens_from_its_checkpoint_after_a_card_is_changed(write, fix_card, playmat):
    match = written_and_potting()
    path, before = write(dumps(match)), state(match)
    fix_card("Writing", lambda me: me.draw(3))

    opened = open_game(path)
    assert state(opened.match) == before
    [notice] = opened.notices
    assert "checkpoint" in notice and "after move 4" in notice
    assert opened.match.at(4).played == 4
    with pytest.raises(SetupError, match="from move 4"):
        opened.match.undo(3)
    assert "Bob: draw" not in [line.text for line in opened.match.log("Ann")]

    for command in ("check", "run"):
        result = playmat(command, path)
        assert result.exit_code == 1 and "no longer lead to it. deck.2.cards: saved" in result.output
    listed = playmat("moves", path, "--json")
    assert set(listed.json["moves"]) == {"Ann: Tools", "Ann: Oars", "Ann: pass"} and "checkpoint" in listed.stderr

    for move in ("pass", "draw"):
        opened.match.play(move)
    opened.save.write(opened.match)
    again = open_game(path).match
    assert state(again) == state(opened.match) and again.history[0] == "Ann: dogma Writing"


@pytest.mark.parametrize("edit", ["", '"Ann: achieve 9",', '"Ann: draw", "Ann: meld Pottery",'])
def test_a_save_with_an_early_move_removed_changed_or_added_opens_where_it_stood(write, edit):
    match = written_and_potting()
    opened = open_game(write(dumps(match).replace('"Ann: meld Pottery",', edit)))
    assert (opened.match.facts(), opened.match.moves(), len(opened.notices)) == (match.facts(), match.moves(), 1)


def test_answers_that_no_longer_fit_are_dropped(write, fix_card):
    path = write(dumps(written_and_potting()))
    fix_card("Pottery", lambda me: None)
    opened = open_game(path)
    assert opened.notices == [f'"Ann: Calendar" in {path} no longer fits the rules and is dropped.']
    assert opened.match.history[-1] == "Ann: dogma Pottery" and opened.match.at(0).played == 0
    report = check_file(path)
    assert (report.ok, report.usable) == (False, True)


def test_a_finished_game_keeps_its_result(write, fix_card):
    position = {"Ann": {"board": {"blue": ["Writing"]}}, "deck": {str(age): {"size": 0} for age in range(2, 11)}}
    match = Match("innovation", position=position | {"Bob": {"score_pile": ["Oars"]}})
    match.play("dogma Writing")
    path = write(dumps(match))
    fix_card("Writing", lambda me: me.draw(1))
    opened = open_game(path).match
    assert (opened.over, opened.winners, opened.ending) == (True, ["Bob"], match.ending)


class Harvest(Game):
    name = "harvest"
    corn: int = 0

    def actions(self, player):
        return [Action("reap", self.reap), Action("pass", lambda player: self.end_turn())]

    def reap(self, player):
        self.corn += 1
        while player.may_choose(["more"], "Go on?") and player.may_choose(["more"], "Really?"):
            self.corn += 1


class Renamed(Game):
    """A later release of Harvest, with a field renamed and a new one."""

    name = "harvest"
    state_version = 2
    grain: int = 0
    reaped: int = 0

    @classmethod
    def migrate(cls, version, saved):
        saved["table"]["grain"] = saved["table"].pop("corn")

    def actions(self, player):
        return [Action("reap", self.reap)]

    def reap(self, player):
        self.grain, self.reaped = self.grain + 1, self.reaped + 1
        player.may_choose(["more"], "Go on?")


@pytest.fixture
def harvest(write):
    """Saves a game of Harvest, and then installs another release of it."""

    def save(moves, release, saved_by=Harvest):
        match = Match(saved_by)
        for move in moves:
            match.play(move)
        register(release)
        return write(dumps(match))

    return save


def test_migrated_state_with_a_new_field_is_still_reached_by_the_moves(harvest):
    opened = open_game(path := harvest(["reap", "pass"], Renamed))
    assert (opened.match.state.grain, opened.match.state.reaped, opened.notices) == (1, 1, [])
    assert check_file(path).ok


def test_from_a_checkpoint_a_renamed_field_is_migrated_and_a_new_one_takes_its_default(harvest):
    opened = open_game(harvest(["reap", "more", "more", "pass"], Renamed))
    assert (opened.match.state.grain, opened.match.state.reaped, len(opened.notices)) == (2, 0, 1)


def test_a_dropped_answer_is_not_taken_for_the_next_action(harvest):
    class Longer(Harvest):
        def reap(self, player):
            while True:
                player.may_choose(["more"], "Go on?")

    class Silent(Harvest):
        def reap(self, player):
            pass

    opened = open_game(harvest(["reap", "pass"], Silent, saved_by=Longer))
    assert (opened.match.history, opened.match.to_move) == (["Ann: reap"], ["Ann"])


def test_a_save_that_cannot_be_loaded_gets_a_plain_message(harvest):
    class Forgetful(Renamed):
        state_version = 1

    with pytest.raises(ScriptError, match=r"checkpoint: .*'corn'.*`migrate`"):
        open_game(harvest([], Forgetful))
    with pytest.raises(ScriptError, match="A newer version of the plugin harvest"):
        open_game(path := harvest([], Harvest, saved_by=Renamed))
    registry._registered.clear()
    with pytest.raises(ScriptError, match="No game 'harvest' is installed"):
        open_game(path)


def test_a_save_made_while_the_set_up_asks_opens_at_that_question(write):
    class Draft(Harvest):
        def setup(self):
            self.corn = sum(player.choose([1, 2], "Seed corn") for player in self.players)

    register(Draft)
    match = Match(Draft)
    for move in ("2", "1", "reap", "more"):
        match.play(move)
        assert state(open_game(write(dumps(match))).match) == state(match)


def test_a_bug_report_fails_at_its_last_move_and_opens_just_before_it(write):
    class Blighted(Harvest):
        def reap(self, player):
            raise KeyError("blight")

    register(Blighted)
    match = Match(Blighted)
    match.play("pass")
    with pytest.raises(RuleError) as broken:
        match.play("reap")
    path = write(dumps(match, title=f"{broken.value}\n\x7f", then=["Bob: reap"]))
    [error] = check_file(path).errors
    opened = open_game(path)
    assert "step 2" in error and "blight" in error
    assert (opened.match.history, opened.is_save, opened.notices[0]) == (["Ann: pass"], False, error)


@pytest.mark.parametrize("added", ["# my best game", "expect.over = false", "[[step]]\nplay = 'Ann: pass'"])
def test_a_save_that_somebody_has_added_to_is_not_saved_over(write, added):
    path = write(dumps(written_and_potting()) + added)
    assert check_file(path).ok and open_game(path).save is None


def test_a_script_is_not_saved_over(archery):
    assert open_game(archery('play = "draw"')).save is None


def test_a_sample_cannot_be_saved():
    with pytest.raises(ScriptError, match="sample"):
        dumps(Match("bazaar").sample("Ann"))
