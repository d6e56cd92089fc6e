"""The back ends, which turn a page into source text and typeset it."""
