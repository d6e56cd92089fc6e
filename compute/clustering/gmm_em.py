from itertools import combinations, pairwise
from typing import Annotated

from pydantic import Field

from suresheet import BadInput, Math, Matrix, Num, Points, Vector, Work
from suresheet.maths import add_up, centroid, covariance, gaussian_density, ln, total

from ._figures import draw_mixture
from ._mixture import Component, components

_MAX_FEATURES = 16
# Points × components × (features + 1)² × rounds: about half a minute of 40-digit arithmetic.
_MAX_WORK = 600_000
_DENSITY = "$exp(-(x_1 - mu_1)^2/(2 sigma_1^2))/sqrt(2 pi sigma_1^2)$"
_JOINT_DENSITY = (
    "$exp(-1/2 (bold(x)_1 - bold(mu)_1)^T bold(Sigma)_1^(-1) (bold(x)_1 - bold(mu)_1))/sqrt(det(2 pi bold(Sigma)_1))$"
)


def gmm_em(
    work: Work,
    x: Points,
    weights: Vector,
    means: Points,
    covariances: list[Matrix],
    rounds: Annotated[int, Field(ge=1, le=1000)] = 1,
) -> dict[str, object]:
    """Rounds of EM for a Gaussian mixture: responsibilities, then new weights, means and covariances.

    Each covariance is taken about the new mean, and nothing is added to it, so a component that collapses onto a
    point is reported. Takes up to 16 features; points × components × (features + 1)² × rounds may be up to 600,000.

    Given:
        x: the points, one per row
        weights: the starting mixing weights, which sum to 1
        means: the starting means, one per component
        covariances: the starting covariances, one per component. With one feature, variances, not standard deviations
        rounds: how many E and M steps to take

    Results:
        responsibilities: from the last E step, with a row per point and a column per component
        weights: after the last M step
        means: after the last M step
        covariances: after the last M step
        log_likelihood: of all the points together, after the last M step
        history: the log-likelihood at the start and after each round

    Example:
        given: {x: [0, 1, 3, 4], weights: [0.5, 0.5], means: [0, 4], covariances: [1, 1]}
        expect: {weights: [0.5, 0.5], means: [0.5187, 3.4813], covariances: [0.3056, 0.3056]}
    """
    _check_size(x, len(weights), rounds)
    mixture = first = components(x, weights, means, covariances)
    if twins := next(((j, k) for (j, a), (k, b) in combinations(enumerate(first, 1), 2) if _alike(a, b)), None):
        work.note("twins", j=twins[0], k=twins[1])
    joint = _joint(x, mixture)
    history = [_log_likelihood(joint).settled()]
    with work.rounds(3) as start:
        for number in range(1, rounds + 1):
            start()
            work.step("e_step" if rounds == 1 else "e_step_of", number=number)
            gamma = _expect(work, x, mixture, joint, in_full=number == 1)
            work.step("m_step" if rounds == 1 else "m_step_of", number=number)
            mixture = [_maximise(work, x, shares, k, number) for k, shares in enumerate(gamma.T, 1)]
            joint = _joint(x, mixture)
            history.append(_log_likelihood(joint).settled())

    with work.full_only():
        work.step("likelihood")
        density, before = "p(x_i)" if x.shape[1] == 1 else "p(bold(x)_i)", _joint(x, first)
        work.where({density: [total(row) for row in before]})
        work.let('ln L_"old"', _log_likelihood(before), f"sum_i ln {density}")
        work.let('ln L_"new"', _log_likelihood(joint))
    _confirm(work, x, mixture, history)
    if x.shape[1] <= 2:
        work.figure(lambda canvas: draw_mixture(canvas, x, first, mixture), panels=2, height=13)
    results = {
        "weights": Vector(part.weight for part in mixture),
        "means": [part.mean for part in mixture],
        "covariances": [part.covariance for part in mixture],
    }
    work.where({"bold(pi)": _gathered("pi_({})", len(mixture))})
    if x.shape[1] == 1:
        work.where(
            {"bold(mu)": _gathered("mu_({})", len(mixture)), "bold(sigma)^2": _gathered("sigma_({})^2", len(mixture))}
        )
        centres = Vector(part.mean[0] for part in mixture)
        variances = Vector(part.covariance[0][0] for part in mixture)
        work.answer("answer_scalar", weights=results["weights"], means=centres, variances=variances)
    else:
        work.answer("answer", **results)
    return {"responsibilities": gamma, **results, "log_likelihood": history[-1], "history": history}


