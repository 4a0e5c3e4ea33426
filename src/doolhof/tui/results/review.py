"""A game's review: the race as a chart, and the moments that mattered, each of which opens in the replay."""

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import OptionList

from doolhof.analysis.replay import Replay
from doolhof.analysis.review import Kind, Moment
from doolhof.session.consent import review_warning
from doolhof.text import words
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.training.puzzles import making
from doolhof.tui.pieces import symbols
from doolhof.tui.play.replay import MomentScreen
from doolhof.tui.puzzles.solving import PuzzleScreen
from doolhof.tui.results.charts import draw_race
from doolhof.tui.widgets.base import Picture, Text
from doolhof.tui.widgets.controls import ItemList
from doolhof.tui.widgets.dialog import Answer, Question
from doolhof.tui.widgets.menu import MenuScreen


class ReviewScreen(MenuScreen):
    """While someone could play on, it leaves out the secret cards until the players say otherwise."""

    def __init__(self, replay: Replay) -> None:
        super().__init__()
        self._replay, self.review = replay, replay.review(reveal_secrets=False)
        self._warning = review_warning(self.review.view)
        self._tried: set[Moment] = set()
        if not self._warning:
            self.review = replay.review(reveal_secrets=True)

    def heading(self) -> str:
        return self.app.look.with_name(_("Review: {name}"), words.result_or_turns(self.review.view), 74)

    def compose_page(self) -> ComposeResult:
        review, view = self.review, self.review.view
        finds = [review.finds_of(seat) for seat in range(len(view.seats))]
        chart = Picture(id="race").show(draw_race, view, finds, [moment.turn for moment in review.moments])
        chart.styles.max_height = 8 * len(view.seats) + 2
        yield Text(_("Treasures found over time"), classes="dim")
        yield chart
        if not review.moments:
            yield Text(review.empty_message)
            return
        yield Text(_("Moments that mattered"), classes="dim")
        yield ItemList(map(self._line, review.moments), id="moments")

    def footer_labels(self) -> dict[str, str]:
        choosing: dict[str, str] = (
            {Command.DOWN: _("choose"), Command.CONFIRM: _("open it")} if self.review.moments else {}
        )
        return choosing | {Command.QUIT if self.is_first else Command.CANCEL: ""}

    def on_mount(self) -> None:
        if self._warning:
            yes, no = Answer(_("Show them"), self._name_secret_cards), Answer(_("Keep them secret"))
            self.app.push_screen(Question(_("Show secret cards?"), self._warning, yes, no=no))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        moment = self.review.moments[event.option_index]
        if self._is_to_try(moment):
            self._tried.add(moment)
            self.app.push_screen(PuzzleScreen(making.from_missed_find(moment, self._replay.players[moment.finder])))
            event.option_list.replace_option_prompt_at_index(event.option_index, Content(self._line(moment)))
        else:
            self.app.push_screen(MomentScreen(self._replay, moment, self._sentence(moment)))

    def _is_to_try(self, moment: Moment) -> bool:
        """A missed find first opens as a puzzle. After that it opens in the replay, with its answer."""
        return moment.kind is Kind.MISSED and moment not in self._tried

    def _line(self, moment: Moment) -> str:
        pawn = symbols.pawn(self.app.look, self._replay.players[moment.played.seat].colour)
        invitation = f" ► {_('Try it')}" if self._is_to_try(moment) else ""
        return self.app.look.spell(f"{moment.turn:>3} {pawn} {self._sentence(moment)}{invitation}")

    def _name_secret_cards(self) -> None:
        self.review = self._replay.review(reveal_secrets=True)
        self.call_later(self.rebuild)

    def _sentence(self, moment: Moment) -> str:
        width = 9 if self.has_class("-narrow") else 12
        return self.review.sentence(moment, lambda player: self.app.look.shorten(words.name(player), width))
