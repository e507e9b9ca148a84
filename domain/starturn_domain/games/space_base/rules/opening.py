"""Set-up (SB-1 to SB-8, SB-44, SB-45, SB-54, SB-77, SB-88 to SB-90, SB-100 to SB-102)."""

from starturn_domain.kernel import Seat

from .. import events as e
from ..cards.effects import Way
from ..cards.sides import Haul
from ..choices import Choice, Kind, Origin
from ..console import places
from ..content import LEVELS, CardKind, Mode
from ..state import Berth, Deck, Draft, Player, Sector, State, Supply, Work
from ..table import SHIP_SECTORS, Table, open_choices
from ..terms import Setup
from .drawing import draw_ships, refill_market, refill_mining_station, refill_shipyard
from .placing import printed_sectors, station

BERTHS = 6
ALIEN_COLONIES = 6
LIGHT_SPEED_SHIPS = {1: 4, 2: 2}
FEWEST_SEATS_WITH_CRAFTS = 6
SEAT_BONUSES = (Haul(), Haul(credits=1), Haul(credits=2), *[Haul(income=1)] * 4)
MODULE_SEAT_BONUSES = tuple(Haul(credits=credits) for credits in (0, 1, 2, 3, 3, 4, 4))


def initial(setup: Setup) -> State:
    return State(
        players=(_new_player(setup),) * setup.seats,
        work=(Work(),) * setup.seats,
        face_down=((None,) * (len(SHIP_SECTORS) + 1),) * setup.seats,
        drafts=(Draft(),) * setup.seats,
        supply=Supply(
            shipyard=((Berth(),) * BERTHS,) * len(LEVELS),
            mining_station=(None,) * len(setup.content.die_prices) if setup.expansion else (),
        ),
        decks=tuple(map(Deck, setup.ships)),
        upgrades=setup.upgrades,
        bag=setup.bag,
    )


def _new_player(setup: Setup) -> Player:
    starters = {card.sector: card.id for card in setup.in_play(CardKind.STARTER)}
    crafts = setup.in_play(CardKind.CRAFT) if setup.seats >= FEWEST_SEATS_WITH_CRAFTS else []
    return Player(
        credits=15 if setup.options.light_speed else 5,
        income=int(setup.options.light_speed or setup.mode is Mode.TERRA_PROXIMA),
        vp=0,
        tokens=int(setup.expansion),
        sectors=tuple(
            Sector(starters[number], tuple(craft.id for craft in crafts if craft.sector == number))
            for number in SHIP_SECTORS
        ),
        sector_13=(setup.board,) if setup.board else (),
        charges={},
        cubes_for_sale=(True,) * len(setup.content.cube_prices) if setup.board else (),
    )


def start(table: Table) -> None:
    setup, seats = table.setup, range(table.setup.seats)
    _deal_hands(table)
    refill_shipyard(table)
    _lay_out_colonies(table)
    refill_market(table)
    refill_mining_station(table, [die for die in table.state.bag if not setup.dice[die].way])
    for seat in seats:
        if setup.mode is Mode.SHROOM_DOOM:
            table.emit(
                e.DieDealt(seat, next(die for die in table.state.bag if setup.dice[die].way is Way.RIGHT))
            )
        counts = LIGHT_SPEED_SHIPS if setup.options.light_speed else {1: 1}
        ships = tuple(ship for level, count in counts.items() for ship in draw_ships(table, level, count))
        secret = setup.options.light_speed and setup.rules_version > 1
        table.emit(e.ShipsDrawnInSecret(seat, len(ships), ships) if secret else e.ShipsDrawn(seat, ships))
    for seat in seats:
        if setup.options.light_speed:
            choices = [Choice(Kind.LIGHT_SPEED, optional=True)]
        else:
            choices = _buy_first_ship(table, seat)
        if setup.board:
            choices.append(Choice(Kind.FIRST_CUBE))
        open_choices(table, seat, choices)


def _deal_hands(table: Table) -> None:
    ships, seats = table.dice.shuffled(table.setup.dealt()), table.setup.seats
    size = len(ships) // max(seats, 3)
    for seat in range(seats) if size else ():
        table.emit(e.HandDealt(seat, tuple(ships[seat * size : (seat + 1) * size])))
    if rest := ships[seats * size :]:
        table.emit(e.HandDealt(None, tuple(rest)))


def _lay_out_colonies(table: Table) -> None:
    setup = table.setup
    left = setup.in_play(CardKind.ALIEN_COLONY) if setup.expansion else []
    if setup.rules_version == 1:
        left = table.dice.shuffled(left)
    aliens: dict[int | None, str] = {}
    while left and len(aliens) < ALIEN_COLONIES:
        drawn = left[0] if setup.rules_version == 1 else table.dice.pick(left)
        aliens[drawn.sector] = drawn.id
        left = [card for card in left if card.sector != drawn.sector]
    colonies = {card.sector: card.id for card in setup.in_play(CardKind.COLONY)} | aliens
    table.emit(e.ColoniesLaidOut(tuple(colonies[sector] for sector in SHIP_SECTORS)))


def _buy_first_ship(table: Table, seat: Seat) -> list[Choice]:
    """Returns the choice of a sector, if the ship leaves one."""
    player = table.state.players[seat]
    ship = table.setup.cards[player.drawn[0]]
    table.emit(e.CardBought(seat, ship.id, min(ship.cost, player.credits), extra=True, token=False))
    if ship.or_higher:
        return [Choice(Kind.PLACE, Origin(ship.id))]
    station(table, seat, ship.id, printed_sectors(ship)[0])
    return []


def choose_first_player(table: Table) -> Seat:
    setup = table.setup
    priorities = [_start_priority(setup, player) for player in table.state.players]
    best = [seat for seat, priority in enumerate(priorities) if priority == max(priorities)]
    # Version 2 draws even without a tie, or secret purchases would decide whether the command draws.
    first = table.dice.pick(best) if len(best) > 1 or setup.rules_version > 1 else best[0]
    table.emit(e.FirstPlayerChosen(first))
    bonuses = MODULE_SEAT_BONUSES if setup.mode is Mode.TERRA_PROXIMA else SEAT_BONUSES
    for seat, bonus in zip(setup.clockwise_from(first), bonuses, strict=False):
        if bonus:
            table.emit(e.ResourcesGained(seat, None, bonus))
    return first


def _start_priority(setup: Setup, player: Player) -> tuple[int, int]:
    ships = (setup.cards[card] for card, *_ in places(player))
    highest = max((ship.sector or 0 for ship in ships if ship.kind is CardKind.SHIP), default=0)
    return player.credits if setup.options.light_speed else 0, highest