def _check_size(x: Points, count: int, rounds: int) -> None:
    n, d = x.shape
    if d > _MAX_FEATURES:
        message = f"the points have {d} features, and at most {_MAX_FEATURES} can be worked"
        raise BadInput(message, "Each row is one point; check that the data is not transposed.", at="x")
    if rounds > (most := _MAX_WORK // (n * count * (d + 1) ** 2)):
        hint = f"Ask for at most {most}, or give fewer points." if most else "Give fewer points or components."
        raise BadInput(f"{rounds} round(s) on this much data would take too long", hint, at="rounds" if most else "x")


def _gathered(symbol: str, count: int) -> str:
    """The vector of what the page last printed for each component."""
    return f"$({', '.join(symbol.format(k) for k in range(1, count + 1))})$"


def _alike(a: Component, b: Component) -> bool:
    return a.mean == b.mean and a.covariance == b.covariance


def _joint(x: Points, mixture: list[Component]) -> Matrix:
    """π_k N(x_i | μ_k, Σ_k), with a row per point."""
    joint = Matrix(zip(*(part.weighted_densities(x) for part in mixture), strict=True))
    for i, row in enumerate(joint):
        if not any(row):
            hint = "Start with means nearer the data, or with larger variances."
            raise BadInput(f"point {i + 1} is so far from every component that its density is 0", hint, at="means")
    return joint


def _log_likelihood(joint: Matrix) -> Num:
    return total(ln(total(row).settled()) for row in joint)


def _expect(work: Work, x: Points, mixture: list[Component], joint: Matrix, *, in_full: bool) -> Matrix:
    gamma = Matrix((row / total(row)).settled() for row in joint)
    scalar = x.shape[1] == 1
    numbers = range(1, len(mixture) + 1)
    if in_full:
        with work.full_only():
            part = mixture[0]
            density = "x_1 | mu_1, sigma_1^2" if scalar else "bold(x)_1 | bold(mu)_1, bold(Sigma)_1"
            if scalar:
                work.where({"x_i": x, "mu_1": part.mean, "sigma_1^2": part.covariance})
            else:
                work.where({"bold(x)_i": x, "bold(mu)_1": part.mean, "bold(Sigma)_1": part.covariance})
            work.where({f"cal(N)({density})": _DENSITY if scalar else _JOINT_DENSITY, "pi_1": part.weight})
            work.where({"a_(1,k)": joint[0], "gamma_(i,1)": gamma.column(0), "n": len(x)})
            work.let(
                "a_(1,1)", part.weight * gaussian_density(x[0], part.mean, part.covariance), f"pi_1 cal(N)({density})"
            )
            work.let("gamma_(1,1)", joint[0][0] / total(joint[0]), "a_(1,1) / (sum_k a_(1,k))")
    point = Math("x_i" if scalar else "bold(x)_i")
    weighted = [Math("a_(i,{{ k }})", k=k) for k in numbers]
    shares = [Math("gamma_(i,{{ k }})", k=k) for k in numbers]
    if len(mixture) <= 2:
        work.table([point, *weighted, *shares], ([p, *a, *g] for p, a, g in zip(x, joint, gamma, strict=True)))
    else:
        with work.full_only():
            work.table([point, *weighted], ([p, *a] for p, a in zip(x, joint, strict=True)))
        work.table([point, *shares], ([p, *g] for p, g in zip(x, gamma, strict=True)))
    return gamma


def _maximise(work: Work, x: Points, gamma: Vector, k: int, number: int) -> Component:
    def let(symbol: str, value: Num | Vector | Matrix, formula: str) -> None:
        """The formula is shown once, and the substitution only in the first round."""
        shown = value if number == 1 and x.shape[1] <= 2 else value.settled()
        work.let(Math(symbol, k=k), shown, formula if number == k == 1 else "")

    size = total(gamma)
    if not size:
        hint = "Start its mean nearer the data, or with a larger variance."
        raise BadInput(f"component {k} is responsible for no point in round {number}", hint, at="means")
    let("N_({{ k }})", size, "sum_i gamma_(i,1)")
    size = size.settled()
    weight = size / len(x)
    with work.full_only():
        let("pi_({{ k }})", weight, "N_1 / n")
    pairs = list(zip(gamma, x, strict=True))
    if x.shape[1] == 1:
        mean = Vector([total(g * point[0] for g, point in pairs) / size])
        spread = Matrix([[total(g * (point[0] - mean[0]) ** 2 for g, point in pairs) / size]])
        let("mu_({{ k }})", mean, "1/N_1 sum_i gamma_(i,1) x_i")
        work.where({f"mu_({k})": mean})  # Unrounded, since the audit allows for rounding to first order only.
        with work.full_only():
            let("sigma_({{ k }})^2", spread, "1/N_1 sum_i gamma_(i,1) (x_i - mu_1)^2")
    else:
        mean = add_up([g * point for g, point in pairs]) / size
        gaps = [(g, (point - mean).settled()) for g, point in pairs]
        spread = add_up([g * gap.outer(gap) for g, gap in gaps]).settled() / size
        let("bold(mu)_({{ k }})", mean, "1/N_1 sum_i gamma_(i,1) bold(x)_i")
        work.where({f"bold(mu)_({k})": mean})
        with work.full_only():
            formula = "1/N_1 sum_i gamma_(i,1) (bold(x)_i - bold(mu)_1) (bold(x)_i - bold(mu)_1)^T"
            let("bold(Sigma)_({{ k }})", spread, formula)
    part = Component(weight.settled(), mean.settled(), spread.settled())
    if part.collapsed(x):
        message = f"component {k} collapses in round {number}: its variance falls to 0 and the likelihood has no bound"
        hint = "Start with other means or larger variances, or give more points, fewer components or fewer rounds."
        raise BadInput(message, hint, at="covariances")
    return part


def _confirm(work: Work, x: Points, mixture: list[Component], history: list[Num]) -> None:
    """After any M step the mixture as a whole has the data's own mean and covariance."""
    middle = centroid(x).settled()
    work.confirm("the weights sum to 1", total(part.weight for part in mixture), Num(1))
    work.confirm("the mixture has the data's mean", add_up([part.weight * part.mean for part in mixture]), middle)
    spreads = [part.weight * (part.covariance + (part.mean - middle).outer(part.mean - middle)) for part in mixture]
    work.confirm("the mixture has the data's covariance", add_up(spreads), covariance(x))
    work.confirm("the likelihood never falls", all(later - earlier > -1e-6 for earlier, later in pairwise(history)))
