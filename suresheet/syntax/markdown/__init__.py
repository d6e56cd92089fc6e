"""Markdown, parsed by markdown-it-py with a rule of our own for math, and written as Typst markup."""
