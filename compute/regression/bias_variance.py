from suresheet import BadInput, Num, Vector, Work
from suresheet.maths import mean, variance


def bias_variance(work: Work, predictions: Vector, truth: Num, noise: Num = Num(0)) -> dict[str, object]:
    """The expected squared error at one input, split into bias² + variance + noise.

    The predictions are taken as equally likely and as the whole population, so the variance divides by their number.

    Given:
        predictions: what the model predicts at that input after each of several training sets
        truth: the noise-free value f(x)
        noise: the variance σ² of the noise in y, not its standard deviation

    Results:
        mean: the mean prediction
        bias: the mean prediction minus the truth
        bias_squared: its square
        variance: the variance of the predictions
        mse: the expected squared error against a noisy y

    Example:
        given: {predictions: [2, 3, 4, 7], truth: 5, noise: 0.5}
        expect: {bias_squared: 1, variance: 3.5, mse: 5}
    """
    if noise < 0:
        raise BadInput("the variance of the noise is negative", "Give σ² ≥ 0.", at="noise")
    work.step("bias")
    work.where({"EE[hat(f)]": "$1/n sum_i hat(f)_i$", "hat(f)_i": predictions}, n=len(predictions))
    work.where({"f": truth, "sigma^2": noise})
    centre = work.let("overline(f)", mean(predictions), "EE[hat(f)]")
    bias = centre - truth
    bias_squared = work.let('"Bias"^2', bias**2, "(overline(f) - f)^2")

    work.step("variance")
    spread = work.let('"Var"', variance(predictions), "EE[(hat(f) - overline(f))^2]")
    mse = work.let('"MSE"', bias_squared + spread + noise, '"Bias"^2 + "Var" + sigma^2')

    direct = mean((prediction - truth) ** 2 for prediction in predictions) + noise
    work.confirm("the parts add up to the mean squared error", mse, direct)
    work.answer("answer", bias=bias_squared, variance=spread, noise=noise, mse=mse)
    return {"mean": centre, "bias": bias, "bias_squared": bias_squared, "variance": spread, "mse": mse}
