"""What must hold in any solo game."""

import pytest

from playmat.testing import verify

HARD_CHRONOBOT = {"skip_reboot": True, "no_leader": True, "extra_turn": True, "min_actions": 6, "tight_council": True}
HARD_CHRONOSSUS = {
    "b_tiles": ["C01", "C02", "C03", "C09", "C10", "C11"],
    "extra_energy": 3,
    "failed_vp": 2,
    "upgrade_side": "B",
    **dict.fromkeys(["swap_tiles", "extra_exosuit", "energy_vp", "new_shapes", "fixed_paradox"], True),
    **dict.fromkeys(["upgrade_tokens_score", "late_guardian_vp", "starting_guardian"], True),
}


@pytest.mark.parametrize(
    ("modules", "options"),
    [
        (["chronobot"], HARD_CHRONOBOT),
        (["chronossus"], {"shuffle_tiles": True}),
        (["chronossus", "pioneers", "guardians"], HARD_CHRONOSSUS),
    ],
    ids=["chronobot", "chronossus", "everything"],
)
def test_whole_games(modules, options):
    assert verify("anachrony", 2, modules=modules, options=options, games=1, skip=["processes"]).games == 1
