"""What a release has stored, every later release must open whole. Never edit the files in tests/frozen."""

import json
import shutil
import tomllib
from pathlib import Path

import pytest

from doolhof import record
from doolhof.cli import summary
from doolhof.engine.kinds import Race, Together
from doolhof.household import saved_people
from doolhof.household.household import Household
from doolhof.session.actions import Move, PlayOn, Redo, WholeTurn
from doolhof.session.saving import SavedSession, open_record, open_save
from doolhof.setup import remembered
from doolhof.storage import lessons, people, results, saves, scores
from doolhof.storage.fingerprint import id_from_name, id_of_old_game
from tests.support import (
    changed,
    example,
    finished,
    person,
    played_out,
    rename,
    run,
    save_people,
    solved,
    table_of,
    take_back,
    turns_of,
)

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
    assert (race.fair, race.kind.even, race.helped, len(race.history)) == (True, 4, {1}, 5)
    assert (team.view().candles, team.view().stack, team.players[1].bot, len(team.history)) == (19, 6, "normal", 5)


def test_scores_of_format_2_and_puzzle_results_of_format_3_open_whole(home):
    home.mkdir()
    shutil.copy(FROZEN / "scores-2.json", scores.path())
    shutil.copy(FROZEN / "puzzles-3.json", results.path())
    race, team = scores.load().games
    assert (race.kind, [each.helped for each in race.entrants]) == (Race(race.entrants[0].cards), [False, True])
    assert (team.cards, team.kind, team.game) == (6, Together(25, 30), id_of_old_game(example("together-won")))
    assert [(result.person, result.stars) for result in results.load()] == [("Mila", 3)]


def test_scores_of_format_1_open_whole_and_know_their_game(home):
    home.mkdir()
    shutil.copy(FROZEN / "scores.json", scores.path())
    [score] = scores.load().games
    assert score.game == id_of_old_game(changed(example("whole-game-for-2"), 1, bot="match", strength=0.4))
    assert [(each.person_id, each.player.strength, *each[1:4]) for each in score.entrants] == [
        (id_from_name("Anna"), None, 1, 12, 12),
        (None, 0.4, 2, 9, 12),
    ]


def test_people_of_format_1_open_whole(home):
    home.mkdir()
    shutil.copy(FROZEN / "people.json", people.path())
    assert people.load() == (
        (id_from_name("Zoë"), "Zoë", "green", True, False, (id_from_name("Zo"),)),
        (id_from_name("Opa"), "Opa", "red", False, True, ()),
    )


def test_a_migrated_id_follows_from_the_name_alone():
    assert id_from_name(" ANNA") == id_from_name("Anna") == "c2262267316ab006f1c5"


@pytest.fixture
def household(home):
    """Annie was once Anna. Game 1 is won and can be played on, and game 5 is one move from its end."""
    shutil.copytree(FROZEN / "household-3", home)


def session_of(number):
    return SavedSession(*open_save(saves.find(str(number)), Household()))


def play_to_the_end(session):
    for turn in turns_of(played_out(session.game))[len(session.game.history) :]:
        session.act(WholeTurn(session.game.mover, *turn))


@pytest.mark.usefixtures("household")
def test_a_household_shows_the_same_scores_before_and_after_its_files_are_rewritten(capsys):
    def shown():
        rows = json.loads(run(capsys, "scores", "--json")[1])
        return [{key: value for key, value in row.items() if key not in ("id", "medals")} for row in rows]

    expected, puzzles = json.loads((FROZEN / "household-3-scores-output.json").read_text()), results.load()
    assert shown() == expected
    save_people(person("Tim"))
    solved("Tim")
    run(capsys, "scores", "--forget", "Tim")
    assert [json.loads(store.path().read_text())["format"] for store in (people, scores, results)] == [2, 4, 4]
    assert (shown(), results.load()) == (expected, puzzles)
    assert [each.person for each in Household().puzzle_results][:3] == ["Annie", "Annie", ""]


@pytest.mark.usefixtures("household")
def test_an_old_save_goes_by_the_names_as_they_were_at_the_migration(capsys):
    rename("Annie", "Ann")
    rename("Joost", "Anna")
    before, session = table_of(capsys), session_of(5)
    assert [(each.name, each.little) for each in session.players] == [("Ann", False), ("Mila", True)]
    assert open_record(str(saves.find("5").path), Household()).game.players == session.players
    session.act(Move(session.game.mover, session.suggestion(session.game.mover).square))
    after = table_of(capsys)
    assert [after[name]["games"] - before[name]["games"] for name in ("Ann", "Anna")] == [1, 0]


@pytest.mark.usefixtures("household")
def test_a_finished_save_from_before_ids_never_changes_the_scores():
    before = scores.load().games
    finished(changed(saves.find("1").open().game, 0, name="Annie"))
    (session := session_of(1)).act(PlayOn(0))
    play_to_the_end(session)
    take_back(session_of(2))
    assert scores.load().games == before


@pytest.mark.usefixtures("household")
def test_undo_and_redo_in_such_a_save_bring_no_forgotten_person_back():
    session = session_of(2)
    forgotten = session.game.players[0]
    saved_people.forget(forgotten.id, Household())
    before = scores.load().games
    take_back(session)
    session.act(Redo(0))
    assert scores.load().games == before


@pytest.mark.usefixtures("household")
def test_forgetting_someone_also_takes_the_results_under_their_former_ids():
    [annie] = [each for each in Household().people if each.name == "Annie"]
    assert {entrant.person_id for score in scores.load().games for entrant in score.entrants} & set(annie.former_ids)
    saved_people.forget(annie.id, Household())
    left = {entrant.person_id for score in scores.load().games for entrant in score.entrants}
    assert left.isdisjoint({annie.id, *annie.former_ids})


@pytest.fixture
def household_4(home):
    """Oma won game 1 in Anna's seat. In game 2 Anna is away, and Joost's card was seen."""
    shutil.copytree(FROZEN / "household-4", home)


@pytest.mark.usefixtures("household_4")
def test_a_household_of_format_4_shows_the_same_scores(capsys):
    expected = json.loads((FROZEN / "household-4-scores-output.json").read_text())
    shown = json.loads(run(capsys, "scores", "--json")[1])
    assert [{key: row[key] for key in old} for row, old in zip(shown, expected, strict=True)] == expected


@pytest.mark.usefixtures("household_4")
def test_saves_of_format_4_keep_their_changes_of_seat(capsys):
    assert "(Oma wins)" in run(capsys, "games")[1]
    unfinished = session_of(2)
    assert unfinished.away == {0}
    assert unfinished.seen_out_of_turn == {1}


@pytest.mark.usefixtures("household_4")
def test_the_set_up_and_the_lessons_of_format_1_open_whole():
    assert lessons.next_lesson() == 4
    setup = remembered.load(Household())
    assert (len(setup.seats), setup.kind, setup.size, setup.candles) == (3, Together, "small", 7)


@pytest.mark.usefixtures("household")
def test_without_saved_people_an_old_score_still_tells_who_is_little():
    people.path().unlink()
    assert [each.name for each in Household().people if each.little] == ["Mila"]
