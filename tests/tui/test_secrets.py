"""Secret cards on a shared screen."""

from functools import partial

import pytest

from doolhof.engine import Colour, Player, deal
from doolhof.session.session import Session
from doolhof.storage.settings import Settings
from doolhof.text.commands import Command
from doolhof.tui.canvas.targets import ArrowTarget, SeatTarget
from doolhof.tui.results.look_back import LookBackScreen
from doolhof.tui.widgets.dialog import Notice
from tests.sitting import Sitting
from tests.support import changed, example, keys_for, sq, turns_of, twin
from tests.tui.reading import board_cells, card_shown, differing_cells, text_in, tile_cells

GAME = "whole-game-for-3"
FIRST_FIND = next(number for number, played in enumerate(example(GAME).history) if played.found)


@pytest.mark.parametrize(("size", "turns", "finds"), [((80, 24), 4, 2), ((160, 50), 1, 1)])
def test_twins_look_the_same_cell_for_cell_through_finds_and_animations(size, turns, finds):
    played = example(GAME, turns)
    assert sum(bool(turn.found) for turn in played.history) >= finds
    one, other = (Sitting(type(game).begin(game.start), size) for game in (played, twin(played)))
    assert played.position.hands != twin(played).position.hands
    for turn in turns_of(played):
        for key in ["tab", "w", "p", *keys_for(one.view.maze, turn), "up", "escape"]:
            for sitting in (one, other):
                sitting.press(key)
            assert one.cells == other.cells
            for _ in range(3 * (key == "enter")):
                assert one.wait(0.3).cells == other.wait(0.3).cells
        assert one.wait(0.7).press("enter").cells == other.wait(0.7).press("enter").cells
    assert one.view.history == played.history


def test_a_peek_changes_only_the_box_and_hides_again():
    one, other = Sitting(example(GAME, 3)), Sitting(twin(example(GAME, 3)))
    for sitting in (one, other):
        sitting.press("space").wait(4)  # until the first peek, the prompt invites one
    before, board_before = one.cells, board_cells(one)
    one.press("space"), other.press("space")
    apart = differing_cells(one.cells, other.cells)
    assert apart and all(one.area_of("#card").contains(*spot) for spot in apart)
    assert len({y for _x, y in apart}) <= 4
    assert board_cells(one) == board_before
    assert card_shown(one.wait(2).press("space").wait(2))  # a held key repeats
    assert one.wait(1.1).cells == before


def test_any_key_but_w_hides_the_card_and_still_does_its_job():
    sitting = Sitting(example(GAME, 0)).press("space")
    board = board_cells(sitting)
    assert card_shown(sitting.press("w"))
    assert board_cells(sitting) != board
    assert card_shown(sitting.press("up")) is None
    assert str(sitting.state.selection.square) == "d1"


def test_a_finder_looks_at_their_next_card_and_their_enter_shuts_the_box():
    after = example(GAME, FIRST_FIND + 1)
    finder, following = after.history.last.seat, after.mover
    sitting = Sitting(example(GAME, FIRST_FIND)).play(after.history.last.turn).wait(0.3).press("enter")  # doubled
    assert card_shown(sitting.press("space")) == after.position.hands[finder].cards[0]
    assert sitting.says("Pass on")
    assert card_shown(sitting.press("enter").wait(0.3).press("enter", "space")) is None  # doubled again
    assert sitting.says("Enter takes the keyboard")
    assert card_shown(sitting.press("enter", "space")) == after.position.hands[following].cards[0]


def test_a_waiting_player_checks_their_own_card_and_the_hand_over_resets_it():
    game = example(GAME, 0)
    sitting = Sitting(game).press("tab")
    assert card_shown(sitting) is None
    assert card_shown(sitting.press("space")) == game.position.hands[1].cards[0]
    assert card_shown(sitting.click(SeatTarget(2)).click(Command.PEEK)) == game.position.hands[2].cards[0]
    assert sitting.press("b", "1", "enter", "s").wait().says("Next: Joost")


@pytest.mark.parametrize("key", ["up", "r"])
def test_the_box_is_the_movers_again_as_soon_as_they_choose(key):
    game = example(GAME, 0)
    assert card_shown(Sitting(game).press("tab", key, "space")) == game.position.hands[0].cards[0]


def test_a_lone_human_simply_sees_their_card():
    game = example("whole-game-for-1", 0)
    assert card_shown(Sitting(game).wait(10)) == "cup"


