"""A whole game in `--plain`, and its replay."""

from doolhof.analysis.replay import Replay
from doolhof.analysis.review import story_of
from doolhof.engine import Phase
from doolhof.plain import sentences
from doolhof.plain.game_loop import GameLoop, Keyboard
from doolhof.plain.lines import say
from doolhof.plain.parsing import Request
from doolhof.storage.saves import Save
from doolhof.table.game_end import GameEnd
from doolhof.table.rematch import Next
from doolhof.table.table import Table
from doolhof.text import words
from doolhof.text.language import _


def play(table: Table, keyboard: Keyboard) -> None:
    """The end is printed again after each further line, but worked out only once: its story is slow."""
    session, loop = table.games.current.session, GameLoop(table, keyboard)
    last_end, ending = None, list[str]()
    while loop.run() and (end := table.games.end):
        if Next.SAME_MAZE in end.choices:
            say(_("Type {word} to try the same maze again.", word=Request.RETRY.word))
        if session.can_take_back:
            say(_("Type {word} to take the last turn back, or press Enter to leave.", word=Request.UNDO.word))
        if end is not last_end:
            last_end, ending = end, _ending(end, session.save)
        say(*ending)
        may_go_on = session.can_take_back or Next.SAME_MAZE in end.choices or table.seats.on_pages
        if not (may_go_on and loop.after_the_end()):
            break


def _ending(end: GameEnd, save: Save) -> list[str]:
    lines = []
    if end.game.position.can_play_on and save.path:
        command = f"{save.resume_command} --play-on --plain"
        lines.append(_("The others can play on for their places: {command}", command=command))
    return [*lines, *story_of(end.game).sentences(), *end.in_words, *sentences.ending(end.game.table_view())]


def print_replay(replay: Replay) -> None:
    for index in range(1, replay.end + 1):
        before = replay.view
        replay.go_to(index)
        view = replay.view
        if view.history.last and view.history is not before.history:
            if view.phase is Phase.MOVE:
                say(_("Turn {turn} of {turns}", turn=len(view.history), turns=len(replay.turns)))
            say(*sentences.last_action(view))
    say(*(sentences.ending(replay.view) if replay.view.phase is Phase.OVER else [words.status(replay.view)]))
