"""Saved people: their names, their ids, and the file that holds them."""

import io
import json

import pytest

from doolhof.engine import Colour, deal
from doolhof.household import saved_people
from doolhof.household.household import Household
from doolhof.household.saved_people import NameRefused
from doolhof.storage import people, results, saves
from doolhof.storage.json_store import StoreError
from doolhof.storage.people import Person
from tests.support import (
    changed,
    example,
    finished,
    little_game,
    on_disk,
    person,
    played_out,
    rename,
    run,
    save_people,
    saved,
    solved,
    table_of,
)

ANNA = person("Anna")


def offered(*in_settings):
    return Household(in_settings).people


def games_by_name(capsys):
    return {name: row["games"] for name, row in table_of(capsys).items()}


def test_names_in_the_settings_and_the_scores_are_offered_until_someone_is_saved():
    finished(example("whole-game-for-2"))
    finished(played_out(changed(changed(little_game("green", "yellow"), 0, name="Mila"), 1, name="ANNA")))
    first = offered("Opa", "", "joost")
    assert [each[1:4] for each in first] == [
        ("Opa", "red", False),
        ("joost", "blue", False),
        ("Mila", "green", False),  # she was a little one for that game only
        ("ANNA", "yellow", False),
    ]
    saved_people.change(first[0].id, Household(["Opa", "", "joost"]), removed=True)
    assert offered("Opa", "Oma") == first[1:]


def test_a_rename_keeps_the_scores_and_frees_the_name(capsys):
    finished(example("whole-game-for-2"))
    solved("Anna")
    rename("Anna", "Annie")
    finished(changed(example("no-walk-home"), 0, name="annie"))
    finished(example("whole-game-for-3"))
    assert games_by_name(capsys) == {"Annie": 2, "Joost": 3, "Anna": 1, "Mila": 1}
    assert [each.person for each in Household().puzzle_results] == ["Annie"]


def test_two_people_can_swap_names(capsys):
    finished(example("whole-game-for-2"))
    saved(Household().game_today(example("whole-game-for-3", 2)))
    before = table_of(capsys)
    for old, new in (("Anna", "x"), ("Joost", "Anna"), ("x", "Joost")):
        rename(old, new)
    after = table_of(capsys)
    assert [after[name]["id"] for name in ("Joost", "Anna")] == [before[name]["id"] for name in ("Anna", "Joost")]
    assert (after["Joost"]["wins"], after["Anna"]["wins"]) == (1, 0)
    assert "Joost 0/8, Anna 0/8, Mila" in run(capsys, "games")[1].replace("1/8", "0/8")


def test_taking_the_name_of_someone_who_was_removed_merges_nobody(capsys):
    finished(example("whole-game-for-2"))
    saved_people.change(ANNA.id, Household(), removed=True)
    rename("Joost", "Anna")
    assert [(row["name"], row["wins"]) for row in json.loads(run(capsys, "scores", "--json")[1])] == [
        ("Anna", 1),
        ("Anna", 0),
    ]
    assert Household().id_for("anna") == person("Joost").id


def test_a_removed_person_keeps_their_scores_and_can_come_back(capsys):
    finished(example("whole-game-for-2"))
    rename("Anna", "Annie")
    saved_people.change(ANNA.id, Household(), removed=True)
    assert [each.name for each in offered()] == ["Joost"] and "Annie" in table_of(capsys)
    save_people(again := Person(Household().known_id("annie"), "annie", Colour.GREEN))
    assert offered()[1] == again and games_by_name(capsys)["annie"] == 1


def test_an_unknown_id_is_never_matched_by_name(capsys):
    save_people(ANNA)
    finished(example("whole-game-for-2"))
    finished(changed(example("no-walk-home"), 0, id="from another house"))
    assert [row["games"] for row in json.loads(run(capsys, "scores", "--json")[1]) if row["name"] == "Anna"] == [1, 1]


def test_a_name_that_only_shared_scores_know_belongs_to_that_person():
    finished(changed(example("no-walk-home"), 0, id="saved on another computer"))
    assert Household().id_for("anna") == "saved on another computer"


def test_forgetting_takes_someone_out_of_the_scores_the_puzzles_and_the_people(capsys, home):
    save_people(ANNA, person("Joost"), person("Opa"))
    finished(example("whole-game-for-2"))
    for name in ("Anna", "Joost", "Tim"):
        solved(name)
    for name in ("anna", "Opa", "Tim"):
        assert run(capsys, "scores", "--forget", name)[1] == f"{name.title()} is forgotten.\n"
    assert (
        list(table_of(capsys))
        == [each.name for each in offered()]
        == [each.person for each in results.load()]
        == ["Joost"]
    )
    assert not any("Anna" in file.read_text() for file in home.glob("*.json")) and len(saves.entries()) == 1


@pytest.mark.parametrize(
    ("name", "cause"), [(" ", "Type a name"), ("ZOE\u0308  b", "already here"), ("ｚｏë B", "already here")]
)
def test_a_name_belongs_to_one_person(name, cause):
    save_people(ANNA, person("Zoë B"))
    with pytest.raises(NameRefused, match=cause):
        save_people(Person("new", name, Colour.BLUE))
    with pytest.raises(NameRefused, match=cause):
        rename("Anna", name)


def test_what_another_terminal_has_saved_is_kept():
    earlier = Household()
    assert earlier.people == ()
    save_people(ANNA)
    saved_people.add(person("Joost"), earlier)
    assert [each.name for each in offered()] == ["Anna", "Joost"]


@pytest.mark.parametrize(("old", "new"), [("{", ""), ('"red"', '"pink"'), ("Anna", "\\u001b"), (": 2", ": 3")])
def test_a_damaged_file_is_named_and_left_alone(capsys, old, new):
    finished(example("whole-game-for-2"))
    save_people(ANNA)
    people.path().write_text(damaged := people.path().read_text().replace(old, new))
    with pytest.raises(StoreError, match=r"people\.json"):
        save_people(person("Mila"))
    status, out, err = run(capsys, "scores", "--json")
    assert (status, len(json.loads(out)), "people.json" in err, people.path().read_text()) == (0, 2, True, damaged)


def test_names_on_the_command_line_give_a_saved_person_their_own_rules(capsys, monkeypatch):
    save_people(person("Mila", "green", little=True))
    monkeypatch.setattr("sys.stdin", io.StringIO("b1\n"))
    run(capsys, "play", "--names", "Mila,Anna", "--plain")
    mila, anna = on_disk()[0].players
    assert (mila.little, mila.open_cards, mila.return_home) == (True, True, False)
    assert (anna.little, anna.open_cards, anna.return_home) == (False, False, True)


def test_a_forgotten_person_does_not_pass_for_whoever_has_their_old_name():
    save_people(anna := person("Anna"), joost := person("Joost", "blue"))
    game = deal([anna.player, joost.player], seed=1)
    rename("Joost", "Jo"), rename("Anna", "Joost")
    saved_people.forget(joost.id, Household())
    assert [player.name for player in Household().game_today(game).players] == ["Joost", ""]
