"""The colour of each part of the screen (its "role"), in each theme.

The maze has two sets of roles. `day-` has a floor of sand between dark walls. `night-` is for ASCII and 16 colours,
and has a dark floor and light walls. `lit` is the floor within reach, and `lit-path` the way to the cursor.
`red-stage` is Red's pawn. A role that ends in `-for-pale` lies behind a pale treasure.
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
    card-face-for-pale=#f6ebff  found-face-for-pale=#d3f3cd
    red=#e02f35     on-red=#ffffff     red-text=#ff8078
    yellow=#ffd21f  on-yellow=#201800  yellow-text=#ffdc52
    blue=#2a6df4    on-blue=#ffffff    blue-text=#82b1ff
    green=#47cf4a   on-green=#06210a   green-text=#7be08a
""")
DARK |= maze(
    day="""
        floor=#f0dfb2  floor-shade=#d6bd84  lit=#8fdcff  lit-shade=#55b4ea  path=#ffc44f
        lit-path=#4db4ff  dot=#1f6fb0  path-dot=#c25e00  badge=#fffdf5  ring=#a832f0  on-wall=#ffffff
        wall=#1d5a32  wall-odd=#19502c  wall-mid=#226638  wall-light=#307e45  edge=#12251b
        fixed=#434963  fixed-mid=#505774  fixed-light=#5e6686  rivet=#7580b8
        line=#8f3d0a  line-mid=#a04a10  line-light=#c2661c
        spare=#1d5a32  spare-mid=#226638  spare-light=#307e45  badge-for-pale=#fffdf5
        cursor=#9c3a00  goal=#7b1fd0  near=#a8128a  star=#ffe95c
        red=#e8202c     red-stage=#f5323c     red-home=#8f1c24     red-floor=#ffc4b8
        yellow=#d67300  yellow-stage=#ffc400  yellow-home=#6e5200  yellow-floor=#fff08f
        blue=#1f6bff    blue-stage=#2f80ff    blue-home=#1c3c9c    blue-floor=#bcd8ff
        green=#0aa524   green-stage=#2fd045   green-home=#0c5d1a   green-floor=#c0eea0
    """,
    night="""
        floor=#1e2438  lit=#075450  lit-path=#0a4a8c
        dot=#8ff5e0  rivet=#46527a  on-wall=#12141c  on-floor=#ffffff
        wall=#b59d7a  wall-odd=#c2ac8a  fixed=#97a6c9  line=#ffe7ab  spare=#b59d7a
        goal=#6229a8  near=#a8128a  star=#ffe95c
        red=#ff3b3b  yellow=#ffd900  blue=#2f8bff  green=#2fdc3f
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
    card-face-for-pale=#1c0038  found-face-for-pale=#002800
""")
HIGH_CONTRAST |= maze(
    day="""
        floor=#eeeeee  floor-shade=#eeeeee  lit=#87ffff  lit-shade=#87ffff  lit-path=#5fd7ff  path=#ffd700  edge=#000000
        wall=#121212  wall-odd=#262626  wall-mid=#121212  wall-light=#262626
        fixed=#00005f  fixed-mid=#00005f  fixed-light=#000087
        spare=#626262  spare-mid=#626262  spare-light=#6c6c6c  badge-for-pale=#000000
    """,
    night="floor=#000000 wall=#d0d0d0 spare=#d0d0d0 wall-odd=#b2b2b2 fixed=#afafff",
)

TRUECOLOUR_PALETTES = {"dark": DARK, "light": LIGHT, "high-contrast": HIGH_CONTRAST}
