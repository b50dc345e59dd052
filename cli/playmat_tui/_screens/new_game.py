"""The form for a new game, made from what its plugins declare."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from os.path import expanduser
from typing import Any

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Button, Checkbox, Input, Label, Select, Static

from playmat import Game, Module, Option, PlaymatError, Rules, SetupError
from playmat.bots import DEFAULT_BOT, Bot
from playmat.scripts import read_components
from playmat.session import Session, default_names
from playmat.text import quote
from playmat_draw.spans import clean

_PERSON = ""
_LEVELS = ("easy", "normal", "hard")
_MOST_SEATS = 20
_MOST_SEED_DIGITS = 300


def _text(text: object, classes: str = "") -> Static:
    return Static(Content(clean(str(text))), classes=classes)


def _summary(plugin: type) -> str:
    return " ".join((plugin.__doc__ or "").strip().split("\n\n")[0].split())


def _levels_first(bot: type[Bot]) -> int:
    return _LEVELS.index(bot.name) if bot.name in _LEVELS else len(_LEVELS)


def _select(choices: Iterable[tuple[object, Any]], value: object, classes: str = "") -> Select[Any]:
    options = [(Content(clean(str(label))), choice) for label, choice in choices]
    return Select(options, value=value, allow_blank=False, compact=True, classes=classes)


def _row(label: str, *controls: Widget) -> Horizontal:
    return Horizontal(Label(Content(clean(label))), *controls, classes="row")


class Tick(Checkbox):
    """A checkbox that shows its state by a mark, and not by colour alone."""

    def __init__(self, label: str, value: bool = False) -> None:
        super().__init__(Content(clean(label)), value, compact=True)

    def render(self) -> Content:
        return Content.assemble("[x] " if self.value else "[ ] ", self.label or ("yes" if self.value else "no"))


def _control(option: Option) -> Tick | Select[Any] | Input:
    default = option.default
    if isinstance(default, bool):
        return Tick("", default)
    if isinstance(default, tuple):
        return Input(", ".join(default), placeholder=", ".join(map(str, option.choices)), compact=True)
    if option.choices:
        choices = option.choices if default in option.choices else [default, *option.choices]
        return _select(((choice, choice) for choice in choices), default)
    return Input(str(default), compact=True)


class NewGame(Vertical):
    """Posts `Begun` once its settings have made a game; what is wrong with them is shown beside the button."""

    BINDINGS = [("down", "app.focus_next"), ("up", "app.focus_previous")]

    @dataclass
    class Begun(Message):
        session: Session
        hosted: bool

    def __init__(self, game: type[Game[Any]], modules: Sequence[type[Module]], bots: Sequence[type[Bot]]) -> None:
        super().__init__()
        self.game = game
        counts = (game.seats if isinstance(game.seats, range) else [game.seats])[:_MOST_SEATS]
        self._game_counts = list(counts)
        self._counts = self._game_counts
        self._automata: list[str] = []
        self.count = _select(((count, count) for count in counts), counts[0])
        self.count.disabled = len(counts) == 1
        self._bots = {bot.name: bot for bot in sorted(bots, key=_levels_first)}
        kinds = [("person", _PERSON), *((f"bot: {name}", name) for name in self._bots)]
        opponent = DEFAULT_BOT if DEFAULT_BOT in self._bots else next(iter(self._bots), _PERSON)
        self.seats = [
            (Input(name, compact=True), _select(kinds, opponent if seat else _PERSON, "kind"))
            for seat, name in enumerate(default_names(counts[-1]))
        ]
        self._seat_rows = [_row(f"Seat {number}", *seat) for number, seat in enumerate(self.seats, 1)]
        self._about_bots = _text("", "help option")
        self.modules = {m: Tick(m.title or m.name.title()) for m in modules if m.extends == game.name}
        self.options = {
            (plugin, key): _control(option)
            for plugin in (game, *self.modules)
            for key, option in plugin.options.items()
        }
        self._option_rows: list[tuple[type, Widget]] = []
        self.seed = Input(placeholder="a fresh deal", compact=True)
        self.components = Input(placeholder="a file of corrected figures", compact=True)
        self.complaint = _text("", "complaint")

    def compose(self) -> ComposeResult:
        with VerticalScroll(can_focus=False):
            if summary := _summary(self.game):
                yield _text(summary, "help")
            yield _text("Seats", "heading")
            yield _row("Players", self.count)
            yield from self._seat_rows
            yield self._about_bots
            if self.modules:
                yield _text("Modules", "heading")
                yield from self.modules.values()
            yield _text("Options", "heading")
            for (plugin, key), control in self.options.items():
                about = [_text(text, "help option") for text in [plugin.options[key].help] if text]
                row = Vertical(_row(key.replace("_", " ").capitalize(), control), *about, classes="rows")
                self._option_rows.append((plugin, row))
                yield row
            yield _row("Seed", self.seed)
            yield _row("Components", self.components)
        yield self.complaint
        yield Horizontal(
            Button("Start the game", "primary", id="begin", compact=True),
            Button("Host it for friends", id="host", compact=True),
            classes="buttons",
        )

    def on_mount(self) -> None:
        self._show_what_applies()

    def _is_in(self, plugin: type) -> bool:
        return plugin not in self.modules or self.modules[plugin].value

    @on(Select.Changed)
    @on(Checkbox.Changed)
    def _show_what_applies(self) -> None:
        self._count_seats()
        for seat, row in enumerate(self._seat_rows):
            row.display = seat < (self.count.selection or 0)
        for plugin, option_row in self._option_rows:
            option_row.display = self._is_in(plugin)
        self._describe_bots()
        self.complaint.display = False

    def _describe_bots(self) -> None:
        chosen = dict.fromkeys(kind.selection for _, kind in self.seats[: self.count.selection])
        lines = [clean(f"{name}: {_summary(self._bots[name])}") for name in chosen if name]
        self._about_bots.update(Content("\n".join(lines)))
        self._about_bots.display = bool(lines)

    def _count_seats(self) -> None:
        """A module may bring seats that the rules play, and so leave fewer to fill."""
        counts = self._game_counts
        self._automata = []
        modules = [module for module in self.modules if self._is_in(module)]
        with suppress(PlaymatError):  # told when the game is started
            rules = Rules.load(self.game, modules, self._changed_options())
            if rules.automata:
                counts = [size - len(rules.automata) for size in rules.seats[:_MOST_SEATS]]
                self._automata = [automaton.name for automaton in rules.automata]
        if counts != self._counts:
            self._counts = counts
            self.count.set_options((str(count), count) for count in counts)
            self.count.disabled = len(counts) == 1

    def _changed_options(self) -> dict[str, Any]:
        return {
            key: control.value
            for (plugin, key), control in self.options.items()
            if self._is_in(plugin) and control.value != plugin.options[key].default
        }

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.begin(hosted=event.button.id == "host")

    def on_input_submitted(self) -> None:
        self.begin()

    def begin(self, *, hosted: bool = False) -> None:
        seats = [(name.value.strip(), kind.selection) for name, kind in self.seats[: self.count.selection]]
        try:
            session = Session.start(
                self.game.name,
                [name for name, _ in seats] + self._automata,
                {name: bot for name, bot in seats if bot},
                seed=self._seed(),
                modules=[module.name for module in self.modules if self._is_in(module)],
                options=self._changed_options(),
                components=self._corrections(),
            )
        except PlaymatError as error:
            self.complaint.update(Content(clean(str(error))))
            self.complaint.display = True
        else:
            self.post_message(self.Begun(session, hosted))

    def _corrections(self) -> dict[str, Any] | None:
        # A file that is dragged into a terminal, or copied as a path, comes in quotes.
        typed = self.components.value.strip().strip("\"'")
        path = expanduser(typed)  # noqa: PTH111 (pathlib's raises an error for an unknown user)
        return read_components(path) if typed else None

    def _seed(self) -> int | None:
        typed = self.seed.value.strip()
        if typed and not (typed.removeprefix("-").isdecimal() and len(typed) <= _MOST_SEED_DIGITS):
            raise SetupError(f"A seed is a whole number of up to {_MOST_SEED_DIGITS} digits, not {quote(typed)}.")
        return int(typed) if typed else None
