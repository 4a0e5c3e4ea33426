"""Every string is translated, and every screen fits in every language. `Sitting` fails on anything that is cut off."""

import errno
import os
from functools import partial
from itertools import product

import pytest

from bench.games import wander
from doolhof.analysis.review import Kind, Moment, review
from doolhof.engine import ARROWS, Colour, Game, Level, Player, Square, Treasure, Turn, deal
from doolhof.plain.parsing import Request, parse_request
from doolhof.session.tips import Tip, TipDetail, Why
from doolhof.setup.choices import COMPUTER, SeatChoice, Setup
from doolhof.storage.saves import Save
from doolhof.text import language, words
from doolhof.text.commands import Command
from doolhof.text.language import LANGUAGES, _
from doolhof.training.lessons import LESSONS
from doolhof.training.puzzles import making
from doolhof.training.puzzles.ideas import Idea
from doolhof.tui.canvas.grid import Canvas
from doolhof.tui.canvas.look import Look
from doolhof.tui.canvas.palettes import PALETTES
from doolhof.tui.canvas.targets import SeatTarget
from doolhof.tui.menus.new_game import NewGameScreen
from doolhof.tui.menus.saved_games import SavedGamesScreen
from doolhof.tui.menus.scores import AllTimeScreen, ScoresScreen
from doolhof.tui.menus.start import StartScreen
from doolhof.tui.pieces import symbols
from doolhof.tui.puzzles.calendar import CalendarScreen
from doolhof.tui.puzzles.menu import PuzzlesScreen
from doolhof.tui.puzzles.path import PathScreen
from doolhof.tui.results.look_back import LookBackScreen
from doolhof.tui.widgets.base import Picture, Text
from doolhof.tui.widgets.controls import TextButton
from doolhof.tui.widgets.forms import Choice
from doolhof.tui.widgets.menu import MenuScreen
from tests.sitting import Sitting, lesson, options_form, saved_game, solving
from tests.support import before_the_end, changed, example, little_game, replayed, sq

LONG = "Wolfeschlegelsteinhausenbergerdorff"
IN_ASCII = Look(PALETTES["dark"], ascii=True)


@pytest.fixture(params=[code for code in LANGUAGES if code != "en"])
def sit(request):
    """All other tests check English. German is in ASCII, where its umlauts take two letters."""
    language.set_language(request.param)
    return partial(Sitting, ascii=request.param == "de")


def longest_treasure():
    return max(Treasure, key=lambda treasure: len(words.the(treasure)))


@pytest.mark.parametrize(
    ("make_widget", "css", "footer"),
    [
        (lambda: Text("too long"), "width: 5; height: 1;", ""),
        (lambda: Text("too long"), "width: 5; text-wrap: nowrap;", ""),
        (lambda: Text("too low"), "margin-top: 30;", ""),
        (lambda: TextButton("too long"), "width: 11;", ""),
        (lambda: Picture().show(Canvas.write, 0, 0, "too long"), "width: 5; height: 1;", ""),
        (lambda: Choice([("short", 0), ("too long", 1)], 0, id="choice"), "width: 9;", ""),
        (Text, "", "too long " * 9),
    ],
)
def test_a_sitting_fails_when_something_is_cut_off(make_widget, css, footer):
    class Cramped(MenuScreen):
        def compose_page(self):
            widget = make_widget()
            widget.set_styles(css)
            yield widget

        def footer_labels(self):
            return {Command.CANCEL: footer}

    with pytest.raises(AssertionError, match=r"^\[.*(too long|outside|the footer)"):
        Sitting(Cramped)


def test_a_game_fits(sit):
    game = example("whole-game-for-4", 0)
    for seat in range(4):
        game = changed(game, seat, name=LONG)
    sitting = sit(game).press("enter", "s", "c", "1", "w", "u", "U", "p", "space", "w", "t").wait(1)
    sitting.press(*"ttt", "tab", "space", "escape", "space", "?", "escape", "p")
    turns = list(example("whole-game-for-4").history)
    for number, played in [*enumerate(turns)][:6] + [*enumerate(turns)][-4:]:
        if number > len(sitting.view.history):
            sitting.show(saved_game(replayed(game.start, [each.turn for each in turns[:number]])))
        sitting.play(played.turn).wait(0.8)
        if played.found:
            sitting.press("up", "space", "enter")
        if len(sitting.view.history) == 5:
            sitting.press("u").wait(1).press("y", "r", "t").wait(1).press(
                "t", "g", "1", "escape", "enter", "U", "q", "escape"
            )
            sitting.wait().press("enter")
    assert sitting.wait().says(sitting.look.spell(_("Rematch")))
    sitting.choose(_("Look back")).press("n").choose(_("Watch again")).press(
        "right", "right", "down", "escape", "escape"
    )
    sitting.press("escape", "u").wait(1).press("escape")


