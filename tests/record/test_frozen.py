"""What a release has stored, every later release must open whole. Never edit the files in tests/frozen."""

import json
import tomllib
from pathlib import Path

import pytest

from doolhof import record
from doolhof.cli import summary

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
