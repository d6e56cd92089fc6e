import numpy as np
import pytest
from scipy.optimize import approx_fprime
from scipy.special import expit, softmax, xlogy
from sklearn.neural_network import MLPRegressor
from support import exact, printed, refused, solve, typeset

NAMES = ("w1", "b1", "w2", "b2")
FUNCTIONS = {"sigmoid": expit, "tanh": np.tanh, "relu": lambda z: z * (z > 0), "linear": np.array, "softmax": softmax}
SMALL = {"x": [1, 2], "y": 1, "w1": [[1, 0], [1, -1]], "b1": [0, 0], "w2": [2, 1], "b2": 0, "rate": 0.1}


def network(seed, inputs, units, outputs):
    rng = np.random.default_rng(seed)
    shapes = {"x": inputs, "w1": (units, inputs), "b1": units, "w2": (outputs, units), "b2": outputs}
    return {name: rng.normal(size=shape).round(2) for name, shape in shapes.items()} | {"y": np.eye(outputs)[0]}


@pytest.mark.parametrize("seed", range(8))
def test_agrees_with_scikit_learn(seed):
    net, hidden = network(seed, 1 + seed % 3, 1 + seed, 2), ("sigmoid", "tanh", "relu", "linear")[seed % 4]
    activation = {"sigmoid": "logistic", "linear": "identity"}.get(hidden, hidden)
    oracle = MLPRegressor(hidden_layer_sizes=[1 + seed], activation=activation, solver="sgd", momentum=0, alpha=0)
    oracle.set_params(learning_rate_init=0.1).partial_fit([net["x"]], [net["y"]])
    for held, name in zip([*oracle.coefs_, *oracle.intercepts_], ("w1", "w2", "b1", "b2"), strict=True):
        held[:] = net[name].T
    found = solve("backprop", **net, rate=0.1, hidden=hidden)
    assert found["output"] == pytest.approx(oracle.predict([net["x"]])[0])
    oracle.partial_fit([net["x"]], [net["y"]])
    for held, name in zip([*oracle.coefs_, *oracle.intercepts_], ("w1", "w2", "b1", "b2"), strict=True):
        assert np.array(found[name]) == pytest.approx(held.T)
    assert found["new_loss"] == pytest.approx(((oracle.predict([net["x"]]) - net["y"]) ** 2).sum() / 2)


@pytest.mark.parametrize("hidden", ["sigmoid", "tanh", "relu"])
@pytest.mark.parametrize(
    ("output", "loss"),
    [*((output, "squared") for output in FUNCTIONS), ("sigmoid", "cross_entropy"), ("softmax", "cross_entropy")],
)
def test_gradients_agree_with_finite_differences(hidden, output, loss):
    net = network(len(hidden + output), 2, 3, 2)

    def cost(flat, name):
        p = net | {name: flat.reshape(net[name].shape)}
        out, y = FUNCTIONS[output](p["w2"] @ FUNCTIONS[hidden](p["w1"] @ p["x"] + p["b1"]) + p["b2"]), p["y"]
        if loss == "squared":
            return ((out - y) ** 2).sum() / 2
        return -xlogy(y, out).sum() - (xlogy(1 - y, 1 - out).sum() if output == "sigmoid" else 0)

    given = net | {"rate": 0.5, "hidden": hidden, "output": output, "loss": loss}
    found = solve("backprop", **given)
    assert found["loss"] == pytest.approx(cost(net["b2"], "b2"))
    for name in NAMES:
        slope = approx_fprime(net[name].ravel(), cost, 1e-8, name)
        assert np.ravel(found["gradients"][name]) == pytest.approx(slope, abs=1e-5)
        assert np.ravel(found[name]) == pytest.approx(net[name].ravel() - slope / 2, abs=1e-5)
    if hidden == "tanh" or output == "linear":
        printed("backprop", **given)


def test_relu_is_exact_and_flat_at_zero():
    given = SMALL | {"hidden": "relu", "b1": [0, 1]}
    found = exact("backprop", **given)
    assert found["delta1"] == [2, 0]
    assert all(entry.exact for row in found["w1"] for entry in row)
    assert "no derivative at 0" in printed("backprop", **given)


