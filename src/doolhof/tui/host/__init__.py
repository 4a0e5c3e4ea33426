"""The only importer of Textual: input in, cells out, and the terminal's signals."""
