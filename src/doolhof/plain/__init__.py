"""The `--plain` front end: lines of text with no escape codes, for screen readers, dumb terminals and pipes."""
