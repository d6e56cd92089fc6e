"""A solver's reference page, read from its signature and docstring."""

import ast
import dataclasses
import inspect
import re
import textwrap
from dataclasses import dataclass
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from .results import plain, written
from .signature import Solver

_KINDS = {
    "Num": ("number", "1"),
    "float": ("number", "1"),
    "Fraction": ("number", "1"),
    "int": ("whole number", "1"),
    "str": ("word", "name"),
    "bool": ("true or false", "true"),
    "Vector": ("list of numbers", "[1, 2, 3]"),
    "Matrix": ("list of rows", "[[1, 2], [3, 4]]"),
    "Points": ("list of points or numbers", "[[1, 2], [3, 4]]"),
    "Table": ("table", "{file: data.csv}"),
}


@dataclass(frozen=True)
class Input:
    name: str
    kind: str
    default: str
    meaning: str


@dataclass(frozen=True)
class Manual:
    summary: str
    description: str
    inputs: list[Input]
    results: dict[str, str]
    block: str
    """A YAML block ready to paste under `blocks:`."""


def manual(solver: Solver) -> Manual:
    """The docstring may have `Given:` and `Results:` sections of `name: meaning` lines, and an `Example:` in YAML."""
    prose, *rest = re.split(r"^(Given|Results|Example):\n", inspect.getdoc(solver.function) or "", flags=re.MULTILINE)
    sections = {name: textwrap.dedent(body).strip() for name, body in zip(rest[::2], rest[1::2], strict=True)}
    summary, _, description = prose.strip().partition("\n\n")
    meanings = _entries(sections.get("Given", ""))
    inputs = [
        Input(p.name, _kind(solver.hints[p.name]), _default(p), meanings.pop(p.name, "")) for p in solver.parameters
    ]
    inputs += [Input(name, "", "", meaning) for name, meaning in meanings.items()]
    required = [parameter.name for parameter in solver.parameters if parameter.default is parameter.empty]
    blank = ", ".join(f"{name}: {_KINDS.get(_name(solver.hints[name]), ('', '1'))[1]}" for name in required)
    example = textwrap.indent(sections.get("Example", f"given: {{{blank}}}"), "  ")
    results = _entries(sections.get("Results", "")) or dict.fromkeys(_returned_keys(solver), "")
    return Manual(" ".join(summary.split()), description, inputs, results, f"- solver: {solver.name}\n{example}")


def _entries(section: str) -> dict[str, str]:
    entries = (entry.partition(":") for entry in re.split(r"\n(?=\S)", section) if entry)
    return {name: " ".join(meaning.split()) for name, _, meaning in entries}


def _default(parameter: inspect.Parameter) -> str:
    if parameter.default is parameter.empty:
        return "required"
    return "" if parameter.default is None else written(plain(parameter.default))


def _name(hint: Any) -> str:
    return _name(get_args(hint)[0]) if get_origin(hint) is Annotated else getattr(hint, "__name__", "")


def _kind(hint: Any) -> str:
    origin, args = get_origin(hint), get_args(hint)
    if origin is Annotated:
        bounds = [bound for extra in args[1:] for bound in getattr(extra, "metadata", [])]
        signs = {"gt": ">", "ge": "≥", "lt": "<", "le": "≤"}
        limits = [f"{sign} {getattr(b, key)}" for b in bounds for key, sign in signs.items() if hasattr(b, key)]
        return ", ".join([_kind(args[0]), *limits])
    if origin is Literal:
        return " or ".join(map(str, args))
    if origin in (Union, UnionType):
        return ", or ".join(_kind(arg) for arg in args if arg is not NoneType)
    if origin is dict:
        return f"name to {_kind(args[1])}"
    if args:
        return f"list, each {_kind(args[0])}"
    if dataclasses.is_dataclass(hint):
        return f"{{{', '.join(get_type_hints(hint))}}}"
    return _KINDS.get(_name(hint), ("any", ""))[0]


def _returned_keys(solver: Solver) -> list[str]:
    keys: list[str] = []
    for node in ast.walk(ast.parse(textwrap.dedent(inspect.getsource(solver.function)))):
        if isinstance(node, ast.Return) and isinstance(node.value, ast.Dict):
            keys += [str(key.value) for key in node.value.keys if isinstance(key, ast.Constant)]
    return keys
