"""The colours of each theme, for terminals with millions of colours, with 256 and with 16."""

from doolhof.art.colours import DARK, HIGH_CONTRAST, LIGHT, PAINTS, TRUECOLOUR_PALETTES, maze, palette
from doolhof.tui.canvas.look import Palettes

# Where the nearest of the 256 colours would lose a hue, or the contrast of floor and wall.
_IN_256 = {role: numbered for role, (_full, numbered) in PAINTS.items()}
_IN_256 |= palette("red=color(160) blue=color(27) green=color(40) card=color(55) found=color(22)")
_IN_256 |= maze(
    day="""
        line=color(88)  lit-path=color(75)  dot=color(26)
        path=color(220)  cursor=color(88)  goal=color(92)  near=color(126)
        red=color(160)     red-stage=color(196)     red-home=color(88)     red-floor=color(224)
        yellow=color(136)  yellow-stage=color(220)  yellow-home=color(58)  yellow-floor=color(228)
        blue=color(27)     blue-stage=color(33)     blue-home=color(19)    blue-floor=color(153)
        green=color(28)    green-stage=color(40)    green-home=color(22)   green-floor=color(157)
    """,
    night="""
        lit=color(23)  lit-path=color(24)
        red=color(196)  blue=color(33)  green=color(40)
    """,
)
_HEDGES_IN_256 = maze(
    day="floor=color(223) lit=color(117) wall=color(22) spare=color(22) wall-odd=color(22) fixed=color(239)",
    night="floor=color(234) wall=color(180) spare=color(180) wall-odd=color(144) fixed=color(146)",
) | palette("card-face=color(225) card-face-for-pale=color(225)")
_THEMES_IN_256 = {
    "dark": DARK
    | _IN_256
    | _HEDGES_IN_256
    | palette("page=color(233) box=color(235) button=color(238) faint=color(240)"),
    "light": LIGHT
    | _IN_256
    | _HEDGES_IN_256
    | palette("page=color(231) box=color(254) button=color(251) faint=color(248)"),
    "high-contrast": HIGH_CONTRAST | _IN_256 | maze(day="lit-path=color(81)"),
}

# Backgrounds keep to the first eight colours, which is all that the Linux console has for them.
_IN_16 = palette("""
    page=black  text=bright_white  dim=white  faint=white  box=black  button=blue
    accent=yellow  on-accent=black  alert=bright_red  white=white  on-white=black
    card=magenta  on-card=bright_white  card-back=magenta  card-text=bright_magenta
    found=green  on-found=black
    red=red        on-red=bright_white   red-text=bright_red
    yellow=yellow  on-yellow=black       yellow-text=bright_yellow
    blue=blue      on-blue=bright_white  blue-text=bright_blue
    green=green    on-green=black        green-text=bright_green
""")
_IN_16 |= maze(
    night="""
        floor=black  lit=cyan  lit-path=cyan
        dot=black  rivet=blue  on-wall=black  on-floor=bright_white
        wall=white  wall-odd=white  fixed=white  line=white  spare=white  goal=magenta  near=magenta  star=bright_white
        red=red  yellow=yellow  blue=blue  green=green
    """
)
_THEMES_IN_16 = {
    "dark": _IN_16,
    "light": _IN_16
    | palette("""
        page=bright_white  text=black  dim=black  faint=bright_black  box=white  button=cyan
        accent=blue  on-accent=bright_white  alert=red  card-text=magenta
        red-text=red  yellow-text=black  blue-text=blue  green-text=green
    """),
    "high-contrast": _IN_16 | palette("dim=bright_white night-rivet=black"),
}

_PAWNS = ("red", "yellow", "blue", "green")
_REVERSED = frozenset(("accent", "white", "card", *_PAWNS, *(f"night-{role}" for role in ("goal", "near"))))

PALETTES = {
    name: Palettes({"truecolour": full, "256": _THEMES_IN_256[name], "16": _THEMES_IN_16[name]}, _REVERSED)
    for name, full in TRUECOLOUR_PALETTES.items()
}
