"""A stand-in story in Starturn's own words. The tracks take the place of story cards 8 to 10."""

from functools import partial

from ..content import Mode, StoryCard

_card = partial(StoryCard, stand_in=True)

STORY = (
    _card(
        1,
        "New Hulls",
        "The yards have spent a year learning what Shy Plutonium can do, and the first hulls built around it"
        " are ready. Fleet Command wants them flown hard by whoever will pay. Each of you is offered a few"
        " at a discount. Patrol ships now call at the shipyard, and the miners will trade ore for them.",
        unlocks_to=16,
        deals_ships=True,
    ),
    _card(
        2,
        "The Long Jump",
        "A test pilot left the Moon at breakfast and was back by noon with pictures of another sun. The"
        " drive works, though it rarely comes out quite where it was aimed. A new class of command ship can"
        " nudge a jump by a little: it lets you modify a die.",
        unlocks_to=32,
        deals_ships=True,
    ),
    _card(
        3,
        "Landfall",
        "The scouts have found a world with air, rain and long violet evenings. They have also found"
        " streets. Nobody has walked them for an age, but the roofs are sound, and settlers are already"
        " queueing. Six alien colonies are on offer, each with a reward of its own.",
        unlocks_to=38,
    ),
    _card(
        3,
        "Empty Rooms",
        "Every door in the old towns was shut from the outside. The survey notes this, calls it a custom,"
        " and goes on to praise the soil.",
    ),
    _card(
        4,
        "Borrowed Engines",
        "Under the towns lie machines that wake when the night sky glows. The engineers cannot explain"
        " them, but they can bolt them to a ship. Some need charging only once, and then never stop."
        " Six more sites are opened for settlement.",
        unlocks_to=60,
        deals_ships=True,
    ),
    _card(
        4,
        "A Cough",
        "Three harvest crews have stopped answering. A fourth reports, very calmly, that all is well and"
        " that everyone should come down and see the mushrooms.",
    ),
    _card(
        5,
        "Quarantine",
        "The spores came up with the supply runs, and now they are in your docks. Sector after sector will"
        " go dark. One of the alien machines burns the growth away, but only while the sky glows, so bolt"
        " it to your base, forecast the next glow, and keep your fleet flying until then.",
        Mode.SHROOM_DOOM,
    ),
    _card(
        6,
        "Clear Air",
        "It worked. The docks are clean, and the harvest crews are awake and asking what day it is. With"
        " nothing left to burn, the machines turn out to be good for a great deal else. Give up some income,"
        " and the engineers will fit yours with upgrades.",
        Mode.TERRA_PROXIMA,
        unlocks_to=84,
    ),
    _card(
        6,
        "Open Sky",
        "Nobody knows where the builders went, or whether they mean to come back. Until they do, there is"
        " a frontier to run and one admiral's chair to fill. This match decides who sits in it.",
        Mode.TERRA_PROXIMA,
    ),
)
