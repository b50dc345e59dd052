"""Every rule is cited by a script or a test, or is listed in uncited/ with the reason why not."""

import re
import tomllib
from functools import cache
from pathlib import Path

import pytest

from playmat import Rules

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
RULE_ID = re.compile(r"\b(?:INN|INN4|ECH|ANA|PIO|GUA)-[A-Z]+-[0-9]+\b")
PLUGINS = {
    "innovation": ("INN-", "innovation", (), {}),
    "innovation-fourth": ("INN4-", "innovation", (), {"edition": "fourth"}),
    "echoes": ("ECH-", "innovation", ("echoes",), {}),
    "anachrony": ("ANA-", "anachrony", (), {}),
    "pioneers": ("PIO-", "anachrony", ("pioneers",), {}),
    "guardians": ("GUA-", "anachrony", ("guardians",), {}),
}


@cache
def citations():
    """Each id that is cited, with a file that cites it. Only a script's `rules` count, not its comments."""
    found = {}
    for path in (*ROOT.glob("tests/rules/**/*.toml"), *ROOT.glob("examples/**/*.toml")):
        found |= dict.fromkeys(tomllib.loads(path.read_text("utf-8")).get("rules", ()), path)
    for path in (path for plugin in (*PLUGINS, "modules") for path in ROOT.glob(f"tests/{plugin}/**/*.py")):
        found |= dict.fromkeys(RULE_ID.findall(path.read_text("utf-8")), path)
    return found


@pytest.fixture(params=PLUGINS)
def plugin(request):
    return request.param


@pytest.fixture
def known(plugin):
    prefix, game, modules, options = PLUGINS[plugin]
    ids = {topic.id for topic in Rules.load(game, modules, options).topics}
    return {rule for rule in ids if RULE_ID.fullmatch(rule) and rule.startswith(prefix)}


@pytest.fixture
def reasons(plugin):
    path = HERE / "uncited" / f"{plugin}.toml"
    return tomllib.loads(path.read_text("utf-8")) if path.exists() else {}


def test_every_rule_is_cited_or_has_a_reason(known, reasons):
    assert known
    assert sorted(known - set(citations()) - {rule for rule, reason in reasons.items() if reason}) == []


def test_every_cited_rule_exists(plugin, known):
    prefix = PLUGINS[plugin][0]
    assert {rule: path for rule, path in citations().items() if rule.startswith(prefix) and rule not in known} == {}


def test_reasons_are_given_only_for_rules_that_exist_and_are_not_cited(known, reasons):
    assert [rule for rule in reasons if rule not in known or rule in citations()] == []
