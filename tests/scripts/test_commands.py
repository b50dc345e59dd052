import pytest

PASSES, FAILS, UNUSABLE = "expect.actions = 2", "expect.actions = 1", "expect.actoins = 2"


@pytest.mark.parametrize(
    ("steps", "status"), [([PASSES], 0), ([PASSES, FAILS], 1), ([UNUSABLE, FAILS], 2), ([FAILS, UNUSABLE, PASSES], 2)]
)
def test_check_exits_with_the_worst_status(playmat, archery, steps, status):
    paths = [archery(step, name=f"{number}.toml") for number, step in enumerate(steps)]
    assert playmat("check", *paths).exit_code == playmat("check", *paths, "--json").exit_code == status


def test_check_walks_folders_and_skips_what_is_no_script(playmat, archery, write, tmp_path):
    good, bad = archery(PASSES, name="a/deep/good.TOML"), archery(FAILS, name="bad.toml")
    write('[project]\nname = "x"', "pyproject.toml")
    write("not TOML", "notes.txt")
    write("not TOML", ".venv/broken.toml")
    error = f"{bad}: step 1 (line 9): expect: actions: expected 1, actual 2"
    assert playmat("check", tmp_path, good, "--json").json == {
        "passed": 1,
        "failed": 1,
        "skipped": 1,
        "files": [
            {"path": str(bad), "ok": False, "errors": [error], "warnings": []},
            {"path": str(good), "ok": True, "errors": [], "warnings": []},
        ],
    }
    assert playmat("check", tmp_path).stdout == f"FAILED {error}\n1 passed, 1 failed, 1 skipped\n"


@pytest.mark.parametrize(
    ("content", "target", "cause"),
    [
        ("[project]", "", "no scripts in this folder"),
        ("[project]", "script.toml", "This is not a script"),
        ("[project]", "missing.toml", "no such file"),
        ('gmae = "innovation"\nseed = 1', "", "Did you mean 'game'?"),
        ("[[step", "", "not valid TOML"),
    ],
)
def test_nothing_to_check_is_no_pass(playmat, write, tmp_path, content, target, cause):
    write(content)
    result = playmat("check", tmp_path / target, "--json")
    assert (result.exit_code, result.json["passed"]) == (2, 0)
    assert cause in result.json["files"][0]["errors"][0]


def test_run_tells_the_whole_story_hidden_cards_too(playmat, archery):
    result = playmat("run", archery('illegal = "achieve 1"\nplay = ["dogma Archery", "currency"]\nexpect.actions = 1'))
    rest = result.stdout
    for told in ("Ann cannot achieve 1", "Ann: dogma Archery", "Ann 2, Bob 0", "Oars", "Bob: Currency", "Ann to move"):
        rest = rest[rest.index(told) :]
    assert result.exit_code == 0


@pytest.mark.parametrize(("step", "status"), [(PASSES, 0), (FAILS, 1), ('play = "Bob: draw"', 1), (UNUSABLE, 2)])
def test_run_has_the_status_of_check(playmat, archery, step, status):
    told, result = playmat("run", path := archery(step)), playmat("run", path, "--json")
    assert told.exit_code == result.exit_code == status
    assert result.json["ok"] is (status == 0) and ("step 1" in told.stderr) is (status != 0)
    assert result.json["facts"].get("actions") == (None if status == 2 else 2)


def test_moves_lists_where_the_file_ends_even_if_a_check_fails(playmat, archery):
    path = archery(FAILS, 'play = "dogma Archery"')
    assert playmat("moves", path, "--json").json == {"moves": ["Bob: Calendar", "Bob: Currency"]}
    assert playmat("moves", path).stdout == "Bob: Calendar\nBob: Currency\n"


def test_outcomes_follow_the_move_given(playmat, archery):
    ends = playmat("outcomes", path := archery(), "Ann: dogma Archery", "--json").json["outcomes"]
    assert [(end["answers"], end["facts"]["Ann"]["hand"]) for end in ends] == [
        (["Bob: Calendar"], ["Calendar"]),
        (["Bob: Currency"], ["Currency"]),
    ]
    shared, _, second = playmat("outcomes", path, "dogma", "Archery").stdout.split("\n\n")
    assert "2 outcomes" in shared and "actions = 1" in shared and "Ann.score" not in shared
    assert second.startswith('2. Bob: Currency\n    Ann.hand = ["Currency"]')


@pytest.mark.parametrize(
    ("command", "step", "move", "status"),
    [
        ("moves", 'play = "Bob: draw"', [], 1),
        ("moves", UNUSABLE, [], 2),
        ("outcomes", "", ["Bob: draw"], 1),
        ("outcomes", "", ["drwa"], 2),
    ],
)
def test_an_error_leaves_one_json_value_on_standard_output(playmat, archery, command, step, move, status):
    result = playmat(command, archery(step), *move, "--json")
    assert result.exit_code == status
    assert list(result.json) == ["errors"] and result.json["errors"][0] in result.stderr


@pytest.mark.parametrize("command", ["check", "run", "moves", "outcomes"])
@pytest.mark.parametrize(("content", "cause"), [("[buliding.101]\nvp = 8", "'building'"), ("", "empty")])
def test_a_fault_in_the_components_names_their_file(playmat, write, command, content, cause):
    result = playmat(command, write('game = "anachrony"'), "--components", write(content, "box.toml"))
    assert result.exit_code == 2 and "box.toml" in result.output and cause in result.output
