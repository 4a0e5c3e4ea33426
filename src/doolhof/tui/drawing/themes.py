"""The colour of each role. Drawing names roles only, so a theme is a table and nothing more."""

from doolhof.tui.kit.look import Palette, Theme


def _palette(table: str) -> Palette:
    return dict(entry.split("=") for entry in table.split())


DARK = _palette("""
    page=#12141c  text=#eceff7  dim=#9aa3b8  faint=#4a5166  box=#222737  button=#343b52
    accent=#ffc857  on-accent=#1a1405  alert=#ff9b8f
    floor=#6c7794  on-floor=#ffffff  lit=#35c2ad  on-lit=#053a33  path=#e8851c  on-path=#fff3d6
    wall=#3b2e27  wall-odd=#4b3a2f  wall-grain=#2b211c  line=#7a5530  fixed=#222b4d  fixed-grain=#44528a
    cursor=#f4f6fb  on-cursor=#12141c  card=#a43a9b  on-card=#ffe3fb  near=#e04fd0
    red=#e23b3b     on-red=#ffffff     red-home=#7c2126     red-text=#ff8078
    yellow=#ffd21f  on-yellow=#201800  yellow-home=#86700f  yellow-text=#ffdc52
    blue=#2a6df4    on-blue=#ffffff    blue-home=#173f94    blue-text=#82b1ff
    green=#5fd35b   on-green=#06210a   green-home=#1d5c2b   green-text=#7be08a
""")

LIGHT = DARK | _palette("""
    page=#f7f3ea  text=#23201b  dim=#625b4f  faint=#bdb4a2  box=#e9e1d0  button=#d9cfb9
    accent=#8a4b00  on-accent=#ffffff  alert=#b3170b
    floor=#8590ab  wall=#54402f  wall-odd=#5f4936  wall-grain=#433224  line=#9a6420
    fixed=#2f3b66  fixed-grain=#5867a3
    red-text=#bb1f1f  yellow-text=#756000  blue-text=#1550cc  green-text=#17692a
""")

HIGH_CONTRAST = DARK | _palette("""
    page=#000000  text=#ffffff  dim=#e0e0e0  faint=#9e9e9e  box=#1c1c1c  button=#444444
    accent=#ffff00  on-accent=#000000  alert=#ffb0a8
    floor=#000000  lit=#006f7f  on-lit=#ffffff  path=#ffff00  on-path=#000000
    wall=#bcbcbc  wall-odd=#a8a8a8  wall-grain=#8a8a8a  line=#ffd787  fixed=#8787d7  fixed-grain=#00005f
    cursor=#ffffff  on-cursor=#000000  red=#d70000  blue=#005fff
    red-home=#af0000  yellow-home=#878700  blue-home=#0000d7  green-home=#008700
""")

_FULL = {"dark": DARK, "light": LIGHT, "high-contrast": HIGH_CONTRAST}

# Left to itself, a 256-colour terminal rounds the dark browns and blues to the same black.
_IN_256 = _palette("""
    floor=color(103)  wall=color(236)  wall-odd=color(237)  wall-grain=color(234)  line=color(94)
    fixed=color(17)  fixed-grain=color(61)  lit=color(43)  on-lit=color(23)  card=color(90)
    red-home=color(88)  yellow-home=color(100)  blue-home=color(19)  green-home=color(22)
""")
_THEMES_IN_256 = {
    "dark": DARK | _IN_256 | _palette("page=color(233) box=color(235) button=color(238) faint=color(240)"),
    "light": LIGHT | _IN_256 | _palette("page=color(231) box=color(254) button=color(251) faint=color(248)"),
    "high-contrast": HIGH_CONTRAST,
}

# Backgrounds keep to the first eight colours, which is all that the Linux console has for them.
_IN_16 = _palette("""
    page=black  text=bright_white  dim=white  faint=white  box=black  button=blue
    accent=yellow  on-accent=black  alert=bright_red
    floor=black  on-floor=bright_white  lit=cyan  on-lit=black  path=yellow  on-path=black
    wall=white  wall-odd=white  wall-grain=bright_black  line=white  fixed=white  fixed-grain=blue
    cursor=white  on-cursor=black  card=magenta  on-card=bright_white  near=magenta
    red=red        on-red=bright_white   red-home=red        red-text=bright_red
    yellow=yellow  on-yellow=black       yellow-home=yellow  yellow-text=bright_yellow
    blue=blue      on-blue=bright_white  blue-home=blue      blue-text=bright_blue
    green=green    on-green=black        green-home=green    green-text=bright_green
""")
_THEMES_IN_16 = {
    "dark": _IN_16,
    "light": _IN_16
    | _palette("""
        page=bright_white  text=black  dim=black  faint=bright_black  box=white  button=cyan
        accent=blue  on-accent=bright_white  alert=red
        red-text=red  yellow-text=black  blue-text=blue  green-text=green
    """),
    "high-contrast": _IN_16 | _palette("dim=bright_white wall-grain=black fixed-grain=black"),
}

_REVERSED = frozenset(("accent", "cursor", "card", "near", "red", "yellow", "blue", "green"))

THEMES = {
    name: Theme({"truecolour": full, "256": _THEMES_IN_256[name], "16": _THEMES_IN_16[name]}, _REVERSED)
    for name, full in _FULL.items()
}
