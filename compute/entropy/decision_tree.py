from collections.abc import Sequence
from contextlib import nullcontext
from math import log2
from typing import Annotated

from pydantic import Field

from suresheet import BadInput, Math, Num, Table, Words, Work, Worked

from ._tree import ABOVE, BELOW, Criterion, Data, Node, Split, Subset, grow, split_on
from ._tree_figure import add_figure

_MOST_ROWS = 2000
_MOST_CELLS = 20_000
_MOST_CLASSES = 50
# What the page has room for.
_FEATURES_WORKED = 6
_TERMS_IN_A_CELL = 3
_LEAVES_IN_THE_ANSWER = 8

_SHARE = "abs(cal(D)_j)/abs(cal(D))"
_SCORES = {
    "conditional_entropy": ("H(cal(D) | {{ A }})", f"sum_j {_SHARE} H(cal(D)_j)"),
    "gain": ('"Gain"({{ A }})', "H(cal(D)) - H(cal(D) | A)"),
    "intrinsic_value": ('"IV"({{ A }})', f"-sum_j {_SHARE} log_2 {_SHARE}"),
    "gain_ratio": ('"GainRatio"({{ A }})', '("Gain"(A))/("IV"(A))'),
    "gini_index": ('"GiniIndex"({{ A }})', f'sum_j {_SHARE} "Gini"(cal(D)_j)'),
}
# The scores that each criterion needs; the last one decides.
_NEEDS = {
    "gain": ["conditional_entropy", "gain"],
    "gain_ratio": ["conditional_entropy", "gain", "intrinsic_value", "gain_ratio"],
    "gini": ["gini_index"],
}
# Given a number directly, each of these would be taken for a function of A.
_OF_A = {"H(cal(D) | A)": "$h$", '"Gain"(A)': "$g$", '"IV"(A)': "$v$"}
# The answer's score, among those of all the features.
_BEST = {
    "gain": {'"Gain"': "$max_j s_j$"},
    "gain_ratio": {'"GainRatio"': "$max_j s_j$"},
    "gini": {'"GiniIndex"': "$min_j s_j$"},
}


