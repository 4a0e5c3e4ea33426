"""`doolhof play`, `resume` and `replay` with `--plain`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from doolhof.analysis.replay import Replay
from doolhof.analysis.review import story_of
from doolhof.engine import Game, Phase
from doolhof.household.household import Household
from doolhof.phones.options import PhoneOptions
from doolhof.plain import sentences
from doolhof.plain.game_loop import GameLoop
from doolhof.plain.lines import RepeatableOutput, read_lines, say
from doolhof.plain.parsing import Request
from doolhof.session.handovers import who_played_for_whom
from doolhof.session.saving import SavedSession
from doolhof.setup.dealing import deal, next_time, rematch, setup_of, with_people
from doolhof.storage.saves import Save
from doolhof.text import words
from doolhof.text.kinds import standing
from doolhof.text.language import _

if TYPE_CHECKING:
    from doolhof.plain.phones import PlainPhones

_TYPING_TIME = 3.0  # seconds: a line that is entered this soon after a phone's action may have been begun before it


def play(game: Game, save: Save, options: PhoneOptions) -> None:
    session = SavedSession(game, save, reaction_time=_TYPING_TIME)
    say(f"Doolhof. {_('Type {word} for more.', word=Request.HELP.word)}")
    say(*(standing(session.view(), seat) for seat in range(len(session.players))))
    lines, output, phones = read_lines(), RepeatableOutput(), None
    if options.listeners_wanted:
        from doolhof.plain.phones import PlainPhones

        phones = PlainPhones(session, lines, output, options)
    phones = phones if options.hosting or options.own or options.link else None
    try:
        while True:
            _play_until_left(session, GameLoop(session, phones or lines, output=output, extra_commands=phones), phones)
            if not (phones and phones.staying):
                break
            game = deal(
                rematch(with_people(session.game, session.people_now, phones.staying, Household())), Household()
            )
            phones.join(session := SavedSession(game, Save(), reaction_time=_TYPING_TIME))
    finally:
        options.close()
        say(session.exit_message(f"--plain {options.flags}"))


def _play_until_left(session: SavedSession, loop: GameLoop, phones: PlainPhones | None) -> None:
    """The end is printed again after each further line, but worked out only once: its story is slow."""
    ended: Game | None = None
    ending: list[str] = []
    while loop.run():
        play_again = session.play_again if session.view().is_lost else None
        if play_again:
            say(_("Type {word} to try the same maze again.", word=Request.RETRY.word))
        if loop.can_take_back:
            say(_("Type {word} to take the last turn back, or press Enter to leave.", word=Request.UNDO.word))
        if session.game is not ended:
            ended, ending = session.game, _ending(session.game, session.save)
        say(*ending)
        may_go_on = loop.can_take_back or play_again or session.seats.phones  # a page may ask for a rematch
        if not (may_go_on and loop.after_the_end(play_again)) or (phones and phones.staying):
            break


def _ending(game: Game, save: Save) -> list[str]:
    lines = []
    if game.position.can_play_on and save.path:
        command = f"{save.resume_command} --play-on --plain"
        lines.append(_("The others can play on for their places: {command}", command=command))
    lines += story_of(game).sentences()
    lines += who_played_for_whom(game.players, save.notes.handovers)
    lines += next_time(game, save.notes.id, setup_of(game), Household())
    return [*lines, *sentences.ending(game.table_view())]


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
