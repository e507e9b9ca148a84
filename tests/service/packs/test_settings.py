import pytest

from tests.service.packs.almanac import Gain, Track


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_file_may_be_saved_by_notepad(folder, encoding):
    text = folder.set("name", '"Café"').text("pack.toml").replace("\n", "\r\n").replace(" = ", "\xa0= ")
    assert folder.write(text, "pack.toml", encoding).check().sound.name == "Café"


@pytest.mark.parametrize(
    ("key", "toml"),
    [("sides", "6.0"), ("sides", '" 6 "'), ("stops", '"2 4"'), ("name", '" Everything "'), ("trouble", None)],
)
def test_a_value_may_be_spelled_in_other_ways(folder, key, toml):
    assert folder.set(key, toml).is_unchanged


def test_groups_may_be_edited(folder):
    content = folder.set("prize", '"+3ore"').set("pulsar", "7").set("limit", None).content
    assert (content.track, content.supply["pulsar"], content.limit) == (
        Track(9, Gain(3, "ore"), (2, 4)),
        7,
        5,
    )


@pytest.mark.parametrize(
    ("key", "toml", "error"),
    [
        ("game", '"almanak"', 'game: There is no game "almanak". Did you mean almanac?'),
        ("name", '" "', "name: This must not be empty."),
        ("name", f'"{"x" * 101}"', f'name: "{"x" * 40}..." is too long: the most is 100 characters.'),
        ("origin", r'"a\u0007"', r'origin: "a\x07" holds the control character U+0007'),
        ("origin", "2024", 'origin: "2024" must be text, in quotation marks.'),
        ("sides", "2.5", 'content.sides: "2.5" is not a whole number.'),
        ("sides", "true", 'content.sides: "True" is not a whole number.'),
        ("sides", "2024-01-02", 'content.sides: "2024-01-02" is not a whole number.'),
        ("opening", '"gold"', "content.opening: Write a gain like +2gold, not gold."),
        ("prize", "3", 'content.track.prize: "3" must be text, in quotation marks.'),
        ("length", "-1", "content.track.length: -1 is too low: the least is 0."),
        ("pulsar", "5001", "content.supply.pulsar: 5001 is too high: the most is 5000."),
        ("grid", "[[1, 2, 3]]", "content.grid: There must be exactly 2, not 3."),
    ],
)
def test_a_bad_value_is_named_with_its_line(folder, key, toml, error):
    (found,) = folder.set(key, toml).errors
    assert found.startswith(f"pack.toml, line {folder.line_of(f'{key} =')}, {error}")


def test_unknown_and_missing_settings_are_all_named(folder):
    text = folder.set("origin", None).text("pack.toml")
    folder.write(text.replace("sides =", "side =").replace("length =", "lenght ="), "pack.toml")
    assert [error.rpartition(", ")[2] for error in folder.errors] == [
        "origin: This is missing.",
        "content.sides: This is missing.",
        'content.side: "side" is not known here. Did you mean sides?',
        "content.track.length: This is missing.",
        'content.track.lenght: "lenght" is not known here. Did you mean length?',
    ]


@pytest.mark.parametrize("toml", ["“six”", "[" * 5000, "9" * 5000])
def test_a_file_that_is_not_toml_is_refused(folder, toml):
    (error,) = folder.set("sides", toml).errors
    assert error.startswith("pack.toml")
    assert "This is not TOML" in error


def test_a_slip_in_the_settings_does_not_hide_the_tables_errors(folder):
    errors = folder.set("sides", "six").type_in(2, "cost", "x").errors
    assert [error.partition(":")[0] for error in errors] == [
        "cards.csv, row 2, column cost",
        f"pack.toml, line {folder.line_of('sides')}",
    ]
