import re
from dataclasses import dataclass
from typing import Any, Literal

from suresheet import BadInput, Num, Words, Work, Worked
from suresheet.maths import Scope, evaluate

_MOST_NAMES = 200
_OPTIONS = ("value", "label", "unit", "symbol", "answer")
_LANGUAGE = re.compile(r"[a-z]{2,3}(-[A-Z]{2})?")


@dataclass(frozen=True)
class _Line:
    key: str
    value: Any
    label: Words | None
    unit: Words | None
    symbol: str
    answer: bool
    angle: Literal["", "degrees", "radians"]


def calc(work: Work, /, **given: Any) -> dict[str, object]:
    """Named numbers, vectors and matrices, and formulas over the names above them, in any subject.

    Each formula prints as formula = substitution = result. It may use `+ - * / ^`, brackets, `2x`, `5!`, `|x|`, `80%`,
    `1.8e-5` or `1.8×10^-5`, `pi` and `e`. An angle is in radians unless written `30°`. A spelling with two readings,
    such as `1/2x`, `log(x)` or `sin(30)`, is refused, and the message says what to write. Inside YAML's `{...}` or
    `[...]`, quote a formula that has a comma or a square bracket.

    Functions of a number, or of each entry: `sqrt`, `abs`, `exp`, `ln`, `log2`, `log10`, `log(x, base)`, `floor`,
    `ceil`, `round(x, places)`, `mod(a, b)`, `factorial`, `binom(n, k)`, `perm(n, k)`, `sin`, `cos`, `tan`, `cot`,
    `sec`, `csc`, `arcsin`, `arccos`, `arctan`, `sinh`, `cosh`, `tanh`, `sign`, `sigmoid`, `relu`, `Phi` (the standard
    normal distribution function) and `Phi_inv`.

    Functions of a list: `sum`, `prod`, `min`, `max`, `gcd`, `lcm`, `count`, `mean`, `median`, `var_s` and `sd_s` (over
    n − 1), and `var_p` and `sd_p` (over n). For vectors and matrices: `x[1]` (counted from 1), `A x`, `A^T`, `A^-1`,
    `dot(a, b)`, `norm`, `det`, `inv`, `trace` and `transpose`.

    Names print as symbols: `sigma_1` as σ₁, `x_bar` and `p_hat` with their accents, `Delta_H` as ΔH, and a word
    upright. Units are printed, not converted. An example takes up to 200 names, and a formula 1,000 characters.

    Given:
        any name: a number, a list, a list of rows, a table or a formula; or {value, label, unit, symbol, answer}, where
            `label` and `unit` are plain text (one, or one per language), `symbol` is the math to print for the name,
            and `answer: true` puts it in the marked answer, which is otherwise the last name

    Results:
        every name: its value

    Example:
        given: {tp: 40, fp: 10, precision: tp / (tp + fp)}
        expect: {precision: 80%}
    """
    if not given:
        raise BadInput("there is nothing to work out", "Write `given: {a: 3, b: 4, c: sqrt(a^2 + b^2)}`.")
    if len(given) > _MOST_NAMES:
        raise BadInput(f"the example is over the limit of {_MOST_NAMES} names", "Split it into several.")
    _check_cut_by_commas(given, ())
    scope = Scope(given)
    lines = [_line(key, typed if isinstance(typed, dict) else {"value": typed}) for key, typed in given.items()]
    results: dict[str, object] = {}
    inputs: list[Words] = []
    answers: list[Words] = []
    faults: list[BadInput] = []
    for line in lines:
        try:
            found = scope.define(line.key, line.value, symbol=line.symbol, angle=line.angle)
        except BadInput as problem:
            faults.append(problem)
            continue
        if found is None:
            continue
        symbol, value, formula = found
        if formula or value.depth:
            _list_inputs(work, inputs)
            if line.label:
                work.step("text", text=line.label)
            work.let(symbol, value, formula, terms=isinstance(value, Num), unit=line.unit)
        else:
            inputs.append(_stated(line, symbol, value))
        work.confirm(f"the working printed for `{line.key}` gives its value", evaluate(value), value)
        results[line.key] = value.settled()
        if line.answer or (line is lines[-1] and not answers):
            answers.append(_stated(line, symbol, Worked(value.settled())))
    if faults:
        faults[0].also = faults[1:]
        raise faults[0]
    _list_inputs(work, inputs)
    work.answer("answer", values=answers)
    return results


