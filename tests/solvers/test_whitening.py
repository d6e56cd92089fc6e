import numpy as np
import pytest
from scipy.linalg import fractional_matrix_power
from scipy.spatial.distance import pdist
from sklearn.decomposition import PCA
from support import exact, printed, refused, solve, typeset


def cloud(seed, n, d):
    rng = np.random.default_rng(seed)
    return (rng.normal(size=(n, d)) @ rng.normal(size=(d, d)) * 3).round(1)


@pytest.mark.parametrize("seed", range(8))
def test_agrees_with_scikit_learn(seed):
    d, ddof = 1 + seed // 2, seed % 2
    n = d + 4 + seed
    x = cloud(seed, n, d)
    found, oracle = solve("whitening", x=x, ddof=ddof), PCA(whiten=True).fit(x)
    factor = np.sign(oracle.components_[:, 0]) * np.sqrt((n - ddof) / (n - 1))
    assert found["points"] == pytest.approx(oracle.transform(x) * factor)
    assert found["w"] == pytest.approx(np.array(found["w2"]) @ found["w1"])
    assert found["points"] == pytest.approx((x - x.mean(axis=0)) @ np.array(found["w"]).T)
    printed("whitening", x=x, ddof=ddof)


def test_euclidean_distance_after_is_mahalanobis_distance_before():
    x = cloud(0, 9, 3)
    assert pdist(solve("whitening", x=x, ddof=1)["points"]) == pytest.approx(pdist(x, "mahalanobis"))


def test_zca_is_the_inverse_square_root():
    x = cloud(1, 9, 3)
    assert solve("whitening", x=x, form="zca")["w"] == pytest.approx(fractional_matrix_power(np.cov(x.T, ddof=0), -0.5))
    printed("whitening", x=x, form="zca")


def test_a_rational_map_is_exact_though_its_factors_are_not():
    found = exact("whitening", x=[[1, 3], [3, 1], [5, 7], [7, 5]])
    assert all(entry.exact for row in found["w"] for entry in row)
    assert found["points"] == [[-1, -1], [-1, 1], [1, -1], [1, 1]]


def test_a_repeated_eigenvalue():
    assert solve("whitening", x=[[2, 2], [2, -2], [-2, 2], [-2, -2]])["w"] == [[0.5, 0], [0, 0.5]]


@pytest.mark.parametrize(
    ("x", "words"),
    [
        ([[1, 5], [2, 5], [4, 5]], "singular"),
        ([[1, 2], [2, 4], [3, 6]], "singular"),
        ([3, 3], "no variance"),
        (cloud(0, 8, 3) * [1e9, 1, 1], "nearly singular"),
    ],
)
def test_refusals(x, words):
    assert words in refused("whitening", x=x)


def test_typesets():
    typeset("whitening", x=cloud(2, 60, 2))
    typeset("whitening", x=cloud(3, 14, 9))
