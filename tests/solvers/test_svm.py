from fractions import Fraction

import numpy as np
import pytest
from scipy.optimize import linprog
from sklearn.svm import SVC
from support import exact, printed, refused, solve, typeset

THREE = {"x": [[3, 3], [4, 3], [1, 1]], "y": [1, 1, -1]}
XOR = {"x": [[1, 1], [1, -1], [-1, 1], [-1, -1]], "y": [-1, 1, 1, -1]}


def separable(seed, n, d):
    rng = np.random.default_rng(seed)
    x, normal = rng.normal(0, 2, (n, d)), rng.normal(size=d)
    y = np.where(x @ normal > np.median(x @ normal), 1, -1)
    return (x + 0.3 * np.outer(y, normal) / np.linalg.norm(normal)).round(2), y


@pytest.mark.parametrize("seed", range(12))
def test_agrees_with_scikit_learn(seed):
    x, y = separable(seed, 2 + 5 * seed, 1 + seed % 6)
    oracle = SVC(kernel="linear", C=1e6, tol=1e-10).fit(x, y)
    query = np.ones(x.shape[1])
    found = solve("svm", x=x, y=y, query=query)
    assert [*found["w"], found["b"]] == pytest.approx([*oracle.coef_[0], *oracle.intercept_], abs=1e-3)
    assert found["margin"] == pytest.approx(2 / np.linalg.norm(oracle.coef_), rel=1e-3)
    assert found["support"] == sorted(oracle.support_ + 1)
    assert found["prediction"] == oracle.predict([query])[0]
    if seed % 4 == 1:
        printed("svm", x=x, y=y, query=query)


@pytest.mark.parametrize("seed", range(6))
def test_kernels_agree_with_scikit_learn(seed):
    rng = np.random.default_rng(seed)
    x = rng.normal(size=(8 + 6 * seed, 2)).round(2)
    radius = (x**2).sum(1)
    y = np.where(radius > np.median(radius), 1, -1)
    x = (x * (1 + 0.1 * y[:, None])).round(2)
    name, theirs = ("rbf", "rbf") if seed % 2 else ("polynomial", "poly")
    oracle = SVC(kernel=theirs, gamma=0.5, degree=3, coef0=1, C=1e8, tol=1e-10).fit(x, y)
    given = {"x": x, "y": y, "kernel": name, "gamma": 0.5, "query": [0.3, -1]} | ({} if seed % 2 else {"degree": 3})
    found = solve("svm", **given)
    assert found["w"] is None
    assert found["score"] == pytest.approx(oracle.decision_function([[0.3, -1]])[0], abs=1e-3)
    assert (found["alpha"] * y)[oracle.support_] == pytest.approx(oracle.dual_coef_[0], rel=1e-2, abs=1e-3)
    if seed < 2:
        printed("svm", **given)


@pytest.mark.parametrize("seed", range(40))
def test_degenerate_grids_are_solved_just_when_separable(seed):
    rng = np.random.default_rng(seed)
    x = np.unique(rng.integers(0, 3, (14, 2 + seed % 3)), axis=0)
    rng.shuffle(x)
    y = np.where(x @ rng.integers(-1, 2, x.shape[1]) + rng.normal(0, seed % 2 / 2, len(x)) > 0.5, 1, -1)
    y[0] = -y[0] if len(set(y)) == 1 else y[0]
    z = y[:, None] * np.c_[x, np.ones(len(x))]
    if linprog(np.zeros(z.shape[1]), -z, -np.ones(len(z)), bounds=(None, None)).success:
        oracle = SVC(kernel="linear", C=1e6, tol=1e-10).fit(x, y)
        assert solve("svm", x=x, y=y)["w"] == pytest.approx(oracle.coef_[0], abs=1e-4)
    else:
        assert "not linearly separable" in refused("svm", x=x, y=y)


@pytest.mark.parametrize("scale", [Fraction(1, 10), Fraction(1, 10**30), 10**30, Fraction(7, 3)])
def test_is_exact_at_any_scale(scale):
    found = exact("svm", x=[[scale * entry for entry in point] for point in THREE["x"]], y=THREE["y"])
    assert [entry.value for entry in (*found["w"], found["b"])] == [Fraction(1, 2) / scale] * 2 + [-2]


def test_many_points_with_a_margin_too_narrow_for_floats():
    x = [*range(-60, 0), "1000000", "1000000.000001"]
    assert solve("svm", x=x, y=[-1] * 61 + [1])["w"] == [2e6]


