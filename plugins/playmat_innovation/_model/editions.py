"""How the editions differ, apart from their cards."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from .cards import ALL_AGES, ALL_ICONS, ICONS
from .specials import FOURTH_SPECIALS, SPECIALS, Special


@dataclass(frozen=True, slots=True)
class Edition:
    """The defaults are the third edition's."""

    name: str
    has_files: bool = False
    """Whether cards-NAME.toml and rules-NAME.toml give its differences."""
    ages: range = range(1, 11)
    achievement_ages: range = range(1, 10)
    icons: tuple[str, ...] = ICONS
    splays: tuple[str, ...] = ("none", "left", "right", "up")
    specials: tuple[Special, ...] = SPECIALS
    open_stacks: Literal["never", "optional", "always"] = "optional"
    """Whether opponents may look through a stack (INN-ED-3, INN4-INFO-1)."""
    teammate_is_another_player: bool = True
    """INN-ED-4"""
    revealing_is_a_change: bool = True
    """INN-SHARE-3, INN4-SHARE-1"""
    achievements_wait: bool = False
    """Special achievements and the win by achievements wait for the end of the action (INN4-SPECIAL-1, INN4-END-1)."""
    chains: bool = False
    """INN4-CHAIN-1"""
    parleys: bool = False
    """INN4-PARLEY-1"""
    junks: bool = False
    """Whether its cards junk things and put players out, so that there are facts for both."""
    citations: Mapping[str, str] = field(default_factory=dict)
    """The rules that messages cite in place of the third edition's."""

    def cite(self, rule: str) -> str:
        return self.citations.get(rule, rule)


THIRD = Edition("third")
FIRST = replace(THIRD, name="first", open_stacks="never", teammate_is_another_player=False)
FOURTH = Edition(
    "fourth",
    has_files=True,
    ages=ALL_AGES,
    achievement_ages=range(1, 11),
    icons=ALL_ICONS,
    splays=(*THIRD.splays, "aslant"),
    specials=FOURTH_SPECIALS,
    open_stacks="always",
    revealing_is_a_change=False,
    achievements_wait=True,
    chains=True,
    parleys=True,
    junks=True,
    citations={"INN-END-3": "INN4-END-3", "INN-SETUP-2": "INN4-SETUP-1"},
)
EDITIONS = {edition.name: edition for edition in (THIRD, FIRST, FOURTH)}
