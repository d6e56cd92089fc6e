from suresheet import BadInput, Math, Num, Vector, Work, Worked
from suresheet.maths import total


def chi_square(work: Work, observed: Vector, ratio: Vector, critical: Num) -> dict[str, object]:
    """Pearson's test of whether counts fit a ratio.

    Given:
        observed: the count in each category
        ratio: the categories' shares under the null hypothesis, on any scale
        critical: the table's value of chi-squared at the chosen level

    Results:
        expected: the counts that the ratio predicts
        statistic: chi-squared
        freedom: the degrees of freedom
        reject: whether the statistic is above `critical`

    Example:
        given: {observed: [60, 40], ratio: [1, 1], critical: 3.841}
        expect: {statistic: 4, reject: true}
    """
    if min(observed) < 0 or not any(observed):
        raise BadInput("these are not counts", "Give counts of 0 or more, not all 0.", at="observed")
    if len(ratio) != len(observed) or min(ratio) <= 0:
        raise BadInput("each category needs a share above 0", f"Give {len(observed)} positive numbers.", at="ratio")

    work.step("expected")
    n, parts = total(observed).settled(), total(ratio).settled()
    expected = [n * (share / parts) for share in ratio]
    pairs = list(zip(observed, expected, strict=True))
    terms = [(o - e.settled()) ** 2 / e.settled() for o, e in pairs]
    rows = [[o, Worked(e), Worked(term)] for (o, e), term in zip(pairs, terms, strict=True)]
    work.table([Math("O"), Math("E"), Math(r"(O - E)^2 \/ E")], rows)

    work.step("add")
    statistic = work.let("chi^2", total(term.settled() for term in terms))
    work.confirm("chi-squared is the sum of O^2 / E, less n", total(o**2 / e for o, e in pairs) - n, statistic)

    freedom, reject = len(observed) - 1, statistic > critical
    work.answer("reject" if reject else "keep", statistic=statistic, critical=critical, freedom=freedom)
    return {"expected": expected, "statistic": statistic, "freedom": freedom, "reject": reject}
