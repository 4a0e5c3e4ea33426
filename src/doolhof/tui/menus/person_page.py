"""A person's page in Scores: their medals or stickers, the finds that they saw, and how they did against the others."""

from collections.abc import Sequence

from textual import events, on
from textual.app import ComposeResult
from textual.geometry import Region
from textual.widgets import Button

from doolhof.household import saved_people
from doolhof.household.household import Household
from doolhof.household.player_stats import Tally
from doolhof.storage.json_store import StoreError
from doolhof.table.score_pages import PersonPage, Prize
from doolhof.text import words
from doolhof.text.language import _
from doolhof.tui.canvas.grid import Canvas
from doolhof.tui.pieces import pieces_for, symbols
from doolhof.tui.results.charts import draw_shares
from doolhof.tui.widgets.base import Box, Picture, Text
from doolhof.tui.widgets.controls import TextButton
from doolhof.tui.widgets.dialog import Notice, YesOrNo
from doolhof.tui.widgets.forms import Scroll
from doolhof.tui.widgets.menu import MenuScreen

_NAME = 14  # columns for a rival's name
_NUMBER = 4  # and for each of their numbers, with its space


class PersonScreen(MenuScreen):
    first_focus = ".buttons TextButton"

    def __init__(self, page: PersonPage, household: Household) -> None:
        super().__init__()
        self._page, self._household = page, household
        self.set_class(page.has_stickers, "-stickers", update=False)

    def compose_page(self) -> ComposeResult:
        page, look, colour = self._page, self.app.look, self._page.player.colour
        title = f"{symbols.pawn(look, colour)} {look.shorten(page.stats.name, 40)}"
        yield Text(title, classes=f"heading -{colour}")
        with Box(id="person"):
            with Box(id="prizes-and-facts"):
                yield Text(page.prizes_title, classes="accent")
                yield Picture(id="prizes").show(_draw_prizes, page.prizes, page.prize_kind)
                yield Scroll(Text("\n".join([page.stats.summary, *page.facts])), id="facts")
            with Box(id="seen-and-rivals"):
                if not page.has_stickers:
                    yield from self._compose_finds_seen()
                if page.rivals:
                    yield from self._compose_rivals()
        if page.next_medal:
            yield Text(page.medal_task, classes="dim centred")
        with Box(classes="buttons"):
            if page.next_medal:
                yield TextButton(f"► {page.medal_offer}", id="medal")
            yield TextButton(_("Puzzles"), id="puzzles")
            yield TextButton(_("Forget this name"), id="forget")

    def _compose_finds_seen(self) -> ComposeResult:
        yield Text(_("Finds seen in each game"), classes="accent")
        if games := self._page.finds_seen:
            shares = [(f"{game.day:%m-%d}", game.share) for game in games]
            yield Picture(id="seen").show(draw_shares, shares, f"{self._page.player.colour}-text")
            last = words.finds_seen(games[-1].taken, games[-1].chances)
            yield Text(words.labelled(_("Last game"), last), id="last-seen")
        else:
            yield Text(self._page.no_finds_seen, id="last-seen", classes="dim")

    def _compose_rivals(self) -> ComposeResult:
        yield Text(_("Won and lost against"), classes="accent")
        rivals = Picture(id="against").show(_draw_against, self._page.rivals)
        rivals.styles.height = len(self._page.rivals)
        yield Scroll(rivals, id="table")

    @on(events.ScreenResume)
    async def _follow_results(self) -> None:
        """A puzzle may have been solved meanwhile."""
        household = Household(self.app.settings.names)
        earned = (household.puzzle_results, household.stickers)
        if self.is_active and earned != (self._household.puzzle_results, self._household.stickers):
            self._page, self._household = self._page.with_results_of(household), household
            await self.rebuild()

    @on(Button.Pressed, "#medal")
    def _play_for_a_medal(self) -> None:
        self.app.table.games.start(self._page.medal_game)

    @on(Button.Pressed, "#puzzles")
    def _open_puzzles(self) -> None:
        from doolhof.tui.puzzles.menu import PuzzlesScreen

        self.app.push_screen(PuzzlesScreen(self._page.player.name))

    @on(Button.Pressed, "#forget")
    def _ask_to_forget(self) -> None:
        title = self.app.look.with_name(_("Forget {name}?"), self._page.stats.name, 46)
        text = _("They leave the scores, the puzzles and the people, for good.")
        self.app.push_screen(YesOrNo(title, text, _("Forget")), self._forget)

    def _forget(self, agreed: bool | None) -> None:
        if not agreed:
            return
        try:
            saved_people.forget(self._page.stats.person_id, self._household)
        except StoreError as error:
            self.app.push_screen(Notice(_("Scores"), error.with_advice))
        else:
            self.call_later(self.close)


def _draw_prizes(canvas: Canvas, prizes: Sequence[Prize], kind: str) -> None:
    """In two rows, each with its note under it."""
    across = len(prizes) // 2
    width, height = canvas.area.width // across, canvas.area.height // 2
    for number, (treasure, is_earned, note) in enumerate(prizes):
        row, column = divmod(number, across)
        picture, label = Region(column * width, row * height, width - 1, height).split_horizontal(-1)
        pieces_for(canvas.look).prize(canvas, picture, treasure, kind, is_earned=is_earned)
        canvas.centre(label, note, "text" if is_earned else "dim", bold=is_earned)


def _draw_against(canvas: Canvas, rivals: Sequence[tuple[str, Tally]]) -> None:
    names, bar = [name for name, _tally in rivals], max(0, canvas.area.width - _NAME - 2 * _NUMBER - 1)
    for y, (name, tally) in enumerate(rivals):
        won = round(bar * tally.won / max(1, tally.won + tally.lost)) if bar > 1 else 0  # one cell is only a dash
        canvas.write(0, y, canvas.look.short_name(name, names, _NAME - 1))
        x = canvas.write(_NAME, y, f"{tally.won:>{_NUMBER - 1}} {'━' * won}", "green-text", bold=True)
        canvas.write(x, y, f"{'─' * (bar - won)} {tally.lost}", "alert", bold=True)
