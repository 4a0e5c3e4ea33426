"""Saved people: their names, their former names, and the file that holds them."""

import json
import shutil
from pathlib import Path

import pytest

from doolhof.engine import Colour
from doolhof.people import saved_people
from doolhof.people.household import Household
from doolhof.people.saved_people import NameRefused
from doolhof.storage import people, scores
from doolhof.storage.json_store import StoreError
from doolhof.storage.people import Person
from tests.support import changed, example, finished, little_game, played_out, run, table_of

ANNA = Person("Anna", Colour.RED)


def offered(*in_settings):
    return saved_people.offered(Household.load(), in_settings)


def rename(old, new):
    person = next(each for each in offered() if each.name == old)
    saved_people.save(person._replace(name=new), offered(), replacing=person)


def test_names_in_the_settings_and_the_scores_are_offered_until_someone_is_saved():
    finished(example("whole-game-for-2"))
    finished(played_out(changed(changed(little_game("green", "yellow"), 0, name="Mila"), 1, name="ANNA")))
    first = offered("Opa", "", "joost")
    assert [(each.name, each.colour, each.little) for each in first] == [
        ("Opa", "red", False),
        ("joost", "blue", False),
        ("Mila", "green", True),
        ("ANNA", "yellow", False),  # she has played by the full rules too
    ]
    saved_people.remove(first[0], first)
    assert offered("Opa", "Oma") == first[1:]


def test_results_under_a_former_name_are_the_same_persons(capsys):
    finished(example("whole-game-for-2"))
    rename("Anna", "Annie")
    rename("Annie", "Anne")
    finished(changed(example("no-walk-home"), 0, name="annie"))
    assert {name: row["games"] for name, row in table_of(capsys).items()} == {"Anne": 2, "Joost": 2}
    assert scores.load()[0].entrants[0].player.name == "Anna"
    assert run(capsys, "scores", "--forget", "anna")[1] == "Anne is forgotten.\n"
    assert list(table_of(capsys)) == ["Joost"]


def test_a_removed_person_keeps_their_scores_and_can_come_back(capsys):
    finished(example("whole-game-for-2"))
    rename("Anna", "Annie")
    saved_people.remove(offered()[0], offered())
    assert [each.name for each in offered()] == ["Joost"] and "Annie" in table_of(capsys)
    saved_people.save(Person("annie", Colour.GREEN), offered())
    assert offered()[1] == Person("annie", Colour.GREEN, former_names=("Anna",))


@pytest.mark.parametrize(
    ("name", "cause"),
    [(" ", "Type a name"), ("ZOE\u0308  b", "already here"), ("ｚｏë B", "already here"), ("anna", "name before")],
)
def test_a_name_belongs_to_one_person(name, cause):
    saved_people.save(ANNA, ())
    rename("Anna", "Zoë B")
    with pytest.raises(NameRefused, match=cause):
        saved_people.save(Person(name, Colour.BLUE), offered())
    rename("Zoë B", "Anna")
    assert offered() == (ANNA._replace(former_names=("Zoë B",)),)


def test_what_another_terminal_has_saved_is_kept():
    shown = offered()
    saved_people.save(ANNA, shown)
    saved_people.save(Person("Joost", Colour.BLUE), shown)
    assert [each.name for each in offered()] == ["Anna", "Joost"]


@pytest.mark.parametrize(("old", "new"), [("{", ""), ('"red"', '"pink"'), ("Anna", "\\u001b"), (": 1", ": 2")])
def test_a_damaged_file_is_named_and_left_alone(capsys, old, new):
    finished(example("whole-game-for-2"))
    saved_people.save(ANNA, ())
    people.path().write_text(damaged := people.path().read_text().replace(old, new))
    with pytest.raises(StoreError, match=r"people\.json"):
        saved_people.save(Person("Mila", Colour.BLUE), offered())
    status, out, err = run(capsys, "scores", "--json")
    assert (status, len(json.loads(out)), "people.json" in err, people.path().read_text()) == (0, 2, True, damaged)


def test_frozen_people_open_whole(home):
    home.mkdir()
    shutil.copy(Path(__file__).parents[1] / "frozen" / "people.json", people.path())
    assert people.load() == (("Zoë", "green", True, ("Zo",), False), ("Opa", "red", False, (), True))


def test_names_on_the_command_line_get_no_saved_rule(capsys, monkeypatch):
    saved_people.save(Person("Mila", Colour.GREEN, little=True), ())
    monkeypatch.setattr("sys.stdin", None)
    out = run(capsys, "play", "--names", "Mila,Anna", "--plain")[1]
    assert "Mila (Red) is on a1: 12 to go.\n" in out
