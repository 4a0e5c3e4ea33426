"""The colour of each role. Drawing names roles only, so a theme is a table and nothing more.

The maze has two sets: by `day`, pictures lie on a light floor between dark walls, and by `night`, signs lie on a dark
floor between light ones. A colour's name is the mover's wall, and `stage` the floor under a pawn.
"""

from doolhof.tui.drawing.pictures import paints
from doolhof.tui.kit.look import Palette, Theme


def _palette(table: str, prefix: str = "") -> Palette:
    return dict(f"{prefix}{entry}".split("=") for entry in table.split())


def _maze(*, day: str = "", night: str = "") -> Palette:
    return _palette(day, "day-") | _palette(night, "night-")


_PAINTS = paints()

_DARK = {role: full for role, (full, _numbered) in _PAINTS.items()}
_DARK |= _palette("""
    page=#12141c  text=#eceff7  dim=#9aa3b8  faint=#4a5166  box=#222737  button=#343b52  backdrop=#181b26
    accent=#ffc857  on-accent=#1a1405  alert=#ff9b8f  white=#ffffff  black=#000000  on-white=#12141c
    card=#7b3fc4  on-card=#ffffff  card-back=#a06fe6  card-face=#f6ebff  card-text=#c9a2ff
    found=#1d7a46  on-found=#ffffff  found-face=#d3f3cd
    red=#e02f35     on-red=#ffffff     red-text=#ff8078
    yellow=#ffd21f  on-yellow=#201800  yellow-text=#ffdc52
    blue=#2a6df4    on-blue=#ffffff    blue-text=#82b1ff
    green=#47cf4a   on-green=#06210a   green-text=#7be08a
""")
_DARK |= _maze(
    day="""
        floor=#e4d0a0  floor-odd=#e4d0a0  lit=#a2efdc  path=#ffc44f  pushed=#fff0c2  prize=#efd5ff
        dot=#3fc4a8  path-dot=#e07b00  rivet=#7580b8  badge=#fff6dc  stripe=#1a1206  stripe-odd=#96500a
         on-wall=#ffffff
        wall=#1b4a2d  wall-odd=#1b4a2d  fixed=#343a5e  line=#7d430c  cursor=#9c3a00  goal=#7b1fd0  near=#a8128a
        red=#4a060e     red-stage=#f5323c     red-home=#701820     red-floor=#ffc4b8
        yellow=#5e4200  yellow-stage=#ffb700  yellow-home=#5e4600  yellow-floor=#fff08f
        blue=#091b57    blue-stage=#2f80ff    blue-home=#19307a    blue-floor=#bcd8ff
        green=#05330c   green-stage=#1fbf35   green-home=#0c4d17   green-floor=#c0eea0
    """,
    night="""
        floor=#1e2438  floor-odd=#242b42  lit=#075450  path=#6a3f00  pushed=#1e2438  prize=#6229a8
        stage=#171b2b  stage-lit=#053b38
        dot=#8ff5e0  path-dot=#ffd98a  rivet=#46527a  badge=#4a5270  stripe=#fff6dc  stripe-odd=#f0a030
         on-wall=#12141c  on-floor=#ffffff
        wall=#b59d7a  wall-odd=#c2ac8a  fixed=#97a6c9  line=#ffe7ab  cursor=#ffffff  goal=#c9a6f0  near=#ff94ea
        red=#ff3b3b     red-home=#e0a19c     red-floor=#5e1c24
        yellow=#ffd900  yellow-home=#dbd08a  yellow-floor=#4d4200
        blue=#2f8bff    blue-home=#9cc6f0    blue-floor=#173670
        green=#2fdc3f   green-home=#9ccf9c   green-floor=#14481f
    """,
)

_LIGHT = _DARK | _palette("""
    page=#faf7f0  text=#23201b  dim=#625b4f  faint=#b3aa98  box=#ebe4d4  button=#d9cfb9  backdrop=#f1ece0
    accent=#8a4b00  on-accent=#ffffff  alert=#b3170b  card-text=#6229a8
    red-text=#bb1f1f  yellow-text=#756000  blue-text=#1550cc  green-text=#17692a
""")

_HIGH_CONTRAST = _DARK | _palette("""
    page=#000000  text=#ffffff  dim=#e0e0e0  faint=#9e9e9e  box=#1c1c1c  button=#444444  backdrop=#000000
    accent=#ffff00  on-accent=#000000  alert=#ffb0a8  red=#d70000  blue=#005fff  card-text=#d7afff
""")
_HIGH_CONTRAST |= _maze(
    day="floor=#eeeeee floor-odd=#e4e4e4 lit=#87ffff path=#ffd700 wall=#121212 wall-odd=#262626 fixed=#00005f",
    night="floor=#000000 floor-odd=#000000 pushed=#000000 stage=#000000 wall=#d0d0d0 wall-odd=#b2b2b2 fixed=#afafff",
)

