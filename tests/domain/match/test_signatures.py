import pytest
from msgspec.structs import replace

from starturn_domain.audit.faults import Unsound
from starturn_domain.audit.replay import Replay
from starturn_domain.kernel import Command, Refusal
from starturn_domain.kernel.canonical import canonical
from starturn_domain.kernel.document import Clock
from starturn_domain.kernel.proofs import Lapse, SeatKey
from starturn_domain.match import aggregate
from starturn_domain.match import messages as m
from starturn_domain.match.aggregate import Request
from starturn_domain.match.audience import PUBLIC, document
from starturn_domain.match.bodies import without_signed
from starturn_domain.match.entry import Actor, ActorKind, Signed
from starturn_domain.match.signatures import UnknownLink
from starturn_domain.match.statements import key_change_statement
from tests.support.matches import as_json
from tests.support.proofs import Key, replayed
from tests.support.sitting import PEOPLE, Sitting, by
from tests.support.tally import Pass, Roll, Tally

KEYS = {player: Key(player) for player in PEOPLE}
PHONE = Key("Ada's phone")


def keyed(seats=2, **settings):
    sitting = Sitting(seats, seated=0, **settings)
    for player in PEOPLE[:seats]:
        sitting.submit(KEYS[player].seating(player))
    return sitting


def sign(sitting, player, command, key=None, **details):
    return sitting.submit((key or KEYS[player]).request(sitting.match, player, command, **details))


def refusal(sitting, request):
    with pytest.raises(Refusal) as raised:
        sitting.submit(request)
    return raised.value.code, raised.value.field


def altered(request, **changes):
    return replace(request, signed=replace(request.signed, **changes))


def lapses(sitting):
    return [key and key.lapse for key in document(sitting.match, PUBLIC).seat_keys]


def test_a_signed_match_has_the_links_of_an_unsigned_one():
    signed, unsigned = keyed(), Sitting()
    for player in PEOPLE[:2] * 3:
        request = KEYS[player].request(signed.match, player, Roll())
        signed.submit(request)
        unsigned.submit(replace(request, signed=None))
    assert [without_signed(step.body) for step in signed.steps] == [step.body for step in unsigned.steps]
    assert signed.match.link == unsigned.match.link
    assert lapses(signed) == [None, None]
    assert "seat_keys" not in as_json(document(unsigned.match, PUBLIC))
    assert replayed(signed.steps).match.state == signed.state


def test_a_signature_holds_for_one_command_seat_prompt_and_link():
    sitting = keyed()
    sitting.send("bo", m.SetStandingOrders(()))
    request = KEYS["ada"].request(sitting.match, "ada", Roll())
    for forged in (
        replace(request, command=Pass()),
        replace(request, actor=Actor(ActorKind.PLAYER, player="bo")),
        altered(request, seen=sitting.steps[-2].after.link.hex()),
        altered(request, signature="00" * 64),
    ):
        assert refusal(sitting, forged) == ("bad_signature", "signature")
    assert refusal(sitting, replace(request, prompt=None)) == ("malformed", "prompt")
    assert refusal(sitting, altered(request, seen=None)) == ("malformed", "seen")
    assert refusal(sitting, altered(request, command={"type": "pass"})) == ("bad_signature", "command")


def test_a_signed_command_cannot_be_played_twice_or_seen_too_early():
    sitting = keyed()
    early = KEYS["ada"].request(sitting.match, "ada", Roll(), seen=sitting.steps[1].after.link)
    assert refusal(sitting, early) == ("stale_prompt", "seen")
    pause = KEYS["ada"].request(sitting.match, "ada", m.RequestPause())
    sitting.submit(pause)
    sign(sitting, "ada", m.WithdrawPauseRequest())
    assert refusal(sitting, pause) == ("stale_prompt", "seen")


def test_an_old_link_needs_looking_up():
    sitting = keyed()
    request, seq = KEYS["ada"].request(sitting.match, "ada", Roll()), sitting.match.seq
    for _ in range(aggregate.EARLIER_LINKS):
        sitting.send("bo", m.SetStandingOrders(()))
    sitting.match.decide(request, 0)
    sitting.send("bo", m.SetStandingOrders(()))
    with pytest.raises(UnknownLink) as raised:
        sitting.submit(request)
    assert raised.value.since == seq
    sitting.submit(replace(request, seen_seq=seq))
    assert replayed(sitting.steps).match.state == sitting.state


@pytest.mark.parametrize("key", ["01" + "00" * 31, "00" * 32, "ec" + "ff" * 30 + "7f", "02" + "00" * 31])
def test_a_key_of_low_order_or_off_the_curve_is_refused(key):
    request = altered(KEYS["ada"].seating("ada"), public_key=key)
    assert refusal(Sitting(seated=0), request) == ("malformed", "public_key")


