"""Languages, sentences and spelling."""
