"""Runs `--plain`: whatever is being played at the table, until the players leave."""

from contextlib import suppress

from doolhof.plain.game_loop import Keyboard
from doolhof.plain.lines import PositionChanged, RepeatableOutput, read_lines, say
from doolhof.plain.parsing import Request, parse_request
from doolhof.session.actions import Refusal
from doolhof.storage.settings import Settings
from doolhof.table.games import WholeGame
from doolhof.table.state import Activity
from doolhof.table.table import Table
from doolhof.text.kinds import standing
from doolhof.text.language import _
from doolhof.web.listeners import Listeners

TYPING_TIME = 3.0  # seconds: a line that is entered this soon after a page's action may have been begun before it


def run(table: Table, listeners: Listeners, settings: Settings) -> None:
    _introduce(table)
    keyboard = Keyboard(read_lines(), RepeatableOutput())
    if listeners.places_wanted:
        from doolhof.plain.other_screens import OtherScreens

        other_screens = OtherScreens(table, keyboard.lines, keyboard.output, listeners, settings)
        if listeners.home or listeners.own or listeners.link:
            keyboard = Keyboard(other_screens, keyboard.output, other_screens)
    try:
        while (playing := table.playing) or keyboard.extra_commands:
            with suppress(PositionChanged):
                _play(table, playing.activity, keyboard) if playing else _wait_for_a_page(keyboard)
            if table.playing is playing:
                break
    finally:
        table.listeners.clear()
        listeners.close()
        if isinstance(table.playing, WholeGame):
            say(table.playing.session.exit_message(f"--plain {listeners.flags}"))


def _wait_for_a_page(keyboard: Keyboard) -> None:
    """Until the players leave. If a page starts something, reading a line raises `PositionChanged`."""
    assert keyboard.extra_commands is not None
    waiting = _("Nothing is being played. Choose on the page, or type {word}.", word=Request.QUIT.word)
    say(waiting)
    for line in keyboard.lines:
        if parse_request(line) is Request.QUIT:
            return
        try:
            if not keyboard.extra_commands.handle(line):
                say(waiting)
        except Refusal as refusal:
            say(str(refusal))


def _introduce(table: Table) -> None:
    for_more = _("Type {word} for more.", word=Request.HELP.word)
    if table.now_playing.activity is Activity.GAME:
        say(f"Doolhof. {for_more}")
        say(*(standing(table.session.view(), seat) for seat in range(len(table.session.players))))
    elif table.now_playing.activity is Activity.LESSON:
        extras = ", ".join(request.word for request in (Request.CARD, Request.TIP, Request.RETRY, Request.QUIT))
        say(f"{for_more} {_('Also: {list}.', list=extras)}")


def _play(table: Table, activity: Activity, keyboard: Keyboard) -> None:
    """Returns when the players leave, or when the table has gone on to something else."""
    if activity is Activity.GAME:
        from doolhof.plain.games import play
    elif activity is Activity.LESSON:
        from doolhof.plain.lesson import play
    elif activity is Activity.STICKER:
        from doolhof.plain.sticker import play
    else:
        from doolhof.plain.puzzle import play
    play(table, keyboard)
