import numpy as np
import pytest
from scipy.signal import convolve2d, correlate2d
from support import printed, refused, solve, typeset


@pytest.mark.parametrize("seed", range(12))
def test_agrees_with_scipy(seed):
    rng = np.random.default_rng(seed)
    image, kernel = rng.integers(-9, 10, rng.integers(4, 9, 2)), rng.normal(size=rng.integers(1, 5, 2)).round(1)
    stride, padding, flip = 1 + seed % 3, seed // 4, bool(seed % 2)
    oracle = (convolve2d if flip else correlate2d)(np.pad(image, padding), kernel, "valid")[::stride, ::stride] + seed
    given = {"image": image, "kernel": kernel, "stride": stride, "padding": padding, "bias": seed, "flip": flip}
    found = solve("convolution", **given)
    assert np.array(found["output"]) == pytest.approx(oracle)
    assert found["shape"] == list(oracle.shape)
    if seed % 3 == 1:
        printed("convolution", **given)


def test_a_kernel_larger_than_the_image_needs_padding():
    given = {"image": [[1, 2], [3, 4]], "kernel": np.ones((3, 3))}
    assert "larger than its input" in refused("convolution", **given)
    assert solve("convolution", **given, padding=1)["output"] == [[10, 10], [10, 10]]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"stride": 0}, "stride"),
        ({"padding": 10**9}, "padding"),
        ({"padding": 100, "kernel": np.ones((9, 9))}, "multiplications"),
        ({"image": [[1, 2], [3]]}, "row 2"),
    ],
)
def test_refuses(change, message):
    assert message in refused("convolution", **{"image": [[1, 2], [3, 4]], "kernel": [[1]]} | change)


def test_typesets():
    image = np.random.default_rng(0).integers(0, 256, (28, 28))
    typeset("convolution", image=image, kernel=[[1, 0, -1], [2, 0, -2], [1, 0, -1]], padding=1)
