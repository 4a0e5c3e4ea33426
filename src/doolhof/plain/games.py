"""A whole game, or its replay, line by line."""

from collections.abc import Callable, Iterator

from doolhof.analysis.replay import Replay
from doolhof.engine import Game, Phase
from doolhof.people import adaptive_difficulty
from doolhof.plain import telling
from doolhof.plain.lines import Request, say, typed
from doolhof.plain.talk import Talk
from doolhof.session.saving import SavedSession
from doolhof.session.session import Session
from doolhof.storage.saves import Save
from doolhof.text import words
from doolhof.text.language import _


def play(game: Game, save: Save, talking: Callable[[Session, Iterator[str]], Talk] = Talk) -> None:
    table = SavedSession(game, save)
    say(f"Doolhof. {_('Type {word} for more.', word=Request.HELP.word)}")
    say(*(words.standing(table.view(), seat) for seat in range(len(table.players))))
    talk = talking(table, typed())
    try:
        while talk.run():
            can_reopen = table.taken_back() is not None and not all(player.bot for player in table.players)
            if can_reopen:
                say(_("Type {word} to take the last turn back, or press Enter to leave.", word=Request.UNDO.word))
            _tell_the_end(table)
            if not (can_reopen and talk.lingers()):
                break
    finally:
        talk.close()
        say(table.exit_message(talk.flags))


def _tell_the_end(table: SavedSession) -> None:
    if table.can_play_on and table.save.path:
        command = f"{table.save.resume_command} --play-on --plain"
        say(_("The others can play on for their places: {command}", command=command))
    say(*telling.story(table.story()))
    if adaptive_difficulty.has_match(table.players):
        step = adaptive_difficulty.suitable_level(
            table.players, table.view().board, adaptive_difficulty.readable_scores()
        )
        say(words.next_match_level(adaptive_difficulty.lone_persons_level(table.players), step))
    say(*telling.ending(table.view()))


def replay(watched: Replay) -> None:
    for step in range(1, watched.end + 1):
        before = watched.view
        watched.go_to(step)
        view = watched.view
        if view.history.last and view.history is not before.history:
            if view.phase is Phase.MOVE:
                say(_("Replay: turn {turn} of {turns}", turn=len(view.history), turns=len(watched.turns)))
            say(*telling.last_action(view))
    say(*(telling.ending(watched.view) if watched.view.phase is Phase.OVER else [words.state(watched.view)]))
