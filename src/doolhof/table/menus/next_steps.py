"""What a page is told and offered at the end of a game, and during a lesson or a puzzle."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from doolhof.table.menus.navigation import Menus
from doolhof.table.menus.new_game import NewGameMenu
from doolhof.table.menus.position import MenuPage, MenuPosition
from doolhof.table.menus.puzzles import PuzzlesMenu, StickersMenu
from doolhof.table.menus.values import Item, prize
from doolhof.table.rematch import Next
from doolhof.table.screens import Screen
from doolhof.table.state import Activity, too_late
from doolhof.table.table import Table
from doolhof.text.language import _
from doolhof.training.puzzles import path

_PICTURES = {Next.SAME_MAZE: "again", Next.REMATCH: "maze", Next.PLAY_ON: "play"}


class Progress(NamedTuple):
    """How far what is being played has got."""

    is_done: bool = False
    title: str = ""  # of a lesson or a puzzle
    sentences: tuple[str, ...] = ()  # its task, or else how it went
    stars: int | None = None
    prize: str = ""  # the picture of a new medal or sticker


def progress(table: Table) -> Progress:
    activity = table.now_playing.activity
    if activity is Activity.LESSON:
        lesson = table.exercises.lesson
        text = f"{'✓ ' * lesson.passed}{lesson.verdict}" if lesson.done else _(lesson.lesson.task)
        return Progress(lesson.done, lesson.title, (text,))
    if activity is Activity.PUZZLE:
        attempt = table.exercises.puzzle
        if attempt.done:
            return Progress(True, attempt.puzzle.title, (*attempt.verdict, attempt.error), attempt.stars)
        turn = _("This is turn {turn}.", turn=attempt.view().turn_number)
        return Progress(False, attempt.puzzle.title, (attempt.task, turn))
    if activity is Activity.STICKER:
        sticker = table.exercises.sticker
        if sticker.done:
            picture = prize("sticker", sticker.puzzle.treasure)
            return Progress(True, sticker.puzzle.title, (sticker.verdict, sticker.error), prize=picture)
        return Progress(False, sticker.puzzle.title)
    if end := table.games.end:
        picture = prize("medal", end.medal.treasure) if end.medal else ""
        return Progress(True, "", (*end.in_words, table.games.current.session.warning), prize=picture)
    return Progress()


def next_steps(table: Table, menus: Menus, screen: Screen) -> list[Item]:
    """Nothing for a screen that has neither a seat nor menus."""
    if not (screen.has_menus or table.seats_of(screen)):
        return []
    activity = table.now_playing.activity
    if activity is Activity.LESSON:
        steps = _in_a_lesson(table, menus, screen)
    elif activity is Activity.PUZZLE:
        steps = _in_a_puzzle(table, menus, screen)
    elif activity is Activity.STICKER:
        steps = _for_a_sticker(table, menus, screen)
    else:
        choices = table.games.end.choices.items() if table.games.end else ()
        steps = [
            Item(label, partial(table.games.choose, screen, each), (_PICTURES[each],), key=each)
            for each, label in choices
        ]
    if screen.has_menus and progress(table).is_done:
        steps.append(Item(_("Start screen"), partial(menus.go_to_start, screen), ("door",), key="start"))
    return steps


def take_step(table: Table, menus: Menus, screen: Screen, key: str) -> None:
    """Raises `Refusal`."""
    act = next((each.act for each in next_steps(table, menus, screen) if each.key == key), None)
    if act is None:
        raise too_late()
    act()


def _retry(act: Callable[[], None]) -> Item:
    return Item(_("Retry"), act, ("again",), key="retry")


def _in_a_lesson(table: Table, menus: Menus, screen: Screen) -> list[Item]:
    lesson = table.exercises.lesson
    retry = _retry(lesson.retry)
    if lesson.passed and not lesson.is_last_and_passed:
        return [Item(_("next").capitalize(), table.exercises.after_the_verdict, ("play",), key="next"), retry]
    if lesson.is_last_and_passed and screen.has_menus:
        to_new_game = partial(_stop_and_open, table, menus, screen, NewGameMenu)
        return [Item(_("play a game").capitalize(), to_new_game, ("play",), key="next"), retry]
    return [retry]


def _in_a_puzzle(table: Table, menus: Menus, screen: Screen) -> list[Item]:
    attempt, number = table.exercises.puzzle, table.exercises.puzzle.puzzle.number
    if not attempt.done:
        solution = Item(
            _("solution").capitalize(), partial(_ask_about_solution, table, screen), ("film",), key="solution"
        )
        return [_retry(attempt.retry), solution]
    if not screen.has_menus:
        return [_retry(attempt.retry)]
    position, name = menus.position_of(screen), attempt.owner.name
    if number and number + 1 in path.NUMBERS:
        onward = Item(
            _("Next on the path"),
            partial(position.begin_puzzle, partial(path.puzzle, number + 1), name),
            ("play",),
            key="next",
        )
    else:
        to_puzzles = partial(_stop_and_open, table, menus, screen, partial(PuzzlesMenu, name=name))
        onward = Item(_("More puzzles"), to_puzzles, ("key",), key="more")
    return [onward, _retry(attempt.retry)]


def _for_a_sticker(table: Table, menus: Menus, screen: Screen) -> list[Item]:
    attempt = table.exercises.sticker
    if not attempt.done:
        return [_retry(attempt.retry)]
    steps = [Item(_("next").capitalize(), table.exercises.start_next_sticker, ("play",), key="next")]
    puzzles, stickers = partial(PuzzlesMenu, name=attempt.person.name), partial(StickersMenu, name=attempt.person.name)
    to_the_sheet = partial(_stop_and_open, table, menus, screen, puzzles, stickers)
    return [*steps, Item(_("Stickers"), to_the_sheet, ("star",), key="stickers")] if screen.has_menus else steps


def _stop_and_open(table: Table, menus: Menus, screen: Screen, *pages: Callable[[MenuPosition], MenuPage]) -> None:
    """The last of the pages is shown, and Back leads to the one before it."""
    table.stop()
    for page in pages:
        menus.position_of(screen).open(page)


def _ask_about_solution(table: Table, screen: Screen) -> None:
    playing, attempt = table.now_playing, table.exercises.puzzle

    def show() -> None:
        replay = attempt.show_solution()
        replay.go_to(replay.end)
        playing.solution = tuple(replay.view.history)
        playing.solutions_shown += 1

    title, text = _("Show the solution?"), _("This puzzle then earns no stars.")
    table.questions.confirm(
        screen, title, text, yes=_("Show it"), still_holds=lambda: table.playing is playing, then=show
    )
