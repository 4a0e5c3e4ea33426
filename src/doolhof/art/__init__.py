"""The pictures and colours, as data: the terminal and the phones draw the same ones."""
