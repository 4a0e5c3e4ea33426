"""The same table, line by line, with no escape codes: for screen readers, dumb terminals and pipes."""
