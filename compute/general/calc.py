import re
from dataclasses import dataclass
from typing import Any

from suresheet import BadInput, Matrix, Num, Table, Words, Work, Worked
from suresheet.expr.pieces import Binding, Piece
from suresheet.expr.real import Undefined

from . import _angles as angles
from ._evaluation import Scope, Term, array
from ._formula import COMMA_HINT, plain
from ._names import MAX_LENGTH, NAME, Name, own_symbol

_MOST_NAMES = 200
_OPTIONS = ("value", "label", "unit", "symbol", "answer")
_LANGUAGE = re.compile(r"[a-z]{2,3}(-[A-Z]{2})?")


@dataclass(frozen=True)
class _Line:
    key: str
    name: Name
    value: Any
    label: Words | None
    unit: Words | None
    symbol: str
    answer: bool
    typed_unit: object


def calc(work: Work, /, **given: Any) -> dict[str, object]:
    """Named numbers, vectors and matrices, and formulas over the names above them, in any subject.

    Each formula prints as formula = substitution = result. It may use `+ - * / ^`, brackets, `2x`, `5!`, `|x|`, `80%`,
    `1.8e-5` or `1.8×10^-5`, `pi` and `e`. An angle is in radians unless written `30°`. A spelling with two readings,
    such as `1/2x`, `log(x)` or `sin(30)`, is refused, and the message says what to write. Inside YAML's `{...}` or
    `[...]`, quote a formula that has a comma or a square bracket.

    Functions of a number, or of each entry: `sqrt`, `abs`, `exp`, `ln`, `log2`, `log10`, `log(x, base)`, `floor`,
    `ceil`, `round(x, places)`, `mod(a, b)`, `factorial`, `binom(n, k)`, `perm(n, k)`, `sin`, `cos`, `tan`, `arcsin`,
    `arccos`, `arctan`, `tanh`, `Phi` (the standard normal distribution function) and `Phi_inv`.

    Functions of a list: `sum`, `prod`, `min`, `max`, `count`, `mean`, `median`, `var_s` and `sd_s` (over n − 1), and
    `var_p` and `sd_p` (over n). For vectors and matrices: `x[1]` (counted from 1), `A x`, `A^T`, `A^-1`, `dot(a, b)`,
    `norm`, `det`, `inv`, `trace` and `transpose`.

    Names print as symbols: `sigma_1` as σ₁, `x_bar` and `p_hat` with their accents, `Delta_H` as ΔH, and a word
    upright. Units are printed, not converted. An example takes up to 200 names, and a formula 1,000 characters.

    Given:
        any name: a number, a list, a list of rows, a table or a formula; or {value, label, unit, symbol, answer}, where
            `label` and `unit` are plain text (one, or one per language), `symbol` is Typst math to print for the name,
            and `answer: true` puts it in the marked answer, which is otherwise the last name

    Results:
        every name: its value

    Example:
        given: {tp: 40, fp: 10, precision: tp / (tp + fp)}
        expect: {precision: 80%}
    """
    lines = _lines(given)
    scope = Scope({line.name: line.key for line in lines})
    inputs: list[Words] = []
    answers: list[Words] = []
    for line in lines:
        try:
            term, symbolic = _evaluate(line.value, scope)
            scope.angle_units[line.name] = angles.unit_of(line.value, line.typed_unit)
        except BadInput as problem:
            at = problem.at or line.key
            raise BadInput(f"`{line.key}`: {problem.message}", problem.hint, at=at) from None
        except Undefined as problem:
            raise BadInput(
                f"`{line.key}` leads to {problem}", "Check the formula and its values.", at=line.key
            ) from None
        value = term.value.settled()
        bold = not isinstance(value, Num)
        piece = own_symbol(line.symbol) if line.symbol else scope.slots.symbol(line.name, bold=bold)
        scope.known[line.name] = Term(value, piece)
        symbol = scope.slots.math(piece.text)

        if symbolic or term.value.depth:
            _list_inputs(work, inputs)
            if line.label:
                work.step("text", text=line.label)
            formula = scope.slots.math(term.piece.text) if symbolic else ""
            terms = isinstance(value, Num) and angles.degrees_in(term.value) is None
            work.let(symbol, term.value, formula, terms=terms, unit=line.unit)
        else:
            inputs.append(_stated(line, symbol, value))
        if line.answer or (line is lines[-1] and not answers):
            answers.append(_stated(line, symbol, Worked(value)))
    _list_inputs(work, inputs)
    work.confirm("every name and number in the formulas was used", scope.complete)
    work.answer("answer", values=answers)
    return {line.key: scope.known[line.name].value for line in lines}


