import json

import pytest
from click.testing import CliRunner

from starturn_service.cli import main


def simulate(arguments):
    return CliRunner().invoke(main, ["simulate", *arguments.split()])


def figures(arguments):
    result = simulate(f"terra-proxima {arguments} --json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_the_same_seed_plays_the_same_matches():
    first, again, other = (figures(f"--seats 3 --matches 2 --seed {seed}") for seed in (1, 1, 2))
    assert (first["matches"], first["decided"], sum(first["wins"])) == (2, 2, 2)
    assert first | {"seconds": 0} == again | {"seconds": 0}
    assert first["commands"] != other["commands"]


def test_a_house_limit_does_not_count_as_decided():
    report = figures("--seats 4 --matches 3 --bot random --option round_limit=2 --option teams=2")
    assert (report["matches"], report["decided"], report["reasons"]) == (3, 0, {"round_limit": 3})


def test_bots_are_named_by_seat():
    output = simulate("terra-proxima --matches 1 --bot standard --bot random").stdout
    assert output.splitlines()[2:] == [
        "Seat 0 (standard) won 1",
        "Seat 1 (random) won 0",
        "Seat 2 (random) won 0",
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("chess", "terra-proxima"),
        ("terra-proxima --seats 2", "3 to 6"),
        ("terra-proxima --bot genius", "random, standard"),
        ("terra-proxima" + " --bot random" * 4, "4 bots for 3 seats"),
        ("terra-proxima --option teams=2", "TX-57"),
        ("terra-proxima --option round_limit=many", "options.round_limit"),
        ("terra-proxima --option speed=2", "options.speed"),
        ("terra-proxima --option teams", "K=V"),
    ],
)
def test_a_bad_argument_is_named(arguments, cause):
    result = simulate(arguments)
    assert result.exit_code != 0
    assert cause in result.stderr.splitlines()[-1]