# Where the nearest of the 256 colours would lose a hue, or the contrast of floor and wall.
_IN_256 = {role: numbered for role, (_full, numbered) in _PAINTS.items()}
_IN_256 |= _palette("red=color(160) blue=color(27) green=color(40) card=color(55) card-face=color(225) found=color(22)")
_IN_256 |= _maze(
    day="""
        line=color(94)  stripe-odd=color(94)
        prize=color(225)  path=color(220)  cursor=color(88)  goal=color(92)  near=color(126)
        red=color(52)      red-stage=color(196)     red-home=color(52)     red-floor=color(224)
        yellow=color(58)   yellow-stage=color(214)  yellow-home=color(58)  yellow-floor=color(228)
        blue=color(17)     blue-stage=color(33)     blue-home=color(19)    blue-floor=color(153)
        green=color(22)    green-stage=color(40)    green-home=color(22)   green-floor=color(157)
    """,
    night="""
        lit=color(23)  path=color(52)  stage-lit=color(235)  prize=color(54)
        red=color(196)     red-home=color(217)   red-floor=color(52)     yellow-floor=color(237)
        blue=color(33)     blue-home=color(117)  blue-floor=color(18)
        green=color(40)    green-floor=color(22)
    """,
)
_HEDGES_IN_256 = _maze(
    day="""
        floor=color(223)  floor-odd=color(230)  pushed=color(229)  lit=color(122)
        wall=color(22)  wall-odd=color(22)  fixed=color(17)
    """,
    night="floor=color(234) floor-odd=color(235) wall=color(180) wall-odd=color(144) fixed=color(146)",
)
_THEMES_IN_256 = {
    "dark": _DARK
    | _IN_256
    | _HEDGES_IN_256
    | _palette("page=color(233) box=color(235) button=color(238) faint=color(240)"),
    "light": _LIGHT
    | _IN_256
    | _HEDGES_IN_256
    | _palette("page=color(231) box=color(254) button=color(251) faint=color(248)"),
    "high-contrast": _HIGH_CONTRAST | _IN_256,
}

# Backgrounds keep to the first eight colours, which is all that the Linux console has for them.
_IN_16 = _palette("""
    page=black  text=bright_white  dim=white  faint=white  box=black  button=blue
    accent=yellow  on-accent=black  alert=bright_red  white=white  on-white=black
    card=magenta  on-card=bright_white  card-back=magenta  card-text=bright_magenta
    found=green  on-found=black
    red=red        on-red=bright_white   red-text=bright_red
    yellow=yellow  on-yellow=black       yellow-text=bright_yellow
    blue=blue      on-blue=bright_white  blue-text=bright_blue
    green=green    on-green=black        green-text=bright_green
""")
_IN_16 |= _maze(
    night="""
        floor=black  lit=cyan  path=yellow  pushed=black  prize=magenta  stage=black  stage-lit=cyan
        dot=black  path-dot=black  rivet=blue  badge=black  on-wall=black  on-floor=bright_white
        floor-odd=black  wall=white  wall-odd=white  fixed=white  line=white  cursor=white  goal=white  near=magenta
        red=red        red-home=red        red-floor=black
        yellow=yellow  yellow-home=yellow  yellow-floor=black
        blue=blue      blue-home=blue      blue-floor=black
        green=green    green-home=green    green-floor=black
    """
)
_THEMES_IN_16 = {
    "dark": _IN_16,
    "light": _IN_16
    | _palette("""
        page=bright_white  text=black  dim=black  faint=bright_black  box=white  button=cyan
        accent=blue  on-accent=bright_white  alert=red  card-text=magenta
        red-text=red  yellow-text=black  blue-text=blue  green-text=green
    """),
    "high-contrast": _IN_16 | _palette("dim=bright_white night-rivet=black"),
}

_PAWNS = ("red", "yellow", "blue", "green")
_REVERSED = frozenset(
    ("accent", "white", "card", *_PAWNS, *(f"night-{role}" for role in (*_PAWNS, "cursor", "near", "prize")))
)

THEMES = {
    name: Theme({"truecolour": full, "256": _THEMES_IN_256[name], "16": _THEMES_IN_16[name]}, _REVERSED)
    for name, full in (("dark", _DARK), ("light", _LIGHT), ("high-contrast", _HIGH_CONTRAST))
}
