"""The shipped projection, clustering and distance examples' `expect` values, confirmed without their solvers."""

from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest
import yaml
from scipy.linalg import eigh
from scipy.spatial import distance
from scipy.stats import norm
from sklearn.cluster import KMeans
from sklearn.covariance import EmpiricalCovariance
from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.mixture import GaussianMixture

TOPICS = Path(__file__).parents[2] / "content" / "topics"
FILES = ["08-pca", "09-lda", "10-k-means", "11-em", "23-distances", "24-whitening", "25-micd"]
EXAMPLES = [
    block
    for name in FILES
    for block in yaml.load((TOPICS / f"{name}.yaml").read_text(encoding="utf-8"), yaml.BaseLoader)["blocks"]
    if "solver" in block
]


def pca(x):
    model = PCA().fit(x)
    signs = np.sign(model.components_[:, 0])
    return {
        "mean": model.mean_,
        "covariance": np.cov(x.T, ddof=0),
        "eigenvalues": model.singular_values_**2 / len(x),
        "components": model.components_[0] * signs[0],
        "explained": model.explained_variance_ratio_,
        "projections": model.transform(x)[:, 0] * signs[0],
    }


def whitening(x):
    model = PCA(whiten=True).fit(x)
    signs = np.sign(model.components_[:, 0])
    points = model.transform(x) * signs * np.sqrt(len(x) / (len(x) - 1))
    return pca(x) | {
        "w1": model.components_ * signs[:, None],
        "w2": np.diag(np.sqrt(len(x)) / model.singular_values_),
        "w": np.linalg.lstsq(x - model.mean_, points)[0].T,
        "points": points,
    }


def lda(classes):
    x, labels = np.vstack([*classes.values()]), [name for name, points in classes.items() for _ in points]
    model, n = LinearDiscriminantAnalysis(solver="lsqr").fit(x, labels), len(x)
    s_w, w = model.covariance_ * n, -model.coef_[0] / n
    s_b = np.cov(x.T, ddof=0) * n - s_w
    return {
        "means": dict(zip(model.classes_, model.means_, strict=True)),
        "mean": x.mean(axis=0),
        "s_w": s_w,
        "s_b": s_b,
        "w": w,
        "eigenvalues": eigh(s_b, s_w)[0][-1],
        "projections": {name: points @ w for name, points in classes.items()},
        "threshold": model.intercept_[0] / n,
    }


def kmeans(x, centers, rounds):
    history = []
    for _ in range(int(rounds)):
        labels = distance.cdist(x, centers).argmin(axis=1)
        centers = KMeans(len(centers), init=centers, n_init=1, max_iter=1).fit(x).cluster_centers_
        history.append(((x - centers[labels]) ** 2).sum())
    converged = np.array_equal(distance.cdist(x, centers).argmin(axis=1), labels)
    return {"centers": centers, "labels": labels + 1, "history": history, "sse": history[-1], "converged": converged}


def gmm_em(x, weights, means, covariances):
    x = x[:, None]
    starts = {"weights_init": weights, "means_init": means[:, None], "precisions_init": 1 / covariances[:, None, None]}
    model = GaussianMixture(len(weights), max_iter=1, reg_covar=0, random_state=0, **starts).fit(x)
    joint = weights * norm.pdf(x, means, np.sqrt(covariances))
    return {
        "responsibilities": joint / joint.sum(axis=1, keepdims=True),
        "weights": model.weights_,
        "means": model.means_,
        "covariances": model.covariances_,
        "history": [model.lower_bound_ * len(x), model.score(x) * len(x)],
    }


def vectors(a, b, weights):
    projection = b * np.linalg.lstsq(b[:, None], a)[0]
    return {
        "dot": a @ b,
        "cosine": 1 - distance.cosine(a, b),
        "projection": projection,
        "residual": a - projection,
        "euclidean": distance.euclidean(a, b),
        "manhattan": distance.cityblock(a, b),
        "weighted": distance.euclidean(a, b, weights),
    }


def distance_classifier(classes, query, metric="euclidean"):
    models = {name: EmpiricalCovariance().fit(points) for name, points in classes.items()}
    squared = {
        name: model.mahalanobis([query])[0] if metric == "mahalanobis" else distance.sqeuclidean(query, model.location_)
        for name, model in models.items()
    }
    return {
        "means": {name: model.location_ for name, model in models.items()},
        "covariances": {name: model.covariance_ for name, model in models.items()},
        "squared_distances": squared,
        "prediction": min(squared, key=squared.get),
    }


ORACLES = {f.__name__: f for f in (pca, whitening, lda, kmeans, gmm_em, vectors, distance_classifier)}


def read(value):
    if isinstance(value, dict):
        return {key: read(item) for key, item in value.items()}
    if isinstance(value, list):
        return np.array([read(item) for item in value])
    return value if value.isalpha() else float(Fraction(value))


def compare(typed, found):
    if isinstance(typed, dict):
        for key, item in typed.items():
            compare(item, found[key])
    elif isinstance(found, str | bool):
        assert typed == str(found).lower()
    else:
        for text, value in zip(np.ravel(typed), np.ravel(found), strict=True):
            places = len(text.partition(".")[2])
            assert value == pytest.approx(read(str(text)), abs=10**-places / 2 if places else 1e-9)


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
@pytest.mark.parametrize("block", EXAMPLES, ids=lambda block: block["id"])
def test_expect_holds_by_another_route(block):
    compare(block["expect"], ORACLES[block["solver"]](**read(block["given"])))


def test_every_solver_has_an_example():
    assert {block["solver"] for block in EXAMPLES} == set(ORACLES)
