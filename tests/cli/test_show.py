import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import GAMES, example, run


@pytest.mark.parametrize("path", sorted(GAMES.glob("*.json")), ids=lambda path: path.stem)
def test_each_example_gives_the_json_beside_it(capsys, path):
    status, out, _ = run(capsys, "show", path.with_suffix(".toml"), "--json")
    expected, shown = json.loads(path.read_text(encoding="utf-8")), json.loads(out)
    assert status == 0
    assert {key: shown[key] for key in expected} == expected


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("after-the-end", "turn 9: The game is over"),
        ("card-twice", 'players[2].cards: The card "ghost" is dealt twice'),
        ("later-format", "format: Format 99 needs a later version"),
        ("mistyped-key", 'rules: "open_card" is not known'),
        ("no-arrow", "turn 4: There is no arrow at c1"),
        ("pushed-back", "turn 4: Not at g4: the spare has just come out there"),
        ("through-a-wall", "turn 4: No corridor leads to a1"),
        ("wrong-shape", "turn 4: The spare does not have the shape NS"),
        ("missing", "There is no such file"),
    ],
)
def test_a_bad_file_gets_one_line_with_its_place_and_cause(capsys, name, cause):
    status, out, err = run(capsys, "show", GAMES / "refused" / f"{name}.toml")
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert f"{name}.toml: {cause}" in err


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_output_to_a_full_disk_gets_one_line():
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "doolhof", "show", GAMES / "not-started.toml"]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (1, "doolhof: The disk is full.\n")


def test_show_tells_only_what_the_table_knows(capsys):
    _, out, _ = run(capsys, "show", GAMES / "shifted-not-moved.toml")
    assert "Joost (Yellow) is on e7: 4 to go. Found: key, cup.\n" in out
    assert "Joost is to walk." in out
    assert out.count(example("shifted-not-moved").view().seats[1].cards[0] + " ") == 1  # only where it lies
