"""The browser's verifier, on exports from memory. A tampered one is sealed again, as an operator could."""

import copy
import hashlib

import pytest
import pytest_asyncio

from starturn_domain.match import messages as m
from starturn_domain.match import statements
from starturn_domain.match.aggregate import Request
from starturn_domain.match.entry import Actor, ActorKind
from starturn_domain.match.seed import pooled_entropy
from tests.service.audit.tables import CLUB, FORGED, KEYS, MATCH, RIVAL, Table
from tests.support.exports import entry, jsonl, public, rechained, report_on
from tests.support.proofs import Key
from tests.support.sitting import Sitting
from tests.support.tally import Roll, Tally
from tests.test_proof_vectors import LINK, NEXT_VALUE, VALUE, rows_under
from tests.web.browsers import WITH_FIREFOX_IF_LONG

pytestmark = [pytest.mark.asyncio(loop_scope="session"), WITH_FIREFOX_IF_LONG]

VERIFY = """async ([text, evidence]) => {
  const { verifyExport } = await import("/static/verify/export.js");
  return verifyExport(text, { ...evidence, links: new Map(), nameOf: (id) => id });
}"""
VECTORS = """async ([vectors, keys, signatures, link, value, next, server]) => {
  const { isValidKey, isValidSignature: holds } = await import("/static/verify/ed25519.js");
  const of = await import("/static/verify/statements.js");
  const [seat, roll, resign, phone, endorsement, hash, seal, notary, first, join, , second, answer, entropy] =
    vectors;
  const entries = [
    { seq: 2, signed: { public_key: seat } },
    { seq: 4, signed: { seen: link, signature: roll } },
  ];
  return [
    keys.map(isValidKey),
    await Promise.all(signatures.map((each) => holds(seat, each, new TextEncoder().encode("m")))),
    [
      await holds(seat, roll, of.commandStatement("m", 0, 3, link, { type: "roll" })),
      await holds(seat, resign, of.commandStatement("m", 0, null, link, { type: "resign_match" })),
      await holds(seat, endorsement, of.keyChangeStatement("m", 0, 2, phone)),
      hash === (await of.signaturesHash(entries)),
      await holds(server, seal, of.signaturesStatement("m", link, hash)),
      first === (await of.commitmentTo("m", notary, 1, value)),
      second === (await of.commitmentTo("m", notary, 2, next)),
      await holds(notary, join, of.joinStatement("m", "n", 1, first)),
      await holds(notary, answer, of.answerStatement("m", 1, link, value, second)),
      entropy === (await of.drawEntropy("m", 1, [null, null, null], [value, null])),
    ],
  ];
}"""
NEUTRAL = "01" + "00" * 31
PHONE = Key("phone")


@pytest_asyncio.fixture(loop_scope="session")
async def verify(visit):
    visitor = await visit()

    async def verify(export, **evidence):
        known = {"match": MATCH, "commitment": entry(export, 1)["events"][0]["commitment"]}
        given = [jsonl(export).decode(), known | {"publicKeys": [public()]} | evidence]
        return await visitor.page.evaluate(VERIFY, given)

    return verify


def texts(findings, outcome):
    return [each["text"] for each in findings if each["outcome"] == outcome]


def guarded():
    """Entries 2 and 3 join, 4 and 5 sit, 6 and 7 answer, 8 rolls, 9 and 10 answer, and 11 changes key."""
    table = Table(present=(CLUB, RIVAL), require_signatures=True)
    table.play("ada", Roll())
    endorsement = KEYS["bo"].sign(statements.key_change_statement(MATCH, 1, 5, PHONE.public))
    table.play("bo", Roll(), PHONE, endorsement=endorsement)
    table.sign("ada", m.ResignMatch())
    return table.ended()


async def test_it_passes_the_test_vectors(visit):
    vectors = [[row[-1] for row in rows_under(heading)] for heading in ("Statements", "Keys", "Signatures")]
    found = await (await visit()).page.evaluate(VECTORS, [*vectors, LINK, VALUE, NEXT_VALUE, public()])
    assert found == [[True] + [False] * 5, [True] + [False] * 3, [True] * 10]


