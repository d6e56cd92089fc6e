import numpy as np
import pytest
from sklearn.linear_model import Ridge
from support import printed, refused, solve, typeset


@pytest.mark.parametrize("seed", range(10))
def test_agrees_with_scikit_learn(seed):
    rng = np.random.default_rng(seed)
    x = rng.normal(1, 3, (rng.integers(2, 14), 1 + seed % 5)).round(1)
    y, penalty, free = rng.normal(0, 5, len(x)).round(1), round(rng.uniform(0.1, 20), 1), seed % 2 == 0
    model = Ridge(alpha=penalty, fit_intercept=free).fit(x, y)
    found = solve("ridge", x=x, y=y, penalty=penalty, fit_intercept=free)
    assert found["weights"] == pytest.approx(model.coef_)
    assert found["intercept"] == pytest.approx(model.intercept_)
    sse = ((y - model.predict(x)) ** 2).sum()
    assert found["objective"] == pytest.approx(sse + penalty * model.coef_ @ model.coef_)
    printed("ridge", x=x, y=y, penalty=penalty, fit_intercept=free)


def test_a_column_of_ones_is_a_penalised_intercept():
    found = solve("ridge", x=[[1, x] for x in range(1, 6)], y=[2, 4, 5, 4, 5], penalty=1, fit_intercept=False)
    assert found["weights"] == pytest.approx([130 / 111, 96 / 111])


def test_a_penalty_settles_what_least_squares_cannot():
    assert solve("ridge", x=[2, 2], y=[1, 3], penalty=1)["weights"] == [0]
    assert solve("ridge", x=[[0, 0], [2, 2]], y=[0, 5], penalty=1)["weights"] == [1, 1]
    assert "do not determine" in refused("ridge", x=[[0, 0], [2, 2]], y=[0, 5], penalty=0)


def test_refusals():
    assert "negative" in refused("ridge", x=[1, 2], y=[1, 3], penalty=-1)
    assert "2 samples" in refused("ridge", x=[1, 2], y=[1], penalty=1)


def test_large_data_fits_the_page():
    rng = np.random.default_rng(1)
    typeset("ridge", x=rng.normal(5, 9, (200, 10)).round(2), y=rng.normal(0, 9, 200).round(2), penalty=3)
    typeset("ridge", x=[1, 2, 4], y=[1, 3, 2], penalty=3)
