import msgspec

from starturn_domain.games.terra_prime import commands as c
from starturn_domain.games.terra_prime import events as e
from starturn_domain.match.audience import ALL, PUBLIC, document
from starturn_domain.match.deltas import EntryDeltas
from starturn_testing.runs import NOTARY
from tests.domain.games.terra_prime.positions import GAME, STANDARD, FirstVersion, position
from tests.support.matches import opening, play
from tests.support.rules import rule


def tiles_named(step, audience):
    deltas = EntryDeltas(step)
    sent = msgspec.json.encode(
        [document(step.after, audience), deltas.events(audience), deltas.patch(audience)]
    )
    return {tile.id for tile in STANDARD.tiles if f'"{tile.id}"'.encode() in sent}


@rule("TP-2")
def test_version_1s_deal_is_hidden_from_everyone_until_the_match_is_over():
    dealt = opening(FirstVersion(), 3)[-1]
    assert [tiles_named(dealt, audience) for audience in (PUBLIC, 0, 1, 2)] == [set()] * 4
    assert len(tiles_named(dealt, ALL)) == len(STANDARD.tiles)


@rule("TP-17")
def test_only_the_scanner_learns_the_face_and_everyone_learns_the_slot():
    match = opening(GAME, 3)[-1].after
    (scanner,) = match.awaiting
    step = play(match, scanner, c.Scan("E4"))
    face = step.after.state.game.face_down["E4"]
    for audience in (PUBLIC, 0, 1, 2):
        assert tiles_named(step, audience) == ({face} if audience == scanner else set())
        (event,) = msgspec.json.decode(EntryDeltas(step).events(audience))
        assert (event["text"] == f"Seat {scanner} scans E4.") == (audience != scanner)
        assert document(step.after, audience).view.public.players[scanner].scanned == ("E4",)


@rule("TP-14", "TP-17")
def test_a_scanned_tile_is_the_one_that_is_later_revealed_to_all():
    game = position(down={"A3": "G..1.."}).do(c.Scan("A3")).pass_turns()
    assert [GAME.private_view(game, seat).scans for seat in (0, 1)] == [{"A3": "G..1.."}, {}]
    revealed = game.explore("A3 north").last(e.TileRevealed)
    assert (GAME.redact(revealed, None).tile, GAME.private_view(game, 0).scans) == ("G..1..", {})


def test_options_never_depend_on_a_hidden_face():
    first, second = (position(down={"A3": face}).menu for face in ("......", "R.R.Y.a3"))
    assert first == second


def test_with_notaries_an_explore_waits_even_if_its_tile_is_scanned_and_harmless():
    match = opening(GAME, 2, notaries=(NOTARY.player,))[-1].after
    for command in (c.Scan("A2"), c.Explore("4,-2")):
        while match.state.draw:
            match = NOTARY.serve(match).after
        match = play(match, match.awaiting[0], command).after
        assert match.state.draw
    assert not NOTARY.serve(match).entry.dice
