"""What a release has stored, every later release must open whole. Never edit the files in tests/frozen."""

import json
import tomllib
from pathlib import Path

from doolhof import record
from doolhof.cli import summary

FROZEN = Path(__file__).parents[1] / "frozen"


def test_a_format_1_save_opens_whole():
    game = record.load(FROZEN / "format-1.toml")
    expected, shown = json.loads((FROZEN / "format-1.json").read_text()), summary.as_json(game.table_view())
    assert {key: shown[key] for key in expected} == expected
    stored = tomllib.loads((FROZEN / "format-1.toml").read_text(encoding="utf-8"))
    assert [list(hand.cards) for hand in game.start.hands] == [player["cards"] for player in stored["players"]]
    assert [str(played.turn) for played in game.history] == stored["turns"]
    assert [(player.bot, player.return_home) for player in game.players[2:]] == [(None, False), ("easy", True)]
