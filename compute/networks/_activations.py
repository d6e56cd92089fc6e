"""Activation functions, their derivatives and the losses, each in a form that survives saturation."""

from typing import Literal

from suresheet import Num, Vector
from suresheet.maths import exp, ln, maximum, tanh, total

Activation = Literal["sigmoid", "tanh", "relu", "linear"]
Output = Literal["linear", "sigmoid", "softmax", "tanh", "relu"]
Loss = Literal["squared", "cross_entropy"]

FUNCTIONS = {
    "sigmoid": "sigma({})",
    "tanh": "tanh({})",
    "relu": "max({}, 0)",
    "linear": "{}",
    "softmax": '"softmax"({})',
}
DEFINITIONS = {"sigma(z)": "$1/(1 + e^(-z))$", '"softmax"(bold(z))': "$exp(bold(z))/(sum_k e^(z_k))$"}
# Past this size a sigmoid is so near 0 or 1 that the textbook's forms print as 1 - 1.0000 or ln 0.0000.
_SATURATED = 6


def sigmoid(z: Num) -> Num:
    return exp(z) / (1 + exp(z)) if z < -_SATURATED else 1 / (1 + exp((-z).settled()))


def activate(name: Output, z: Vector) -> Vector:
    if name == "softmax":
        shift = max(z) if max(map(abs, z)) > _SATURATED else 0
        powers = [exp((entry - shift).settled()) for entry in z]
        size = total(powers).settled()
        return Vector(power / size for power in powers)
    if name == "linear":
        return z
    return Vector(
        sigmoid(entry) if name == "sigmoid" else tanh(entry) if name == "tanh" else maximum(0, entry) for entry in z
    )


def slope(name: Output, z: Num, value: Num) -> Num:
    """The derivative at `z`, where the function is `value`. That of ReLU at 0 is taken as 0."""
    if name == "sigmoid":
        return value * (1 - value if z <= _SATURATED else sigmoid(-z).settled())
    if name == "tanh":
        return 1 - value**2 if 2 * abs(z) <= _SATURATED else (4 * sigmoid(2 * z) * sigmoid(-2 * z)).settled()
    return Num(int(name == "linear" or z > 0))


def loss_of(loss: Loss, output: Output, z: Vector, predicted: Vector, y: Vector) -> Num:
    """The loss of the outputs `predicted`, whose pre-activations are `z`."""
    if loss == "squared":
        return total((p - t) ** 2 for p, t in zip(predicted, y, strict=True)) / 2
    if output == "softmax":
        outcomes = [(y[k], predicted[k], _surprise(z[k], list(z))) for k in range(len(y))]
    else:
        outcomes = [(y[k], predicted[k], _surprise(z[k], [z[k], Num(0)])) for k in range(len(y))]
        outcomes += [((1 - y[k]).settled(), 1 - predicted[k], _surprise(Num(0), [z[k], Num(0)])) for k in range(len(y))]
    if max(map(abs, z)) > _SATURATED:
        return total(share * surprise for share, _, surprise in outcomes if share).settled()
    return total(-ln(chance) if share == 1 else -share * ln(chance) for share, chance, _ in outcomes if share)


def _surprise(own: Num, logits: list[Num]) -> Num:
    """Minus the logarithm of the softmax probability of the logit `own`."""
    largest = max(logits)
    return largest - own + ln(total(exp(logit - largest) for logit in logits))
