"""The Typst back end."""