def _lines(given: dict[str, Any]) -> list[_Line]:
    if not given:
        raise BadInput("there is nothing to work out", "Write `given: {a: 3, b: 4, c: sqrt(a^2 + b^2)}`.")
    if len(given) > _MOST_NAMES:
        raise BadInput(f"the example is over the limit of {_MOST_NAMES} names", "Split it into several.")
    _check_cut_by_commas(given, ())
    lines: dict[Name, _Line] = {}
    for key, typed in given.items():
        if len(key) > MAX_LENGTH or not NAME.fullmatch(plain(key)):
            hint = "Use letters, digits and `_`. To print P(A | B), write p_ab: {value: ..., symbol: P(A | B)}."
            raise BadInput(f"`{key[:MAX_LENGTH]}` cannot be a name", hint, at=key)
        line = _line(key, typed if isinstance(typed, dict) else {"value": typed})
        if line.name in lines:
            raise BadInput(f"`{key}` and `{lines[line.name].key}` are the same name", "Rename one of them.", at=key)
        lines[line.name] = line
    return list(lines.values())


def _check_cut_by_commas(mapping: dict[str, Any], path: tuple[str, ...]) -> None:
    """YAML reads `{a: max(1, 2)}` as `a: max(1` and a key `2)` with no value."""
    for key, value in mapping.items():
        if isinstance(value, dict):
            _check_cut_by_commas(value, (*path, key))
        elif isinstance(value, str) and not value:
            message = f"`{key}` has no value; a comma before it may have cut a value in two"
            raise BadInput(
                message, f"{COMMA_HINT} Write 1000 and 0.5 without commas, and a space after `:`.", at=(*path, key)
            )


def _line(key: str, options: dict[str, Any]) -> _Line:
    for option in options:
        if option not in _OPTIONS:
            raise BadInput(f"`{key}` has an unknown key `{option}`", f"Use: {', '.join(_OPTIONS)}.", at=(key, option))
    if "value" not in options:
        raise BadInput(f"`{key}` has no `value`", "Add `value:` with a number or a formula.", at=key)
    symbol, answer = options.get("symbol", ""), options.get("answer", "false")
    if not isinstance(symbol, str) or re.search(r"[$#]|\{\{|//|/\*", symbol := symbol.strip().strip("$").strip()):
        hint = "Write Typst math with no `#` code, such as P(A | B) or sigma^2, in quotes if it has [ ] or a comma."
        raise BadInput(f"the `symbol` of `{key}` is not plain Typst math", hint, at=(key, "symbol"))
    if str(answer).lower() not in ("true", "false"):
        hint = "It marks the name as the answer; a value to check goes under `expect`."
        raise BadInput(f"the `answer` of `{key}` must be `true` or `false`", hint, at=(key, "answer"))
    label, unit = (_text(options.get(option), (key, option)) for option in ("label", "unit"))
    return _Line(
        key, Name.read(plain(key)), options["value"], label, unit, symbol, answer.lower() == "true", options.get("unit")
    )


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


def _evaluate(typed: Any, scope: Scope) -> tuple[Term, bool]:
    if isinstance(typed, Table):
        columns = [typed.numbers(name) for name in typed.columns]
        typed = list(columns[0]) if len(columns) == 1 else [list(row) for row in Matrix(columns).T]
    if isinstance(typed, Num):
        scope.spend(1)
        return Term(typed, Piece(scope.slots.add(typed), Binding.ATOM)), False
    if isinstance(typed, str):
        return scope.evaluate(typed)
    if not isinstance(typed, list) or not typed:
        raise BadInput("expected a number, a formula or a list of them", "Write a vector as [1, 2].")
    items = [_evaluate(item, scope) for item in typed]
    return array([term for term, _ in items]), any(symbolic for _, symbolic in items)


def _stated(line: _Line, symbol: object, value: object) -> Words:
    equation = Words("with_unit" if line.unit else "equation", symbol=symbol, value=value, unit=line.unit)
    return Words("labelled", label=line.label, equation=equation) if line.label else equation


def _list_inputs(work: Work, inputs: list[Words]) -> None:
    if inputs:
        work.note("inputs", values=inputs[:])
        inputs.clear()
