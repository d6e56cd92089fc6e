import numpy as np
import pytest
from support import printed, refused, solve, typeset


@pytest.mark.parametrize("seed", range(6))
def test_agrees_with_enumerating_predictions_and_noise(seed):
    rng = np.random.default_rng(seed)
    predictions, truth, spread = rng.normal(0, 4, 1 + 3 * seed).round(1), round(rng.normal(), 1), seed / 2
    given = {"predictions": predictions, "truth": truth, "noise": spread**2}
    found = solve("bias_variance", **given)
    errors = [(truth + noise - prediction) ** 2 for prediction in predictions for noise in (-spread, spread)]
    assert found["mse"] == pytest.approx(np.mean(errors))
    assert found["variance"] == pytest.approx(predictions.var())
    assert found["bias"] == pytest.approx(predictions.mean() - truth)
    assert found["bias_squared"] == pytest.approx(found["bias"] ** 2)
    printed("bias_variance", **given)


def test_negative_noise():
    assert "negative" in refused("bias_variance", predictions=[1, 2], truth=1, noise=-1)


def test_large_data_fits_the_page():
    typeset("bias_variance", predictions=np.random.default_rng(0).normal(0, 4, 300).round(3), truth=-1)
