"""LaTeX math, read once into Typst math, which is what both engines print and what the audit checks.

`lexemes` cuts a formula up and `macros` expands it. `rewrite` hands math-core only what it reads rightly, with a
stand-in for each symbol, since its tree has no positions. `mathml` writes that tree as Typst, and `formula` gives each
symbol the place where it was typed.
"""
