"""The waiting spare, dragging it, following a tip, the hand, and what the panel says."""

import re
from functools import partial

import pytest
from textual.geometry import Region

from doolhof.engine import Board, Colour, Phase, Player, deal
from doolhof.session.session import Session
from doolhof.text import language, words
from doolhof.text.commands import Command
from doolhof.text.language import LANGUAGES, _
from doolhof.tui.board.scene import spare_face
from doolhof.tui.canvas.targets import ArrowTarget
from doolhof.tui.controller.scene import scene_of
from doolhof.tui.panel.content import PanelContent
from doolhof.tui.pieces.tile_drawing import framed
from doolhof.tui.terminal.detection import Protocol
from tests.sitting import Sitting
from tests.support import changed, example, little_game, sq
from tests.tui.reading import text_in


def little_ones(seed):
    return little_game(Colour.RED, seed=seed)


def scene(sitting):
    return scene_of(sitting.state, sitting.view)


def overlays(sitting):
    return sitting.board_screen.game_view.overlays


@pytest.mark.parametrize(
    ("size", "arrow"), [((200, 50), "a4"), ((200, 50), "g2"), ((200, 50), "d1"), ((200, 50), "b7")]
)
def test_the_spare_waits_at_the_chosen_arrow_turned_as_it_will_go_in(size, arrow):
    sitting = Sitting(deal(2, seed=7), size).press("p", *arrow)
    margin, looks = sitting.layout.margin(sq(arrow)), set()
    for _turn in range(4):
        (spare,) = overlays(sitting.press("r"))
        assert Region(*margin).contains_region(spare.region)
        looks.add(sitting.cells_in(margin))
    assert len(looks) == len(sitting.view.maze.spare.rotations) == 4
    assert not overlays(sitting.press("escape"))


def test_as_an_image_it_waits_in_the_narrowest_margin_and_in_cells_its_label_names_the_arrow():
    sitting = Sitting(deal(2, seed=7), images=Protocol.KITTY).press("p", "d", "1", "r")
    assert overlays(sitting)[0].drawings[0].drawing == framed(spare_face(scene(sitting)), sitting.look)
    assert "d1" in text_in(Sitting(deal(2, seed=7), ascii=True).press("d", "1"), "#spare")


def test_letting_the_spare_go_over_an_arrow_chooses_that_arrow():
    sitting = Sitting(deal(2, seed=7))
    assert sitting.drag(Command.TURN, ArrowTarget(sq("d1"))).state.selection[:2] == (sq("d1"), None)
    assert sitting.wait(1).drag(Command.TURN, ArrowTarget(sq("d1"))).view.phase is Phase.SHIFT  # it never pushes
    assert sitting.wait(1).drag(ArrowTarget(sq("d1")), sq("a4")).state.selection[:2] == (sq("a4"), None)
    assert sitting.wait(1).drag(Command.TURN, sq("c3")).state.selection[:2] == (sq("a4"), None)
    assert sitting.wait(1).click(Command.TURN).state.selection.tile == sitting.view.maze.spare.turned()
    assert sitting.wait(1).click(ArrowTarget(sq("a4"))).view.phase is Phase.MOVE
    assert sitting.wait(1).drag(Command.TURN, ArrowTarget(sq("d1"))).state.refusal


def test_after_a_whole_tip_enter_pushes_and_enter_walks():
    game = deal([Player(Colour.RED), Player(Colour.BLUE, bot="easy")], seed=7)
    turn, sitting = Session(game).tip(0).turn, Sitting(game).press(*"ttt", "enter")
    assert sitting.says(f"Walk to {turn.square}")
    assert sitting.press("enter").view.history.last.turn == turn


