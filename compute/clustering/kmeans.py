from fractions import Fraction
from itertools import pairwise
from typing import Annotated

from pydantic import Field

from suresheet import BadInput, Math, Num, Points, Vector, Words, Work
from suresheet.maths import centroid, leaders, total

from ._figures import Round, draw_rounds

_MAX_ROUNDS = 1000
_MAX_CLUSTERS = 50
_MAX_PANELS = 3
_SSE = "sum_i norm(bold(x)_i - bold(mu)_(c_i))^2"


def kmeans(
    work: Work, x: Points, centers: Points, rounds: Annotated[int, Field(ge=1, le=_MAX_ROUNDS)] | None = None
) -> dict[str, object]:
    """Lloyd's algorithm: assign each point to its nearest centre, move each centre to its cluster's mean, repeat.

    A round is one assignment and one update. A tied point goes to the earliest centre, and a centre with no points
    stays where it is. The labels are those of the last round, and the SSE is measured after its update;
    scikit-learn assigns once more before it reports either. Takes up to 50 centres.

    Given:
        x: the points, one per row
        centers: the starting centres, one per row
        rounds: stop after this many. Without it, go on until a round moves no centre

    Results:
        centers: the centres after the last round
        labels: each point's cluster, counted from 1
        sse: the sum of squared distances from the points to their centres
        history: the SSE after each round
        rounds: how many rounds were worked
        converged: whether one more round would move no centre

    Example:
        given: {x: [1, 2, 4, 9, 10], centers: [1, 4]}
        expect: {centers: [7/3, 9.5], labels: [1, 1, 1, 2, 2], sse: 31/6}
    """
    _check(x, centers)
    current = list(centers)
    history: list[Round] = []
    errors: list[Num] = []
    ties: list[tuple[int, Vector]] = []
    work.where({"bold(x)_i": x if len(x) > 1 else None})  # One row would be read as a list of numbers.
    with work.rounds() as start:
        for number in range(1, (rounds or _MAX_ROUNDS) + 1):
            start()
            work.step("round", number=number)
            work.where({f"bold(mu)_({k})": center for k, center in enumerate(current, 1)})
            labels, tied = _assign(work, x, current)
            ties += [(number, point) for point in tied]
            clusters = _clusters(x, labels, len(current))
            moved = [centroid(members) if members else old for members, old in zip(clusters, current, strict=True)]
            history.append(Round(labels, current, moved))
            for k, members in enumerate(clusters, 1):
                if not members:
                    work.note("empty", k=k, center=current[k - 1])
            if stable := moved == current:
                work.note("stable")
            else:
                _show_update(work, clusters, moved)
            current = [center.settled() for center in moved]
            if stable and errors:
                errors.append(errors[-1])
                work.where(J=f"${_SSE}$")  # The round that printed it may be left out.
            else:
                terms = (_squared_distances(point, [current[k - 1]])[0] for point, k in zip(x, labels, strict=True))
                errors.append(work.let("J", total(terms), _SSE))
            if stable:
                break

    ahead = _clusters(x, [_nearest(_squared_distances(point, current))[0] for point in x], len(current))
    converged = all(centroid(members) == mu for members, mu in zip(ahead, current, strict=True) if members)
    shortcut = total(point.squared_norm() for point in x) - total(
        len(members) * mu.squared_norm() for members, mu in zip(clusters, current, strict=True)
    )
    work.confirm("J = sum of |x|² - sum of n |μ|²", shortcut, errors[-1])
    work.confirm("J never rises", all(later <= earlier for earlier, later in pairwise(errors)))
    if x.shape[1] <= 2:
        drawn = [*range(min(len(history), _MAX_PANELS) - 1), len(history) - 1]
        shown = {i + 1: history[i] for i in drawn}
        work.figure(
            lambda canvas: draw_rounds(canvas, x, shown), panels=len(shown), height=15 if x.shape[1] == 2 else 8
        )
    if ties:
        work.tie("tied_once" if len(ties) == 1 else "tied_often", number=ties[0][0], point=ties[0][1], count=len(ties))
    state = Words("converged" if converged else "unfinished")
    work.answer("answer", centers=current, labels=Vector(labels), sse=errors[-1], state=state)
    return {
        "centers": current,
        "labels": labels,
        "sse": errors[-1],
        "history": errors,
        "rounds": len(errors),
        "converged": converged,
    }


def _check(x: Points, centers: Points) -> None:
    if centers.shape[1] != x.shape[1]:
        message = f"the centres have {centers.shape[1]} feature(s), but the points have {x.shape[1]}"
        raise BadInput(message, "Put each centre in its own brackets: [[1, 2], [3, 4]].", at="centers")
    if len(centers) > (distinct := len(set(x))):
        message = f"there are {len(centers)} centres, but only {distinct} different point(s)"
        raise BadInput(message, "Give fewer centres or more points.", at="centers")
    if len(centers) > _MAX_CLUSTERS:
        message = f"there are {len(centers)} centres, and at most {_MAX_CLUSTERS} can be worked"
        raise BadInput(message, "Give fewer centres.", at="centers")


def _assign(work: Work, x: Points, centers: list[Vector]) -> tuple[list[int], list[Vector]]:
    """Each point's cluster, and the points that had a choice."""
    distances = [_squared_distances(point, centers) for point in x]
    nearest = [_nearest(row) for row in distances]
    labels = [best for best, *_ in nearest]
    with work.full_only():
        headers = [Math("norm(bold(x)_i - bold(mu)_({{ k }}))^2", k=k) for k in range(1, len(centers) + 1)]
        rows = ([point, *row, label] for point, row, label in zip(x, distances, labels, strict=True))
        work.table([Math("bold(x)_i"), *headers, Math("c_i")], rows)
    if tied := [point for point, best in zip(x, nearest, strict=True) if len(best) > 1]:
        work.note("tied_point" if len(tied) == 1 else "tied_points", point=tied[0], count=len(tied))
    work.let("bold(c)", Vector(labels))
    return labels, tied


def _show_update(work: Work, clusters: list[list[Vector]], moved: list[Vector]) -> None:
    for k, (members, center) in enumerate(zip(clusters, moved, strict=True), 1):
        if members:
            work.let(Math("bold(mu)_({{ k }})", k=k), center if len(members) > 1 else members[0])
        if len(members) > 1:  # Unrounded for J, since the audit allows for rounding to first order only.
            work.where({f"bold(mu)_({k})": center})


def _clusters(x: Points, labels: list[int], count: int) -> list[list[Vector]]:
    return [[point for point, label in zip(x, labels, strict=True) if label == k] for k in range(1, count + 1)]


def _nearest(distances: list[Num]) -> list[int]:
    return leaders(dict(enumerate(distances, 1)), lowest=True)


def _squared_distances(point: Vector, centers: list[Vector]) -> list[Num]:
    """In bare fractions: this is the inner loop, and its working is never printed."""
    place = [Fraction(entry.value) for entry in point]
    return [Num(sum((a - Fraction(b.value)) ** 2 for a, b in zip(place, center, strict=True))) for center in centers]
