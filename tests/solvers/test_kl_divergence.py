import math

import numpy as np
import pytest
from scipy.stats import entropy
from support import exact, printed, refused, solve, typeset


@pytest.mark.parametrize("seed", range(10))
def test_agrees_with_scipy(seed):
    rng = np.random.default_rng(seed)
    p, q = rng.multinomial(100, rng.dirichlet(np.ones(2 + seed), 2))
    base, number = [(2, 2), ("e", math.e), (10, 10)][seed % 3]
    given = {"p": p, "q": q, "counts": True} if seed % 2 else {"p": p / 100, "q": q / 100}
    found = solve("kl_divergence", **given, base=base)
    forward, own = entropy(p, q, base=number), entropy(p, base=number)
    reverse = entropy(q, p, base=number)
    assert found == pytest.approx(
        {"forward": forward, "reverse": reverse, "entropy": own, "cross_entropy": own + forward}
    )
    printed("kl_divergence", **given, base=base)


def test_an_impossible_outcome_makes_one_direction_infinite():
    found = solve("kl_divergence", p=[0.5, 0.5], q=[1, 0])
    assert (found["forward"], found["reverse"]) == (math.inf, 1)
    assert "Outcome $2$ is possible" in printed("kl_divergence", p=[0.5, 0.5], q=[1, 0])
    typeset("kl_divergence", p=[0.5, 0.5], q=[1, 0])


def test_equal_distributions_give_exactly_zero():
    found = exact("kl_divergence", p=["1/3", "2/3", 0], q=["1/3", "2/3", 0])
    assert found["forward"] == found["reverse"] == 0


@pytest.mark.parametrize(
    ("given", "says"),
    [
        ({"p": [0.5, 0.5], "q": [1]}, "2 entries but `q` has 1"),
        ({"p": [0.5, 0.5], "q": [0.5, 0.6]}, "`q` sum to 1.1"),
        ({"p": [1.5, -0.5], "q": [0.5, 0.5]}, "negative"),
        ({"p": [1], "q": [1], "base": 0.5}, "above 1"),
    ],
)
def test_bad_input(given, says):
    assert says in refused("kl_divergence", **given)


def test_hundreds_of_outcomes_are_typeset():
    p, q = np.random.default_rng(0).integers(1, 50, (2, 300))
    typeset("kl_divergence", p=p, q=q, counts=True)
