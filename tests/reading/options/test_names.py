import pytest

from adrscout.reading.options.names import is_vague, short_name


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("Option B: Canal barges (rejected)", "Canal barges"),
        ("Option 2.1 - Use canal barges.", "canal barges"),
        ("Option A (canal barges)", "canal barges"),
        ("❌ Canal barges — rejected", "Canal barges"),
        ("Why not use canal barges?", "canal barges"),
        ("Canal barges, which freeze in winter", "Canal barges"),
        ("Barges instead of trains", "Barges"),
        ("Another approach would be to hire mules, but they tire", "hire mules"),
        ("案 3: 艀で運ぶ（不採用）", "艀で運ぶ"),
        ("--fast everywhere", "--fast everywhere"),
        (".env files", ".env files"),
        ("Use cases as a table", "Use cases as a table"),
        ("No fallback", "No fallback"),
    ],
)
def test_a_name_is_the_thing_alone(written, name):
    assert short_name(written) == name


def test_a_long_name_loses_its_asides_first():
    assert short_name(f"Barges ({'flat and slow, ' * 9}) on the canal") == "Barges on the canal"
    assert len(short_name("barge " * 200)) <= 110


@pytest.mark.parametrize("name", ["This approach", "Option 2", "several other options", "it", "この案"])
def test_a_name_that_only_points_is_vague(name):
    assert is_vague(name)
