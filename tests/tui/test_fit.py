"""Every string is translated, and every screen fits in every language. `Sitting` fails on anything clipped."""

import errno
import os
from collections import Counter

import pytest
from doolhof.tui.kit.form import Press

from bench.games import wander
from doolhof.analysis.replay import Replay
from doolhof.analysis.review import Kind, Moment
from doolhof.engine import ARROWS, Colour, Game, Level, Player, Treasure, deal
from doolhof.plain.lines import Request, request_in
from doolhof.session import seating
from doolhof.storage.saves import Save
from doolhof.text import language, words
from doolhof.text.commands import Command
from doolhof.text.language import LANGUAGES, _
from doolhof.training.lessons import LESSONS
from doolhof.training.puzzles import making
from doolhof.training.puzzles.ideas import Idea
from doolhof.tui import routes
from doolhof.tui.painting import symbols
from doolhof.tui.painting.players import SeatTarget
from doolhof.tui.screens.review import ReviewScreen
from tests.support import Sitting, changed, example, sq

LONG = "Wolfeschlegelsteinhausenbergerdorff"


@pytest.fixture(params=[(code, ascii) for code in LANGUAGES for ascii in (False, True)], ids=str)
def sit(request):
    code, ascii = request.param
    language.set_language(code)
    return lambda *start: Sitting(*start, ascii=ascii)


def longest_treasure():
    return max(Treasure, key=lambda treasure: len(words.the(treasure)))


def test_a_game_fits(sit):
    game = example("whole-game-for-4", 0)
    for seat in range(4):
        game = changed(game, seat, name=LONG)
    sitting = sit(game).press("enter", "s", "c", "1", "w", "u", "U", "p", "space", "w", "t").wait(1)
    sitting.press(*"ttt", "tab", "space", "escape", "space", "?", "escape", "p")
    for played in example("whole-game-for-4").history:
        sitting.play(played.turn).wait(0.8)
        if played.found:
            sitting.press("up", "space", "enter")
        if len(sitting.view.history) == 5:
            sitting.press("u").wait(1).press("y", "r", "t").wait(1).press(
                "t", "g", "1", "escape", "enter", "U", "q", "escape"
            )
            sitting.wait().press("enter")
    assert sitting.wait().says(_("Rematch"))
    sitting.choose(_("Replay")).press("right", "right", "down", "escape").click(Press(_("Review"))).press("n", "escape")
    sitting.press("escape", "u").wait(1).press("escape")


def test_every_treasure_fits_its_card_its_find_and_the_log(sit):
    start = deal([Player(colour, LONG) for colour in Colour], seed=2).start
    for number, treasure in enumerate(Treasure):
        others = [card for card in Treasure if card != treasure]
        stacks = [(treasure, *others[3 : 3 + number % 2]), *((card,) for card in others[:3])]
        hands = tuple(hand._replace(cards=cards) for hand, cards in zip(start.hands, stacks, strict=True))
        arrow = next(
            arrow for arrow in ARROWS if start.maze.square_of(treasure) not in start.maze.board.lines[arrow].squares
        )
        maze = start.maze.with_pawn(0, start.maze.square_of(treasure) or start.maze.board.lines[arrow].exit)
        sitting = sit(Game.begin(start._replace(maze=maze, hands=hands)))
        assert sitting.press("space").says(sitting.shell.look.spell(words.treasure(treasure)))
        assert sitting.press(*str(arrow), "enter", "s").wait(1).view.seats[0].found == (treasure,)


def test_bots_and_failing_saves_fit(sit, monkeypatch):
    players = [
        Player(colour, bot=level)
        for colour, level in zip(Colour, (None, Level.EASY, Level.NORMAL, Level.HARD), strict=True)
    ]
    sitting = sit(deal(players, seed=1)).press("b", "1", "enter", "s", "up").wait(15)
    for fault in (errno.ENOSPC, errno.EROFS, errno.EACCES, errno.ENOTDIR):
        sitting.screen.table.save.error = words.os_error_text(OSError(fault, os.strerror(fault)))
        monkeypatch.setattr(Save, "write", lambda *_: None)
        assert sitting.press("q", "escape").says(sitting.shell.look.spell(sitting.screen.table.save.error))
    sitting.screen.table.save.error, sitting.screen.table.save.forked = "", True
    sitting.press("escape")


def test_the_menus_fit(sit):
    for game in (example("whole-game-for-4", 9), changed(example("whole-game-for-2"), 0, name=LONG)):
        Save().write(game)
    sitting = sit(routes.Setup())
    for control in [("bot", 0)] * 5 + [("open_cards", 0), ("return_home", 0), ("cards", 1), "seed", _("Board")]:
        sitting.click(Press(control))
    sitting.click(Press(_("Games"))).press("enter", "escape", "down", "enter").click(Press(_("Delete")))
    sitting.press("escape", "escape").click(Press(_("Settings")))
    for control in ["theme"] * 3 + ["animation"] * 4:
        sitting.click(Press(control))
    sitting.click(Press(_("Keys"))).click(Press(Command.TIP)).press("a", "enter", "s", "escape", "escape")
    assert sitting.click(Press(_("Puzzles"))).says("3")


