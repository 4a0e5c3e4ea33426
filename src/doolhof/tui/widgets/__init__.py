"""What all screens are made of: widgets, the base screens, and dialogs."""