async def test_a_signed_and_guarded_match_leaves_nothing_to_the_operators_word(verify):
    findings = await verify(guarded(), ownKey=PHONE.public)
    assert {each["outcome"] for each in findings} == {"passed"}
    assert "3 signed commands, each by its seat's key and for this history." in texts(findings, "passed")
    assert findings[-1]["values"] == [
        statements.draw_entropy(MATCH, n, pooled_entropy([None, None]), [CLUB.value(n), RIVAL.value(n)])
        for n in (1, 2, 3)
    ]
    (fault,) = texts(await verify(guarded(), ownKey=FORGED.public), "failed")
    assert fault == "The key with which this browser played is not in the log."


async def test_entropy_is_required_in_the_log_only_if_its_seat_was_confirmed(verify):
    table = Sitting(seated=1, match_id=MATCH)
    table.send(
        "bo", m.TakeSeat(entropy=hashlib.sha256(f"starturn/entropy:{MATCH}:mine".encode()).hexdigest())
    )
    export = table.export()
    for evidence, outcomes in [
        ({"offered": "mine"}, ["passed"]),
        ({"offered": "refused"}, []),
        ({"entropy": "mine", "offered": "refused"}, ["passed"]),
        ({"entropy": "lost"}, ["failed"]),
    ]:
        findings = await verify(export, **evidence)
        assert [each["outcome"] for each in findings if "entropy" in each["text"]] == outcomes


def at(seq, *path, **changes):
    """Changes part of an entry. None removes a member."""

    def change(export):
        part = entry(export, seq)
        for step in path:
            part = part[step]
        part.update(changes)
        for name in [name for name, value in changes.items() if value is None]:
            del part[name]

    return change


def sent(seq, **changes):
    """Changes a notary's command, and its event to fit."""
    return lambda export: [at(seq, *path, **changes)(export) for path in (["command"], ["events", 0])]


def replayed_signature(export):
    entry(export, 14)["signed"]["seen"] = export[2]["link"]


def early_drop(export):
    drop = {"actor": {"kind": "clock"}, "command": {"type": "drop_notaries"}}
    entry(export, 6).update(drop, events=[{"type": "notary_dropped", "notary": "club"}])


def early_settlement(export):
    entry(export, 6)["events"].append({"type": "draw_settled", "number": 1, "seat": None})


SEATS_TAMPERINGS = [
    ("Entry 8 is not signed by its seat's key", at(8, "command", type="pass")),
    ("Entry 8 is not signed by its seat's key", at(4, "signed", public_key=FORGED.public)),
    (
        "Entry 8 has another command",
        at(8, command={"type": "pass"}),
        at(8, "signed", command={"type": "roll"}),
    ),
    ("Entry 8 lacks the key or the signature", at(8, signed=None)),
    ("Entry 4 lacks the key or the signature", at(4, signed=None)),
    ("Entry 8 has a malformed key or signature", at(8, "signed", more="1")),
    ("Entry 8 is a signed move with no prompt", at(8, prompt=None)),
    ("Entry 4 has a key that is off the curve", at(4, "signed", public_key=NEUTRAL)),
    ("Entry 6 has a key or a signature that", at(6, signed={"public_key": FORGED.public})),
    ("Entry 11 has an endorsement that", at(11, "signed", public_key=FORGED.public)),
    ("Entry 8 was signed for another history", at(3, key="00" * 32)),
    ("Entry 14 was signed for another history", replayed_signature),
]
NOTARIES_TAMPERINGS = [
    ("Entry 2 is not signed by its notary's key", sent(2, public_key=FORGED.public)),
    ("Entry 2 is not signed by its notary's key", sent(2, commitment=VALUE)),
    ("Entry 2 has a key that is off the curve", sent(2, public_key=NEUTRAL)),
    ("Entry 2 is a join that its notary may not make", at(2, "command", number=2)),
    ("Entry 2 is not a named notary's", at(2, "actor", player="crony")),
    ("Entry 6 has another value than", sent(6, value=VALUE)),
    ("Entry 6 does not log what its notary sent", at(6, "events", 0, value=VALUE)),
    ("Entry 6 is not signed by its notary's key", at(5, key="00" * 32)),
    ("Entry 6 answers a request that", sent(6, number=2)),
    ("Entry 6 drops a notary that was not late", early_drop),
    ("Entry 6 settles a draw without", early_settlement),
    ("Entry 6 does not wait for the open draw", at(6, command={"type": "roll"})),
    ("Entry 8 draws without the notaries", at(8, dice={"table": 1})),
    ("Entry 8 requests a draw out of turn", at(8, "events", 0, number=3)),
]


