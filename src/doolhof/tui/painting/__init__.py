"""Drawing tiles, cards and charts as terminal cells. Nothing here has state, reads a clock or sees a hidden card."""