def test_the_lessons_fit_and_can_be_passed_with_tips(sit):
    sitting = (
        sit(routes.Learn()).press("b", "1", "enter").wait(1).press("enter", "d", "1", "enter").wait(1.2).press("enter")
    )
    for number in range(1, len(LESSONS)):
        assert sitting.screen.table.number == number
        while not sitting.screen.table.done:
            sitting.press("t").wait(0.8).press("t", "enter")
        assert sitting.screen.table.passed
        sitting.wait(2.2).press("enter")
    assert Press("start") in [target for _area, target in sitting.shell.canvas.targets]


def test_puzzles_and_reviews_fit(sit):
    puzzle = making.make("medium", 1)._replace(ideas=frozenset(Idea), seed=999_999)
    sitting = sit(routes.Solve(puzzle)).press("b", "1", "enter", "u", "o", "escape", *"ttt", "n")
    for turn in puzzle.solution:
        sitting.play(turn)
    sitting.wait(4).click(Press(_("Copy the line"))).press("enter")
    game = changed(changed(wander(100), 0, name=LONG), 1, name=LONG)
    replay, played = Replay(game), next(iter(game.history))
    goals = (longest_treasure(), None)
    moments = [
        Moment(kind, 1, played, 1, goal, played.turn._replace(square=sq("g7"))) for kind in Kind for goal in goals
    ]
    review = replay.review(reveal_secrets=True)._replace(moments=[*moments, moments[0]._replace(turn=100)])
    sitting = sit()
    sitting.shell.open(ReviewScreen(sitting.shell, review, replay))
    sitting.shell.tick()
    for _moment in moments:
        assert sitting.press("enter").says("g7")
        sitting.press("escape", "down")


@pytest.mark.parametrize("code", LANGUAGES)
def test_ascii_tells_every_treasure_apart_and_typed_requests_are_unambiguous(code):
    language.set_language(code)
    assert len({symbols.treasure(Sitting(ascii=True).shell.look, treasure) for treasure in Treasure}) == 24
    assert [request_in(request.word) for request in Request] == list(Request)
    assert not any(request_in(words.the(treasure)) for treasure in Treasure)


@pytest.mark.parametrize(("code", "spelled"), [("de", "Zuege"), ("fr", "Zuge")])
def test_ascii_spells_an_umlaut_as_the_language_does(code, spelled):
    language.set_language(code)
    assert Sitting(ascii=True).shell.look.spell("Züge") == spelled


@pytest.mark.parametrize("code", ["fr", "de"])
@pytest.mark.parametrize(
    "size",
    [
        (80, 23),
        (80, 45),
        (88, 27),
        (94, 30),
        (108, 37),
        (110, 30),
        (120, 30),
        (122, 44),
        (140, 40),
        (150, 58),
        (170, 45),
        (200, 23),
        (240, 67),
    ],
    ids=str,
)
def test_every_screen_fits_at_every_scale_and_no_player_drops_off_the_panel(code, size):
    language.set_language(code)
    for cards, open_cards in (([6] * 4, True), ([12] * 2, True), ([8] * 3, False)):
        game = deal([Player(colour, LONG, open_cards) for colour in list(Colour)[: len(cards)]], seed=1, cards=cards)
        sitting = Sitting(game, size).press("space", "p", "b", "1", "p", "enter", "s", "b", "7", "t", "t", "v")
        assert sum(isinstance(target, SeatTarget) for _area, target in sitting.shell.canvas.targets) == len(cards)
    for count in (2, 4):
        little = seating.Seating.for_kind(seating.Kind.LITTLE, list(Colour)[:count], [], ())._replace(seed=1)
        sitting = (
            Sitting(little.with_player(0, name=LONG).deal(), size)
            .press("b", "1", "t")
            .wait(3)
            .press("enter", "g", "1", "s")
        )
        assert sum(isinstance(target, SeatTarget) for _area, target in sitting.shell.canvas.targets) == count
    finding = Sitting(changed(example("whole-game-for-3", 0), 1, name=LONG), size)
    finding.play(example("whole-game-for-3", 1).history.last.turn).wait().press("space", "?", "right", "tab")
    finding.click(Press(_("Keys")))
    matched = changed(changed(changed(example("whole-game-for-4"), 3, bot="match"), 0, name=LONG), 1, name=f"A{LONG}")
    last_move = Sitting(routes.Play(list(matched.steps())[-2], evening=Counter(red=12)), size)
    if last_move.press("a", "1", "enter", "escape").wait(0.8).says(_("Story")):
        last_move.choose(_("Story"))
    Sitting(example("whole-game-for-4"), size).wait(0.8).click(Press(_("Review"))).press("y", "enter", "right")
    for route in (
        routes.Start(),
        routes.Setup(),
        routes.Who(seating.Kind.LITTLE),
        routes.Puzzles(),
        routes.Path(),
        routes.Calendar(),
        routes.Scores(),
        routes.Games(),
        *map(routes.Learn, (4, 6, 8)),
    ):
        Sitting(route, size).press("t")
