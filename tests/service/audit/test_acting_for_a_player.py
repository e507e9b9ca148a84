"""An operator with the seed, the signing key and the log acts in a player's name."""

import pytest
from msgspec.structs import replace

from starturn_domain.games.space_base.commands import BuyCard
from starturn_domain.kernel import Refusal
from starturn_domain.kernel.document import Clock
from starturn_domain.match import messages as m
from starturn_domain.match.aggregate import Request
from starturn_domain.match.audience import PUBLIC, document
from starturn_domain.match.entry import Actor, ActorKind
from starturn_domain.match.statements import key_change_statement
from tests.service.audit.tables import FORGED, KEYS, MATCH, Table, fault, lapses, seat_key, unchecked
from tests.support.exports import entry, export_of, public, rechained
from tests.support.matches import ABORT, as_json
from tests.support.nodes import GAMES
from tests.support.proofs import Key
from tests.support.sitting import PEOPLE, by
from tests.support.tally import Pass, Roll

SIGNED = ("--require", "signed-moves", "--key", public())
PHONE = Key("Ada's phone")

pytestmark = pytest.mark.usefixtures("with_tally")


@pytest.fixture(scope="module")
def space_base():
    table = Table(2, GAMES["space-base"])
    return table, *table.play_until(BuyCard)


@pytest.fixture(params=["buying a card", "resigning"])
def act(request, space_base):
    """A match of Space Base, a player, and what the operator wants them to do next."""
    table, player, purchase = space_base
    return table.fork(), player, purchase if request.param == "buying a card" else m.ResignMatch()


def named(audit, export, *flags):
    code, report = audit(export, *SIGNED, *flags)
    assert (code, report["verdict"], report["unmet"]) == (1, "sound", ["signed-moves"])
    return lapses(report)


def test_the_players_own_act_meets_the_requirement(audit, save, act):
    table, player, command = act
    table.sign(player, command)
    kept = save([seat_key(seat, KEYS[PEOPLE[seat]]) for seat in (0, 1)], "kept")
    code, report = audit(table.ended(), *SIGNED, "--kept", kept)
    assert (code, report["unmet"], lapses(report)) == (0, [], [])
    assert unchecked(report) == []


def test_an_unsigned_act_is_named(audit, act):
    table, player, command = act
    table.send(player, command)
    seq = table.match.seq
    assert named(audit, table.ended()) == [(PEOPLE.index(player), "unsigned", seq, seq)]


def test_an_act_under_the_operators_own_key_is_named(audit, save, act):
    table, player, command = act
    table.sign(player, command, FORGED)
    seat, seq, export = PEOPLE.index(player), table.match.seq, table.ended()
    assert named(audit, export) == [(seat, "key_change", seq, seq)]
    kept = save([seat_key(seat, KEYS[player])], "kept")
    assert named(audit, export, "--kept", kept) == [(seat, "foreign_key", seq, seq)]


def test_an_act_with_an_earlier_signature_of_the_players_is_unsound(audit, act):
    table, player, command = act
    earlier = [s.entry.seq for s in table.steps if s.entry.actor.player == player and s.entry.has_signature]
    table.sign(player, command)
    seq, export = table.match.seq, table.ended()
    entry(export, seq)["signed"]["signature"] = entry(export, earlier[-1])["signed"]["signature"]
    assert fault(audit(rechained(export)))[:2] == (seq, "signature")


def test_an_unsigned_act_is_impossible_where_signatures_are_required(audit):
    table = Table(require_signatures=True)
    assert table.refusal("ada", m.ResignMatch()) == "signature_required"
    export = table.ended()
    del entry(export, 4)["signed"]
    assert fault(audit(rechained(export)))[:2] == (4, "signature")


def test_a_seats_key_replaced_from_the_start_needs_a_kept_key_or_document(audit, save):
    honest, forged = Table(), Table(keys=KEYS | {"ada": FORGED})
    forged.sign("ada", m.ResignMatch(), FORGED)
    code, report = audit(export := forged.ended(), *SIGNED)
    assert code == 0
    assert unchecked(report) == ["seat_keys"]
    seq, check, detail = fault(audit(export, "--kept", save([seat_key(0, KEYS["ada"])], "ada")))
    assert (seq, check) == (2, "kept")
    assert f"It has key {FORGED.public} instead" in detail
    watched = save([as_json(document(honest.match, PUBLIC))], "spectator")
    assert fault(audit(export, "--kept", watched))[:2] == (3, "kept")
    for format in (1, 2):
        assert audit(honest.ended(format), "--kept", watched)[0] == 0


def test_a_key_that_is_replaced_until_the_player_next_signs_is_named_with_their_file(audit, save):
    table = Table(keys=KEYS | {"ada": FORGED})
    table.sign("ada", Pass(), FORGED)
    table.sign("bo", Roll())
    table.sign("ada", Roll(), endorsement=FORGED.sign(key_change_statement(MATCH, 0, 2, KEYS["ada"].public)))
    kept = save([seat_key(0, KEYS["ada"])], "kept")
    assert named(audit, table.ended(), "--kept", kept) == [(0, "foreign_key", 4, 4)]


def test_removing_every_signature_is_named_and_is_unsound_beside_a_kept_key(audit, save):
    export = Table().ended(format=1)
    export[0]["format"] = 2
    assert named(audit, export) == [(1, "unsigned", 4, 4)]
    assert "no key for that seat" in fault(audit(export, "--kept", save([seat_key(1, KEYS["bo"])], "bo")))[2]