def decision_tree(
    work: Work,
    data: Table,
    target: str,
    ignore: list[str] | None = None,
    criterion: Criterion = "gain",
    depth: Annotated[int, Field(ge=1, le=50)] = 1,
    continuous: list[str] | None = None,
) -> dict[str, object]:
    """Chooses a decision tree's splits by information gain, gain ratio or Gini index.

    A category gets one branch per value, under Gini too, and a value with no sample at a node gets that node's majority
    class. A node is a leaf when it is pure, when its samples agree on every feature, or at `depth`. A gain of zero does
    not stop the tree, since a later split may pay (XOR). The highest gain ratio wins outright, without C4.5's demand
    for an above-average gain. Ties go to the earliest column, class or threshold. Entropy is in bits. The limits are
    2,000 rows, 20,000 feature cells and 50 classes; a tree of over 24 nodes or 6 levels is not drawn.

    Given:
        data: the samples, one a row, with no missing cells
        target: the column that holds the class
        ignore: columns that are not features, such as a row number
        criterion: `gain` (ID3), `gain_ratio` (C4.5) or `gini` (the lowest Gini index)
        depth: the most splits on a path from the root
        continuous: columns of numbers, each cut in two at the midpoint with the best gain (under `gini`, the best Gini
            index). Any other column is a category

    Results:
        entropy: H(D) at the root
        gini: Gini(D) at the root
        conditional_entropy: H(D | A) at the root, per feature
        gain: H(D) - H(D | A), per feature
        intrinsic_value: IV(A), per feature
        gain_ratio: gain over IV, per feature; undefined for a feature with one value
        gini_index: the weighted Gini value of the subsets, per feature
        thresholds: the cut at the root, per continuous feature
        best: the feature at the root; undefined if the root is a leaf
        tree: a class, or {feature: {value: tree}}; for a continuous feature {feature: {threshold, below, above}}
        leaves: the number of leaves
        accuracy: the share of the rows that the tree classifies correctly

    Example:
        given:
          data:
            columns: [Sky, Wind, Play]
            rows: [[Sun, Weak, Yes], [Sun, Strong, Yes], [Rain, Weak, No], [Rain, Weak, No]]
          target: Play
        expect: {entropy: 1, gain: {Sky: 1, Wind: 0.3113}, best: Sky, tree: {Sky: {Sun: Yes, Rain: No}}}
    """
    samples = _read(data, target, ignore or [], continuous or [], criterion)
    everything = Subset(samples, range(len(data)))
    root = grow(everything, list(samples.features), depth)
    splits = root.splits or [split_on(everything, feature) for feature in samples.features]

    with nullcontext() if criterion == "gain" else work.full_only():
        work.step("root_gini" if criterion == "gini" else "root_entropy", counts=_counts(everything))
        _impurity(work, everything, formula=True)
    if root.best:
        _work_splits(work, root)
        work.step(f"compare_{criterion}")
        _compare(work, root, worked=False)
    with work.full_only():
        _work_branches(work, root)
        _explain_leaves(work, root)
    add_figure(work, root)

    leaves = root.leaves()
    correct = sum(leaf.subset.counts[leaf.label] for leaf in leaves)
    for split in splits:
        work.confirm("the gain is the mutual information of feature and class", split.gain, _mutual(split))
        work.confirm("the Gini index is the chance that two draws differ", split.gini_index, _disagreement(split))
    work.confirm("each row, led down the tree, reaches its leaf", _correct_from_the_top(root, samples), correct)
    _answer(work, root, depth)
    return {
        "entropy": everything.entropy,
        "gini": everything.gini,
        **{score: {split.feature: getattr(split, score) for split in splits} for score in _SCORES},
        "thresholds": {s.feature: s.threshold for s in splits if not isinstance(samples.features[s.feature], list)},
        "best": root.best[0].feature if root.best else None,
        "tree": root.nested(),
        "leaves": len(leaves),
        "accuracy": Num(correct) / len(data),
    }


def _read(data: Table, target: str, ignore: list[str], continuous: list[str], criterion: Criterion) -> Data:
    target = data.find(target, at="target")
    ignored = [data.find(name, at=("ignore", index)) for index, name in enumerate(ignore)]
    numeric = [data.find(name, at=("continuous", index)) for index, name in enumerate(continuous)]
    names = [name for name in data.columns if name != target and name not in ignored]
    if not names:
        raise BadInput("no feature is left to split on", "Keep a column besides the target.", at="data")
    if strays := [name for name in numeric if name not in names]:
        hint = "Remove it from `continuous`, which lists features."
        raise BadInput(f"`{strays[0]}` is the target or is ignored", hint, at="continuous")
    if len(data) > _MOST_ROWS or len(data) * len(names) > _MOST_CELLS:
        message = f"the table is over the limit of {_MOST_ROWS:,} rows and {_MOST_CELLS:,} feature cells"
        raise BadInput(message, "Use a sample of the rows, or `ignore` some columns.", at="data")
    labels = data.column(target)
    if len(set(labels)) > _MOST_CLASSES:
        message = f"`{target}` has {len(set(labels))} classes, over the limit of {_MOST_CLASSES}"
        raise BadInput(message, "This tree predicts a class, not a number: check `target`.", at="target")
    return Data(
        labels, {name: data.numbers(name) if name in numeric else data.column(name) for name in names}, criterion
    )


def _impurity(work: Work, subset: Subset, *, formula: bool) -> None:
    work.where({"p_k": [Num(count) / len(subset) for count in subset.counts.values() if count]})
    if subset.data.criterion == "gini":
        work.let('"Gini"(cal(D))', subset.gini, "1 - sum_k p_k^2" * formula)
    else:
        work.let("H(cal(D))", subset.entropy, "-sum_k p_k log_2 p_k" * formula, terms=formula)


