"""The end of a game: the standings, its story, and what to play next."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from textual import getters
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import VerticalScroll

from doolhof.analysis.story import Story
from doolhof.engine import Game
from doolhof.household.rematch_score import RematchScore
from doolhof.session.players import seat_to_show
from doolhof.storage.settings import PACES
from doolhof.text import words
from doolhof.text.commands import Command
from doolhof.text.kinds import wording
from doolhof.text.language import _
from doolhof.tui.base_app import BaseApp
from doolhof.tui.results.charts import draw_finds_chart, story_sentences
from doolhof.tui.results.podium import draw_confetti, draw_podium, draw_team_result
from doolhof.tui.widgets.base import Box, Picture, Text
from doolhof.tui.widgets.controls import ActionButton, Callback, MenuFooter, icon_button
from doolhof.tui.widgets.dialog import Answer, Dialog
from doolhof.tui.widgets.menu import ReadingScreen
from doolhof.tui.widgets.screen import bind

_CONFETTI, _HOP, _FRAME = 3.5, 0.25, 1 / 25  # seconds


def _is_for_little_ones(story: Story) -> bool:
    return any(player.little for player in story.view.players)


class StoryView(VerticalScroll):
    app = getters.app(BaseApp)

    def __init__(self, story: Story) -> None:
        super().__init__(can_focus=False)
        self._story = story

    def compose(self) -> ComposeResult:
        if not _is_for_little_ones(self._story):
            yield Text(_("Treasures found over time"), classes="dim")
            chart = Picture().show(draw_finds_chart, self._story)
            chart.styles.height = len(self._story.view.seats) + 1
            yield chart
        for sentence, colour in story_sentences(self._story, self.app.look):
            yield Text(sentence, classes=colour)


class EndScreen(Dialog):
    ROW_WIDTH, BUTTON_SPACING = 80, 3
    BINDINGS: ClassVar[list[BindingType]] = [bind(Command.PHONES, "show_code")]

    def __init__(
        self,
        game: Game,
        next_time: Sequence[str],
        rematch_score: RematchScore | None,
        answers: Sequence[Answer],
        show_code: Callback,
        *,
        just_won: bool,
    ) -> None:
        """The first answer is to play again, and the last two leave. `show_code` shows the one for phones."""
        from doolhof.analysis.review import story_of

        super().__init__("", "", answers, guarded=just_won)
        self._game, self._story, self._show_code = game, story_of(game), show_code
        self._rematch_score, self._next_time = rematch_score, next_time
        view = self._story.view
        winners = view.outcome.winners if view.outcome else ()
        celebrating = (
            just_won and PACES[self.app.settings.animation] and not all(view.players[each].bot for each in winners)
        )
        self._confetti_until = self.app.clock() + (_CONFETTI if celebrating else 0)

    def compose(self) -> ComposeResult:
        view, again = self._story.view, self.answers[0]
        icon = "play" if view.won_together else "again"  # after a win in Together, it is not the same maze
        self._backdrop, self._podium = Picture(id="backdrop"), Picture(id="podium")
        yield self._backdrop
        with Box(id="standings"):
            yield self._heading()
            yield from (Text(sentence, classes="centred") for sentence in wording(view.kind).how_it_went(view))
            yield Text(" ".join(self._next_time), id="next-time")
            if view.helped:
                yield Text(words.who_had_help(view), id="helped", classes="dim centred")
            with Box(id="podium-and-story"):
                yield self._show_podium(hopping=False, fallen=1)
                with Box(id="again", classes="buttons"):
                    yield icon_button(icon, again.label, partial(self.answer, again.callback), id="answer-0")
                yield StoryView(self._story)
            *others, start, quit_ = map(self.answer_button, range(1, len(self.answers)))
            story = ActionButton(_("Story"), self.opener(partial(StoryScreen, self._story)), id="story")
            review, replay = (
                ActionButton(_("Review"), self._review, id="review"),
                ActionButton(_("Watch again"), self._replay),
            )
            yield from self.button_rows([story, *others, review, replay, start, quit_])
        yield MenuFooter()

    def on_mount(self) -> None:
        self._confetti_timer = self.set_interval(_FRAME, self._show_confetti)

    def before_input(self, key: str | None) -> None:
        self._confetti_until = 0

    def action_show_code(self) -> None:
        self._show_code()

    def action_quit(self) -> None:
        self.app.exit()

    def _heading(self) -> Text:
        view = self._story.view
        assert view.outcome is not None
        title, first = words.ending(view.outcome.ending), view.players[seat_to_show(view)]
        if view.won_together:
            return Text(f"★ {title} ★", classes="heading")
        if view.is_lost:
            return Text(title, classes="heading -lost")
        everyone = f"{_('Everyone has finished!')}  " if len(view.places) > 1 else ""
        title = self.app.look.with_name(f"{everyone}★ {title} ★", words.name(first), 74)
        return Text(title, classes=f"heading -{first.colour}")

    def _show_podium(self, *, hopping: bool, fallen: float) -> Picture:
        if self._story.view.kind.shares_cards:
            return self._podium.show(draw_team_result, self._story.view, hopping, fallen)
        return self._podium.show(draw_podium, self._story.view, self._rematch_score, hopping, fallen)

    def _show_confetti(self) -> None:
        left = max(0.0, self._confetti_until - self.app.clock())
        fallen, hopping = 1 - left / _CONFETTI, int(left / _HOP) % 2 == 1
        self._backdrop.show(draw_confetti, fallen)
        self._show_podium(hopping=hopping, fallen=fallen)
        if not left:
            self._confetti_timer.stop()

    def _review(self) -> None:
        from doolhof.analysis.replay import Replay
        from doolhof.tui.results.review import ReviewScreen

        self.app.push_screen(ReviewScreen(Replay(self._game)))

    def _replay(self) -> None:
        from doolhof.analysis.replay import Replay
        from doolhof.tui.play.replay import ReplayScreen

        self.app.push_screen(ReplayScreen(Replay(self._game)))


class StoryScreen(ReadingScreen):
    """In a window that has no room for the story beside the podium."""

    def __init__(self, story: Story) -> None:
        super().__init__()
        self._story = story

    def heading(self) -> str:
        return _("Story")

    def compose_page(self) -> ComposeResult:
        yield StoryView(self._story)
