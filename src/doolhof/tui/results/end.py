"""The end of a game: the standings, and what to do next."""

from functools import partial

from textual import on
from textual.app import ComposeResult
from textual.widgets import Button

from doolhof.engine import Colour
from doolhof.session.players import seat_to_show
from doolhof.storage.settings import PACES
from doolhof.table.game_end import GameEnd
from doolhof.table.rematch import Next
from doolhof.text import words
from doolhof.text.commands import Command
from doolhof.text.kinds import wording
from doolhof.text.language import _
from doolhof.tui.results.podium import draw_confetti, draw_medal, draw_podium, draw_team_result
from doolhof.tui.widgets.base import Box, Picture, Text
from doolhof.tui.widgets.controls import MenuFooter, TextButton, icon_button
from doolhof.tui.widgets.dialog import Dialog
from doolhof.tui.widgets.reminder import Reminder

_CONFETTI, _HOP, _FRAME = 3.5, 0.25, 1 / 25  # seconds


_START_SCREEN = "start"


class EndScreen(Dialog[str]):
    """It stays until the table has gone on, since a choice can lead to a question first."""

    def __init__(self, end: GameEnd, rematch_score: dict[Colour, int] | None, *, just_won: bool) -> None:
        self._view = view = end.game.table_view()
        answers = dict[str, str]([*end.choices.items(), (_START_SCREEN, _("Start screen"))])
        super().__init__("", "", answers, guarded=just_won)
        self._end, self._rematch_score = end, rematch_score
        a_person_has_won = view.outcome and not all(view.players[each].bot for each in view.outcome.winners)
        celebrating = just_won and PACES[self.app.settings.animation] and a_person_has_won
        self._confetti_until = self.app.clock() + (_CONFETTI if celebrating else 0)

    def compose(self) -> ComposeResult:
        view, (first, *others, start) = self._view, self.answer_buttons()
        icon = "play" if view.won_together else "again"  # after a win in Together, it is not the same maze
        self._backdrop, self._podium = Picture(id="backdrop"), Picture(id="podium")
        yield self._backdrop
        with Box(id="standings"):
            yield self._heading()
            yield from (Text(sentence, classes="centred") for sentence in wording(view.kind).how_it_went(view))
            yield Text(" ".join(self._end.sentences), id="next-time")
            yield from (Text(sentence, classes="centred") for sentence in self._end.finds_seen)
            if view.fair:
                yield Text(_("This was a fair game."), classes="dim centred")
            with Box(id="podium-and-answers"):
                if medal := self._end.medal:
                    yield Picture(id="medal").show(draw_medal, medal.treasure, self._end.about_medal)
                yield self._show_podium(hopping=False, fallen=1)
                with Box(id="answers", classes="buttons"):
                    yield icon_button(icon, self.answers[first.value], first.value, id=first.id, classes="answer")
                    yield from (*others, TextButton(_("Look back"), id="look-back"), start)
        yield MenuFooter()
        yield Reminder()

    def carry_out(self, answer: str) -> None:
        table = self.app.table
        self.app.attempt(
            partial(table.games.choose, table.terminal, answer) if isinstance(answer, Next) else table.stop
        )

    def footer_labels(self) -> dict[str, str]:
        return super().footer_labels() | {Command.QUIT: ""}

    def on_mount(self) -> None:
        self._confetti_timer = self.set_interval(_FRAME, self._show_confetti)

    def before_input(self, key: str | None) -> None:
        self._confetti_until = 0

    def action_other_screens(self) -> None:
        self.app.show_other_screens()

    def action_quit(self) -> None:
        self.app.exit()

    @on(Button.Pressed, "#look-back")
    def _look_back(self) -> None:
        from doolhof.tui.results.look_back import LookBackScreen

        self.app.push_screen(LookBackScreen(self._end.game))

    def _heading(self) -> Text:
        view = self._view
        assert view.outcome is not None
        title, first = words.ending(view.outcome.ending, len(view.seats)), view.players[seat_to_show(view)]
        if view.is_lost:
            return Text(title, classes="heading -lost")
        everyone = f"{_('Everyone has finished!')}  " if len(view.places) > 1 else ""
        title = self.app.look.with_name(f"{everyone}★ {title} ★", words.name(first), 74)
        return Text(title, classes="heading" if view.won_together else f"heading -{first.colour}")

    def _show_podium(self, *, hopping: bool, fallen: float) -> Picture:
        if self._view.kind.is_team:
            return self._podium.show(draw_team_result, self._view, hopping, fallen)
        return self._podium.show(draw_podium, self._view, self._rematch_score, hopping, fallen)

    def _show_confetti(self) -> None:
        left = max(0.0, self._confetti_until - self.app.clock())
        if not left:
            self._confetti_timer.stop()
        elif self.app.terminal_is_behind:
            return
        fallen, hopping = 1 - left / _CONFETTI, int(left / _HOP) % 2 == 1
        self._backdrop.show(draw_confetti, fallen)
        self._show_podium(hopping=hopping, fallen=fallen)
        self.call_after_refresh(self.app.note_frame)