def test_after_the_last_find_everyone_sees_the_way_home():
    sitting = Sitting(changed(example("wrapped-onto-own-treasure-and-stayed", 0), 0, ["bat"]))
    sitting.press("b", "1", "enter", "s").wait()
    assert "going home" in text_in(sitting, "#card")
    assert tile_cells(sitting, "a1")[1][1][2] == sitting.colour("day-near")


def walking():
    """Red has just begun a walk that finds nothing."""
    return Sitting(changed(changed(deal(2, seed=7), 0, ["cup"]), 1, ["bow"])).press(*"g4rr", "enter", *"d4", "enter")


def test_picking_a_name_needs_no_wait():
    assert card_shown(walking().click(SeatTarget(1)).press("space")) == "bow"


@pytest.mark.parametrize(
    "too_soon", [lambda: walking().press("escape").wait(0.3), lambda: walking().press("tab", "space").wait(4)]
)
def test_the_first_repeat_of_a_space_that_was_refused_opens_nothing_either(too_soon):
    sitting = too_soon().press("space").wait(0.5)
    assert [card_shown(sitting.press("space").wait(0.04)) for _repeat in range(20)] == [None] * 20


def test_escape_takes_the_box_back_from_a_waiting_player():
    sitting = Sitting(example(GAME, 0)).press("tab", "escape", "space")
    assert (card_shown(sitting), sitting.says("Next: Anna")) == (None, True)


def test_a_redone_find_keeps_the_box_for_the_finder_too():
    sitting = Sitting(example(GAME, FIRST_FIND + 1)).press("u").wait(1).press("y", "U")
    assert sitting.wait().says("Pass on")


def test_a_held_key_passes_no_guard_and_opens_no_peek():
    assert card_shown(walking().hold("space", 3)) is None
    assert card_shown(walking().press("space").click(ArrowTarget(sq("d1"))).press("space")) is None
    assert Sitting(example(GAME, 0)).hold("t", 3).says("Others, look away!")
    finding = Sitting(example(GAME, FIRST_FIND)).play(example(GAME, FIRST_FIND + 1).history.last.turn)
    assert finding.hold("enter", 3).says("Pass on")
    assert walking().hold("enter", 3).says("Next: Blue")


@pytest.mark.parametrize(
    "ending", [Sitting.wait, *(lambda sitting, key=key: sitting.press(key) for key in ("enter", "x"))]
)
def test_a_waiting_players_peek_ends_with_the_box_shut(ending):
    game = example(GAME, 0)
    sitting = ending(Sitting(game).press("tab", "space")).wait(0.2)
    assert card_shown(sitting.press("space")) is None
    assert sitting.says("Next: Anna")
    assert card_shown(sitting.press("enter", "space")) == game.position.hands[0].cards[0]


@pytest.mark.parametrize("from_the_end_screen", [True, False])
def test_a_review_names_no_card_in_play_until_everyone_agrees(from_the_end_screen):
    def opened(game):
        return (
            Sitting(game).wait().choose("Look back") if from_the_end_screen else Sitting(partial(LookBackScreen, game))
        )

    game = example("whole-game-for-4")
    one, other = opened(game), opened(twin(game))
    assert one.says("Show secret cards?")
    assert one.cells == other.cells
    assert one.press("enter").cells == other.press("enter").cells
    assert opened(game).press("y").cells != opened(twin(game)).press("y").cells


def test_a_review_asks_nothing_where_no_secret_is_at_stake():
    only_the_computer_is_left = changed(example("whole-game-for-2"), 1, bot="easy")
    for game in (example("open-cards"), example("whole-game-for-1"), only_the_computer_is_left):
        assert not Sitting(partial(LookBackScreen, game)).says("Show secret cards?")


def staying(*bots, animation="normal"):
    """Anna, who holds the cup, has pushed and is about to stay. Joost holds the bow, and plays after the `bots`."""
    players = [
        Player(Colour.RED, "Anna"),
        *(Player(Colour.GREEN, bot=bot) for bot in bots),
        Player(Colour.BLUE, "Joost"),
    ]
    game = changed(changed(deal(players, seed=7, cards=1), 0, ["cup"]), len(players) - 1, ["bow"])
    game = changed(game, 1, ["ghost"]) if bots else game
    return Sitting(game, settings=Settings(animation=animation)).press("b", "1", "enter").wait()