def test_every_act_under_a_doubted_key_is_named_even_if_that_key_endorses_another(audit):
    table, second = Table(), Key("the operator again")
    table.sign("ada", Roll(), FORGED)
    table.sign("bo", Roll())
    table.sign(
        "ada", Roll(), second, endorsement=FORGED.sign(key_change_statement(MATCH, 0, 4, second.public))
    )
    table.sign("bo", Roll())
    table.sign("ada", Roll())
    assert named(audit, table.ended()) == [(0, "key_change", 4, 6)]


def test_two_devices_files_together_vouch_for_a_key_change(audit, save):
    table = Table()
    table.sign("ada", Roll())
    table.sign("bo", Roll())
    table.sign("ada", Roll(), PHONE)
    laptop = ("--kept", save([seat_key(0, KEYS["ada"])], "laptop"))
    phone = ("--kept", save([seat_key(0, PHONE)], "phone"))
    export = table.ended()
    assert named(audit, export, *laptop) == [(0, "foreign_key", 6, 6)]
    assert named(audit, export, *phone) == [(0, "foreign_key", 4, 4)]
    assert audit(export, *SIGNED, *laptop, *phone)[0] == 0


def test_an_endorsed_key_is_the_players_and_its_endorsement_works_once(audit):
    table, endorsement = Table(), KEYS["ada"].sign(key_change_statement(MATCH, 0, 2, PHONE.public))
    table.sign("ada", Roll(), PHONE, endorsement=endorsement)
    table.sign("ada", m.RequestPause())
    with pytest.raises(Refusal, match="did not sign"):
        table.sign("ada", m.WithdrawPauseRequest(), PHONE, endorsement=endorsement)
    assert audit(table.ended(), *SIGNED)[0] == 0


def test_a_signed_move_cannot_be_moved_to_another_history():
    table = Table()
    other = table.fork()
    table.sign("bo", Roll())
    other.sign("bo", Pass())
    request = KEYS["ada"].request(table.match, "ada", Roll())
    with pytest.raises(Refusal, match="`seen` must be the link"):
        other.submit(request)
    with pytest.raises(Refusal, match="did not sign"):
        other.submit(replace(request, signed=replace(request.signed, seen=other.match.link.hex())))


def test_a_resignation_that_was_held_back_lapses_once_the_player_signs_again(audit):
    table = Table()
    held = KEYS["bo"].request(table.match, "bo", m.ResignMatch())
    table.sign("bo", Roll())
    export = table.ended()
    entry(export, 5)["signed"] = {"seen": held.signed.seen, "signature": held.signed.signature}
    assert fault(audit(rechained(export)))[:2] == (5, "signature")


def test_the_moves_of_forged_standing_orders_are_named_and_those_of_signed_ones_are_not(audit):
    table = Table()
    table.sign("bo", m.SetStandingOrders(("roll",)))
    table.attend()
    table.send("ada", m.SetStandingOrders(("roll",)))
    table.attend()
    assert named(audit, table.ended()) == [(0, "unsigned", 6, 7)]


def test_feigned_time_outs_and_the_stand_in_that_follows_are_named(audit):
    table = Table(clock=Clock(10), options={"rounds": 9})
    for _ in range(4):
        table.sign("bo", Roll())
        table.attend()
    assert named(audit, table.ended()) == [(0, "clock", 5, 9), (0, "stand_in", 11, 11)]


def test_a_stand_in_is_named_only_if_the_resignation_was_not_signed(audit):
    own, removed = Table(3), Table(3)
    own.sign("cy", m.ResignMatch())
    removed.submit(Request(Actor(ActorKind.OPERATOR, player="cy"), m.ResignMatch()))
    for table in (own, removed):
        table.attend()
    assert audit(own.ended(), *SIGNED)[0] == 0
    assert named(audit, removed.ended()) == [(2, "operator", 5, 5), (2, "stand_in", 6, 6)]


def test_unseating_a_player_to_seat_them_again_with_another_key_is_named(audit):
    table = Table(3)
    del table.steps[3:]
    table.submit(Request(Actor(ActorKind.OPERATOR, player="ada"), m.LeaveSeat()))
    table.submit(FORGED.seating("ada"))
    table.submit(KEYS["cy"].seating("cy"))
    table.sign("ada", m.AbortMatch(), FORGED)
    assert named(audit, table.ended()) == [(0, "operator", 4, 4)]


def test_a_seat_with_no_key_fails_the_requirement_though_it_never_acted(audit):
    table = Table()
    del table.steps[1:]
    table.send("ada", m.TakeSeat())
    table.submit(KEYS["bo"].seating("bo"))
    code, report = audit(table.ended(), *SIGNED)
    assert (code, lapses(report), report["findings"]["proofs"]["signed_moves"]["keyless"]) == (1, [], [0])


@pytest.mark.parametrize(("request_", "actor"), [(ABORT, "operator"), (by("ada", m.AbortMatch()), "player")])
def test_an_abort_that_no_seat_signed_is_named(audit, request_, actor):
    table = Table()
    del table.steps[1:]
    table.submit(request_)
    abort = audit(export_of(table.steps, format=2))[1]["findings"]["proofs"]["abort"]
    assert abort == {"seq": 2, "by": actor, "signed": False}
