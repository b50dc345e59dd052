"""The game in a few words, for those who are new to it."""

from typing import NamedTuple

from playmat import Topic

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

# From the Czech rulebook of Pioneers and Guardians, by the id of the topic.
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
