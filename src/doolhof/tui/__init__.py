"""The full-screen game. Only `app`, `stage` and `terminal` know Textual; the rest paints on a canvas."""
