"""One game being played: its turns, take-backs, tips and saving. It knows who may act, and not on which device."""