def _work_splits(work: Work, root: Node) -> None:
    """Each feature in full; `brief` keeps the winner."""
    winner = root.best[0]
    others = [split for split in root.splits if split is not winner][: _FEATURES_WORKED - 1]
    shown = [split for split in root.splits if any(split is kept for kept in (winner, *others))]
    for split in shown:
        with nullcontext() if split is winner else work.full_only():
            _work_split(work, split, formulas=split is shown[0])
    if len(shown) < len(root.splits):
        with work.full_only():
            work.note("features_omitted", count=len(root.splits) - len(shown))


def _work_split(work: Work, split: Split, *, formulas: bool) -> None:
    data = split.whole.data
    gini, ratio = data.criterion == "gini", data.criterion == "gain_ratio"
    work.step("split", feature=split.feature)
    if len(split.parts) == 1:
        work.note("constant")
        return
    if split.threshold is not None:
        work.note("threshold", t=split.threshold)
        if len(split.tied_thresholds) > 1:
            work.note("tie", names=list(split.tied_thresholds))
    elif len(split.parts) == len(split.whole) > 3:
        work.note("identifier")
    rows, impurities = [], [part.gini if gini else part.entropy for part in split.parts.values()]
    for (branch, part), impurity in zip(split.parts.items(), impurities, strict=True):
        cell = Worked(impurity) if len(data.classes) <= _TERMS_IN_A_CELL else impurity
        rows.append([_branch(split, branch), *part.counts.values(), cell])
    column, parts = '"Gini"(cal(D)_j)' if gini else "H(cal(D)_j)", split.parts.values()
    with work.full_only() if ratio else nullcontext():
        work.table([split.feature, *data.classes, Math(column)], rows)
    # A set stands for its size, which is all that the formulas ask of it.
    work.where({"cal(D)": len(split.whole), "cal(D)_j": [len(part) for part in parts], column: impurities})
    for score in _NEEDS[data.criterion]:
        symbol, formula = _SCORES[score]
        if not gini:
            work.where(_OF_A, h=split.conditional_entropy, g=split.gain, v=split.intrinsic_value)
        with work.full_only() if ratio and score == "conditional_entropy" else nullcontext():
            work.let(Math(symbol, A=split.feature), getattr(split, score), formula if formulas else "")


def _compare(work: Work, node: Node, *, worked: bool) -> None:
    """The features from best to worst. `worked` substitutes into the first score, where no step has."""
    criterion = node.subset.data.criterion
    scores = _NEEDS[criterion][criterion == "gain_ratio" :]
    rows = []
    for split in sorted(node.splits, key=lambda split: (len(split.parts) == 1, -split.merit)):
        cells = [getattr(split, score) for score in scores]
        if worked and len(split.parts) <= _TERMS_IN_A_CELL:
            cells[0] = Worked(cells[0])
        elif criterion == "gini":
            cells[0] = cells[0].shown_as("decimal")
        cut = split.threshold is not None
        rows.append([_test(split, BELOW) if cut else split.feature, *cells])
    work.table([Words("candidate"), *(Math(_SCORES[score][0], A=Math("A")) for score in scores)], rows, mark=[0])
    if len(node.best) > 1:
        work.note("tie", names=[split.feature for split in node.best])
    if worked and len(node.best[0].tied_thresholds) > 1:
        work.note("tie", names=list(node.best[0].tied_thresholds))
    if not node.best[0].gain:
        work.note("no_gain")


def _work_branches(work: Work, root: Node) -> None:
    with work.rounds(5) as start:
        for path, node in root.walk():
            if path and node.best:
                start()
                work.step("branch", path=[_test(*turn) for turn in path], counts=_counts(node.subset))
                _impurity(work, node.subset, formula=False)
                _compare(work, node, worked=True)


