import hashlib
import re
from pathlib import Path

import click
import pytest

from starturn_domain.audit.faults import Check
from starturn_domain.kernel import Dice
from starturn_domain.kernel.canonical import canonical
from starturn_domain.lab.installed import installed_games
from starturn_domain.match import length
from starturn_domain.match.clocks import GRACE_SECONDS, RECONNECT_SECONDS, TIME_OUTS_TO_STAND_IN
from starturn_domain.match.entry import entropy_hash, key_hash, statement
from starturn_domain.match.messages import OWN_TYPES
from starturn_domain.match.orders import order_labels
from starturn_domain.match.pauses import REQUEST_SECONDS
from starturn_domain.match.seed import FIRST_LINK, Seed, pooled_entropy
from starturn_domain.tournament import limits as tournament_limits
from starturn_service.audit.files import FILE_MEBIBYTES, LINE_MEBIBYTES
from starturn_service.cli import main
from starturn_service.core import limits
from starturn_service.core.problems import STATUS, Code, Reason
from starturn_service.core.signatures import key_id
from starturn_service.core.throttle import COUNTED, RATES, rate
from tests.support.exports import KEY, public
from tests.support.game_pages import page_of, up_to_date

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text()


def test_the_api_page_lists_every_problem_code_with_its_status():
    listed = re.findall(r"^\| (\d{3}) \| `(\w+)` \|", page("api.md"), re.MULTILINE)
    assert {code: int(status) for status, code in listed} == STATUS
    assert set(STATUS) == {*Code, *Reason}


def test_the_api_page_states_every_limit():
    rows = {
        "BODY_BYTES": "A body or frame",
        "BODY_SECONDS": "Time to send a body",
        "BODY_CHUNKS": "Chunks of a body",
        "URL_BYTES": "A URL",
        "QUERY_PARAMETERS": "Query parameters",
        "HEADER_BYTES": "A request line with its headers",
        "HEADER_LINES": "Headers of a request",
        "HEADER_SECONDS": "Time to send headers",
        "SEND_SECONDS": "Time to leave an answer unread",
        "REQUESTS_PER_ADDRESS": "Open requests of one address",
        "ANSWERS_PER_ADDRESS": "Paced answers in progress to one address",
        "READS_WAITING": "Paced reads that one address has waiting",
        "READ_WAIT_SECONDS": "Time that a paced read may wait",
        "NOTARY_STREAMS_PER_PLAYER": "[Notary streams](notaries.md#writing-your-own) of one player",
        "DRAW_WAIT_SECONDS": "Time that a command waits for [notaries](notaries.md#what-players-see)",
        "JSON_DEPTH": "JSON nesting",
        "NAME_CHARACTERS": "A name",
        "KEY_CHARACTERS": "A key",
        "ENTROPY_CHARACTERS": "Entropy",
        "ENTRIES_PER_PAGE": "Entries in a page",
        "MATCHES_PER_PAGE": "Matches in a page",
        "PLAYERS_PER_LOOKUP": "Players in a lookup",
        "PLAYERS_PER_SEARCH": "Players in a page of a search by name",
        "NAME_SEARCH_CHARACTERS": "The text of a search by name",
        "SEEKS_PER_PLAYER": "Queues in which one player waits",
        "SEEKS_LISTED": "Seeks in a player's list",
        "PARTNERS_PER_SEEK": "Seeks that are considered for one table",
        "LIVE_SEEK_SECONDS": "Time that a live seek waits",
        "CORRESPONDENCE_SEEK_SECONDS": "Time that a correspondence seek waits",
        "SEEK_KEPT_SECONDS": "Time that a seek is kept after `expires_at`",
        "COSIGNATURES_PER_CHECKPOINT": "Cosignatures on the public log's checkpoint",
        "COSIGNATURE_AHEAD_SECONDS": "Time that a cosignature may be ahead of the server's clock",
        "LEADERBOARD_PLACES": "Places in a leaderboard",
        "LIVE_MATCHES_PER_CREATOR": "Open and running matches that one player created",
        "BOT_MATCHES_PER_CREATOR": "Running all-bot matches that one player created",
        "TOKENS_PER_PLAYER": "Tokens of one player",
        "TOKEN_LIFETIME_SECONDS": "A token's `lifetime_seconds`",
        "PASSKEYS_PER_PLAYER": "Passkeys of one player",
        "WEBHOOKS_PER_PLAYER": "A player's own webhooks",
        "WEBHOOKS_PER_MATCH": "Webhooks of one match",
        "WEBHOOKS_IN_ALL": "Webhooks of a player and their matches",
        "WEBHOOK_URL_CHARACTERS": "A webhook's URL",
        "DELIVERIES_PER_CHANNEL": "Logged deliveries of one webhook or device",
        "DELIVERY_LOG_DAYS": "Time that a delivery is logged",
        "ENDED_MATCH_WEBHOOK_DAYS": "Time that an ended match keeps its webhooks",
        "BLOCKS_PER_PLAYER": "Blocks of one player",
        "MESSAGE_CHARACTERS": "A chat message, or a reason",
        "MESSAGE_LINES": "Lines of a chat message or a reason",
        "MESSAGES_PER_AUTHOR": "One player's messages in a match",
        "MESSAGES_PER_CHANNEL": "Messages in one channel of a match",
        "MUTE_SECONDS": "A mute",
        "TOKENS_PER_APP": "Tokens of one player for one OAuth app",
        "CLIENT_ID_CHARACTERS": "An app's `client_id`",
        "REDIRECT_CHARACTERS": "An app's `redirect_uri`",
        "STATE_CHARACTERS": "An app's `state`",
        "MATCHES_PER_INBOX": "Own matches that are listed",
        "SOCKETS_PER_ADDRESS": "Open sockets of one address",
        "COMMANDS_WAITING_PER_MATCH": "Commands waiting for one match at one node",
        "SOCKET_BYTES_PER_ADDRESS": "Bytes held for the sockets of one address",
        "FRAMES_PER_SECOND": "Frames read from one address",
        "MESSAGE_SECONDS": "Time to finish a frame",
        "HANDSHAKE_BYTES": "A socket's URL and its own headers",
        "ACCOUNT_STREAMS_PER_PLAYER": "Account streams of one player",
        "HELLO_SECONDS": "Time to send a hello",
        "FRAME_BYTES_READ": "A frame that is read at all",
        "SOCKET_BACKLOG_BYTES": "Frames that a socket has not read",
    }
    in_prose = {"MARKS_PER_LETTER": "at most {} combining", "MARKS_PER_TIBETAN_LETTER": "{} in Tibetan"}
    for name, words in in_prose.items():
        assert words.format(getattr(limits, name)) in page("api.md")
    for name in set(filter(str.isupper, vars(limits))) - set(in_prose):
        assert f"| {rows[name]} | {getattr(limits, name):,} " in page("api.md")


