"""Looking back on a game: the moments that mattered, its story, a chart of its finds, and watching it again."""

from functools import partial

from textual import on
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Button, OptionList

from doolhof.analysis.replay import Replay
from doolhof.analysis.review import Kind, Moment, review, story_of
from doolhof.analysis.spoilers import review_warning
from doolhof.engine import Game
from doolhof.table.table import Table
from doolhof.text import words
from doolhof.text.language import _
from doolhof.training.puzzles import making
from doolhof.tui.pieces import symbols
from doolhof.tui.play.replay import MomentScreen, ReplayScreen
from doolhof.tui.puzzles.solving import PuzzleScreen
from doolhof.tui.results.charts import draw_race
from doolhof.tui.widgets.base import Box, Picture, Text
from doolhof.tui.widgets.controls import TextButton
from doolhof.tui.widgets.dialog import YesOrNo
from doolhof.tui.widgets.forms import ItemList, Scroll
from doolhof.tui.widgets.menu import MenuScreen


class LookBackScreen(MenuScreen):
    """While someone could play on, it leaves out the secret cards until the players say otherwise."""

    first_focus = "#moments, #watch"

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game, self._warning = game, review_warning(game.table_view())
        self.review = review(game, reveal_secrets=not self._warning)
        self._story = story_of(game) if self.review.view.outcome else None
        self._short_name = partial(self.app.look.name, table=game.players)
        self._tried: set[Moment] = set()

    def heading(self) -> str:
        return self.app.look.with_name(_("Look back: {name}"), words.result_or_turns(self.review.view), 74)

    def compose_page(self) -> ComposeResult:
        moments, view = self.review.moments, self.review.view
        finds = [self.review.finds_of(seat) for seat in range(len(view.seats))]
        chart = Picture(id="race").show(draw_race, view, finds, [moment.turn for moment in moments])
        chart.styles.min_height, chart.styles.max_height = (rows * len(view.seats) + 2 for rows in (2, 8))
        yield Text(_("Moments that mattered") if moments else self.review.empty_message, classes="accent")
        if moments:
            yield ItemList(map(self._line, moments), id="moments")
        with Scroll(id="story"):
            if self._story:
                yield Text(" ".join(self._story.sentences(self._short_name)), id="sentences")
            yield Text(_("Treasures found over time"), classes="accent")
            yield chart
        yield Box(TextButton(f"► {_('Watch again')}", id="watch"), classes="buttons")

    def on_mount(self) -> None:
        if self._warning:
            question = YesOrNo(_("Show secret cards?"), self._warning, _("Show them"), _("Keep them secret"))
            self.app.push_screen(question, self._name_secret_cards)

    @on(Button.Pressed, "#watch")
    def _watch(self) -> None:
        self.app.push_screen(ReplayScreen(Replay(self._game)))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        moment = self.review.moments[event.option_index]
        if self._is_to_try(moment):
            self._tried.add(moment)
            table = Table(clock=self.app.clock)  # the app's own is still at the game that is looked back on
            table.exercises.start_puzzle(making.from_missed_find(moment, self._game.players[moment.finder]))
            self.app.push_screen(PuzzleScreen(table))
            event.option_list.replace_option_prompt_at_index(event.option_index, Content(self._line(moment)))
        else:
            self.app.push_screen(MomentScreen(Replay(self._game), moment, self._sentence(moment)))

    def _is_to_try(self, moment: Moment) -> bool:
        """A missed find first opens as a puzzle. After that it opens in the replay, with its answer."""
        return moment.kind is Kind.MISSED and moment not in self._tried

    def _line(self, moment: Moment) -> str:
        pawn = symbols.pawn(self.app.look, self._game.players[moment.played.seat].colour)
        invitation = f" ► {_('Try it')}" if self._is_to_try(moment) else ""
        return self.app.look.spell(f"{moment.turn:>3} {pawn} {self._sentence(moment)}{invitation}")

    def _name_secret_cards(self, agreed: bool | None) -> None:
        if agreed:
            self.review = review(self._game, reveal_secrets=True)
            self.call_later(self.rebuild)

    def _sentence(self, moment: Moment) -> str:
        return self.review.sentence(moment, self._short_name)
