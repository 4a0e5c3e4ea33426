"""How a tile, pawn, treasure or card looks: as an image, or in cells."""