def test_the_output_weights_come_back_in_the_form_given():
    assert solve("backprop", **SMALL, hidden="relu")["w2"] == [1.9, 1]
    assert solve("backprop", **SMALL | {"w2": [[2, 1]]}, hidden="relu")["w2"] == [[1.9, 1]]


@pytest.mark.parametrize("change", [{"update_biases": False}, {"b1": None, "b2": None}])
def test_biases_that_are_frozen_or_absent_stay_put(change):
    found = solve("backprop", **SMALL | change)
    assert (found["b1"], found["b2"], found["w1"]) == ([0, 0], [0], solve("backprop", **SMALL)["w1"])


def test_two_sigmoid_outputs_with_one_fixed_bias_per_layer():
    net = {"w1": [[0.15, 0.2], [0.25, 0.3]], "b1": 0.35, "w2": [[0.4, 0.45], [0.5, 0.55]], "b2": 0.6}
    found = solve("backprop", x=[0.05, 0.1], y=[0.01, 0.99], **net, rate=0.5, output="sigmoid", update_biases=False)
    assert [found["loss"], found["w2"][0][0], found["w1"][0][0]] == pytest.approx(
        [0.298371109, 0.35891648, 0.149780716]
    )


@pytest.mark.parametrize("hidden", ["sigmoid", "tanh", "relu"])
@pytest.mark.parametrize("size", [50, 10**12])
def test_saturation_gives_finite_numbers(hidden, size):
    given = SMALL | {"x": [size, 2 * size], "w2": [-size, 1], "output": "sigmoid", "loss": "cross_entropy"}
    found = solve("backprop", **given, hidden=hidden)
    assert found["loss"] == pytest.approx(np.logaddexp(0, -np.dot(given["w2"], found["hidden"])))
    printed("backprop", **given, hidden=hidden)


def test_a_saturated_sigmoid_keeps_its_tiny_gradient():
    found = solve("backprop", x=100, y=0, w1=1, w2=1, rate=1)
    assert found["delta1"] == pytest.approx([np.exp(-100)], rel=1e-9, abs=0)


def test_twin_units_and_a_rising_loss_are_pointed_out():
    page = printed("backprop", **SMALL | {"w1": [[1, 1], [1, 1]], "w2": [1, 1], "rate": 50})
    assert "stay identical" in page
    assert "too large" in page


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"x": [1, 2, 3]}, "`x` has length 3"),
        ({"w2": [1, 2, 3]}, "call for 1×2"),
        ({"y": [1, 0]}, "call for 2×2"),
        ({"b1": [0, 0, 0]}, "needs 2"),
        ({"rate": -1}, "positive"),
        ({"loss": "cross_entropy"}, "probabilities"),
        ({"loss": "cross_entropy", "output": "sigmoid", "y": -1}, "between 0 and 1"),
        ({"output": "softmax"}, "always 1"),
        ({"output": "softmax", "loss": "cross_entropy", "y": [1, 1], "w2": [[1, 2], [3, 4]]}, "sum to 1"),
    ],
)
def test_refuses(change, message):
    assert message in refused("backprop", **SMALL | change)


def test_typesets():
    typeset("backprop", **network(0, 3, 3, 3), rate=0.1, output="sigmoid")
    typeset("backprop", **network(0, 10, 9, 9), rate=0.1, output="softmax", loss="cross_entropy")


def test_one_hidden_unit_as_a_flat_list():
    found = solve("backprop", x=[1, 2], y=1, w1=[0, 0], b1=0, w2=1, b2=0, rate=1)
    assert (found["w1"], found["w2"]) == ([0.125, 0.25], [1.25])


def test_single_numbers_are_not_bold():
    scalars = printed("backprop", x=1, y=1, w1=0, b1=0, w2=1, b2=0, rate=1, output="sigmoid")
    assert "bold" not in scalars
    assert "dot.o" not in scalars
    text = printed("backprop", **SMALL)
    assert "bold(h)" in text
    assert "bold(y)" not in text
