"""The screens that show a board, on which games, puzzles, lessons and replays are built."""
