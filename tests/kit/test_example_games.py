"""Every example is short and sound, and the larger ones do what they are there to show."""

import re
import shutil
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from playmat import Match
from playmat.authoring import example_projects
from playmat.bots import Seat, create_bot
from playmat.scripts import open_game
from playmat.testing import VerificationError, check_match, load_plugin, verify

PROJECTS = example_projects()
MOST_LINES = {"hearts": 199, "tictactoe": 39, "fresh-ideas": 29}
QUICK = {"hex": {"size": 5}, "cheat": {"rounds": 3}, "hearts": {"one_deal": True}}
VILLAGE = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus"]
ROLES = ["Wolf", "Wolf", "Seer", "Villager", "Villager", "Villager", "Villager"]


@pytest.mark.parametrize("name", PROJECTS)
def test_an_example_is_short_and_uses_nothing_private(name):
    code = "".join(file.read_text("utf-8") for file in PROJECTS[name].glob("*.py"))
    assert 0 < len(code.splitlines()) <= MOST_LINES.get(name, 150)
    assert not re.search(r"\._\w|import _", code)


@pytest.mark.parametrize("name", PROJECTS)
def test_an_example_passes_verify(name):
    plugin = load_plugin(PROJECTS[name])[0]
    base = getattr(plugin, "extends", "")
    modules = [name] if base else []
    summary = verify(base or name, modules=modules, options=QUICK.get(name), games=1, skip=["processes"])
    assert list(summary.unchecked) in (["processes"], ["processes", "turns"])


@pytest.mark.parametrize(
    ("name", "sound", "leaky"),
    [
        ("klondike", "if self.is_face_up(card)]\n        face_down", "]\n        face_down"),
        ("klondike", "for card in column if self.is_face_up(card)]", "for card in column]"),
        ("werewolf", "self.known_role(viewer, player)", "player.role.top.name"),
        ("werewolf", 'else "no", to=[player])', 'else "no")'),
        ("werewolf", "[Note(role.task)]", "[Note(str([wolf.target.value for wolf in self.pack()]))]"),
    ],
)
def test_a_leaky_copy_fails(name, sound, leaky):
    code = (PROJECTS[name] / f"{name}.py").read_text("utf-8")
    assert code.count(sound) == 1
    Path("leaky.py").write_text(code.replace(sound, leaky).replace(f'name = "{name}"', 'name = "leaky"'), "utf-8")
    with pytest.raises(VerificationError, match="'hidden' failed"):
        verify(load_plugin("leaky.py")[0], games=5, skip=["processes"])


def play_out(match, bot):
    while not match.over and match.played < 300:
        match.play(bot.choose(Seat(match, match.to_move[0])))
    return match


def test_bots_finish_klondike_and_win_some():
    assert all(play_out(Match("klondike", seed=seed), create_bot("random", seed=seed)).over for seed in range(10))
    assert any(play_out(Match("klondike", seed=seed), create_bot("greedy", seed=0)).winners for seed in range(10))


def village(roles):
    return Match(
        "werewolf", VILLAGE, position={f"{name}.role": [role] for name, role in zip(VILLAGE, roles, strict=True)}
    )


def test_a_villager_cannot_tell_who_is_awake_at_night():
    nights = []
    for roles in (ROLES, ["Seer", "Wolf", "Wolf", *ROLES[3:]]):
        match = village(roles)
        seen = []
        for name in VILLAGE:
            seen.append((match.to_move, match.view("Gus"), match.question("Gus")))
            match.play(f"{name}: point {'Eve' if name == 'Dan' else 'Dan'}")
        choices = [create_bot("greedy", seed=seed).choose(Seat(match, "Gus")) for seed in range(3)]
        nights.append((seen, [line.text for line in match.log("Gus")], choices))
    assert nights[0] == nights[1]


def test_only_the_seer_learns_what_she_sees():
    match = village(ROLES)
    for name in VILLAGE:
        match.play(f"{name}: point {'Ann' if name in ('Cat', 'Dan') else 'Dan'}")

    def roles_of_ann(viewer):
        return {match.sample(viewer, seed).facts()["Ann"]["role"][0] for seed in range(30)}

    assert roles_of_ann("Cat") == {"Wolf"}
    assert roles_of_ann("Gus") == {"Wolf", "Seer", "Villager"}


def test_the_wolves_know_each_other():
    match = Match("werewolf", VILLAGE)
    wolves = [name for name in VILLAGE if match.facts()[name]["role"] == ["Wolf"]]
    assert all(match.sample(wolves[0], seed).facts()[wolves[1]]["role"] == ["Wolf"] for seed in range(10))


@pytest.mark.parametrize("position", [None, {"Ann.coins": 0}], ids=["dealt", "from a position"])
def test_deckbuilder_samples_fit_what_each_has_bought_scrapped_and_discarded(position):
    match = Match("deckbuilder", seed=1, position=position)
    random = Random(1)
    owned = {name: Counter(Rowboat=6, Jetty=2) for name in match.players}
    differs = False
    while not match.over:
        moves = match.moves()
        match.play(random.choice([move for move in moves if not move.endswith(" end")] or moves))
        for line in match.log(since=match.played):
            if change := re.match(r"(\w+):? (buy|scraps a) (\w+)", line.text):
                owned[change[1]][change[3]] += 1 if change[2] == "buy" else -1
        if match.over:
            break
        truth = match.facts()
        facts = match.sample("Ann", match.played).facts()
        assert facts["Ann"]["hand"] == truth["Ann"]["hand"]
        for name, cards in owned.items():
            assert facts[name]["discards"] == truth[name]["discards"]
            held = [card for zone in ("deck", "hand", "played", "discards") for card in facts[name][zone]]
            assert Counter(held) == cards
        differs = differs or facts["Bob"]["hand"] != truth["Bob"]["hand"]
    assert differs


def test_an_expansion_follows_a_copy_of_its_game(playmat):
    playmat("new", "harbour", "--from", "deckbuilder")
    shutil.copytree(PROJECTS["smugglers"], "extra")
    for file in [Path("extra/smugglers.py"), *Path("extra/tests").iterdir()]:
        file.write_text(file.read_text("utf-8").replace("deckbuilder", "harbour"), "utf-8")
    assert "1 passed, 0 failed" in playmat("check", "extra/tests", "--plugin=harbour", "--plugin=extra").stdout


def test_what_the_players_of_cheat_know_goes_on_alike_after_a_save():
    script = Path(__file__).with_name("cheat-after-many-calls.toml")
    check_match(open_game(script).match)
