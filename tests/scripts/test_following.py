"""Following a script, and what its last action changes, from Python."""

from playmat.scripts import Changes, Listener, check_file, format_facts, open_game

DOGMA = 'play = ["dogma archery"]'


def test_a_listener_is_told_each_move_in_full_with_the_question_that_it_answers(archery):
    heard = []

    class Ear(Listener):
        def played(self, match, moves):
            heard.extend(moves)

    asked = open_game(archery(DOGMA)).match.question("Bob").prompt
    assert check_file(archery(DOGMA, 'play = ["calendar"]'), listener=Ear()).ok
    assert [(each.move, each.prompt) for each in heard] == [("Ann: dogma Archery", ""), ("Bob: Calendar", asked)]


def test_changes_part_what_all_outcomes_share_from_what_varies(archery):
    match = open_game(archery(DOGMA)).match
    changes = Changes(match.at(0), match)
    assert len(changes) == 2
    assert changes.shared["actions"] == 1
    assert [outcome.facts["Ann"] for outcome in changes] == [{"hand": ["Calendar"]}, {"hand": ["Currency"]}]
    assert all("actions" not in outcome.facts for outcome in changes)


def test_facts_are_written_as_a_script_takes_them():
    facts = {"over": False, "Mary Ann": {"board": {"red": ["Oars"]}}}
    assert format_facts(facts) == ["over = false", '"Mary Ann".board.red = ["Oars"]']
