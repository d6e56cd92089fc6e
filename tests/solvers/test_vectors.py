import numpy as np
import pytest
from scipy.spatial import distance
from support import printed, refused, solve, typeset


@pytest.mark.parametrize("seed", range(8))
def test_agrees_with_scipy(seed):
    rng = np.random.default_rng(seed)
    a, b = rng.normal(0, 5, (2, 1 + 2 * seed)).round(1)
    weights = rng.uniform(0, 3, len(a)).round(1)
    found = solve("vectors", a=a, b=b, weights=weights)
    nearest = b * np.linalg.lstsq(b[:, None], a)[0]
    assert found["dot"] == pytest.approx(a @ b)
    assert found["cosine"] == pytest.approx(1 - distance.cosine(a, b))
    assert found["projection"] == pytest.approx(nearest)
    assert found["scalar_projection"] == pytest.approx(np.sign(a @ b) * np.linalg.norm(nearest))
    assert found["residual"] == pytest.approx(a - nearest)
    assert found["euclidean"] == pytest.approx(distance.euclidean(a, b))
    assert found["manhattan"] == pytest.approx(distance.cityblock(a, b))
    assert found["weighted"] == pytest.approx(distance.euclidean(a, b, weights))
    printed("vectors", a=a, b=b, weights=weights)


def test_nothing_projects_onto_a_zero_vector():
    found = solve("vectors", a=[3, 4], b=[0, 0])
    assert (found["cosine"], found["projection"], found["residual"]) == (None, None, None)
    assert found["euclidean"] == found["weighted"] == 5
    assert "nothing to project onto" in printed("vectors", a=[3, 4], b=[0, 0])


def test_a_zero_vector_has_a_projection_but_no_angle():
    found = solve("vectors", a=[0, 0], b=[3, 4])
    assert (found["cosine"], found["projection"]) == (None, [0, 0])


@pytest.mark.parametrize(
    ("given", "words"),
    [({"b": [1]}, "b has 1"), ({"weights": [1, 2, 3]}, "weights has 3"), ({"weights": [1, -1]}, "negative")],
)
def test_refusals(given, words):
    assert words in refused("vectors", **{"a": [1, 2], "b": [3, 4]} | given)


def test_typesets():
    typeset("vectors", a=[1, 3], b=[-4, -2])
    typeset("vectors", a=range(300), b=range(300, 0, -1), weights=[2] * 300)
