"""The colour of each part of the screen (its "role"), in each theme.

The maze has two sets of roles. `day-` is for pixel pictures, with a light floor and dark walls. `night-` is for emoji
and letters, with a dark floor and light walls. In both, a role such as `red` is the wall of the tile that the mover is
on, and `stage` is the floor under a pawn.
"""

from doolhof.art.sheets import paints

Palette = dict[str, str]


def palette(table: str, prefix: str = "") -> Palette:
    return dict(f"{prefix}{entry}".split("=") for entry in table.split())


def maze(*, day: str = "", night: str = "") -> Palette:
    return palette(day, "day-") | palette(night, "night-")


PAINTS = paints()

DARK = {role: full for role, (full, _numbered) in PAINTS.items()}
DARK |= palette("""
    page=#12141c  text=#eceff7  dim=#9aa3b8  faint=#4a5166  box=#222737  button=#343b52  backdrop=#181b26
    accent=#ffc857  on-accent=#1a1405  alert=#ff9b8f  white=#ffffff  black=#000000  on-white=#12141c
    card=#7b3fc4  on-card=#ffffff  card-back=#a06fe6  card-face=#f6ebff  card-text=#c9a2ff
    found=#1d7a46  on-found=#ffffff  found-face=#d3f3cd
    red=#e02f35     on-red=#ffffff     red-text=#ff8078
    yellow=#ffd21f  on-yellow=#201800  yellow-text=#ffdc52
    blue=#2a6df4    on-blue=#ffffff    blue-text=#82b1ff
    green=#47cf4a   on-green=#06210a   green-text=#7be08a
""")
DARK |= maze(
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

LIGHT = DARK | palette("""
    page=#faf7f0  text=#23201b  dim=#625b4f  faint=#b3aa98  box=#ebe4d4  button=#d9cfb9  backdrop=#f1ece0
    accent=#8a4b00  on-accent=#ffffff  alert=#b3170b  card-text=#6229a8
    red-text=#bb1f1f  yellow-text=#756000  blue-text=#1550cc  green-text=#17692a
""")

HIGH_CONTRAST = DARK | palette("""
    page=#000000  text=#ffffff  dim=#e0e0e0  faint=#9e9e9e  box=#1c1c1c  button=#444444  backdrop=#000000
    accent=#ffff00  on-accent=#000000  alert=#ffb0a8  red=#d70000  blue=#005fff  card-text=#d7afff
""")
HIGH_CONTRAST |= maze(
    day="floor=#eeeeee floor-odd=#e4e4e4 lit=#87ffff path=#ffd700 wall=#121212 wall-odd=#262626 fixed=#00005f",
    night="floor=#000000 floor-odd=#000000 pushed=#000000 stage=#000000 wall=#d0d0d0 wall-odd=#b2b2b2 fixed=#afafff",
)

TRUECOLOUR_PALETTES = {"dark": DARK, "light": LIGHT, "high-contrast": HIGH_CONTRAST}
