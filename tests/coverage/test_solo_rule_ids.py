"""Every rule of the solo opponents is cited by a script or a test, and every rule cited exists."""

import re
import tomllib
from pathlib import Path

from playmat import Rules

TESTS = Path(__file__).parents[1]
RULE_ID = re.compile(r"\b(?:BOT|SUS)-[A-Z]+-[0-9]+\b")


def test_the_rules_cited_are_the_rules_that_exist():
    known = {topic.id for topic in Rules.load("anachrony", ["chronossus"]).topics if RULE_ID.fullmatch(topic.id)}
    cited = set()
    for path in TESTS.glob("rules/solo/**/*.toml"):
        cited.update(filter(RULE_ID.fullmatch, tomllib.loads(path.read_text("utf-8"))["rules"]))
    for path in TESTS.glob("solo/*.py"):
        cited.update(RULE_ID.findall(path.read_text("utf-8")))
    assert known
    assert cited == known
