"""One run of the program, whatever shows it: who is here, what is being played, and what is being asked.

Front ends draw its values and report input. `table.Table` is the way in.
"""
