"""Turns a solved sheet into one page model per language, and that into source text through templates."""