def test_enter_walks_to_a_secret_tips_square_also_when_its_mark_has_gone():
    game = deal(2, seed=7)
    turn = Session(game).tip(0).turn
    one, other = (Sitting(game).press("t").wait(1).press(*"ttt", "enter").wait(5) for _ in range(2))
    assert not one.says(str(turn.square)) and one.press("enter").view.history.last.turn == turn
    assert other.press("escape", "enter").says("Choose a square first")


@pytest.mark.parametrize(("seed", "arrow"), [(1, "e4"), (2, "e2"), (3, "a2")])
def test_the_hand_points_at_the_tips_push_until_the_little_one_acts(seed, arrow):
    sitting = Sitting(little_ones(seed)).wait(60)
    turn = Session(little_ones(seed)).tip(0).turn
    assert (scene(sitting).pointer, str(turn.arrow)) == (ArrowTarget(sq(arrow)), arrow) and overlays(sitting)
    assert sitting.click(ArrowTarget(sq(arrow))).state.selection.tile == turn.tile
    assert sitting.wait(1).click(scene(sitting).pointer).view.history.last.turn[:2] == turn[:2]


@pytest.mark.parametrize("images", [None, Protocol.KITTY])
def test_the_hand_covers_no_arrow_pawn_or_wanted_treasure(images):
    for seed in range(1, 7):
        sitting = Sitting(little_ones(seed), images=images)
        for keys in ((), tuple(str(scene(sitting).pointer.arrow))):
            sitting.press(*keys)
            for size in ((80, 23), (120, 30)):
                (hand,), layout, now = overlays(sitting.resize(*size)), sitting.layout, scene(sitting)
                squares = [square for square in layout.shape.squares if square in (*now.shown.pawns, *now.goals)]
                areas = (*map(layout.arrow, layout.shape.arrows), *map(layout.middle, squares))
                assert not any(hand.region.intersection(Region(*area)) for area in areas), (seed, size)
                assert sitting.screen.region.contains_region(hand.region)
        sitting.close()


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_last_move_is_never_cut_off(code):
    language.set_language(code)
    sitting = Sitting(example("whole-game-for-4", 21))
    summary = words.turn_summary(sitting.view.history.last)
    assert sitting.view.history.last.found
    for size in ((80, 23), (94, 30), (120, 30), (200, 50)):
        listed = " ".join(text_in(sitting.resize(*size), "#players").split())
        assert summary.rpartition(", ")[2] in listed and "…" not in listed


def test_a_little_one_who_is_shut_in_has_one_stay_button():
    game = little_ones(1)
    shifted = next(
        each for shift in game.view().maze.shifts() if len((each := game.shift(*shift)).view().reachable) == 1
    )
    assert text_in(Sitting(shifted, (120, 30)), "#buttons").count("Stay") == 1


def test_the_prompt_invites_a_peek_until_the_player_has_seen_that_card():
    sitting, invitation = Sitting(example("whole-game-for-2", 0)), "First look at your card"
    turns = [played.turn for played in example("whole-game-for-2").history]
    seen = set()
    for turn in turns[:12]:
        card = sitting.view.mover, sitting.view.seats[sitting.view.mover].left
        assert sitting.wait(4).says(invitation) == (card not in seen)
        assert not sitting.press("space").wait(4).says(invitation)
        seen.add(card)
        if sitting.play(turn).wait(4).state.hot_seat.finder is not None:
            sitting.press("enter").wait(1)
        sitting.press("enter")
    assert 2 < len(seen) < 12
    assert not Sitting(little_ones(1)).says(invitation)


@pytest.mark.parametrize("size", [(80, 23), (80, 24), (120, 30), (200, 50)])
def test_a_notification_covers_neither_the_board_nor_the_keys(size):
    sitting = Sitting(deal(4, seed=1), size)
    toast = sitting.press("B").screen.query_one("Toast").region
    hints = [each.region for each in sitting.screen.query(".hints")]
    assert toast and not any(toast.intersection(Region(*area)) for area in (sitting.layout.surround, *hints))


