"""From views and selections to cells. Nothing here holds state, reads a clock or sees a hidden card."""
