from dataclasses import dataclass

from suresheet import BadInput, Math, Num, Vector, Work
from suresheet.maths import leaders

from ._posterior import Normal, check_length, decide, log_score, read_priors, show_densities


@dataclass(frozen=True, kw_only=True)
class IndependentGaussians:
    prior: Num | None = None
    mean: Vector
    variance: Vector


def gaussian_nb(work: Work, classes: dict[str, IndependentGaussians], query: Vector) -> dict[str, object]:
    """Gaussian naive Bayes from given parameters: s(C_k) = P(C_k) prod_j N(x_j | mu_kj, sigma_kj^2).

    To estimate the parameters from rows of data, use `naive_bayes` with `continuous`.

    Given:
        classes: each class's `prior`, and its `mean` and `variance` (not standard deviation) per feature.
            The priors sum to 1; leave them all out for equal priors
        query: the point to classify

    Results:
        densities: per class, p(x_j | C_k) for each feature; a density may exceed 1
        scores: per class, the prior times the densities
        log_scores: their natural logarithms
        posterior: per class, the score over the sum of the scores
        prediction: the class with the highest score

    Example:
        given:
          classes:
            A: {prior: 0.5, mean: [0, 0], variance: [1, 1]}
            B: {prior: 0.5, mean: [2, 2], variance: [1, 4]}
          query: [1, 0]
        expect: {posterior: {A: 0.7673}, prediction: A}
    """
    priors = read_priors({name: given.prior for name, given in classes.items()})
    features = [Math("x_({{ j }})", j=j) for j in range(1, len(query) + 1)]
    normals = {}
    for name, given in classes.items():
        check_length(name, "mean", given.mean, query)
        check_length(name, "variance", given.variance, query)
        if (least := min(given.variance)) <= 0:
            hint = "A Gaussian needs a variance above 0. Drop a constant feature from every class."
            raise BadInput(f"class `{name}` has a variance of {least}", hint, at=("classes", name, "variance"))
        normals[name] = [Normal(*row) for row in zip(features, query, given.mean, given.variance, strict=True)]
    densities = {name: [normal.density() for normal in row] for name, row in normals.items()}
    logs = {name: log_score([priors[name]], normals[name]) for name in classes}

    work.step("densities")
    show_densities(work, normals, leaders(logs)[0])
    return {"densities": densities, **decide(work, {name: [priors[name], *densities[name]] for name in classes}, logs)}