def test_the_api_page_states_the_limits_of_a_log():
    rows = {
        "Entries of a match": length.MOST_ENTRIES,
        "Entries before a match starts": length.MOST_ENTRIES_WHILE_OPEN,
        "One player's commands before a match starts": length.MOST_COMMANDS_WHILE_OPEN,
        "Commands of one seat": length.MOST_COMMANDS_OF_A_SEAT,
    }
    for row, figure in rows.items():
        assert f"| {row} | {figure:,} " in page("api.md")


def test_the_tournaments_page_states_their_limits():
    rows = {
        "Entrants": tournament_limits.MOST_ENTRANTS,
        "Entrants in a round robin without `rounds`": tournament_limits.MOST_IN_FULL_ROUND_ROBIN,
        "Rounds": tournament_limits.MOST_ROUNDS,
        "Times that one player enters": tournament_limits.MOST_JOINS,
        "The organiser's acts": tournament_limits.MOST_ACTS,
        "A reason": tournament_limits.REASON_CHARACTERS,
    }
    for row, figure in rows.items():
        assert f"| {row} | {figure:,} " in page("tournaments.md")


def test_the_api_page_states_every_rate_limit():
    rows = re.findall(r"^\| `([a-z-]+)` \| ([^|]+) \| ([\d,]+) \| ([\d,]+) \|$", page("api.md"), re.MULTILINE)
    assert {
        name: rate(*(int(each.replace(",", "")) for each in figures)) for name, _, *figures in rows
    } == RATES
    assert {name: counted.lower() for name, counted, *_ in rows} == COUNTED


