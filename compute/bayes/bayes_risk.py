from collections.abc import Mapping
from itertools import pairwise

from suresheet import BadInput, Math, Num, Words, Work
from suresheet.maths import leaders, total

from ._posterior import MOST_WRITTEN_OUT, check_shares


def bayes_risk(
    work: Work, posterior: dict[str, Num], loss: dict[str, dict[str, Num]] | None = None, reject: Num | None = None
) -> dict[str, object]:
    """The action of least conditional risk: R(a_i | x) = sum_j lambda_ij P(C_j | x).

    There are two ways to abstain: the threshold `reject`, or one more action under `loss` with its own cost.

    Given:
        posterior: P(C_j | x) per class; they sum to 1
        loss: per action, its cost under each true class. Without it the loss is 0-1 and the actions are the classes
        reject: a threshold tau from 0 to 1. The decision is `reject` when the highest posterior is at most tau

    Results:
        risks: R(a_i | x) per action
        decision: the action of least risk, or `reject`
        rejected: whether the threshold rejected the sample
        map: the most probable class, whatever the losses
        threshold: for two classes and two actions, the first class's posterior at which the risks are equal;
            undefined when one action is never worse

    Example:
        given:
          posterior: {ill: 0.2, well: 0.8}
          loss: {treat: {ill: 0, well: 1}, wait: {ill: 9, well: 0}}
        expect: {risks: {treat: 0.8, wait: 1.8}, decision: treat, map: well, threshold: 0.1}
    """
    check_shares(posterior, "posterior", "posterior")
    if reject is not None and not 0 <= reject <= 1:
        hint = "Give a probability from 0 to 1. For a cost of rejecting, add an action under `loss`."
        raise BadInput(f"the reject threshold is {reject}", hint, at="reject")
    likeliest = leaders(posterior)[0]

    work.step("risks")
    if loss is None:
        work.note("zero_one")
        costs = {action: {name: Num(int(name != action)) for name in posterior} for action in posterior}
        risks = {action: 1 - share for action, share in posterior.items()}
    else:
        _check_loss(loss, posterior)
        costs = loss
        risks = {action: total(row[name] * posterior[name] for name in posterior) for action, row in loss.items()}
        with work.full_only():
            work.table([Words("loss_corner"), *posterior], [[a, *(loss[a][name] for name in posterior)] for a in loss])
    best, *tied = leaders(risks, lowest=True)
    if len(risks) > MOST_WRITTEN_OUT:
        work.table([Words("action"), Math("R(a_i | bold(x))")], list(risks.items()), mark=[list(risks).index(best)])
    for action in risks if len(risks) <= MOST_WRITTEN_OUT else [best]:
        work.let(Math("R({{ action }} | bold(x))", action=action), risks[action])
    for action, row in costs.items():
        work.confirm(
            "each risk is the area under its loss's tail probability", risks[action], _by_tails(row, posterior)
        )

    with work.full_only():
        threshold = None if loss is None else _break_even(work, loss, list(posterior))
        if loss is not None:
            work.note("map_alone", names=leaders(posterior))

    rejected = reject is not None and posterior[likeliest] <= reject
    if reject is not None:
        work.step("reject_test")
        work.where({"P(C_j | bold(x))": list(posterior.values()), "tau": reject})
        work.let("max_j P(C_j | bold(x))", posterior[likeliest])
        text = "{{ p }} " + ("<=" if rejected else ">") + " tau = {{ tau }}"
        work.math(text, p=posterior[likeliest], tau=reject)
    if tied and not rejected:
        work.tie(names=[best, *tied])
    if posterior[likeliest] == reject:
        work.tie("tied_threshold")
    if rejected:
        work.answer("rejected", p=posterior[likeliest], tau=reject)
    else:
        work.where({"r_i": list(risks.values()), "R": "$min_i r_i$"})
        work.answer("answer", action=best, risk=risks[best])
    decision = "reject" if rejected else best
    return {"risks": risks, "decision": decision, "rejected": rejected, "map": likeliest, "threshold": threshold}


def _check_loss(loss: Mapping[str, Mapping[str, Num]], posterior: Mapping[str, Num]) -> None:
    hint = f"Write each action with its cost under every true class: {', '.join(posterior)}."
    if not loss:
        raise BadInput("`loss` has no action", hint, at="loss")
    for action, row in loss.items():
        if strangers := [name for name in row if name not in posterior]:
            raise BadInput(f"`{strangers[0]}` is not a class of `posterior`", hint, at=("loss", action, strangers[0]))
        if missing := [name for name in posterior if name not in row]:
            raise BadInput(f"`{action}` has no cost for the class `{missing[0]}`", hint, at=("loss", action))


def _by_tails(costs: Mapping[str, Num], posterior: Mapping[str, Num]) -> Num:
    """The expected loss as the least cost, plus each rise in cost times the chance of reaching it."""
    levels = sorted(set(costs.values()))
    chance = dict.fromkeys(levels, Num(0))
    for name, cost in costs.items():
        chance[cost] = (chance[cost] + posterior[name]).settled()
    risk, tail = levels[0], Num(1)
    for low, high in pairwise(levels):
        tail = (tail - chance[low]).settled()
        risk = (risk + (high - low) * tail).settled()
    return risk


def _break_even(work: Work, loss: Mapping[str, Mapping[str, Num]], classes: list[str]) -> Num | None:
    if len(loss) != 2 or len(classes) != 2:
        return None
    (l11, l12), (l21, l22) = ([row[name] for name in classes] for row in loss.values())
    if (l21 - l11) * (l12 - l22) <= 0:
        return None
    work.step("break_even")
    formula = "(lambda_12 - lambda_22)/(lambda_12 - lambda_22 + lambda_21 - lambda_11)"
    work.where({"lambda": [[l11, l12], [l21, l22]]})
    threshold = work.let("p^*", (l12 - l22) / (l12 - l22 + l21 - l11), formula)
    work.note("above", action=list(loss)[0 if l21 > l11 else 1], name=classes[0])
    return threshold