def after_a_computers_turn():
    sitting = staying("easy").press("s")
    while not sitting.says("Next: Joost"):
        sitting.wait(0.2)
    return sitting


HAND_OVERS = {
    "stay": lambda: staying().press("s"),
    "stay without animations": lambda: staying(animation="off").press("s"),
    "computer": after_a_computers_turn,
    "redo": lambda: staying().press("s", "u").wait(1).press("y").wait(5).press("U"),
    "doubled s": lambda: staying().press("s").wait(0.2).press("s"),
    "doubled enter": lambda: staying().press("a", "1", "enter").wait(0.2).press("enter"),
}


@pytest.mark.parametrize("hand_over", HAND_OVERS)
def test_after_a_turn_the_box_is_shut_until_enter_takes_the_keyboard(hand_over):
    sitting = HAND_OVERS[hand_over]().wait(60)
    assert sitting.says("Next: Joost", "Enter takes the keyboard")
    for key in ("space", "w", "t"):
        assert card_shown(sitting.press(key).wait(1).press(key)) is None
        assert sitting.says("No card opens until Joost takes the keyboard.")
    assert card_shown(sitting.press("enter", "space")) == "bow"


@pytest.mark.parametrize("keys", [["enter"], ["up"], ["d", "1"], ["r"]])
def test_enter_or_a_choice_takes_the_keyboard_with_no_wait(keys):
    assert card_shown(staying().press("s", *keys, "space")) == "bow"


def test_a_click_on_the_shut_box_takes_the_keyboard_and_its_double_opens_nothing():
    sitting = staying().press("s").wait()
    spot = sitting.area_of("#card").x + 2, sitting.area_of("#card").y + 2
    assert card_shown(sitting.click_at(*spot).wait(0.2).click_at(*spot)) is None
    assert card_shown(sitting.wait(1).click_at(*spot)) == "bow"


@pytest.mark.parametrize(
    "game",
    [
        changed(changed(deal(2, seed=7), 0, open_cards=True), 1, open_cards=True),
        changed(deal(2, seed=7), 1, bot="easy"),
        deal(2, seed=7, candles=9),
    ],
    ids=["open cards", "alone", "together"],
)
def test_without_secrets_on_the_screen_nobody_takes_the_keyboard(game):
    assert Sitting(game).press("b", "1", "enter", "s").wait(9).press("enter").says("Choose an arrow first.")


def test_a_secret_tip_that_has_hidden_is_not_drawn_and_enter_still_plays_it():
    game = example(GAME, 3)
    one, other = (Sitting(each).press("t").wait(1).press("t", "t", "t").wait(9) for each in (game, twin(game)))
    assert one.cells == other.cells
    assert one.says("The tip is hidden. Enter still plays it.")
    assert one.press("space", "enter").wait(9).says("Play the tip")
    assert one.press("enter").view.history.last.turn == Session(game).tip(0).turn


@pytest.mark.parametrize("keys", [["escape"], ["up", "escape"]])
def test_a_hidden_tip_gives_way_to_another_choice(keys):
    sitting = Sitting(example(GAME, 3)).press("t").wait(1).press("t", "t", "t").wait(9)
    assert sitting.press(*keys, "enter").says("Choose an arrow first.")


@pytest.mark.parametrize(
    "cover",
    [
        *(lambda sitting, key=key: sitting.press(key) for key in "?qmu"),
        lambda sitting: sitting.click(Command.HELP),
        lambda sitting: sitting.resize(79, 23),
        lambda sitting: sitting.do(lambda: sitting.app.push_screen(Notice("Scores", "Not saved."))),
    ],
    ids=["help", "quit", "phones", "take back", "help by mouse", "too small", "a notice that no key opened"],
)
def test_a_card_is_hidden_before_anything_covers_the_board(cover):
    sitting = Sitting(example(GAME, 3)).press("space")
    card, board, card_box = card_shown(sitting), sitting.screen, sitting.screen.query_one("#card")
    assert card
    cover(sitting)
    assert sitting.screen is not board
    assert not sitting.says(card)
    assert card not in "".join(cell[0] for row in card_box.canvas.rows for cell in row)  # nor is it there underneath
    sitting.resize(80, 23) if sitting.too_small else sitting.press("escape")
    assert (sitting.screen, card_shown(sitting)) == (board, None)
