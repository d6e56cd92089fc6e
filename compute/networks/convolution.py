from contextlib import nullcontext
from fractions import Fraction
from itertools import islice, product
from typing import Annotated

from pydantic import Field

from suresheet import BadInput, Math, Matrix, Num, Work
from suresheet.maths import total

from ._windows import Axis, Size, output_size

_MOST_PRODUCTS = 300_000
_CELLS_SHOWN = 4


def convolution(
    work: Work,
    image: Matrix,
    kernel: Matrix,
    stride: Size = 1,
    padding: Annotated[int, Field(ge=0, le=100)] = 0,
    bias: Num = Num(0),
    flip: bool = False,
) -> dict[str, object]:
    """One channel through one filter, as a CNN does it: each output is the sum of a window times the kernel.

    The kernel is not flipped, so this is strictly a cross-correlation. At most 300,000 products are worked.

    Given:
        image: the input, row by row
        kernel: the filter, row by row
        stride: the step between windows
        padding: how many zeros are added on each side
        bias: a number added to every output
        flip: true turns the kernel by 180 degrees first, for the convolution of signal processing

    Results:
        output: the feature map
        shape: its height and width

    Example:
        given: {image: [[1, 2, 3], [4, 5, 6], [7, 8, 9]], kernel: [[1, 0], [0, -1]]}
        expect: {output: [[-4, -4], [-4, -4]], shape: [2, 2]}
    """
    work.step("size")
    down, across = (Axis(side, size, stride, padding) for side, size in zip(image.shape, kernel.shape, strict=True))
    work.where(F=down.window, S=stride, P=padding)
    height, width = output_size(work, down, across, "kernel")
    if height * width * down.window * across.window > _MOST_PRODUCTS:
        hint = "Use a smaller image or a larger stride; `cnn_shapes` gives the size alone."
        raise BadInput(f"this takes more than {_MOST_PRODUCTS} multiplications", hint, at="image")

    padded = image
    if padding:
        edge, blank = [0] * padding, [[0] * (across.length + 2 * padding)] * padding
        padded = Matrix([*blank, *([*edge, *row, *edge] for row in image), *blank])
        with work.full_only():
            work.step("pad")
            work.let("bold(X)", padded)
    if flip:
        work.step("flip")
        kernel = work.let("bold(K)", Matrix(list(row)[::-1] for row in list(kernel)[::-1]))

    work.step("slide")
    output = _shift_and_add(padded, kernel, down, across, bias)
    offsets = list(product(range(down.window), range(across.window)))
    places = [*islice(product(range(height), range(width)), _CELLS_SHOWN - 1), (height - 1, width - 1)]
    for i, j in dict.fromkeys(places):
        cell = total(padded[i * stride + u][j * stride + v] * kernel[u][v] for u, v in offsets)
        with work.full_only() if i or j else nullcontext():
            cell = work.let(Math("Y_({{ i }}, {{ j }})", i=i + 1, j=j + 1), cell + bias if bias else cell)
        work.confirm("a window's sum is that of the shifted copies of the image", cell, output[i][j])
    if height * width > _CELLS_SHOWN:
        with work.full_only():
            work.note("likewise")
    else:
        rows = (", ".join(f"Y_({i + 1}, {j + 1})" for j in range(width)) for i in range(height))
        work.where({"bold(Y)": f"$mat({'; '.join(rows)})$"})
    work.answer("answer", output=output)
    return {"output": output, "shape": [height, width]}


def _shift_and_add(padded: Matrix, kernel: Matrix, down: Axis, across: Axis, bias: Num) -> Matrix:
    """The whole output at once: each entry of the kernel adds a shifted copy of the image, times itself."""
    pixels = [[Fraction(pixel.value) for pixel in row] for row in padded]
    sums = [[Fraction(bias.value)] * len(across.starts) for _ in down.starts]
    for u, v in product(range(down.window), range(across.window)):
        weight = Fraction(kernel[u][v].value)
        for line, top in zip(sums, down.starts, strict=True):
            for j, left in enumerate(across.starts):
                line[j] += weight * pixels[top + u][left + v]
    return Matrix(sums)
