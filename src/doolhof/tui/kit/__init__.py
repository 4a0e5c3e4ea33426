"""Screens, forms and dialogs on a canvas of cells. Nothing here knows a maze."""
