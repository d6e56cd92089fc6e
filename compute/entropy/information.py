from suresheet import Math, Matrix, Num, Work
from suresheet.maths import entropy, log, total

from ._distributions import Base, distribution, in_style_of, logarithm


def information(work: Work, joint: Matrix, base: Base = Num(2), counts: bool = False) -> dict[str, object]:
    """Entropies and mutual information from a joint distribution P(X, Y).

    An impossible outcome adds nothing: 0 log 0 = 0. The table may have up to 2,500 cells.

    Given:
        joint: P(x, y), with a row for each value of X and a column for each value of Y. It must sum to exactly 1
        base: of the logarithm: 2 for bits, `e` for nats
        counts: true if `joint` holds counts, to be divided by their total

    Results:
        p_x: the row sums, P(x)
        p_y: the column sums, P(y)
        h_x: H(X)
        h_y: H(Y)
        h_xy: H(X, Y)
        h_x_given_y: H(X | Y)
        h_y_given_x: H(Y | X)
        mutual: I(X; Y)
        independent: whether P(x, y) = P(x) P(y) in every cell

    Example:
        given: {joint: [[1/2, 1/4], [0, 1/4]]}
        expect: {h_x: 0.8113, h_y: 1, h_xy: 1.5, h_x_given_y: 0.5, mutual: 0.3113}
    """
    base, lg, unit = logarithm(base)
    cells = distribution([cell for row in joint for cell in row], "joint", counts=counts)
    width = joint.shape[1]
    rows = [cells[start : start + width] for start in range(0, len(cells), width)]
    columns = [cells[start::width] for start in range(width)]

    work.step("marginals")
    p_x, p_y = ([in_style_of(cells, total(line)) for line in lines] for lines in (rows, columns))
    header = [Math("P(x, y)"), *(Math("y_({{ j }})", j=j + 1) for j in range(width)), Math("P(x)")]
    body = [[Math("x_({{ i }})", i=i + 1), *row, p_x[i]] for i, row in enumerate(rows)]
    work.table(header, [*body, [Math("P(y)"), *p_y, 1]])

    work.step("entropies", unit=unit)
    pairs = [(cell, p * q) for row, p in zip(rows, p_x, strict=True) for cell, q in zip(row, p_y, strict=True)]
    independent = all(cell == product for cell, product in pairs)
    in_rows, in_columns = _entropies(rows, p_x, base), _entropies(columns, p_y, base)
    work.where({"P(x_i)": p_x, "H(Y | x_i)": in_rows})
    h_x = work.let("H(X)", entropy(p_x, base), Math("-sum_i P(x_i) {{ log }} P(x_i)", log=lg))
    h_y = work.let("H(Y)", entropy(p_y, base))
    h_xy = work.let("H(X, Y)", entropy(cells, base), terms=True)

    work.step("chain_rule")
    h_y_given_x = work.let("H(Y | X)", h_xy - h_x, "H(X, Y) - H(X)")
    h_x_given_y = work.let("H(X | Y)", h_xy - h_y, "H(X, Y) - H(Y)")
    mutual = work.let("I(X; Y)", h_y - h_y_given_x, "H(Y) - H(Y | X)")
    if independent:
        work.note("independent")

    with work.full_only():
        work.step("check")
        by_rows = work.let("H(Y | X)", _weighted(p_x, in_rows), "sum_i P(x_i) H(Y | x_i)")
        work.let("I(X; Y)", h_x - h_x_given_y, "H(X) - H(X | Y)")
    work.confirm("H(Y | X) is the mean entropy of the rows", by_rows, h_y_given_x)
    work.confirm("H(X | Y) is the mean entropy of the columns", _weighted(p_y, in_columns), h_x_given_y)
    divergence = total(cell * log(cell / product, base) for cell, product in pairs if cell)
    work.confirm("I(X; Y) is the divergence of P(x, y) from P(x) P(y)", divergence, mutual)

    entropies = {"h_x": h_x, "h_y": h_y, "h_xy": h_xy, "h_x_given_y": h_x_given_y, "h_y_given_x": h_y_given_x}
    mutual = Num(0) if independent else mutual
    work.answer("answer", **entropies, mutual=mutual, unit=unit)
    return {"p_x": p_x, "p_y": p_y, **entropies, "mutual": mutual, "independent": independent}


def _entropies(lines: list[list[Num]], weights: list[Num], base: Num) -> list[Num]:
    pairs = zip(lines, weights, strict=True)
    return [entropy((cell / weight for cell in line), base).settled() if weight else Num(0) for line, weight in pairs]


def _weighted(weights: list[Num], entropies: list[Num]) -> Num:
    return total(weight * own for weight, own in zip(weights, entropies, strict=True) if weight)
