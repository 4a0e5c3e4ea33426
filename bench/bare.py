"""The baseline for launch, repaint and idle: the least Textual app that answers a key."""

from textual.app import App, ComposeResult
from textual.widgets import Static


class Bare(App[None]):
    keys = 0

    def compose(self) -> ComposeResult:
        yield Static("quit")

    def on_key(self) -> None:
        self.keys += 1
        self.query_one(Static).update(f"quit {self.keys}")


if __name__ == "__main__":
    Bare().run()
