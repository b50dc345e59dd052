"""The module's rules and components, for looking up."""

import tomllib
from collections import Counter
from collections.abc import Iterator
from importlib.resources import files

from playmat import Topic
from playmat.rulebook import purposes
from playmat_anachrony import describe

from .._actions.adventure import signed
from .._box.box import Box
from .._model.boards import UpgradeBoard, worker_needed
from .._model.state import AdventureCard

_HOW_TO_PLAY = Topic(
    "how to play pioneers",
    "How to play Pioneers of New Earth",
    "Goal: the most VP, as in Anachrony. Adventures are a new way to rewards, at a risk.\n"
    "Send a Worker in an Exosuit on an Adventure, pay Water for the 5+ or the 10+ deck, draw a card and roll the "
    "die. If your Power, your Power slot and the die reach the card's number, you gain its Success and keep it. "
    "If not, you suffer its Failure. The first adventurers of an Era get the best slots.\n"
    "Prepare on your Upgrade board. Power Upgrade turns a Resource into Power for good. Sensor Upgrade turns a "
    "Breakthrough into one more card to pick from.\n"
    "The game ends as usual. The End-game card Most Successful Adventures may be among the five.",
    kind="guide",
    aliases=("How to play", "Pioneers of New Earth", "Pionýři Nové Země"),
)
_PURPOSES = purposes(
    prompts={
        "Pick the card to attempt": "You succeed if your Power and the die together reach the card's Power.",
        "Move a Breakthrough onto": "It is spent for good, and each of your Adventures draws one more card.",
        "Pick a deck": "The 10+ deck has richer rewards and needs more Power. If you fall short, you suffer a Failure.",
        "Put the other cards": "They are not attempted, and will be the last of the deck to come up again.",
        "Put a cube": "The Resource is spent, and adds to your Power in every Adventure from now on.",
        "Take the benefit": "The benefit lasts for the rest of the game. You keep the card either way.",
    }
)
_STAND_INS = {
    "slots.resource": "the slots' Resources are stand-ins, not the printed ones",
    "slots.count": "the number of slots is inferred",
    "slots.power": "which Path has these slot values is inferred",
    "sensor.water_cost": "the cost of Sensor Upgrade is a stand-in, weakly inferred",
}


def stand_in_notice(box: Box) -> str:
    """What a new game says of the figures that are not the printed ones, if any are left."""
    paths = [board.path.title() for board in box.boards.values() if board.stand_ins]
    if not paths:
        return ""
    which = "" if len(paths) == len(box.boards) else f" ({', '.join(paths)})"
    return f"Some figures of the Upgrade boards{which} are stand-ins, not the printed ones. Use --components for yours"


def topics(box: Box) -> Iterator[Topic]:
    yield _HOW_TO_PLAY
    yield from map(_card_topic, box.cards)
    yield from map(_board_topic, box.boards.values())
    yield from _action_topics(box)
    rulebook = tomllib.loads(files("playmat_pioneers").joinpath("rules.toml").read_text("utf-8"))
    for rule in rulebook["rule"]:
        rule["rulings"] = tuple(rule.get("rulings", ()))
        yield Topic(**rule)
    yield from _PURPOSES


def _card_topic(card: AdventureCard) -> Topic:
    text = (
        f"{card.deck} deck, required Power {card.power}.\nSuccess: {card.success_text}.\nFailure: {card.failure_text}."
    )
    return Topic(card.name, card.name, text, kind="adventure card", aliases=card.aliases)


def _board_topic(board: UpgradeBoard) -> Topic:
    slots = ", ".join(f"{describe({slot.resource: 1})} for +{slot.power}" for slot in board.slots)
    upgrade = "a Free Action" if board.upgrade_is_free else worker_needed(board.upgrade_worker)
    price = f", and {describe(board.upgrade_cost)} besides the cube" if board.upgrade_cost else ""
    lines = [
        f"Base Power {board.base_power}. Slots: {slots}.",
        f"Power Upgrade: {upgrade}{price}.",
        f"Sensor Upgrade: {worker_needed(board.sensor_worker)}, paying {describe(board.sensor_cost)}. "
        f"It gives {board.sensor_reward}.",
    ]
    doubts = "; ".join(_STAND_INS[field] for field in board.stand_ins)
    assumed = ""
    if doubts:
        assumed = f"No picture of the board was available: {doubts}. --components sets the printed figures."
    title = f"Upgrade board of {board.path.title()}"
    return Topic(board.ref, title, "\n".join(lines), kind="upgrade board", assumed=assumed)


def _action_topics(box: Box) -> Iterator[Topic]:
    slots = ", ".join(map(signed, box.slot_modifiers))
    decks = " or ".join(f"{deck} ({describe(cost)})" for deck, cost in box.deck_costs.items())
    text = (
        f"A Hex pool for any Worker in an Exosuit. Take the topmost free Power slot ({slots}; "
        f"{signed(box.no_slot_modifier)} with none free) and pay for a deck: {decks}. Draw 1 card and 1 for each "
        "sensor, pick one and roll the die. If your Power, the slot and the die reach the card's Power, resolve its "
        "Success and keep it; otherwise resolve its Failure (PIO-ADV-1 to PIO-ADV-15)."
    )
    yield Topic("adventure", "Adventure", text, kind="action", aliases=("výprava", "Power slots"))
    text = f"It holds the Adventure space, the Power slots ({slots}) and the two decks: {decks}."
    yield Topic("adventure board", "Adventure board", text, kind="component", aliases=("deska výprav",))
    text = (
        "Each Path has its own. It has five slots for Resources, which Power Upgrade fills, and room for a "
        "Breakthrough of each shape, which Sensor Upgrade puts there."
    )
    aliases = ("Exosuit Upgrade board", "deska vylepšeného exoskeletu")
    yield Topic("upgrade board", "Upgrade board", text, kind="component", aliases=aliases)
    text = "Put a Resource on an empty slot of your Upgrade board, for more Power for good (PIO-UPG-1 to PIO-UPG-6)."
    yield Topic("power upgrade", "Power Upgrade", text, kind="action", aliases=("zvýšení odolnosti",))
    text = (
        "Move a Breakthrough of a new shape onto your Upgrade board. Each there adds a card to every Adventure's "
        "draw (PIO-SEN-1 to PIO-SEN-8)."
    )
    yield Topic("sensor upgrade", "Sensor Upgrade", text, kind="action", aliases=("vylepšení senzorů",))
    text = "Your Upgrade board's base Power, filled slots and sensor bonus, and your cards' bonuses (PIO-POW-1)."
    yield Topic("standing power", "Standing Power", text, kind="keyword", aliases=("Power", "odolnost"))
    text = f"Faces: {', '.join(map(str, box.faces))}."
    yield Topic("adventure die", "Adventure die", text, kind="component", aliases=("kostka výprav",))
    lines = []
    for deck, cards in box.decks.items():
        counts = Counter(card.power for card in cards)
        spread = ", ".join(f"{counts[power]} of Power {power}" for power in sorted(counts))
        lines.append(f"{deck} deck: {spread}.")
    yield Topic("reference card", "Reference card", "\n".join(lines), kind="component")
