"""One reader for each language that authors type."""