def test_the_lobby_page_has_each_games_orders_and_the_clocks_figures():
    for game in installed_games().values():
        names = ", ".join(f"`{name}`" for name in order_labels(game))
        assert f"| {game.title} | {names or 'None'}" in page("lobby.md")
    for name in ("lobby.md", "clocks.md"):
        assert f"happens {TIME_OUTS_TO_STAND_IN} times" in page(name)
        assert f"more than {GRACE_SECONDS} seconds overdue" in page(name)
    assert f"at least {RECONNECT_SECONDS} seconds" in page("clocks.md")
    assert f"expires after {REQUEST_SECONDS // 3600} hours" in page("clocks.md")


@pytest.mark.parametrize("game", installed_games().values(), ids=lambda game: game.id)
def test_a_games_page_is_what_its_package_generates(game):
    fresh = page_of(game).read_text("utf-8") == up_to_date(game)
    assert fresh, f"{page_of(game).name} is stale. Run: make specs"


def test_the_log_page_has_every_command_and_event_of_a_match():
    assert [each for each in OWN_TYPES if f"`{each.__struct_config__.tag}`" not in page("log.md")] == []


def commands(group=main, prefix="starturn"):
    for name in group.list_commands(None):
        command = group.get_command(None, name)
        if isinstance(command, click.Group):
            yield from commands(command, f"{prefix} {name}")
        else:
            yield pytest.param(f"{prefix} {name}", command, id=f"{prefix} {name}")


@pytest.mark.parametrize(("name", "command"), list(commands()))
def test_a_page_has_the_command_and_every_flag_of_it(name, command):
    flags = [flag for parameter in command.params for flag in parameter.opts if flag.startswith("--")]
    texts = [text for text in map(Path.read_text, PAGES) if f"`{name}" in text]
    assert any(all(f"`{flag}" in text for flag in flags) for text in texts)


def test_the_audit_page_has_every_check_and_the_limits():
    assert [check for check in Check if f"`{check}`" not in page("audit.md")] == []
    assert f"may have {FILE_MEBIBYTES} MiB" in page("audit.md")
    assert f"a line {LINE_MEBIBYTES} MiB" in page("audit.md")


def test_the_test_vectors_are_right():
    seed, own = Seed(bytes(range(32))), entropy_hash("m", "Ada ♥")
    plain, mixed = pooled_entropy([None] * 3), pooled_entropy([own, None, None])
    body = canonical({"b": [True, None, -1], "a": 'é\n"/\x1f'})
    first = seed.link(FIRST_LINK, b"{}")
    second = seed.link(first, body).hex()

    def drawn(entropy, bound, count, plus=0):
        draws = seed.draws(entropy, {})
        return ", ".join(str(draws.below("table", bound) + plus) for _ in range(count))

    shuffled = Dice(seed.draws(plain, {}), "seat-1").shuffled("01234567")
    assert re.findall(r"\| `([^`]+)` \|$", page("log.md").partition("## Test vectors")[2], re.MULTILINE) == [
        *(seed.commitment, key_hash("m", "k"), hashlib.sha256(b"[null,null,null]").hexdigest()),
        *(drawn(plain, 2**32, 3), drawn(plain, 6, 6, 1), drawn(plain, 2**31 + 1, 2), ", ".join(shuffled)),
        *(own, mixed, drawn(mixed, 6, 6, 1), first.hex(), body.decode(), second),
        *(public(), key_id(bytes.fromhex(public()))),
        *(KEY.sign(statement(kind, 1, "m", 2, second)).hex() for kind in ("seal", "receipt")),
    ]


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    for name, anchor in re.findall(r"\]\(([^):#]*)(?:#([^)]+))?\)", path.read_text()):
        target = path.parent / name if name else path
        assert target.exists(), name
        assert not anchor or anchor in anchors_in(target), f"{name}#{anchor}"


def anchors_in(path):
    headings = re.findall(r"^#+ (.+)", path.read_text(), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_architecture_page_names_real_classes_in_their_files():
    named = re.findall(r"`([A-Z]\w+)[.\w]*`\s\(`([\w/]+\.py)`\)", page("architecture.md"))
    assert len(named) >= 10
    for name, path in named:
        assert re.search(rf"^class {name}\b", (ROOT / "service/starturn_service" / path).read_text(), re.M)
