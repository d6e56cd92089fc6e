from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from scipy import optimize, stats
from sklearn.covariance import EmpiricalCovariance
from support import exact, printed, refused, solve, typeset


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("name", "result", "most"), [("bernoulli", "p", 1), ("poisson", "rate", 30)])
def test_discrete_estimates_maximise_scipys_likelihood(seed, name, result, most):
    family = getattr(stats, name)
    x = family.rvs(0.4 * most, size=8 + 10 * seed, random_state=seed)
    peak = optimize.minimize_scalar(lambda value: -family.logpmf(x, value).sum(), bounds=(0, most)).x
    assert solve("mle", distribution=name, x=x)[result] == pytest.approx(peak, abs=1e-4)
    values, counts = np.unique(x, return_counts=True)
    assert solve("mle", distribution=name, x=values, counts=counts)[result] == pytest.approx(peak, abs=1e-4)
    printed("mle", distribution=name, **({"x": x} if seed % 2 else {"x": values, "counts": counts}))


@pytest.mark.parametrize("seed", range(8))
def test_gaussian_estimates_agree_with_scikit_learn(seed):
    rng = np.random.default_rng(seed)
    x = rng.normal(3, 5, (rng.integers(2, 20), 1 + seed % 4)).round(2)
    found, model = solve("mle", distribution="gaussian", x=x), EmpiricalCovariance().fit(x)
    assert np.ravel(found["mean"]) == pytest.approx(model.location_)
    assert np.atleast_2d(found["variance"]) == pytest.approx(model.covariance_)
    assert np.array(found["unbiased_variance"]) == pytest.approx(np.cov(x.T))
    printed("mle", distribution="gaussian", x=x)


def test_the_bias_over_every_possible_sample():
    fits = [exact("mle", distribution="gaussian", x=x) for x in product([0, 2], repeat=3)]
    assert sum(fit["variance"] for fit in fits) / 8 == Fraction(2, 3)
    assert sum(fit["unbiased_variance"] for fit in fits) / 8 == 1


@pytest.mark.parametrize(
    ("distribution", "x", "results", "note"),
    [
        ("bernoulli", [1, 1, 1], {"p": 1}, "only rises"),
        ("bernoulli", [0, 0], {"p": 0}, "only falls"),
        ("poisson", [0, 0], {"rate": 0}, "only falls"),
        ("gaussian", [4, 4], {"mean": 4, "variance": 0, "unbiased_variance": 0}, "does not vary"),
        ("gaussian", [4], {"mean": 4, "variance": 0, "unbiased_variance": None}, "no unbiased"),
        ("gaussian", [[1, 2]], {"mean": [1, 2], "unbiased_variance": None}, "singular"),
        ("gaussian", [[0, 0], [1, 2], [2, 4]], {"unbiased_variance": [[1, 2], [2, 4]]}, "singular"),
    ],
)
def test_an_estimate_on_the_boundary_is_explained(distribution, x, results, note):
    found = solve("mle", distribution=distribution, x=x)
    assert {key: found[key] for key in results} == results
    assert note in printed("mle", distribution=distribution, x=x)


@pytest.mark.parametrize(
    ("distribution", "given", "message"),
    [
        ("bernoulli", {"x": [0, 2]}, "not 0 or 1"),
        ("poisson", {"x": [1, -1]}, "not a whole number"),
        ("poisson", {"x": [1.5]}, "not a whole number"),
        ("poisson", {"x": [[1, 2]]}, "list of numbers"),
        ("poisson", {"x": [1, 2], "counts": [3]}, "1 counts for 2 values"),
        ("poisson", {"x": [1], "counts": [0]}, "no sample"),
        ("gaussian", {"x": [1], "counts": [2]}, "no `counts`"),
        ("gaussian", {"x": []}, "empty"),
    ],
)
def test_refusals(distribution, given, message):
    assert message in refused("mle", distribution=distribution, **given)


@pytest.mark.parametrize("d", [1, 3, 6])
def test_a_large_sample_fits_the_page(d):
    typeset("mle", distribution="gaussian", x=np.random.default_rng(0).normal(50, 9, (300, d)).round(1))
