"""The start screen."""

from importlib.metadata import EntryPoint

from playmat._ruleset import registry
from playmat.session import Session, autosaves
from playmat.text import join
from tui_driver import SMALL, in_event_loop, opened


@in_event_loop
async def test_a_strangers_game_is_set_up_by_mouse_with_its_module_option_and_seats():
    async with opened(size=SMALL) as person:
        await person.click("Bazaar")
        await person.click("[ ] Alms")
        await person.click("Ann")
        await person.press("end", "ctrl+u")
        await person.type("[/b] 王")
        await person.click("bot: search")
        await person.click("bot: random")
        await person.click((person.find("Rounds")[0] + 20, person.find("Rounds")[1]))
        await person.press("backspace")
        await person.type("5")
        await person.click("Start the game")
        session = person.app.session
        assert "[/b] 王 to decide" in person.text
    assert (session.match.players, session.bots) == (("[/b] 王", "Bob"), {"Bob": "random"})
    assert session.match.rules.options == {"rounds": 5}
    assert [module.name for module in session.match.rules.modules] == ["alms"]


@in_event_loop
async def test_a_game_is_set_up_by_keys_alone():
    async with opened(size=SMALL) as person:
        await person.press(*["down"] * person.listed.index("Bazaar"), "tab", "enter", "down", "enter", "tab", "tab")
        await person.press("tab", "tab", "enter", "home", "enter", "tab", "tab", "enter", "home", "enter", "ctrl+g")
        assert person.app.session.people == ["Ann", "Bob", "Cat"]


@in_event_loop
async def test_a_refused_setting_is_explained_and_the_form_keeps_what_was_typed():
    async with opened(size=SMALL) as person:
        await person.click("Bazaar")
        await person.click("Bob")
        await person.press("end", "ctrl+u")
        await person.type("ann")
        await person.press("enter")
        assert "two players cannot have one name" in person.words("#pane")
        assert "Seat 2 ann" in person.words("#pane")
    assert autosaves() == []


@in_event_loop
async def test_a_plugin_that_fails_to_load_is_named_with_the_cause():
    point = EntryPoint("ghost", "no_such_package:Ghost", "playmat.games")
    registry._registered.append(registry.Installed("game", "ghost", "ghost 1.0", point))
    async with opened() as person:
        await person.click("ghost")
        assert "No module named 'no_such_package'" in person.words("#pane")
        assert "Innovation" in person.listed


@in_event_loop
async def test_a_save_whose_plugin_is_gone_says_so_and_is_left_alone():
    path = Session.start("bazaar").path
    saved = path.read_bytes()
    registry._registered.clear()
    async with opened(size=SMALL) as person:
        await person.press("enter")
        assert "bazaar" in person.words("#body")
        assert "This game cannot be opened" in person.text
    assert path.read_bytes() == saved


@in_event_loop
async def test_a_save_shows_its_players_their_standing_and_whose_turn_it_is():
    session = Session.start("hearts", ["Ann", "Bob", "Cat", "Dan"], {"Dan": "easy"}, seed=1)
    to_move = join(session.match.to_move)
    async with opened() as person:
        assert "Ann, Bob, Cat, Dan" in person.words("#games")
        await person.until(lambda: f"{to_move} to move" in person.words("#pane"))
        assert "Dan (bot: easy) 0 points" in person.words("#pane")


@in_event_loop
async def test_a_bots_strength_is_chosen_and_explained():
    async with opened() as person:
        await person.click("Bazaar")
        await person.click("bot: search")
        await person.click("bot: easy")
        assert "easy: For learning a game" in person.words("#pane")
        await person.click("Start the game")
        assert person.app.session.bots == {"Bob": "easy"}


@in_event_loop
async def test_a_components_file_is_used_and_a_missing_one_is_named(tmp_path):
    box = tmp_path / "my box.toml"
    async with opened() as person:
        await person.click("Anachrony")
        await person.click("a file of corrected")
        await person.type(f"'{box}'")
        await person.press("enter")
        assert "box.toml" in person.words(".complaint")
        box.write_text("building.101.vp = 9")
        await person.press("enter")
        assert "vp = 9" in person.app.session.path.read_text("utf-8")
