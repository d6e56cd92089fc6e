import numpy as np
import pytest
from support import printed, refused, solve, typeset

SMALL = {"x": [0, 1, 2], "y": [0, 2, 1], "test_x": [3], "test_y": [2], "degrees": [0, 1, 2]}


def noisy_wave(rng, n):
    x = rng.choice(np.arange(-300, 300), n, replace=False) / 100
    return x, (np.sin(x) + rng.normal(0, 0.3, n)).round(2)


@pytest.mark.parametrize("seed", range(5))
def test_agrees_with_numpy(seed):
    rng = np.random.default_rng(seed)
    (x, y), (test_x, test_y) = noisy_wave(rng, 10), noisy_wave(rng, 6)
    degrees = sorted(rng.choice(7, 3, replace=False).tolist())
    given = {"x": x, "y": y, "test_x": test_x, "test_y": test_y, "degrees": degrees}
    fits = [np.polyfit(x, y, degree) for degree in degrees]
    test = [np.mean((np.polyval(fit, test_x) - test_y) ** 2) for fit in fits]
    found = solve("compare_degrees", **given)
    assert found["train_errors"] == pytest.approx([np.mean((np.polyval(fit, x) - y) ** 2) for fit in fits])
    assert found["test_errors"] == pytest.approx(test)
    assert found["weights"][-1] == pytest.approx(fits[-1][::-1])
    assert found["best"] == degrees[np.argmin(test)]
    printed("compare_degrees", **given)


def test_a_tie_goes_to_the_lowest_degree_and_is_not_overfitting():
    given = SMALL | {"y": [0, 1, 2], "test_y": [3]}
    assert solve("compare_degrees", **given)["best"] == 1
    text = printed("compare_degrees", **given)
    assert "tie" in text
    assert "overfits" not in text


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"degrees": [1, 3]}, "too few to determine 4"),
        ({"degrees": [2, 1]}, "must rise"),
        ({"degrees": [10**9]}, "12"),
        ({"test_y": [1, 2]}, "`test_y` has 2"),
        ({"test_x": [[1, 2]]}, "one feature"),
    ],
)
def test_refusals(given, message):
    assert message in refused("compare_degrees", **SMALL | given)


def test_large_data_fits_the_page():
    rng = np.random.default_rng(0)
    (x, y), (test_x, test_y) = noisy_wave(rng, 100), noisy_wave(rng, 100)
    typeset("compare_degrees", x=x, y=y, test_x=test_x, test_y=test_y, degrees=[0, 1, 3, 9])
