"""Draws a decision tree: from the top down while its leaves fit side by side, and else as an outline."""

from functools import partial
from typing import Any

from suresheet import Canvas, Work

from ._tree import BELOW, Node, Split

_MOST_ABREAST = 7
_LETTERS_ACROSS = 56
_MOST_LINES = 24
_DEEPEST_OUTLINE = 6
_LINE: dict[str, Any] = {"color": "#555555", "linewidth": 0.7, "zorder": 1}


def add_figure(work: Work, root: Node) -> None:
    nodes = list(root.walk())
    depth, leaves = max(len(path) for path, _ in nodes), len(root.leaves())
    names = [name for path, node in nodes[1:] for name in (node.label, path[-1][1], path[-1][0].feature)]
    if not names:
        return
    if leaves <= _MOST_ABREAST and leaves * max(map(_letters, names)) <= _LETTERS_ACROSS:
        work.figure(partial(_top_down, root), height=2.2 + 4 * depth)
    elif len(nodes) <= _MOST_LINES and depth <= _DEEPEST_OUTLINE:
        work.figure(partial(_outline, root), height=1.95 * len(nodes))


def _top_down(root: Node, canvas: Canvas) -> None:
    leaves = root.leaves()
    across = {id(leaf): float(index) for index, leaf in enumerate(leaves)}
    nodes = list(root.walk())
    for path, node in reversed(nodes):
        level = -len(path)
        if node.children:
            places = [across[id(child)] for child in node.children.values()]
            across[id(node)] = (places[0] + places[-1]) / 2
        x = across[id(node)]
        canvas.ax.text(x, level, _title(canvas, node), ha="center", **_look(canvas, node))
        for branch, child in node.children.items():
            end = across[id(child)]
            canvas.ax.plot([x, x, end, end], [level, level - 0.3, level - 0.3, level - 1], **_LINE)
            paper = {"facecolor": "white", "edgecolor": "none", "pad": 0.8}
            label = _branch(canvas, node.best[0], branch)
            canvas.ax.text(end, level - 0.56, label, ha="center", va="center", fontsize=8, bbox=paper)
    canvas.ax.set(xlim=(-0.55, len(leaves) - 0.45), ylim=(-max(len(path) for path, _ in nodes) - 0.25, 0.25))
    canvas.ax.set_axis_off()


def _outline(root: Node, canvas: Canvas) -> None:
    nodes = list(root.walk())
    lines = {id(node): -index for index, (_, node) in enumerate(nodes)}
    for path, node in nodes:
        x, y = len(path), lines[id(node)]
        label = canvas.ax.text(x, y, f"{_branch(canvas, *path[-1])} → " if path else "", va="center", fontsize=8)
        place: dict[str, Any] = {"xy": (1, 0.5), "xycoords": label} if path else {"xy": (x, y)}
        canvas.ax.annotate(
            _title(canvas, node), xytext=(3, 0), textcoords="offset points", **place, **_look(canvas, node)
        )
        for child in node.children.values():
            canvas.ax.plot([x + 0.4, x + 0.4, x + 0.9], [y - 0.4, lines[id(child)], lines[id(child)]], **_LINE)
    canvas.ax.set(xlim=(0, 16), ylim=(0.4 - len(nodes), 0.6))
    canvas.ax.set_axis_off()


def _title(canvas: Canvas, node: Node) -> str:
    if node.children:
        return canvas.name(node.best[0].feature)
    return f"{canvas.name(node.label)} {node.subset.counts[node.label]}/{len(node.subset)}".removesuffix(" 0/0")


def _look(canvas: Canvas, node: Node) -> dict[str, Any]:
    """A test is a filled box and a leaf a hollow, rounded one."""
    test = bool(node.children)
    shape = "square,pad=0.28" if test else "round,pad=0.28,rounding_size=0.6"
    box = {"boxstyle": shape, "facecolor": canvas.color if test else "white", "edgecolor": canvas.color, "lw": 0.8}
    return {"va": "center", "color": "white" if test else "black", "bbox": box}


def _branch(canvas: Canvas, split: Split, branch: str) -> str:
    if split.threshold is None:
        return canvas.name(branch)
    return f"{'≤' if branch == BELOW else '>'} {canvas.number(split.threshold, 4)}"


def _letters(name: str) -> int:
    return sum(1 if letter.isascii() else 2 for letter in name)
