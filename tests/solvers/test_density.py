from fractions import Fraction

import numpy as np
import pytest
from scipy import special, stats
from sklearn.neighbors import KernelDensity, KNeighborsClassifier
from support import exact, printed, refused, solve, typeset

X = [1, 2, 3, 5, 9]


def sample(seed, d, n=25):
    rng = np.random.default_rng(seed)
    return rng.normal(0, 1, (n, d)).round(3), rng.normal(0, 0.5, d).round(4)


@pytest.mark.parametrize("d", range(1, 7))
def test_neighbours_agree_with_scikit_learn(d):
    (x, query), k = sample(d, d), 2 * d - 1
    labels = np.random.default_rng(d).choice(["A", "B"], len(x))
    model = KNeighborsClassifier(k).fit(x, labels)
    radius = model.kneighbors([query])[0].max()
    given = {"x": x, "query": query, "method": "knn", "k": k, "labels": labels}
    found = solve("density", **given)
    assert found["density"] == pytest.approx(k * special.gamma(d / 2 + 1) / (len(x) * np.pi ** (d / 2) * radius**d))
    assert found["prediction"] == model.predict([query])[0]
    printed("density", **given)


@pytest.mark.parametrize("d", range(1, 4))
def test_histograms_agree_with_numpy(d):
    x, query = sample(d, d, 60)
    edges = [[-5, -1, 0.5 + j / 10, 5] for j in range(d)]
    heights, _ = np.histogramdd(x, edges, density=True)
    given = {"x": x, "query": query, "method": "histogram", "edges": edges}
    home = tuple(np.digitize(value, axis) - 1 for value, axis in zip(query, edges, strict=True))
    assert solve("density", **given)["density"] == pytest.approx(heights[home])
    printed("density", **given)


@pytest.mark.parametrize("d", [1, 2, 4])
@pytest.mark.parametrize("kernel", ["gaussian", "box", "triangle"])
def test_kernels_agree_with_scikit_learn_and_scipy(d, kernel):
    (x, query), h = sample(d, d), 1.7
    if kernel == "gaussian":
        wanted = np.exp(KernelDensity(bandwidth=h).fit(x).score([query]))
    else:
        window = stats.uniform(x - h / 2, h) if kernel == "box" else stats.triang(0.5, x - h, 2 * h)
        wanted = window.pdf(query).prod(axis=1).mean()
    given = {"x": x, "query": query, "method": "kde", "kernel": kernel, "bandwidth": h}
    assert solve("density", **given)["density"] == pytest.approx(wanted)
    printed("density", **given)


@pytest.mark.parametrize(
    ("query", "given", "density", "note"),
    [
        (3, {"method": "knn", "k": 1}, float("inf"), "infinite"),
        (3, {"method": "knn", "k": 2}, Fraction(1, 5), "Sort"),
        (4, {"method": "knn", "k": 1}, Fraction(1, 10), "A tie at"),
        (3, {"method": "histogram", "edges": [1, 3, 9]}, Fraction(1, 10), "bin"),
        (9, {"method": "histogram", "edges": [1, 3, 9]}, Fraction(1, 10), "bin"),
        (1, {"method": "histogram", "edges": [0, 4]}, Fraction(3, 20), "outside the bins"),
        (7, {"method": "histogram", "edges": [0, 4]}, 0, "in no bin"),
        (4, {"method": "kde", "kernel": "box", "bandwidth": 2}, Fraction(1, 5), "Kernel"),
        (20, {"method": "kde", "kernel": "triangle", "bandwidth": 2}, 0, "Kernel"),
    ],
)
def test_edges_and_ties(query, given, density, note):
    assert exact("density", x=X, query=query, **given)["density"] == density
    assert note in printed("density", x=X, query=query, **given)


def test_a_tied_vote_goes_to_the_class_listed_first():
    given = {"x": X, "query": 4.5, "method": "knn", "k": 2, "labels": list("AAABB")}
    assert solve("density", **given)["prediction"] == "A"
    assert "tie" in printed("density", **given)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"method": "knn"}, "needs `k`"),
        ({"method": "knn", "k": 10**9}, "only 5 samples"),
        ({"method": "knn", "k": 1, "labels": ["A"]}, "1 labels for 5"),
        ({"method": "knn", "k": 1, "query": [1, 2]}, "2 coordinates"),
        ({"method": "knn", "k": 1, "kernel": "box"}, "belongs to the method `kde`"),
        ({"method": "kde", "bandwidth": 0}, "bandwidth is 0"),
        ({"method": "histogram", "edges": [0, 2, 2]}, "do not make bins"),
        ({"method": "histogram", "edges": [0]}, "do not make bins"),
        ({"method": "histogram", "edges": [[0, 1], [0, 1]]}, "2 lists of edges"),
    ],
)
def test_refusals(given, message):
    assert message in refused("density", **{"x": X, "query": 4} | given)


@pytest.mark.parametrize(
    "given",
    [
        {"method": "knn", "k": 40},
        {"method": "histogram", "edges": np.arange(-15, 16) / 5},
        {"method": "kde", "bandwidth": 0.3},
    ],
)
def test_a_large_sample_fits_the_page(given):
    typeset("density", x=sample(0, 1, 300)[0], query=0.25, **given)
