"""The full-screen game: a Textual app."""

import gc
import os

# Textual makes tens of thousands of objects as it starts, and thousands for each frame. Collecting garbage at Python's
# usual rate would delay the launch and the keys.
gc.set_threshold(100_000)

# Textual reads these variables when it is imported, which for this app is always after this file has run.
os.environ["TEXTUAL_COLOR_SYSTEM"] = "truecolor"  # `TerminalFilter` reduces the colours, as the settings say
os.environ["TEXTUAL_FPS"] = "250"  # a frame then shows as soon as it is drawn; the board screen sets its own rate
os.environ["TEXTUAL_SMOOTH_SCROLL"] = "0"  # Textual #6706: in a window of 0x0 pixels, a mouse move divides by zero
# Under kitty's keyboard protocol, Ctrl+C fails on a layout without Latin letters, and iTerm2 loses dead keys.
os.environ["TEXTUAL_DISABLE_KITTY_KEY"] = "1"
