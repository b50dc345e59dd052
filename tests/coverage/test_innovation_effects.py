"""Every effect of every card, in both editions, has a script that fails without it."""

import tomllib
from contextlib import contextmanager
from pathlib import Path

import pytest
import tomli_w

from playmat import Rules
from playmat.scripts import check_file

SCRIPTS = Path(__file__).parents[1] / "rules" / "innovation" / "cards"
EDITIONS = ("third", "first")


@pytest.fixture(scope="module", params=EDITIONS)
def edition(request):
    return request.param


@pytest.fixture(scope="module")
def scripts(edition, tmp_path_factory):
    """Each card's scripts, set to the edition. One that names no edition stands for both."""
    folder, by_card = tmp_path_factory.mktemp(edition), {}
    for path in sorted(SCRIPTS.rglob("*.toml")):
        script = tomllib.loads(path.read_text("utf-8"))
        if script.setdefault("options", {}).setdefault("edition", edition) == edition:
            (copy := folder / path.name).write_text(tomli_w.dumps(script), "utf-8")
            card = script["title"].partition(":")[0].removesuffix(f", {edition} edition")
            by_card.setdefault(card, []).append(copy)
    return by_card


@contextmanager
def switched_off(effect):
    run = effect.run
    object.__setattr__(effect, "run", lambda *players: None)
    try:
        yield
    finally:
        object.__setattr__(effect, "run", run)


def test_the_cards_scripts_pass_in_this_edition(scripts):
    assert [error for paths in scripts.values() for path in paths for error in check_file(path).errors] == []


def test_switching_off_any_effect_breaks_a_script(scripts, edition):
    cards = Rules.load("innovation", options={"edition": edition}).components
    assert sorted(scripts) == sorted(cards)
    unmissed = []
    for name, card in cards.items():
        for number, effect in enumerate(card.effects, 1):
            with switched_off(effect):
                if all(check_file(path).ok for path in scripts[name]):
                    unmissed.append(f"{name}, effect {number}")
    assert unmissed == []
