"""Shows the table in browsers, and reports their input. Only `listeners` is imported before someone asks for that."""