def unsigned():
    table = Table(present=(CLUB, RIVAL))
    table.send("ada", Roll())
    table.settle()
    table.send("bo", m.ResignMatch())
    return table.ended()


@pytest.mark.parametrize(
    ("played", "tamperings"), [(guarded, SEATS_TAMPERINGS), (unsigned, NOTARIES_TAMPERINGS)]
)
async def test_it_catches_each_tampering_by_the_operator(verify, played, tamperings):
    sound = played()
    assert texts(await verify(sound), "failed") == []
    for fault, *changes in tamperings:
        export = copy.deepcopy(sound)
        for change in changes:
            change(export)
        assert [text[: len(fault)] for text in texts(await verify(rechained(export)), "failed")] == [fault]


async def test_nobody_else_can_add_or_remove_a_signature(verify):
    table = Table()
    table.sign("ada", Roll())
    for fault, change in [
        ("The seal does not cover", at(4, signed=None)),
        ("The seal does not cover", lambda export: export[-1].pop("signatures")),
        ("The seal does not cover", lambda export: export[-1].update(signatures=export[-1]["signature"])),
        ("It claims format 1", lambda export: export[0].update(format=1)),
    ]:
        change(export := table.ended())
        assert fault in "".join(texts(await verify(export), "failed"))
    assert "format 1 leaves out any keys" in texts(await verify(table.ended(format=1)), "trusted")[0]


async def test_it_names_the_lapses_and_unguarded_draws_that_the_audit_names(verify):
    table = Table(present=(CLUB,))
    table.play("ada", Roll(), PHONE)
    table.send("bo", Roll())
    table.drop()
    table.sign("ada", Roll(), PHONE)
    table.sign("bo", Roll())
    table.submit(Request(Actor(ActorKind.OPERATOR, player="bo"), m.ResignMatch()))
    export = table.ended()
    assert texts(await verify(export), "trusted") == [
        "Seat 0: 2 acts under a new key that the earlier one did not endorse (entries 6, 10).",
        "Seat 1: 1 act by the operator, in the player's name (entry 12).",
        "Seat 1: 1 act with no signature (entry 8).",
        "1 unguarded draw (entry 8): the server dropped club, and so could choose between results.",
        "2 unguarded draws (entries 10, 11): no notary answered, so the server could foresee the result.",
    ]
    lapses = report_on(export, {"tally": Tally()}).findings.proofs.signed_moves.lapses
    assert [(each.seat, each.reason, each.first, each.last, each.entries) for each in lapses] == [
        (0, "key_change", 6, 10, 2),
        (1, "unsigned", 8, 8, 1),
        (1, "operator", 12, 12, 1),
    ]


async def test_it_says_what_a_browser_with_no_ed25519_could_not_check(visit, verify):
    refuse = "void (crypto.subtle.verify = () => Promise.reject(new DOMException('', 'NotSupportedError')))"
    await (await visit()).page.evaluate(refuse)
    assert texts(await verify(guarded()), "skipped") == [
        "This browser cannot check the seal's signature.",
        "This browser cannot check the signatures of 3 signed commands.",
        "This browser cannot check the seal's second signature.",
        "This browser cannot check 8 signatures of notaries.",
    ]