def test_the_longest_treasures_fit_their_card_their_find_and_the_log(sit):
    start = deal([Player(colour, LONG) for colour in Colour], seed=2).start
    sitting = sit()
    longest = sorted(Treasure, key=lambda treasure: -sitting.look.measure(words.treasure(treasure)))[:2]
    for number, treasure in enumerate([longest_treasure(), *longest]):
        others = [card for card in Treasure if card != treasure]
        stacks = [(treasure, *others[3 : 3 + number % 2]), *((card,) for card in others[:3])]
        hands = tuple(hand._replace(cards=cards) for hand, cards in zip(start.hands, stacks, strict=True))
        arrow = next(
            arrow for arrow in ARROWS if start.maze.square_of(treasure) not in start.maze.board.lines[arrow].squares
        )
        maze = start.maze.with_pawn(0, start.maze.square_of(treasure) or start.maze.board.lines[arrow].exit)
        sitting.show(saved_game(Game.begin(start._replace(maze=maze, cards=start.cards._replace(hands=hands)))))
        assert sitting.press("space").says(sitting.look.spell(words.treasure(treasure)))
        assert sitting.press(*str(arrow), "enter", "s").wait(1).view.seats[0].found == (treasure,)


def test_bots_and_failing_saves_fit(sit, monkeypatch):
    players = [
        Player(colour, bot=level)
        for colour, level in zip(Colour, (None, Level.EASY, Level.NORMAL, Level.HARD), strict=True)
    ]
    sitting = sit(deal(players, seed=1)).press("b", "1", "enter", "s", "up").wait(15)
    for fault in (errno.ENOSPC, errno.EROFS, errno.EACCES, errno.ENOTDIR):
        sitting.screen.session.save.error = words.os_error_text(OSError(fault, os.strerror(fault)))
        monkeypatch.setattr(Save, "write", lambda *_: None)
        assert sitting.press("q", "escape").says(sitting.look.spell(sitting.screen.session.save.error))
    sitting.screen.session.save.error, sitting.screen.session.save.forked = "", True
    sitting.press("escape")


def test_the_menus_fit(sit):
    for game in (example("whole-game-for-4", 9), changed(example("whole-game-for-2"), 0, name=LONG)):
        Save().write(game)
    for seats in ((SeatChoice("1", LONG),), (SeatChoice("1", LONG), COMPUTER, COMPUTER, COMPUTER)):
        sitting = sit(partial(options_form, Setup(seats)))
    sitting.show(StartScreen).click("#scores").wait(0.5).click("#games").press(
        "enter", "escape", "down", "enter"
    ).choose(sitting.look.spell(_("Delete")))
    sitting.press("escape", "escape", "escape").click("#settings")
    sitting.wait(0.5).click("#keys").press("enter", "a", "enter", "s", "escape", "escape")
    assert sitting.wait(0.5).click("#puzzles").says("0/40")
    sitting.press("escape").wait(0.5).click("#new").wait(0.5).click("#add-person").press(*LONG, "enter").wait(0.5)
    sitting.click("#change-person").press("enter").wait(0.5).click("#little").click("#remove").press("n", "escape")
    sitting.wait(0.5).click("#add-person").press(*LONG, "enter")


def test_the_lessons_fit_and_can_be_passed_with_tips(sit):
    sitting = sit(lesson()).press("b", "1", "enter").wait(1).press("enter", "d", "1", "enter").wait(1.2).press("enter")
    for number in range(1, len(LESSONS)):
        assert sitting.screen.session.number == number
        while not sitting.screen.session.done:
            sitting.press("t").wait(0.8).press("t", "enter")
        assert sitting.screen.session.passed
        sitting.wait(2.2).press("enter")
    assert isinstance(sitting.screen, NewGameScreen)


def test_puzzles_and_reviews_fit(sit, monkeypatch):
    puzzle = making.make("medium", 1)._replace(ideas=frozenset(Idea), seed=999_999)
    sitting = sit(solving(puzzle)).press("b", "1", "enter", "u", "o", "escape", *"ttt", "n")
    for turn in puzzle.solution:
        sitting.play(turn)
    sitting.wait(4).choose(sitting.look.spell(_("Copy my result"))).press("enter")
    game = changed(changed(wander(100), 0, name=LONG), 1, name=LONG)
    played = next(iter(game.history))
    goals = (longest_treasure(), None)
    moments = [
        Moment(kind, 1, played, 1, goal, played.turn._replace(square=sq("g7"))) for kind in Kind for goal in goals
    ]
    longest = review(game, reveal_secrets=True)._replace(moments=[*moments, moments[0]._replace(turn=100)])
    monkeypatch.setattr("doolhof.tui.results.look_back.review", lambda _game, reveal_secrets: longest)
    sitting.show(partial(LookBackScreen, game)).press("y", "up")
    for moment in moments:
        if moment.kind is Kind.MISSED:
            assert sitting.press("enter").screen.session.puzzle.from_review
            sitting.press("q").wait(0.2)
        assert sitting.press("enter").says("g7")
        sitting.press("escape", "down")


