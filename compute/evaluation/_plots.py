"""The ROC and precision-recall curves, and the plan of the folds."""

from collections.abc import Sequence

from suresheet import Canvas, Num

_MOST_MARKERS = 25


def draw_curves(
    canvas: Canvas, fpr: Sequence[Num], tpr: Sequence[Num], precision: Sequence[Num], auc: Num, ap: Num
) -> None:
    """Both curves with their areas shaded, and dashed what random scores would give. The rates start at (0, 0)."""
    roc, pr = canvas.axes
    canvas.line(fpr, tpr)
    roc.fill_between([*map(float, fpr)], [*map(float, tpr)], color=canvas.color, alpha=0.15, linewidth=0)
    canvas.line([0, 1], [0, 1], series=1, color="0.45")
    roc.set(xlabel="FPR", ylabel="TPR", title=f"ROC: AUC = {canvas.number(auc.shown_as('decimal'), 3)}")

    # Average precision is the area under steps, each as high as the precision at its right end.
    heights = [precision[0], *precision]
    canvas.line(tpr, heights, panel=1, drawstyle="steps-pre")
    pr.fill_between([*map(float, tpr)], [*map(float, heights)], step="pre", color=canvas.color, alpha=0.15, linewidth=0)
    canvas.line([0, 1], [precision[-1]] * 2, series=1, panel=1, color="0.45")
    pr.set(
        xlabel=canvas.words("recall"),
        ylabel=canvas.words("precision"),
        title=f"PR: AP = {canvas.number(ap.shown_as('decimal'), 3)}",
    )

    if len(fpr) <= _MOST_MARKERS:
        canvas.points(fpr, tpr)
        canvas.points(tpr[1:], precision, panel=1)
    for ax in canvas.axes:
        ax.set(xlim=(-0.04, 1.04), ylim=(-0.04, 1.04), xticks=[0, 0.5, 1], yticks=[0, 0.5, 1])


def draw_folds(canvas: Canvas, held_out: Sequence[range]) -> None:
    """A bar of all the samples for each fold, with the held-out part filled in."""
    n, numbers = held_out[-1].stop, range(1, len(held_out) + 1)
    canvas.ax.barh(numbers, n, 0.7, 0.5, color="0.88", label=canvas.words("train"))
    sizes, starts = [len(fold) for fold in held_out], [fold.start + 0.5 for fold in held_out]
    canvas.ax.barh(numbers, sizes, 0.7, starts, color=canvas.color, label=canvas.words("test"))
    canvas.ax.set(xlabel=canvas.words("sample"), ylabel=canvas.words("fold"), yticks=numbers, xlim=(0.5, n + 0.5))
    canvas.ax.locator_params(axis="x", integer=True)
    canvas.ax.invert_yaxis()
    canvas.ax.grid(visible=False)
    canvas.ax.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncols=2, frameon=False)
