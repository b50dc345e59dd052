"""Every effect of every card, in each edition and in Echoes, has a script that fails without it."""

import tomllib
from contextlib import contextmanager
from pathlib import Path

import pytest
import tomli_w

from playmat import Rules
from playmat.scripts import check_file

RULES = Path(__file__).parents[1] / "rules"
SCRIPTS = RULES / "innovation" / "cards"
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


def scripts_by_card(folder):
    by_card = {}
    for path in sorted((RULES / folder / "cards").rglob("*.toml")):
        card = tomllib.loads(path.read_text("utf-8"))["title"].partition(":")[0]
        by_card.setdefault(card, []).append(path)
    return by_card


def new_effects(card):
    """Those that do not run the code of the third edition's card, which has its own scripts."""
    before = Rules.load("innovation").components.get(card.name)
    old_code = [effect.run for effect in before.effects] if before else []
    effects = [getattr(card, "echo", None), *card.effects]
    return [effect for effect in effects if effect and effect.run not in old_code]


@pytest.mark.parametrize(
    ("folder", "modules", "options"), [("innovation-fourth", [], {"edition": "fourth"}), ("echoes", ["echoes"], {})]
)
def test_switching_off_any_new_effect_breaks_a_script(folder, modules, options):
    by_card = scripts_by_card(folder)
    cards = Rules.load("innovation", modules, options).components.values()
    effects = [(card.name, effect) for card in cards for effect in new_effects(card)]
    assert len(effects) > 50
    unmissed = []
    for name, effect in effects:
        with switched_off(effect):
            if all(check_file(path).ok for path in by_card.get(name, [])):
                unmissed.append(f"{name}: {effect.text}")
    assert unmissed == []