def _explain_leaves(work: Work, root: Node) -> None:
    leaves = [leaf.subset for leaf in root.leaves()]
    if root.children and not all(leaf.pure for leaf in leaves):
        work.note("majority")
    if not all(leaves):
        work.note("empty_branch")


def _state_ties(work: Work, root: Node) -> None:
    """The ties at the root in full; those below it are in the steps."""
    if len(root.best) > 1:
        work.tie(names=[split.feature for split in root.best])
    if root.best and len(root.best[0].tied_thresholds) > 1:
        work.tie("tied_thresholds", names=list(root.best[0].tied_thresholds))
    below = [(path, node.best) for path, node in root.walk() if path and node.best]
    if tied := [path for path, best in below if len(best) > 1 or len(best[0].tied_thresholds) > 1]:
        key = "tied_branch" if len(tied) == 1 else "tied_branches"
        work.tie(key, path=[_test(*turn) for turn in tied[0]], count=len(tied))
    # A branch with no samples takes its parent's class.
    parents = [node for _, node in root.walk() if not all(child.subset for child in node.children.values())]
    if any(node.subset and len(node.subset.majority) > 1 for node in [*root.leaves(), *parents]):
        work.tie("majority_tie")


def _answer(work: Work, root: Node, depth: int) -> None:
    _state_ties(work, root)
    if not root.best:
        work.answer("answer_pure" if root.subset.pure else "answer_alike", label=root.label)
        return
    best, criterion, leaves = root.best[0], root.subset.data.criterion, len(root.leaves())
    feature = best.feature if best.threshold is None else _test(best, BELOW)
    choice = Words(f"choice_{criterion}", feature=feature, score=Worked(getattr(best, _NEEDS[criterion][-1]).settled()))
    scores = [getattr(split, _NEEDS[criterion][-1]) for split in root.splits if len(split.parts) > 1]
    work.where({"s_j": scores, **_BEST[criterion]})
    if depth == 1:
        work.answer("answer", choice=choice)
    elif leaves <= _LEAVES_IN_THE_ANSWER:
        work.answer("answer_tree", choice=choice, branches=_branches(root))
    else:
        work.answer("answer_large", choice=choice, leaves=leaves)


def _branches(node: Node) -> list[Words]:
    return [
        Words("to_test", branch=_branch(node.best[0], name), feature=child.best[0].feature, branches=_branches(child))
        if child.children
        else Words("to_leaf", branch=_branch(node.best[0], name), label=child.label)
        for name, child in node.children.items()
    ]


def _branch(split: Split, branch: str) -> str | Math:
    return (
        branch if split.threshold is None else Math("<= {{ t }}" if branch == BELOW else "> {{ t }}", t=split.threshold)
    )


def _test(split: Split, branch: str) -> Words:
    key = "equals" if split.threshold is None else "compares"
    return Words(key, feature=split.feature, branch=_branch(split, branch))


def _counts(subset: Subset) -> Sequence[Words]:
    return [Words("count", label=label, count=count) for label, count in subset.counts.items() if count]


def _mutual(split: Split) -> float:
    whole, size = split.whole, len(split.whole)
    cells = [(n, len(part), whole.counts[k]) for part in split.parts.values() for k, n in part.counts.items() if n]
    return sum(n / size * log2(n * size / (in_part * in_class)) for n, in_part, in_class in cells)


def _disagreement(split: Split) -> float:
    parts = split.parts.values()
    return sum(n * (len(part) - n) / len(part) for part in parts for n in part.counts.values()) / len(split.whole)


def _correct_from_the_top(root: Node, data: Data) -> int:
    correct = 0
    for row, label in enumerate(data.labels):
        node = root
        while node.children:
            split = node.best[0]
            cell = data.features[split.feature][row]
            if isinstance(cell, Num):
                cell = BELOW if split.threshold is not None and cell <= split.threshold else ABOVE
            node = node.children[cell]
        correct += node.label == label
    return correct
