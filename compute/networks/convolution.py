from fractions import Fraction
from itertools import product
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
    offsets = list(product(range(down.window), range(across.window)))
    cells: list[Num] = []
    for (i, top), (j, left) in product(enumerate(down.starts, 1), enumerate(across.starts, 1)):
        cell = total(padded[top + u][left + v] * kernel[u][v] for u, v in offsets)
        cell = cell + bias if bias else cell
        symbol = Math("Y_({{ i }}, {{ j }})", i=i, j=j)
        if not cells:
            work.let(symbol, cell)
        elif len(cells) < _CELLS_SHOWN:
            with work.full_only():
                work.let(symbol, cell)
        cells.append(cell.settled())
    if len(cells) > _CELLS_SHOWN:
        with work.full_only():
            work.note("likewise")
    output = Matrix(cells[start : start + width] for start in range(0, len(cells), width))

    shifted = [[Fraction(bias.value)] * width for _ in range(height)]
    for u, v in offsets:
        weight = Fraction(kernel[u][v].value)
        for i, j in product(range(height), range(width)):
            row, column = i * stride + u - padding, j * stride + v - padding
            if 0 <= row < down.length and 0 <= column < across.length:
                shifted[i][j] += weight * Fraction(image[row][column].value)
    work.confirm("the output is a weighted sum of shifted copies of the image", output, shifted)
    work.answer("answer", output=output)
    return {"output": output, "shape": [height, width]}
