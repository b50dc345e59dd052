"""The game in a few words, for those who are new to it."""

from typing import NamedTuple

from playmat import Topic
from playmat.rulebook import purposes

HOW_TO_PLAY = Topic(
    "how to play",
    "How to play",
    "Goal: the most victory points (VP). They come from buildings, Superprojects, Time Travel, Morale, "
    "Breakthroughs, Evacuation and the five End-game cards.\n"
    "Each round is an Era of six phases:\n"
    "1. Preparation: new buildings, Workers and Resources come on offer.\n"
    "2. Paradox: whoever owes the most to a past Era risks an Anomaly (-3 VP).\n"
    "3. Power-up: ready Exosuits. A Worker needs one to go to the Main board.\n"
    "4. Warp: borrow up to two things from your future. Repay them later through a Power Plant, for VP. "
    "Each Warp tile never repaid costs 2 VP.\n"
    "5. Action rounds: take turns placing one Worker, until all have passed. Construct, Recruit, Research and "
    "Mine on the Main board, or use your own buildings, which need no Exosuit.\n"
    "6. Clean-up: Workers come home, most of them Tired. Supply wakes them.\n"
    "The Impact strikes after Era 4. From then on you can evacuate for many VP, and each Capital space can be "
    "used only once more.\n"
    "End: after the Era in which the last Capital space goes, or after Era 7.",
    kind="guide",
    aliases=("goal", "aim", "win", "winner", "play", "game end", "end of the game", "overview"),
)

PURPOSES = purposes(
    phases={
        "setup": "Your Path sets your starting goods and how you can evacuate. Its Leader gives you an ability.",
        "draft": "The cards kept are scored at the end of the game: each gives 3 VP to whoever leads in it.",
        "preparation": "The next Superproject is revealed, and new buildings, Workers and Resources come on offer.",
        "paradox": "Whoever has the most Warp tiles on a past Era rolls for Paradoxes. Three bring an Anomaly.",
        "power_up": "An Exosuit carries one Worker to the Main board, once. Power up one for each action that you "
        "want there in this Era: slots left empty give Water, and unused Exosuits are not kept.",
        "warp": "A Warp is a loan from your future: you gain it now, and must repay it in a later Era through a "
        "Power Plant, which earns VP. Until then it may cause Paradoxes, and it costs 2 VP if never repaid.",
        "actions": "Place one Active Worker a turn: on the Main board in a powered Exosuit, or on your own board "
        "without one. Free Actions come first. Passing ends your Era.",
        "clean_up": "Workers come home, Tired unless Motivated, and Exosuits lose their power.",
    },
    prompts={
        "Recruit whom": "The new Worker is Active at once, and its type brings a bonus.",
        "Set a Research die": "Set one die and roll the other. The Breakthrough scores, or pays for a Superproject.",
        "Name the icon": "The icon matters only for paying for a Superproject.",
        "Reroll which die": "No such Breakthrough is left, so one die is rolled again.",
        "Exchange": "You give one side of the exchange and get the other.",
        "Build": "What you build scores its VP at the end, and is yours alone to use from now on.",
        "Pay": "What you pay goes back to the supply.",
        "Repay": "Give back what the Warp tile shows. In a Time Travel that earns a step on the track, worth VP.",
        "Take back": "The Warp tile comes back unpaid. It can cause no more Paradoxes, but earns no Time Travel step.",
        "Set Focus": "You can repay one of your Warp tiles on that Era, and build its Superproject.",
        "Pay how many T/U/G": "The more you pay, the further back you travel, and the more VP you gain.",
        "Place where": "This placement is an extra one, and the space's usual cost and Worker rules apply.",
        "Cover which building": "No spot is empty, so a building is out of use until you remove the Anomaly.",
        "Remove which Anomaly": "Each Anomaly blocks a spot, and costs 3 VP at the end.",
        "Discard how many Paradoxes": "Paradoxes score nothing, but at your limit they become an Anomaly.",
        "Copy which action": "You take that tile's action as if it were your own.",
        "Gain Water, or pay it": "This action works in either of two ways.",
        "Take which Resource": "Resources pay for buildings and Superprojects. The space gives one more of its own.",
        "Take which action": "You take the action without using one of its own spaces.",
        "Take which Recruit bonus": "A Genius brings the bonus of any one other type of Worker.",
        "Take": "A reward. T/U/G is titanium, uranium or gold, each picked on its own.",
        "Gain": "A reward of the action or card that you are resolving.",
        "Give up": "The loss cannot be avoided, but you pick what goes back to the supply.",
        "Give up a building instead": "You would lose the building, but be spared the Anomaly and its -3 VP.",
        "Put": "It takes up building spots of that row, which then has less room for its own buildings.",
        "Put the Anomaly": "It blocks a spot of that row, and costs 3 VP at the end unless a Worker removes it.",
        "Buy how many Energy Cores": "Your board trades Water for Energy Cores, which pay for Exosuit slots.",
        "Buy a": "An offer of your Leader's, which takes no Worker. You may decline it.",
        "Pay which Breakthrough": "A Breakthrough that is spent no longer scores.",
        "Power up which kind": "The piece that you pick can go to the Main board in this Era.",
    },
)


class Thing(NamedTuple):
    """Something that many rules speak of and none describes."""

    id: str
    title: str
    text: str
    rules: str = ""


THINGS = (
    Thing("scientist", "Scientist", "The Worker for Research. It also gains 1 more Water at Purify Water.", "WORKER-1"),
    Thing(
        "engineer",
        "Engineer",
        "A Worker that pays 1 titanium less to Construct, and comes back from the Mine still Active.",
        "WORKER-1 WORKER-5",
    ),
    Thing(
        "administrator",
        "Administrator",
        "A Worker that can Recruit any type, exchanges twice with the Nomads, and comes back from Supply still "
        "Active. It cannot Construct.",
        "WORKER-1 WORKER-5",
    ),
    Thing("genius", "Genius", "A Worker that is placed as any type.", "WORKER-2 WORKER-3"),
    Thing(
        "timeline",
        "Timeline",
        "The row of Eras. Each has a Superproject, and holds the Warp tiles borrowed in it until they are repaid.",
        "GEN-10 WARP-1 TIME-4",
    ),
    Thing("energy core", "Energy Core", "It pays to power up Exosuits beyond the free slots.", "POWER-2 GEN-1"),
    Thing("power plant", "Power Plant", "A building for Time Travel, by which Warp tiles are repaid.", "TIME-1 TIME-4"),
    Thing("factory", "Factory", "A building that mostly makes or converts Resources and Energy Cores.", "GEN-6"),
    Thing("life support", "Life Support", "A building that mostly gives Water.", "GEN-6"),
    Thing("lab", "Lab", "A building with a special action or a lasting ability.", "GEN-6"),
)

# The Czech words, by the id of the topic.
CZECH_NAMES = {
    "scientist": "vědec",
    "engineer": "technik",
    "administrator": "správce",
    "genius": "génius",
    "timeline": "časová osa",
    "energy core": "energetický článek",
    "power plant": "elektrárna",
    "factory": "továrna",
    "life support": "podpora života",
    "lab": "laboratoř",
    "harmony": "Cesta harmonie",
    "dominance": "Cesta nadvlády",
    "progress": "Cesta pokroku",
    "salvation": "Cesta vykoupení",
    "uranium_cores": "Uranové články",
}
