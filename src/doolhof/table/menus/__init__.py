"""The menus as values, for the screens that are pages. `navigation.Menus` is the way in."""
