import pytest

from doolhof.analysis.spoilers import review_warning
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
    session, updates = SavedSession(GAME, saves.Save()), []
    session.listen(lambda cause, _notices: updates.append(cause))
    with pytest.raises((Refusal, IllegalAction), match=why):
        session.act(action)
    assert (len(session.game.history), saves.entries(), updates) == (0, [], [])


def test_an_action_is_on_disk_before_anyone_hears_of_it():
    session, on_disk = SavedSession(GAME, saves.Save()), []
    session.listen(lambda *_news: on_disk.append(saves.entries()[0].open().game.history == session.game.history))
    for action in (PUSH, TakeBack(1), Redo(1)):
        session.act(action)
    assert on_disk == [True] * 3


def test_a_view_holds_only_that_seats_card():
    session = Session(GAME)
    cards = {seat: [each.cards for each in session.view(seat).seats] for seat in (None, 0, 1)}
    assert cards == {None: [(), ()], 0: [("dragon",), ()], 1: [(), GAME.start.hands[1].cards[:1]]}


def test_a_tip_is_the_movers_alone_and_its_steps_begin_again_with_each_position():
    session = Session(GAME)
    with pytest.raises(Refusal):
        session.tip(1)
    assert [session.tip(0).detail for _ in range(4)] == [
        TipDetail.ARROW,
        TipDetail.SPARE,
        TipDetail.SQUARE,
        TipDetail.SQUARE,
    ]
    session.act(PUSH)
    session.act(TakeBack(0))
    assert session.tip(0).detail is TipDetail.ARROW


def test_each_change_in_saving_is_announced_once(home):
    home.write_text("a file where the folder should be")
    session, notices = SavedSession(GAME, saves.Save()), []
    session.listen(lambda _cause, said: notices.append([notice.split(".")[0] for notice in said]))
    session.act(PUSH)
    session.act(TakeBack(0))
    home.unlink()
    session.act(Redo(0))
    session.act(TakeBack(0))
    assert notices == [["Saving fails"], [], ["Saving works again"], []]


def test_a_review_needs_consent_if_one_person_could_learn_a_secret_card_that_is_still_in_play():
    game = example("whole-game-for-4")  # seat 0 has won, and seats 2 and 3 have cards left

    def needs_consent(*bots):
        end = game
        for seat in bots:
            end = changed(end, seat, bot="easy")
        return review_warning(end.table_view()) is not None

    assert needs_consent() and needs_consent(0, 1, 2)  # the last person could learn the computer's card
    assert not needs_consent(1, 2, 3)  # no person could play on
