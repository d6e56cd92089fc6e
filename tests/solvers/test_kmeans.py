import numpy as np
import pytest
from sklearn.cluster import KMeans
from support import printed, refused, solve, typeset


def blobs(seed, n, d, count):
    rng = np.random.default_rng(seed)
    return (rng.normal(0, 4, (count, d))[rng.integers(count, size=n)] + rng.normal(size=(n, d))).round(3)


def oracle(x, centers, rounds):
    return KMeans(len(centers), init=centers, n_init=1, max_iter=rounds, tol=0, algorithm="lloyd").fit(x)


@pytest.mark.parametrize("seed", range(8))
def test_agrees_with_scikit_learn(seed):
    count = 1 + seed % 4
    x = blobs(seed, 10 + 5 * seed, 1 + seed % 3, count)
    found, wanted = solve("kmeans", x=x, centers=x[:count]), oracle(x, x[:count], 300)
    assert found["centers"] == pytest.approx(wanted.cluster_centers_)
    assert found["labels"] == list(wanted.labels_ + 1)
    assert found["sse"] == pytest.approx(wanted.inertia_)
    assert found["converged"]
    once = solve("kmeans", x=x, centers=x[:count], rounds=1)
    assert once["centers"] == pytest.approx(oracle(x, x[:count], 1).cluster_centers_)
    printed("kmeans", x=x, centers=x[:count])


def test_labels_and_sse_belong_to_the_last_round():
    found = solve("kmeans", x=[0, 2, 10, 12], centers=[0, 2], rounds=1)
    assert (found["labels"], found["sse"], found["converged"]) == ([1, 2, 2, 2], 56, False)


def test_stops_early_once_stable():
    found = solve("kmeans", x=[0, 2, 10, 12], centers=[0, 2], rounds=50)
    assert (found["rounds"], found["history"]) == (3, [56, 4, 4])
    assert solve("kmeans", x=[0, 2, 10, 12], centers=[1, 11])["history"] == [4]


def test_a_tie_goes_to_the_earliest_and_is_shown():
    assert solve("kmeans", x=[0, 1, 2], centers=[2, 0], rounds=1)["labels"] == [2, 1, 1]
    assert "tie" in printed("kmeans", x=[0, 1, 2], centers=[2, 0])


def test_an_empty_cluster_keeps_its_centre():
    assert solve("kmeans", x=[0, 2], centers=[1, 50])["centers"] == [[1], [50]]
    assert "empty" in printed("kmeans", x=[0, 2], centers=[1, 50])


def test_duplicate_centres_part():
    assert solve("kmeans", x=[0, 1, 9, 10], centers=[0, 0])["centers"] == [[9.5], [0.5]]


def test_a_poor_start_ends_in_a_local_optimum():
    corners = [[0, 0], [0, 2], [10, 0], [10, 2]]
    assert solve("kmeans", x=corners, centers=[[5, 0], [5, 2]])["sse"] == 100
    assert solve("kmeans", x=corners, centers=[[0, 0], [10, 0]])["sse"] == 4


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"x": [[1, 2], [3, 4]], "centers": [1, 2]}, "1 feature"),
        ({"x": [1, "1.0", 1], "centers": [1, 2]}, "only 1 different"),
        ({"x": range(60), "centers": range(51)}, "at most 50"),
        ({"x": [1, 2], "centers": [1], "rounds": 10**9}, "1000"),
    ],
)
def test_refusals(given, words):
    assert words in refused("kmeans", **given)


def test_typesets():
    x = blobs(0, 60, 2, 3)
    typeset("kmeans", x=x, centers=x[:3])
    typeset("kmeans", x=[0, 2], centers=[1, 50])
