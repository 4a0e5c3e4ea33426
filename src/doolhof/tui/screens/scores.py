"""The family's table: everyone's games and wins, and more about whoever is chosen."""

from functools import partial

from doolhof.people.player_stats import PlayerStats, head_to_head, match_level_title, stats_by_person
from doolhof.storage import scores
from doolhof.storage.json_store import StoreError
from doolhof.text import words
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.tui.kit.controls import draw_footer
from doolhof.tui.kit.dialog import Question
from doolhof.tui.kit.form import Form
from doolhof.tui.kit.offers import KeyHint
from doolhof.tui.kit.shell import Shell
from doolhof.tui.painting import pixel_art
from doolhof.tui.painting.canvas import Canvas, Rect
from doolhof.tui.painting.charts import draw_steps
from doolhof.tui.painting.pieces import draw_pawn, portrait
from doolhof.tui.screens.page import draw_page

_LIST, _BAR = 26, 14  # columns for the names, and for a record's bar


class ScoresScreen(Form):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, 0)
        self._chosen = 0
        self._load()

    def _load(self) -> None:
        self._members: dict[str, PlayerStats] = {}
        try:
            self._members, self._fault = stats_by_person(scores.load()), ""
        except StoreError as error:
            self._fault = error.in_full

    def draw_form(self, canvas: Canvas) -> None:
        page = draw_page(canvas, _("Scores"), min(canvas.area.width - 2, 96), 36)
        members = list(self._members.values())
        if self._fault or not members:
            canvas.paragraph(page, self._fault or words.no_scores(), "alert" if self._fault else "text")
            draw_footer(canvas, [KeyHint(Command.CANCEL)])
            return
        self._chosen = min(self.focus if isinstance(self.focus, int) else self._chosen, len(members) - 1)
        rows = (page.height + 1) // 2
        top = max(0, min(self._chosen - rows // 2, len(members) - rows))  # there is always a next one to move to
        for number, member in enumerate(members[top : top + rows], top):
            wins = f"★ {member.wins}"
            name = canvas.shorten(member.name, _LIST - 5 - len(wins))
            label = name + wins.rjust(_LIST - 4 - canvas.measure(name))
            self.button(
                canvas, Rect(page.x, page.y + 2 * (number - top), _LIST), number, label, lambda: None, left=True
            )
        self._draw_member(
            canvas, page._replace(x=page.x + _LIST + 2, width=page.width - _LIST - 2), members[self._chosen]
        )
        draw_footer(canvas, [*self.offers(), KeyHint(Command.CANCEL)])

    def _draw_member(self, canvas: Canvas, area: Rect, member: PlayerStats) -> None:
        colour, roomy = member.player.colour, area.height >= 24
        canvas.fill(head := area._replace(height=6 if roomy and canvas.look.draws else 2), colour)
        if head.height > 2:
            canvas.paste(head.x + 1, head.y, portrait(colour, pixel_art.SMALL, colour))
        x = head.x + 15 if head.height > 2 else draw_pawn(canvas, head.x, head.y, colour) + 1
        y = head.centred(1, 2).y
        canvas.write(x, y, canvas.shorten(member.name, area.right - x), f"on-{colour}", bold=True)
        canvas.write(x, y + 1, member.summary, f"on-{colour}")
        self.button(
            canvas,
            Rect(area.right - 26, area.bottom - 1, 26),
            "forget",
            _("Forget this name"),
            partial(self._ask, member),
        )
        chart, y = 3 if roomy else 2, head.bottom + 1
        for name, tally in head_to_head(member, self._members)[
            : area.bottom - y - 2 - (chart + 1) * len(member.match_levels)
        ]:
            canvas.write(area.x, y, canvas.shorten(_("against {name}", name=name), 22))
            won = round(_BAR * tally.won / max(1, tally.won + tally.lost))
            after = canvas.write(area.x + 23, y, f"{tally.won:>4} ", "green-text", bold=True)
            after = canvas.write(canvas.write(after, y, "━" * won, "green-text"), y, "─" * (_BAR - won), "alert")
            canvas.write(after, y, f" {tally.lost}", "alert", bold=True)
            y += 1
        for board, steps in member.match_levels.items():
            canvas.write(area.x, y + 1, words.labelled(match_level_title(board), steps[-1]), "accent")
            draw_steps(canvas, Rect(area.x, y + 2, area.width, chart), steps, words.MATCH_LEVELS, f"{colour}-text")
            y += chart + 1

    def _ask(self, member: PlayerStats) -> None:
        title = self.shell.canvas.naming(_("Forget {name}?"), member.name, 46)
        yes = _("Forget"), partial(self._forget, member)
        self.shell.open(
            Question(self.shell, title, _("Their scores and their match step cannot be brought back."), yes)
        )

    def _forget(self, member: PlayerStats) -> None:
        try:
            scores.forget(member.who)
            self._load()
        except StoreError as error:
            self._fault = error.in_full
        self.focus = 0
