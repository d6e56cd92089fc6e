"""The functions that a formula may call, and how each is written."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from suresheet import BadInput, Matrix, Num, Vector, maths
from suresheet.expr.formatting import show
from suresheet.expr.pieces import Binding

from . import _special
from ._arithmetic import Value, described, dot, each, entries, number_power, power, transpose

MAX_CHOICES = 1000


@dataclass(frozen=True)
class Function:
    """`template` is Typst math with `{}` for each argument, or for all of them when `arity` is None."""

    apply: Callable[..., Value]
    template: str
    arity: int | None = 1
    binding: Binding = Binding.POWER
    cost: int = 1
    """Roughly how many multiplications one entry takes."""


def _of_numbers(
    apply: Callable[..., Num], template: str, arity: int = 1, binding: Binding = Binding.POWER, cost: int = 1
) -> Function:
    return Function(partial(each, apply, "this function"), template, arity, binding, cost)


def _of_a_list(apply: Callable[[list[Num]], Num], template: str, binding: Binding = Binding.POWER) -> Function:
    def gathered(*values: Value) -> Num:
        if any(isinstance(value, Matrix) for value in values) or (len(values) == 1 and isinstance(values[0], Num)):
            message = f"this function takes a vector or several numbers, not {described(values[0])}"
            raise BadInput(message, "Give it a list, as in x: [2, 4, 6].")
        if len(values) > 1 and any(isinstance(value, Vector) for value in values):
            raise BadInput("this function takes one vector or several numbers, not a mix", "Give it one list.")
        return apply([entry for value in values for entry in entries(value)])

    return Function(gathered, template, None, binding, cost=4)


def _square(value: Value) -> Matrix:
    if not isinstance(value, Matrix) or value.shape[0] != value.shape[1]:
        raise BadInput(f"a square matrix is needed, not {described(value)}", "Write one as [[1, 2], [3, 4]].")
    return value


def _norm(value: Value) -> Num:
    if not isinstance(value, Vector):
        raise BadInput(f"`norm` takes a vector, not {described(value)}", "Use abs(x) for a number.")
    return maths.sqrt(maths.total(entry**2 for entry in value.entries))


def _logarithm(x: Num, base: Num) -> Num:
    if base <= 0 or base == 1:
        raise BadInput(f"{base} cannot be the base of a logarithm", "Write log(x, base), with the base second.")
    found = maths.log(x, base)
    return _bracketed(found, f"log_{int(base)} ", x) if base.whole and not base.op else found


def _bracketed(logarithm: Num, name: str, x: Num) -> Num:
    """Along a line, ln a/b could be (ln a)/b, so a fraction keeps its brackets."""
    return Num.result(logarithm.value, name, x) if x.op == "/" or show(x).denominator else logarithm


def _round(x: Num, places: Num) -> Num:
    if not places.whole or abs(places) > 30:
        raise BadInput(f"cannot round to {places} places", "Give a whole number of places, up to 30.")
    scale = Fraction(10) ** int(places)
    size = maths.floor(abs(x) * scale + Fraction(1, 2)) / scale
    return Num.result((-size if x < 0 else size).value, 'op("round")', *([x, places] if places else [x]))


def _choices(count: Callable[[int, int], int], name: str, n: Num, k: Num) -> Num:
    if not (n.whole and k.whole and min(n, k) >= 0):
        raise BadInput(f"cannot choose {k} of {n}", "Both must be whole numbers, 0 or more.")
    if n > 10**9 or (min(k, n - k) if count is math.comb else k) > MAX_CHOICES:
        raise BadInput(f"choosing {k} of {n} is over the limit of {MAX_CHOICES:,} of 1e9", "Use an approximation.")
    return Num.result(Fraction(count(int(n), int(k))), name, n, k)


def _mod(a: Num, b: Num) -> Num:
    if abs(a / b) > 10**25 and not (a.exact and b.exact):
        raise BadInput("this remainder needs more digits than are kept", "Use smaller numbers.")
    rest = a - b * maths.floor(a / b)
    return Num.result(rest.value, "mod", a, b, trust=rest.trust)


def _median(values: list[Num]) -> Num:
    middle = sorted(values)[(len(values) - 1) // 2 : len(values) // 2 + 1]
    return maths.mean(middle) if len(middle) > 1 else middle[0]


def _variance(ddof: int, values: list[Num]) -> Num:
    if len(values) <= ddof:
        raise BadInput("a sample variance needs at least two values", "Give more values.")
    return maths.variance(values, ddof)


def _logarithm_to(base: Num, typed: str) -> Function:
    return _of_numbers(lambda x: _logarithm(x, base), f"log_({typed}) ({{}})", cost=20)


FUNCTIONS = {
    "sqrt": _of_numbers(maths.sqrt, "sqrt({})", binding=Binding.ATOM, cost=4),
    "abs": _of_numbers(Num.__abs__, "abs({})", binding=Binding.ATOM),
    "floor": _of_numbers(maths.floor, "floor({})", binding=Binding.ATOM),
    "ceil": _of_numbers(maths.ceil, "ceil({})", binding=Binding.ATOM),
    "exp": _of_numbers(partial(number_power, maths.E), "exp({})", cost=20),
    "ln": _of_numbers(lambda x: _bracketed(maths.ln(x), "ln ", x), "ln({})", cost=20),
    "log": _of_numbers(_logarithm, "log_({1}) ({0})", 2, cost=20),
    "tanh": _of_numbers(maths.tanh, "tanh({})", cost=20),
    "round": _of_numbers(_round, 'op("round")({}, {})', 2),
    "mod": _of_numbers(_mod, "mod({}, {})", 2, cost=4),
    "factorial": _of_numbers(maths.factorial, "{}!", cost=50),
    "binom": _of_numbers(partial(_choices, math.comb, "binom"), "binom({}, {})", 2, Binding.ATOM, cost=50),
    "perm": _of_numbers(partial(_choices, math.perm, 'op("perm")'), 'op("perm")({}, {})', 2, cost=50),
    **{
        name: _of_numbers(getattr(_special, name), name + "({})", cost=100)
        for name in ("sin", "cos", "tan", "arcsin", "arccos", "arctan")
    },
    "Phi": _of_numbers(_special.normal_cdf, "Phi({})", cost=4),
    "Phi_inv": _of_numbers(_special.normal_quantile, "Phi^(-1) ({})", cost=4),
    "sum": _of_a_list(maths.total, "sum {}", Binding.LOGARITHM),
    "prod": _of_a_list(maths.product, "product {}", Binding.LOGARITHM),
    "min": _of_a_list(lambda values: maths.minimum(*values) if len(values) <= 12 else min(values), "min({})"),
    "max": _of_a_list(lambda values: maths.maximum(*values) if len(values) <= 12 else max(values), "max({})"),
    "count": _of_a_list(lambda values: Num(len(values)), 'op("count")({})'),
    "mean": _of_a_list(maths.mean, 'op("mean")({})'),
    "median": _of_a_list(_median, 'op("median")({})'),
    "var_p": _of_a_list(partial(_variance, 0), 'op("var")_n ({})'),
    "var_s": _of_a_list(partial(_variance, 1), 'op("var")_(n - 1) ({})'),
    "sd_p": _of_a_list(lambda values: maths.sqrt(_variance(0, values)), 'op("sd")_n ({})'),
    "sd_s": _of_a_list(lambda values: maths.sqrt(_variance(1, values)), 'op("sd")_(n - 1) ({})'),
    "dot": Function(dot, "{} dot {}", 2, Binding.SUM),
    "norm": Function(_norm, "norm({})", binding=Binding.ATOM),
    "det": Function(lambda value: maths.det(_square(value)), "det({})"),
    "inv": Function(lambda value: power(_square(value), Num(-1)), "{}^(-1)"),
    "trace": Function(lambda value: maths.total(row[i] for i, row in enumerate(_square(value))), "tr({})"),
    "transpose": Function(transpose, "{}^T"),
}
_ROUND = _of_numbers(lambda x: _round(x, Num(0)), 'op("round")({})')
_ALIASES = {"asin": "arcsin", "acos": "arccos", "atan": "arctan", "comb": "binom", "len": "count", "Φ": "Phi"}
_SPREADS = "Write {0}_s(x) to divide by n - 1, or {0}_p(x) to divide by n."
_BASES = "Write ln(x), log2(x), log10(x) or log(x, base)."
_AMBIGUOUS = {
    **dict.fromkeys(("var", "variance"), _SPREADS.format("var")),
    **dict.fromkeys(("sd", "std", "stdev"), _SPREADS.format("sd")),
    **dict.fromkeys(("log", "lg"), _BASES),
}
_LOGARITHM = re.compile(r"log_?([0-9₀-₉]{1,9})")


def is_function(name: str) -> bool:
    return name in FUNCTIONS or name in _ALIASES or name in _AMBIGUOUS or bool(_LOGARITHM.fullmatch(name))


def function(name: str, count: int) -> Function:
    """The function of this name, for `count` arguments."""
    if name in _AMBIGUOUS and (name, count) != ("log", 2):
        raise BadInput(f"textbooks differ on what `{name}` means", _AMBIGUOUS[name])
    if (name, count) == ("round", 1):
        return _ROUND
    if based := _LOGARITHM.fullmatch(name):
        base = int(based[1].translate(str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789")))
        found = _logarithm_to(Num(base), str(base))
    else:
        found = FUNCTIONS[_ALIASES.get(name, name)]
    if found.arity not in (None, count):
        wanted = "one argument" if found.arity == 1 else "two arguments"
        raise BadInput(f"`{name}` takes {wanted}, not {count}", "Check the commas; a decimal is written 0.5.")
    return found