def test_many_support_vectors():
    rng = np.random.default_rng(0)
    x, y = rng.normal(size=(70, 4)).round(1), rng.choice([1, -1], 70)
    oracle = SVC(gamma=1, C=1e6, tol=1e-10).fit(x, y)
    found = solve("svm", x=x, y=y, kernel="rbf")
    assert found["support"] == sorted(oracle.support_ + 1)
    assert found["b"] == pytest.approx(oracle.intercept_[0], abs=1e-5)


def test_a_narrow_margin_far_from_the_origin():
    assert solve("svm", x=["1000000", "1000000.000001", 0], y=[-1, 1, -1])["w"] == [2e6]


def test_a_point_on_the_margin_need_not_be_a_support_vector():
    given = {"x": [[1, 0], [1, 1], [-1, 0]], "y": [1, 1, -1]}
    assert solve("svm", **given)["alpha"] == [0.5, 0, 0.5]
    assert "On the margin" in (page := printed("svm", **given))
    assert "unique" not in page


def test_the_corners_of_a_square_have_many_multipliers():
    assert solve("svm", x=XOR["x"], y=[1, 1, -1, -1])["w"] == [1, 0]
    assert "need not be unique" in printed("svm", x=XOR["x"], y=[1, 1, -1, -1])


def test_xor_needs_a_kernel():
    assert "not linearly separable" in refused("svm", **XOR)
    assert solve("svm", **XOR, kernel="polynomial")["alpha"] == [1 / 8] * 4
    assert solve("svm", **XOR, kernel="polynomial", alpha=["1/8"] * 4, query=[2, 3])["score"] == -6


def test_a_query_on_the_boundary_has_no_class():
    found = solve("svm", **THREE, query=[2, 2])
    assert (found["score"], found["prediction"]) == (0, None)
    for query in ([0, 3], [9, 0], [0, -20]):
        assert solve("svm", **XOR, kernel="rbf", query=query)["prediction"] is None


def test_rounded_multipliers_are_accepted_and_said_to_be():
    given = {"x": [[0.3858, 0.4687], [0.4871, 0.611]], "y": [1, -1], "alpha": [65.5261, 65.5261]}
    found = solve("svm", **given)
    assert [*found["w"], found["b"]] == pytest.approx([-6.64, -9.32, 7.93], abs=0.005)
    assert "approximately" in printed("svm", **given)


def test_a_stated_model_is_used_as_it_stands():
    given = {"x": [1, 2], "y": [1, -1], "alpha": [2, 1], "b": 0.5, "kernel": "sigmoid", "query": 1}
    assert solve("svm", **given)["score"] == pytest.approx(2 * np.tanh(1) - np.tanh(2) + 0.5)
    assert "used as given" in printed("svm", **given)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"y": [1, 1, 1]}, "one class"),
        ({"y": [1, 1, 2]}, "not +1 or -1"),
        ({"x": [[1, 1], [4, 3], [1, 1]], "kernel": "rbf"}, "opposite labels"),
        ({"alpha": [0.25, 0.25]}, "needs 3"),
        ({"alpha": [0.25, 0, -0.25]}, "negative"),
        ({"alpha": [0, 0, 0]}, "every multiplier"),
        ({"alpha": [0.25, 0, 0.26]}, "sum of alpha times y"),
        ({"alpha": [0.5, 0, 0.5]}, "different values of b"),
        ({"alpha": [0, "2/13", "2/13"]}, "point 1 has"),
        ({"b": 1}, "without `alpha`"),
        ({"query": [1]}, "needs 2"),
        ({"kernel": "sigmoid"}, "not positive semi-definite"),
        ({"kernel": "rbf", "gamma": "1e-50"}, "too wide"),
    ],
)
def test_refuses(change, message):
    assert message in refused("svm", **THREE | change)


def test_points_of_wildly_different_sizes_are_refused():
    x = [[1, -1, "1e-100"], [0.5, "1e6", 2], [1, "1/3", "1e6"], ["1e6", "1e-100", "-1e100"], ["-1e100", 0.5, "1/3"]]
    assert "differ too much in size" in refused("svm", x=x, y=[1, -1, -1, 1, 1])


def test_typesets():
    typeset("svm", **XOR, kernel="rbf", sigma=1, query=[2, -1])
    x, y = separable(0, 300, 10)
    typeset("svm", x=x, y=y)


def test_labels_of_one_and_zero():
    given = THREE | {"y": [1, 1, 0]}
    found = solve("svm", **given)
    assert (found["w"], found["b"]) == ([0.5, 0.5], -2)
    assert "is written as" in printed("svm", **given)
