"""The four counts of a two-class problem, and the ratios between them."""

from dataclasses import dataclass

from suresheet import Matrix, Num
from suresheet.maths import total

FORMULAS = {
    "accuracy": '("TP" + "TN")/n',
    "precision": '"TP"/("TP" + "FP")',
    "recall": '"TP"/("TP" + "FN")',
    "specificity": '"TN"/("TN" + "FP")',
    "f1": '(2"TP")/(2"TP" + "FP" + "FN")',
    "f_beta": '((1 + beta^2)"TP")/((1 + beta^2)"TP" + beta^2"FN" + "FP")',
}


@dataclass(frozen=True)
class Counts:
    tp: Num
    fp: Num
    fn: Num
    tn: Num

    @staticmethod
    def against_the_rest(matrix: Matrix) -> "list[Counts]":
        """Each class in turn as the positive one. The truth is in the rows."""
        n = total(map(total, matrix))
        counts = []
        for k, row in enumerate(matrix):
            tp, predicted, actual = row[k], total(matrix.column(k)), total(row)
            counts.append(
                Counts(*(c.settled() for c in (tp, predicted - tp, actual - tp, n - predicted - actual + tp)))
            )
        return counts

    def ratios(self, beta: Num) -> dict[str, Num | None]:
        """Each metric with its working, or None where it is 0/0."""
        tp, fp, fn, tn = self.tp, self.fp, self.fn, self.tn
        weight, both = (beta**2).settled(), (1 + beta**2).settled()
        parts = {
            "accuracy": (tp + tn, (tp + fp + fn + tn).settled()),
            "precision": (tp, tp + fp),
            "recall": (tp, tp + fn),
            "specificity": (tn, tn + fp),
            "f1": (2 * tp, 2 * tp + fp + fn),
            "f_beta": (both * tp, both * tp + weight * fn + fp),
        }
        return {name: top / bottom if bottom else None for name, (top, bottom) in parts.items()}
