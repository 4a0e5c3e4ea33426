"""The same table, a seat to a browser. Nothing here is imported until someone asks for phones."""
