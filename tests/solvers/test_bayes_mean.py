from fractions import Fraction

import numpy as np
import pytest
from scipy.stats import norm
from support import exact, printed, refused, solve, typeset

GIVEN = {"x": [2, 4, 6, 8, 10], "variance": 9, "prior_mean": 1, "prior_variance": 4}


@pytest.mark.parametrize("seed", range(8))
def test_agrees_with_integrating_prior_times_likelihood(seed):
    rng = np.random.default_rng(seed)
    x, centre = rng.normal(1, 2, rng.integers(1, 20)).round(1), rng.integers(-4, 5)
    variance, spread = rng.uniform(0.5, 9, 2).round(1)
    mu = np.linspace(-30, 30, 6001)
    weights = norm.pdf(mu, centre, spread**0.5) * norm.pdf(x[:, None], mu, variance**0.5).prod(axis=0)
    mean = np.average(mu, weights=weights)
    doubt = np.average((mu - mean) ** 2, weights=weights)
    given = {"x": x, "variance": variance, "prior_mean": centre, "prior_variance": spread}
    found = solve("bayes_mean", **given)
    assert [found[key] for key in ("mean", "variance", "predictive_variance", "mle")] == pytest.approx(
        [mean, doubt, variance + doubt, x.mean()]
    )
    printed("bayes_mean", **given)


@pytest.mark.parametrize(
    ("change", "results"),
    [
        ({"prior_variance": 0}, (1, 0, 6)),
        ({"prior_variance": "inf"}, (6, Fraction(9, 5), 6)),
        ({"x": None}, (1, 4, None)),
    ],
)
def test_limits(change, results):
    found = exact("bayes_mean", **GIVEN | change)
    assert (found["mean"], found["variance"], found["mle"]) == results
    typeset("bayes_mean", **GIVEN | change)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"variance": 0}, "variance is 0"),
        ({"prior_variance": -1}, "negative"),
        ({"prior_variance": "wide"}, "number"),
        ({"prior_variance": "inf", "x": None}, "no posterior"),
    ],
)
def test_refusals(change, message):
    assert message in refused("bayes_mean", **GIVEN | change)


def test_a_large_sample_fits_the_page():
    typeset("bayes_mean", **GIVEN | {"x": np.random.default_rng(0).normal(5, 3, 400).round(2)})