@pytest.mark.parametrize("code", LANGUAGES)
def test_ascii_tells_every_treasure_apart_and_typed_requests_are_unambiguous(code):
    language.set_language(code)
    assert len({symbols.treasure(IN_ASCII, treasure) for treasure in Treasure}) == 24
    assert [parse_request(request.word) for request in Request] == list(Request)
    assert not any(parse_request(words.the(treasure)) for treasure in Treasure)


@pytest.mark.parametrize(("code", "spelled"), [("de", "Zuege"), ("fr", "Zuge")])
def test_ascii_spells_an_umlaut_as_the_language_does(code, spelled):
    language.set_language(code)
    assert IN_ASCII.spell("Züge") == spelled


SIZES = [(80, 23), (80, 45), (88, 27), (94, 30), (108, 37), (110, 30), (120, 30)]
SIZES += [(122, 44), (140, 40), (150, 58), (170, 45), (200, 23), (240, 67)]
# French and German have the longest words. They share the sizes between them, but both get the smallest.
LANGUAGES_AND_SIZES = [("fr", [SIZES[0], *SIZES[1::2]]), ("de", SIZES[::2])]


@pytest.mark.parametrize(("code", "sizes"), LANGUAGES_AND_SIZES)
def test_the_board_fits_at_every_size_and_no_player_drops_off_the_panel(code, sizes):
    language.set_language(code)
    sitting = Sitting()

    games = []
    for cards, open_cards in (([6] * 4, True), ([12] * 2, True), ([8] * 3, False)):
        players = [Player(colour, LONG, open_cards) for colour in list(Colour)[: len(cards)]]
        games.append((deal(players, seed=1, cards=cards), ["space", *"pb1p", "enter", *"sb7ttv"], []))
    for count in (2, 4):
        games.append((changed(little_game(*list(Colour)[:count], seed=1), 0, name=LONG), "b1t", ["enter", *"g1s"]))
    for game, keys, keys_later in games:
        sitting.show(saved_game(game)).press(*keys).wait(3 if keys_later else 0).press(*keys_later)
        for size in reversed(sizes):
            sitting.resize(*size)
            assert all(sitting.area_of(SeatTarget(seat)) for seat in range(len(game.players)))


@pytest.mark.parametrize(
    ("code", "sizes"), [("fr", [(80, 23), (80, 44), (120, 30)]), ("de", [(80, 23), (80, 30), (150, 44)])]
)
def test_every_other_screen_fits_at_the_sizes_where_its_layout_changes(code, sizes):
    def check(sitting):
        for size in reversed(sizes):
            sitting.resize(*size)

    language.set_language(code)
    sitting = Sitting(changed(example("whole-game-for-3", 0), 1, name=LONG))
    check(sitting.play(example("whole-game-for-3", 1).history.last.turn).wait().press("space"))
    for key in ("?", "right", "tab"):
        check(sitting.press(key))
    check(sitting.click("#keys"))
    matched = changed(changed(changed(example("whole-game-for-4"), 3, bot="match"), 0, name=LONG), 1, name=f"A{LONG}")
    sitting.show(saved_game(before_the_end(matched)))
    sitting.table.games.current.earlier_wins[sitting.view.players[0].id] = 12
    check(sitting.press("a", "1", "enter", "escape").wait(0.8).press("left"))
    check(sitting.choose(_("Look back")).press("n"))
    check(sitting.press("escape").click("#look-back").press("y"))
    check(sitting.press("up", "enter", "right"))
    puzzle = making.make("easy", 1)
    check(sitting.show(solving(puzzle)).play(puzzle.solution[0]).wait(5))
    screens = [StartScreen, options_form, NewGameScreen, PuzzlesScreen, PathScreen]
    screens += [CalendarScreen, ScoresScreen, AllTimeScreen, SavedGamesScreen, *(lesson(each) for each in (4, 6, 8))]
    for screen in screens:
        check(sitting.show(screen).press("t"))


@pytest.mark.parametrize("going_home", [False, True])
def test_every_reason_for_a_tip_fits(sit, going_home):
    game = changed(deal(2, seed=1, cards=1), 0, cards=[] if going_home else None, open_cards=True)
    sitting, (arrow, tile) = sit(game), game.position.maze.shifts()[0]
    for reason, square in product((Why.REACHES_GOAL, Why.SHORTEST_WAY), ("a1", "b1")):
        tip = Tip(Turn(arrow, tile, Square.parse(square)), TipDetail.SQUARE, reason)
        sitting.screen.session.tip = lambda _seat, tip=tip: tip
        assert sitting.press("t").says(sitting.look.spell(tip.sentences(game.view(), "t")[1]))
