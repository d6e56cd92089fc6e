import numpy as np
import pytest
from scipy.special import softmax
from support import printed, refused, solve, typeset


@pytest.mark.parametrize("seed", range(8))
def test_agrees_with_scipy(seed):
    rng = np.random.default_rng(seed)
    logits = rng.normal(0, 1 + 3 * seed, rng.integers(1, 16)).round(2)
    found = solve("softmax", logits=logits)
    assert found["probabilities"] == pytest.approx(softmax(logits), rel=1e-9)
    assert found["prediction"] == logits.argmax() + 1
    printed("softmax", logits=logits)


def test_huge_logits_do_not_overflow():
    assert solve("softmax", logits=[1000, 1001])["probabilities"] == pytest.approx(softmax([0, 1]))
    typeset("softmax", logits=[1000, 1001, -1000])


def test_a_tie_goes_to_the_earliest_and_is_shown():
    assert solve("softmax", logits=[1, 3, 3])["prediction"] == 2
    assert "tie" in printed("softmax", logits=[1, 3, 3])


def test_no_logits():
    assert "empty" in refused("softmax", logits=[])
