from contextlib import nullcontext
from dataclasses import dataclass
from math import prod
from typing import Annotated

from pydantic import Field

from suresheet import BadInput, Math, Num, Vector, Words, Work
from suresheet.maths import product, total

from ._windows import Axis, Size, output_size

_LONGEST_SIDE = 10**9
# A first size above this with a last one no larger suggests an input typed as [H, W, C].
_IMAGE_CHANNELS = 4


@dataclass(frozen=True)
class Layer:
    conv: Size | None = None
    pool: Vector | None = None
    dense: Size | None = None
    kernel: Vector | None = None
    stride: Vector | None = None
    padding: Vector | None = None
    bias: bool | None = None


_OPTIONS = {"conv": ("kernel", "stride", "padding", "bias"), "pool": ("stride", "padding"), "dense": ("bias",)}


def cnn_shapes(
    work: Work, input: list[Size], layers: Annotated[list[Layer], Field(min_length=1, max_length=500)]
) -> dict[str, object]:
    """The output shape and the number of parameters of each layer of a convolutional network.

    A side becomes floor((side + 2 padding - window) / stride) + 1. A dense layer flattens its input. A kernel, a
    pooling window, a stride or a padding is one number, or [height, width].

    Given:
        input: the shape [channels, height, width], or [features] before dense layers only
        layers: in order, each `{conv: 64, kernel: 3, stride: 1, padding: 0}` (the number of filters, then these
            defaults), `{pool: 2}` (the window, which is also the default `stride`) or `{dense: 10}`; `bias: false`
            leaves out a layer's biases

    Results:
        shapes: the shape after each layer
        parameters: the weights plus biases of each layer
        total: their sum

    Example:
        given: {input: [1, 28, 28], layers: [{conv: 6, kernel: 5}, {pool: 2}, {dense: 10}]}
        expect: {shapes: [[6, 24, 24], [6, 12, 12], [10]], parameters: [156, 0, 8650], total: 8806}
    """
    if len(input) not in (1, 3):
        hint = "Write [channels, height, width]; a grey image has 1 channel."
        raise BadInput(f"the input shape has {len(input)} numbers, not 3", hint, at="input")
    if input[0] > _IMAGE_CHANNELS >= input[-1] and input[0] == input[1]:
        work.note("channels_first", channels=input[0])

    shape, shapes, counts, names = input, [], [], []
    for index, layer in enumerate(layers):
        kind = _kind(layer, index)
        with work.full_only() if len(layers) > 1 else nullcontext():
            shape, count = (_dense if kind == "dense" else _sliding)(work, layer, index, shape)
        shapes.append(shape)
        counts.append(count)
        names.append(Words(kind))

    size = total(counts)
    if len(layers) > 1:
        work.step("summary")
        rows = [[k, *row] for k, row in enumerate(zip(names, map(Vector, shapes), counts, strict=True), 1)]
        work.table([Math("l"), Words("layer"), Words("shape"), Words("parameters")], rows)
        work.let("N", size)
    work.answer("answer", shape=Vector(shape), total=size)
    return {"shapes": shapes, "parameters": counts, "total": size}


def _kind(layer: Layer, index: int) -> str:
    typed = [key for key, value in vars(layer).items() if value is not None]
    kinds = [key for key in typed if key in _OPTIONS]
    if len(kinds) != 1:
        hint = "Write each layer on its own: {conv: 64, kernel: 3}, {pool: 2} or {dense: 10}."
        raise BadInput(f"layer {index + 1} needs exactly one of `conv`, `pool` and `dense`", hint, at=("layers", index))
    for key in typed:
        if key not in (kinds[0], *_OPTIONS[kinds[0]]):
            hint = f"Remove it; this layer takes {', '.join(f'`{option}`' for option in _OPTIONS[kinds[0]])}."
            raise BadInput(f"a `{kinds[0]}` layer has no `{key}`", hint, at=("layers", index, key))
    return kinds[0]


def _sliding(work: Work, layer: Layer, index: int, shape: list[int]) -> tuple[list[int], Num]:
    """A convolution or a pooling layer."""
    if len(shape) != 3:
        hint = "Put convolution and pooling before the dense layers, on an input of [channels, height, width]."
        raise BadInput(f"layer {index + 1} needs an image, but its input is flat", hint, at=("layers", index))
    window = _pair(layer, index, "kernel" if layer.conv else "pool", [3, 3])
    stride = _pair(layer, index, "stride", [1, 1] if layer.conv else window)
    padding = _pair(layer, index, "padding", [0, 0])
    settings = {"F": window, "S": stride, "P": padding}
    shown = {letter: Vector(dict.fromkeys(pair)) for letter, pair in settings.items()}
    work.step("conv_step" if layer.conv else "pool_step", filters=layer.conv, **shown)
    height, width = map(Axis, shape[1:], window, stride, padding)
    sides = output_size(work, height, width, ("layers", index))
    if not layer.conv:
        return [shape[0], *sides], Num(0)
    weights = product([*window, shape[0]])
    work.where(C=shape[0], F_H=window[0], F_W=window[1])
    inner = "F^2 C" if window[0] == window[1] else "F_H F_W C"
    count = _parameters(work, layer, index, weights, layer.conv, inner, "C'")
    work.confirm("the count is the size of the filter bank", count, _entries(layer, layer.conv, shape[0], *window))
    return [layer.conv, *sides], count


def _dense(work: Work, layer: Layer, index: int, shape: list[int]) -> tuple[list[int], Num]:
    units = layer.dense or 0
    work.step("dense_step", units=units)
    work.where(dict(zip("CHW", shape, strict=True)) if len(shape) > 1 else {'n_"in"': shape[0]})
    inputs = work.let('n_"in"', product(shape), "C H W") if len(shape) > 1 else Num(shape[0])
    count = _parameters(work, layer, index, inputs, units, 'n_"in"', 'n_"out"')
    work.confirm("the count is the size of the weight matrix", count, _entries(layer, units, *shape))
    return [units], count


def _parameters(work: Work, layer: Layer, index: int, weights: Num, units: int, inner: str, outer: str) -> Num:
    """Each of the `units` has its `weights` and, unless it is turned off, a bias."""
    symbol = Math("N_({{ l }})", l=index + 1)
    if layer.bias is False:
        return work.let(symbol, weights * units, f"{inner} {outer}")
    return work.let(symbol, weights * units + units, f"{inner} {outer} + {outer}", terms=True)


def _entries(layer: Layer, *shape: int) -> int:
    return prod(shape) + (0 if layer.bias is False else shape[0])


def _pair(layer: Layer, index: int, key: str, default: list[int]) -> list[int]:
    """A setting's value along the height and along the width."""
    typed: Vector | None = getattr(layer, key)
    if typed is None:
        return default
    least = 0 if key == "padding" else 1
    if len(typed) > 2 or not all(size.whole and least <= size <= _LONGEST_SIDE for size in typed):
        message = f"`{key}` must be a whole number from {least} to {_LONGEST_SIDE}"
        raise BadInput(message, "Give one number, or [height, width].", at=("layers", index, key))
    return [int(typed[0]), int(typed[-1])]
