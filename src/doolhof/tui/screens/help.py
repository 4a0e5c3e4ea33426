"""The rules and the keys on one page, and what each treasure is called on another."""

from doolhof.text import commands, words
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.tui import routes
from doolhof.tui.kit.controls import draw_footer
from doolhof.tui.kit.offers import DIRECTIONS, KeyHint
from doolhof.tui.kit.screen import Screen
from doolhof.tui.painting.canvas import Canvas, Rect
from doolhof.tui.painting.look import key_name
from doolhof.tui.screens.legend import draw_legend
from doolhof.tui.screens.page import draw_page


class HelpScreen(Screen):
    _legend = False  # whether that page is up

    def draw(self, canvas: Canvas) -> None:
        if self._legend:
            draw_legend(canvas)
        else:
            self._draw_help(canvas)
        turn = KeyHint(Command.RIGHT, _("How to play").lower() if self._legend else _("treasures and signs"))
        draw_footer(canvas, [turn, KeyHint(Command.CANCEL), KeyHint(Command.WHOSE_CARD, _("settings"))])

    def _draw_help(self, canvas: Canvas) -> None:
        roomy = canvas.area.height >= 29
        page = draw_page(canvas, "", min(canvas.area.width - 2, 104), 26 if roomy else 23)
        keys_width = 38 if page.width < 100 else 46
        rules = page._replace(width=page.width - keys_width - 2)
        keys = rules._replace(x=rules.right + 2, width=keys_width)
        for column, title in ((rules, _("How to play")), (keys, _("Keys"))):
            canvas.fill(column._replace(height=1), "accent")
            canvas.write(column.x + 1, column.y, title, "on-accent", bold=True)
        below = 2 if roomy else 1
        self._draw_rules(canvas, rules.grown(0, -below)._replace(height=rules.height - below))
        self._draw_keys(canvas, keys.grown(0, -below)._replace(height=keys.height - below))

    def _draw_rules(self, canvas: Canvas, area: Rect) -> None:
        rules = words.rules()
        needed = sum(len(canvas.wrap(text, area.width)) + 2 for _heading, text in rules) - 1
        y, gap = area.y, 1 if needed <= area.height else 0
        for heading, text in rules:
            canvas.write(area.x, y, heading, "accent", bold=True)
            y = canvas.paragraph(Rect(area.x, y + 1, area.width, area.bottom - y - 1), text) + gap

    def _draw_keys(self, canvas: Canvas, area: Rect) -> None:
        steering = [canvas.keys[command] for command in (Command.LEFT, Command.DOWN, Command.UP, Command.RIGHT)]
        sets = ("".join(map(key_name, keys)) for keys in zip(*steering, strict=False))
        rows = [(" ".join(sets), _("choose an arrow or square")), ("b 1", _("choose it by name"))]
        turning = (*canvas.keys[Command.TURN], *canvas.keys[Command.TURN_BACK])
        rows.append((" ".join(map(key_name, turning)), _("turn the spare either way")))
        rows += [
            (" ".join(map(key_name, keys)), commands.description(command))
            for command, keys in canvas.keys.items()
            if command not in (*DIRECTIONS, Command.TURN, Command.TURN_BACK)
        ]
        for y, (keys, meaning) in enumerate(rows, area.y):
            canvas.write(area.x, y, canvas.shorten(keys, 9), "accent", bold=True)
            canvas.write(area.x + 10, y, meaning, room=area.width - 10)
        y = area.y + len(rows) + (1 if area.height > len(rows) + 2 else 0)
        mouse = _("With the mouse: click an arrow twice, and then a lit square.")
        canvas.paragraph(Rect(area.x, y, area.width, area.bottom - y), mouse, "dim")

    def obey(self, command: Command) -> None:
        if command in (Command.CANCEL, Command.HELP, Command.QUIT, Command.CONFIRM):
            self.shell.close()
        elif command in (Command.LEFT, Command.RIGHT):
            self._legend = not self._legend
        elif command is Command.WHOSE_CARD:
            self.shell.go(routes.Settings())

    def click(self, target: object) -> None:
        self.obey(target if isinstance(target, Command) else Command.CANCEL)
