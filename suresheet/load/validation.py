"""pydantic's findings as diagnostics at the YAML line."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from ..base.characters import lookalike
from ..base.diagnostics import Diagnostic, Refusal, error, suggest
from ..base.source import Location
from .yaml_tree import Items, Mapping, Scalar, locate

Model = TypeVar("Model")
Keys = Callable[[tuple[str | int, ...]], Iterable[str]]

_EXPECTED = {
    "dict_type": "a mapping (`key: value`)",
    "model_type": "a mapping (`key: value`)",
    "dataclass_type": "a mapping (`key: value`)",
    "list_type": "a list (`[a, b]`, or lines that start with `- `)",
    "tuple_type": "a list (`[a, b]`)",
    "string_type": "a word",
    "bool_type": "`true` or `false`",
    "bool_parsing": "`true` or `false`",
}


def validated(validate: Callable[[Any], Model], value: Any, node: Any, keys: Keys, code: str, where: Location) -> Model:
    """Validate `value`, which has the shape of the tree `node`. `keys` gives the keys that are allowed at a path."""
    try:
        return validate(value)
    except ValidationError as problems:
        found = problems.errors(include_url=False)
        # A misspelt key is also a missing one; the first message covers both.
        misspelt = {problem["loc"][:-1] for problem in found if _unknown(problem)}
        found = [problem for problem in found if problem["type"] != "missing" or problem["loc"][:-1] not in misspelt]
        # A union fails once for each of its branches; the first speaks for the value.
        first: dict[object, ErrorDetails] = {}
        for index, problem in enumerate(found[:20]):
            is_scalar = isinstance(problem["input"], str | int | float)
            first.setdefault((id(locate(node, problem["loc"])),) if is_scalar else index, problem)
        raise Refusal(*(_explain(problem, node, keys, code, where) for problem in first.values())) from None


def _unknown(problem: ErrorDetails) -> bool:
    return problem["type"] in ("extra_forbidden", "unexpected_keyword_argument")


def _explain(problem: ErrorDetails, node: Any, keys: Keys, code: str, where: Location) -> Diagnostic:
    path, kind, value = problem["loc"], problem["type"], problem["input"]
    target = locate(node, path, key=_unknown(problem))
    if target is not node or isinstance(node, Scalar):
        where = target.where
    name = next((part for part in reversed(path) if isinstance(part, str) and "[" not in part), "")
    about = f"`{name}`: " if name else ""
    if _unknown(problem):
        hint = lookalike(name) or suggest(name, keys(path[:-1]))
        if value == "" and "mean" not in hint:
            hint = f"Inside `{{...}}` a comma ends a value, and a colon needs a space after it. {hint}"
        return error("unknown-key", where, f"unknown key `{path[-1]}`", hint)
    if kind in ("missing", "missing_argument"):
        return error(code, where, f"`{path[-1]}` is missing", f"Add `{path[-1]}:`. {suggest('', keys(path[:-1]))}")
    if cause := problem.get("ctx", {}).get("error"):
        at = getattr(cause, "at", None)
        place = at.where if isinstance(at, Scalar | Items | Mapping) or hasattr(at, "marks") else where  # type: ignore[union-attr]
        return error(code, place, f"{about}{cause}", getattr(cause, "hint", "") or "Correct the value.")
    typed = "nothing" if value == "" else f"`{value}`" if isinstance(value, str | int | float) else ""
    hint = lookalike(value) if isinstance(value, str) else ""
    if kind == "literal_error":
        options = [option.strip(" '") for option in problem["ctx"]["expected"].replace(" or ", ",").split(",")]
        message = f"{about}expected {problem['ctx']['expected']}".replace("'", "`")
        hint = hint or suggest(str(value), options, "choices")
    elif kind in _EXPECTED:
        message = f"{about}expected {_EXPECTED[kind]}"
        hint = hint or "Check the indentation, and that `:` and `-` are followed by a space."
    else:
        message = about + problem["msg"].replace("Input should", "must").replace(" after validation", "")
    return error(code, where, message + (f", but found {typed}" if typed else ""), hint or "Correct the value.")
