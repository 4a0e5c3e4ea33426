"""What a release has stored, every later release must open whole. Never edit the files in tests/frozen."""

import json
import shutil
import tomllib
from pathlib import Path

import pytest

from doolhof import record
from doolhof.cli import summary
from doolhof.session.saving import score_of
from doolhof.storage import results, scores
from tests.support import example

FROZEN = Path(__file__).parents[1] / "frozen"


@pytest.mark.parametrize("name", ["format-1", "format-2"])
def test_a_save_opens_whole(name):
    game = record.load(FROZEN / f"{name}.toml")
    expected, shown = json.loads((FROZEN / f"{name}.json").read_text()), summary.as_json(game.table_view())
    assert {key: shown[key] for key in expected} == expected
    stored = tomllib.loads((FROZEN / f"{name}.toml").read_text(encoding="utf-8"))
    assert [list(hand.cards) for hand in game.start.hands] == [player["cards"] for player in stored["players"]]
    assert [str(played.turn) for played in game.history] == stored["turns"]
    assert [(player.bot, player.return_home) for player in game.players[2:]] == [(None, False), ("easy", True)]


def test_saves_of_format_3_open_whole():
    race, team = record.load(FROZEN / "format-3.toml"), record.load(FROZEN / "format-3-together.toml")
    assert (race.fair, race.even, race.helped, len(race.history)) == (True, 4, {1}, 5)
    assert (team.view().candles, team.view().stack, team.players[1].bot, len(team.history)) == (19, 6, "normal", 5)


def test_scores_of_format_2_and_puzzle_results_of_format_3_open_whole(home):
    home.mkdir()
    shutil.copy(FROZEN / "scores-2.json", scores.path())
    shutil.copy(FROZEN / "puzzles-3.json", results.path())
    race, team = scores.load()
    assert (race.even, race.team, [each.helped for each in race.entrants]) == (True, None, [False, True])
    assert (
        team.team[:3] == (6, 30, 25) and scores.is_a_later_attempt(score_of(example("together-won")), [team]) is False
    )
    assert team.game == score_of(example("together-won")).game
    assert [(result.person, result.stars) for result in results.load()] == [("Mila", 3)]
