import math

import numpy as np
import pytest
from scipy.stats import entropy
from sklearn.metrics import mutual_info_score
from support import exact, printed, refused, solve, typeset


@pytest.mark.parametrize("seed", range(10))
def test_agrees_with_scipy_and_scikit_learn(seed):
    rng = np.random.default_rng(seed)
    table = rng.integers(0, 6, rng.integers(1, 6, 2))
    table[0, 0] += 1
    base, number = [(2, 2), ("e", math.e), (10, 10)][seed % 3]
    fractions = [[f"{cell}/{table.sum()}" for cell in row] for row in table]
    given = {"joint": table, "counts": True} if seed % 2 else {"joint": fractions}
    found = solve("information", **given, base=base)
    h_x, h_y, h_xy = (entropy(cells, base=number) for cells in (table.sum(1), table.sum(0), table.ravel()))
    wanted = {"h_x": h_x, "h_y": h_y, "h_xy": h_xy, "h_x_given_y": h_xy - h_y, "h_y_given_x": h_xy - h_x}
    wanted["mutual"] = mutual_info_score(None, None, contingency=table) / math.log(number)
    assert {key: found[key] for key in wanted} == pytest.approx(wanted, abs=1e-12)
    printed("information", **given, base=base)


def test_independence_gives_exactly_zero():
    joint = [[0.03, 0.07], [0.27, 0.63]]
    found = exact("information", joint=joint)
    assert (found["mutual"], found["independent"]) == (0, True)
    assert "independent" in printed("information", joint=joint)


def test_an_empty_row_and_column_change_nothing():
    padded = solve("information", joint=[[0.5, 0, 0.25], [0, 0, 0], [0, 0, 0.25]])
    assert (padded["h_xy"], padded["h_x_given_y"], padded["p_x"]) == (1.5, 0.5, [0.75, 0, 0.25])


def test_a_certain_outcome_has_no_entropy():
    assert exact("information", joint=[[1]])["h_xy"] == 0
    printed("information", joint=[[1]])


@pytest.mark.parametrize(
    ("given", "says"),
    [
        ({"joint": [[0.5, -0.1], [0.3, 0.3]]}, "negative"),
        ({"joint": [[1, 2], [3, 4]]}, "sum to 10, not 1"),
        ({"joint": [[0.33333, 0.33333, 0.33333]]}, "not exactly 1"),
        ({"joint": [[0, 0]], "counts": True}, "every entry"),
        ({"joint": [[0.5], [0.25, 0.25]]}, "row 2"),
        ({"joint": [[1]], "base": 1}, "above 1"),
        ({"joint": [[1]], "base": "two"}, "base"),
        ({"joint": [[1] * 2501], "counts": True}, "limit"),
    ],
)
def test_bad_input(given, says):
    assert says in refused("information", **given)


def test_a_large_table_is_typeset():
    typeset("information", joint=np.random.default_rng(0).integers(0, 9, (25, 14)), counts=True)