def test_a_tip_says_that_there_is_more_to_it_also_after_its_push():
    game = next(
        each for each in map(little_game, Colour) if len(each.play(Session(each).tip(0).turn).history.last.walk) > 1
    )
    sitting = Sitting(changed(game, 0, little=False, open_cards=False)).press("t")
    assert sitting.says("Part 1 of 3. More: t") and sitting.press("t").says("Part 2 of 3")
    assert sitting.press("enter").wait().press("enter").says("The tip has one more part.")
    assert sitting.press("t", "enter").view.history.last.turn.square is not None


@pytest.mark.parametrize("size", [(80, 23), (80, 24), (120, 30), (200, 50)])
@pytest.mark.parametrize("board", Board)
@pytest.mark.parametrize("images", [None, Protocol.KITTY])
def test_the_hand_keeps_off_the_key_hints_and_in_cells_off_the_maze(images, board, size):
    sitting = Sitting(deal(2, seed=1, board=board), size, images=images)
    view, scene = sitting.screen.game_view, sitting.screen.scene(sitting.view)
    content = PanelContent(sitting.view, 0, "", "")
    for target in (*map(ArrowTarget, board.arrows), *board.squares[::3]):
        sitting.do(partial(view.show, scene._replace(pointer=target), content, []))
        (hand,) = view.overlays
        assert hand.region.area and not any(hand.region.overlaps(each.region) for each in view.query(".hints")), target
        assert images or not hand.region.overlaps(sitting.layout.board), target


def test_a_click_on_the_hand_is_for_the_square_that_it_points_at():
    sitting = Sitting(little_game("red")).press("t").wait(3)
    turn, (hand,) = sitting.state.tip_mark.turn, sitting.screen.game_view.overlays
    assert sitting.click_at(*hand.region.offset).view.history.last.turn == turn


@pytest.mark.parametrize("code", ["en", "nl", "fr", "de"])
@pytest.mark.parametrize("size", [(80, 24), (120, 30)])
def test_a_little_ones_buttons_have_labels_and_keep_their_places(code, size):
    def places():
        return [sitting.area_of(command) for command in (Command.CONFIRM, Command.TIP)]

    language.set_language(code)
    sitting = Sitting(changed(deal(2, seed=1), 0, open_cards=True, little=True), size)
    before = places()
    assert _("push").capitalize() in text_in(sitting, "#buttons") and None not in before
    sitting.press("p", "b", "1", "enter").wait()
    assert places() == before


@pytest.mark.parametrize("size", [(80, 24), (200, 50)])
def test_preview_shows_whether_it_is_on(size):
    sitting = Sitting(little_game("red"), size)
    assert "[✓] preview" in sitting.text.lower() and "[ ] preview" in sitting.press("p").text.lower()


@pytest.mark.parametrize("code", ["en", "nl", "fr", "de"])
def test_no_two_key_hints_say_the_same(code):
    language.set_language(code)
    sitting = Sitting(example("whole-game-for-2", 3), (200, 50))
    for keys in ([], ["v"], ["escape", "b", "1", "enter"], ["u"]):
        hints = re.split("  +", sitting.press(*keys).wait(0.8).text.splitlines()[-1].strip())
        labels = [hint.split(" ", 1)[1] for hint in hints]
        assert len(labels) == len(set(labels)) > 0


@pytest.mark.parametrize("size", [(80, 24), (120, 30)])
def test_two_long_names_that_begin_alike_differ_everywhere(size):
    game = example("whole-game-for-2")
    game = changed(changed(game, 0, name="Anne-Marie van der Berg"), 1, name="Anne-Marie van der Meulen")
    board, end = Sitting(game.from_the_start(), size), Sitting(game, size).wait()
    for text in (text_in(board, "#players"), text_in(end, "#podium")):
        assert "Berg" in text and "Meul" in text
    assert "Berg" in text_in(board, "#title") and "Berg" in text_in(board, "#card")