def _check_cut_by_commas(mapping: dict[str, Any], path: tuple[str, ...]) -> None:
    """YAML reads `{a: max(1, 2)}` as `a: max(1` and a key `2)` with no value."""
    for key, value in mapping.items():
        if isinstance(value, dict):
            _check_cut_by_commas(value, (*path, key))
        elif isinstance(value, str) and not value:
            message = f"`{key}` has no value; a comma before it may have cut a value in two"
            hint = "Inside YAML's `{...}` or `[...]` a comma ends the value, so put the formula in quotes."
            hint += " Write 1000 and 0.5 without commas, and a space after `:`."
            raise BadInput(message, hint, at=(*path, key))


def _line(key: str, options: dict[str, Any]) -> _Line:
    for option in options:
        if option not in _OPTIONS:
            raise BadInput(f"`{key}` has an unknown key `{option}`", f"Use: {', '.join(_OPTIONS)}.", at=(key, option))
    if "value" not in options:
        raise BadInput(f"`{key}` has no `value`", "Add `value:` with a number or a formula.", at=key)
    symbol, answer = options.get("symbol", ""), options.get("answer", "false")
    if not isinstance(symbol, str) or re.search(r"[$#]|\{\{|//|/\*", symbol.strip().strip("$")):
        hint = "Write math with no `#` code, such as P(A | B) or sigma^2, in quotes if it has [ ] or a comma."
        raise BadInput(f"the `symbol` of `{key}` is not plain math", hint, at=(key, "symbol"))
    if str(answer).lower() not in ("true", "false"):
        hint = "It marks the name as the answer; a value to check goes under `expect`."
        raise BadInput(f"the `answer` of `{key}` must be `true` or `false`", hint, at=(key, "answer"))
    label, unit = (_text(options.get(option), (key, option)) for option in ("label", "unit"))
    angle = _angle(key, options["value"], options.get("unit"))
    return _Line(key, options["value"], label, unit, symbol, answer.lower() == "true", angle)


def _angle(key: str, typed: object, unit: object) -> Literal["", "degrees", "radians"]:
    """Whether the author says that a name holds degrees or radians, by its `unit` or by a value such as `30 rad`."""
    units = {str(text).strip().lower() for text in (unit.values() if isinstance(unit, dict) else [unit])}
    formula = typed.strip() if isinstance(typed, str) else ""
    if re.search(r"[0-9\s)]rad$", formula):
        return "radians"
    if not units & {"°", "deg", "degree", "degrees", "度"}:
        return "radians" if units & {"rad", "radian", "radians", "弧度"} else ""
    if re.fullmatch(r"[^/÷]*°", formula):
        message = f"`{key}`: `°` turns the value into radians, but its `unit` says degrees"
        raise BadInput(message, "Remove one of the two.", at=key)
    return "degrees"


def _text(typed: Any, at: tuple[str, str]) -> Words | None:
    if typed is None:
        return None
    versions = typed if isinstance(typed, dict) else {"en": typed}
    if not versions or not all(
        _LANGUAGE.fullmatch(key) and isinstance(text, str | Num) for key, text in versions.items()
    ):
        hint = "Write one text, or one per language: {en: mass, zh: 质量}."
        raise BadInput(f"the `{at[1]}` of `{at[0]}` is not text", hint, at=at)
    return Words("text", text=typed)


def _stated(line: _Line, symbol: object, value: object) -> Words:
    equation = Words("with_unit" if line.unit else "equation", symbol=symbol, value=value, unit=line.unit)
    return Words("labelled", label=line.label, equation=equation) if line.label else equation


def _list_inputs(work: Work, inputs: list[Words]) -> None:
    if inputs:
        work.note("inputs", values=inputs[:])
        inputs.clear()
