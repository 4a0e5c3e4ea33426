import pytest

from doolhof.engine import ARROWS, IllegalAction, deal
from doolhof.session.actions import Move, PlayOn, Redo, Refusal, Shift, TakeBack
from doolhof.session.saving import SavedSession
from doolhof.session.session import Session
from doolhof.session.tips import TipDetail
from doolhof.storage import saves
from tests.support import changed, example, sq

GAME = deal(2, seed=7)
PUSH = Shift(0, ARROWS[0], GAME.start.maze.spare)


@pytest.mark.parametrize(
    ("action", "why"),
    [
        (Shift(1, PUSH.arrow, PUSH.tile), "It is Red's turn"),
        (Move(1, sq("g7")), "It is Red's turn"),
        (Move(0, sq("a1")), "the shift comes first"),
        (TakeBack(0), "nothing to take back"),
        (Redo(0), "nothing to redo"),
        (PlayOn(0), "nobody to play on"),
    ],
)
def test_what_is_refused_is_not_played_saved_or_announced(action, why):
    table, heard = SavedSession(GAME, saves.Save()), []
    table.listen(heard.append)
    with pytest.raises((Refusal, IllegalAction), match=why):
        table.act(action)
    assert (table.view(), saves.entries(), heard) == (GAME.table_view(), [], [])


def test_an_action_is_on_disk_before_anyone_hears_of_it():
    table, on_disk = SavedSession(GAME, saves.Save()), []
    table.listen(lambda news: on_disk.append(saves.entries()[0].open().game.history == news.view.history))
    for action in (PUSH, TakeBack(1), Redo(1)):
        table.act(action)
    assert on_disk == [True] * 3


def test_each_listener_hears_only_their_own_card():
    table, heard = Session(GAME), {}
    for seat in (None, 0, 1):
        table.listen(lambda news, seat=seat: heard.update({seat: [each.cards for each in news.view.seats]}), seat)
    table.act(PUSH)
    assert heard == {None: [(), ()], 0: [("dragon",), ()], 1: [(), GAME.start.hands[1].cards[:1]]}


def test_a_tip_is_the_movers_alone_and_its_steps_begin_again_with_each_position():
    table = Session(GAME)
    with pytest.raises(Refusal):
        table.tip(1)
    assert [table.tip(0).detail for _ in range(4)] == [
        TipDetail.ARROW,
        TipDetail.SPARE,
        TipDetail.SQUARE,
        TipDetail.SQUARE,
    ]
    table.act(PUSH)
    table.act(TakeBack(0))
    assert table.tip(0).detail is TipDetail.ARROW


def test_the_computer_takes_nothing_back():
    table = Session(changed(example("whole-game-for-2", 4), 1, bot="easy"))
    with pytest.raises(Refusal):
        table.act(TakeBack(1))


def test_each_change_in_saving_is_announced_once(home):
    home.write_text("a file where the folder should be")
    table, notices = SavedSession(GAME, saves.Save()), []
    table.listen(lambda news: notices.append([notice.split(".")[0] for notice in news.notices]))
    table.act(PUSH)
    table.act(TakeBack(0))
    home.unlink()
    table.act(Redo(0))
    table.act(TakeBack(0))
    assert notices == [["Saving fails"], [], ["Saving works again"], []]
