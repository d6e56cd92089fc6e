"""The LaTeX back end."""

from .engine import LatexEngine

__all__ = ["LatexEngine"]