def test_a_new_key_is_a_lapse_unless_the_old_one_endorses_it():
    sitting = keyed()
    endorsement = KEYS["ada"].sign(key_change_statement("m", 0, 2, PHONE.public))
    misused = PHONE.request(sitting.match, "bo", Roll(), endorsement=endorsement)
    assert refusal(sitting, misused) == ("bad_signature", "endorsement")
    sign(sitting, "ada", Roll(), PHONE, endorsement=endorsement)
    sign(sitting, "bo", Roll(), Key("Bo's phone"))
    assert sitting.state.signing.keys[0] == SeatKey(PHONE.public, 4)
    assert lapses(sitting) == [None, Lapse(5, "key_change")]


def test_a_seat_may_bring_its_first_key_with_a_move():
    sitting = Sitting()
    sign(sitting, "ada", Roll())
    sitting.send("bo", Roll())
    sign(sitting, "bo", Roll())
    assert lapses(sitting) == [None, Lapse(6, "late_key")]


def test_a_seat_that_is_left_loses_its_key():
    sitting = Sitting(seated=0)
    sitting.submit(KEYS["ada"].seating("ada"))
    sign(sitting, "ada", m.LeaveSeat())
    assert sitting.state.signing.keys == (None, None)


def test_what_no_key_vouches_for_is_a_lapse():
    sitting = keyed(4, clock=Clock(10))
    sitting.send("ada", Roll())
    sign(sitting, "bo", m.ResignMatch())
    assert sitting.attend() == ["rolled"]
    sitting.submit(Request(Actor(ActorKind.OPERATOR, player="cy"), m.ResignMatch()))
    sitting.attend()
    assert "clock_ran_out" in sitting.attend()
    assert lapses(sitting) == [Lapse(6, "unsigned"), None, Lapse(9, "operator"), Lapse(11, "clock")]
    assert replayed(sitting.steps).match.state == sitting.state


def test_a_match_may_require_signatures():
    assert refusal(Sitting(seated=0, require_signatures=True), by("ada", m.TakeSeat())) == (
        "signature_required",
        "public_key",
    )
    sitting = keyed(require_signatures=True)
    for command in (
        Roll(),
        m.ResignMatch(),
        m.AbortMatch(),
        m.SetStandingOrders(("roll",)),
        m.RequestPause(),
    ):
        assert refusal(sitting, by("ada", command)) == ("signature_required", "signature")
    sign(sitting, "ada", Roll())
    assert "match_finished" in sitting.submit(
        Request(Actor(ActorKind.OPERATOR, player="bo"), m.ResignMatch())
    )


def test_the_operator_aborts_in_a_players_name_only_where_they_could():
    sitting, for_bo = Sitting(), Actor(ActorKind.OPERATOR, player="bo")
    assert sitting.refusal(Actor(ActorKind.OPERATOR, player="nobody"), m.AbortMatch()) == "not_seated"
    sitting.submit(Request(for_bo, m.AbortMatch()))
    entry = sitting.steps[-1].entry
    assert (entry.actor, entry.events[0].reason) == (for_bo, "player")
    replayed(sitting.steps)


def test_an_older_match_refuses_keys_and_the_operators_resignation(monkeypatch):
    monkeypatch.setattr(aggregate, "MATCH_VERSION", 2)
    assert refusal(Sitting(seated=0), KEYS["ada"].seating("ada")) == ("unsupported_setting", "public_key")
    for command in (m.ResignMatch(), m.AbortMatch()):
        assert Sitting().refusal(Actor(ActorKind.OPERATOR, player="bo"), command) == "forbidden"


def test_a_bot_or_an_invitation_has_no_key():
    sitting = Sitting(seated=1)
    for command in (m.TakeSeat(bot="random"), m.InvitePlayer("bo")):
        assert refusal(sitting, replace(by("ada", command), signed=Signed(PHONE.public)))[0] == "malformed"


def test_the_audit_checks_each_signature():
    sitting = keyed()
    sign(sitting, "ada", Roll())
    last = sitting.steps[-1]
    forged = replace(last, body=last.body.replace(last.entry.signed.signature.encode(), b"0" * 128))
    with pytest.raises(Unsound, match="did not sign"):
        replayed([*sitting.steps[:-1], forged])


def test_a_signature_outlives_a_release_that_adds_a_field_to_its_command():
    class LaterPass(Command, tag="pass"):
        politely: bool = False

    class LaterTally(Tally):
        shapes = replace(Tally.shapes, command=Roll | LaterPass)

    sitting, later = keyed(), LaterTally()
    sign(sitting, "ada", Pass())
    seed = sitting.match.context.seed
    replay = Replay({later.id: later}, canonical(later.pack()), seed, sitting.steps[0].body)
    entries = [replay.follow(step.body, step.after.link) for step in sitting.steps]
    assert entries[-1].command == LaterPass()
    assert replay.match.state.signing == sitting.state.signing
