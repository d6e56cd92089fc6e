"""The example project builds, and SciPy confirms its `expect` values."""

import shutil
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest
import yaml
from scipy import stats

import suresheet

PROJECT = Path(__file__).parents[2] / "examples" / "statistics"
EXAMPLES = {
    block["id"]: block
    for path in sorted(PROJECT.glob("content/topics/*.yaml"))
    for block in yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader)["blocks"]
    if "solver" in block
}


def number(typed):
    if isinstance(typed, dict):
        return number(typed["value"])
    if isinstance(typed, list):
        return np.array([number(item) for item in typed])
    return float(typed[:-1]) / 100 if typed.endswith("%") else float(Fraction(typed))


def screening(given):
    joint = stats.bernoulli.pmf([1, 0], given("prior")) * [given("hit"), given("false_alarm")]
    return {"positive": joint.sum(), "posterior": joint[0] / joint.sum()}


def guessing(given):
    score = stats.binom(int(given("n")), given("p"))
    return {"chance": score.pmf(given("k")), "mu": score.mean(), "sigma": score.std()}


def weather(given):
    return {"x_2": given("x_0") @ np.linalg.matrix_power(given("P"), 2)}


def bags(given):
    x = given("x")
    assert given("n") == len(x)
    assert given("t") == pytest.approx(stats.t.ppf(0.975, len(x) - 1), abs=5e-4)
    low, high = stats.ttest_1samp(x, 0).confidence_interval(0.95)
    return {"x_bar": x.mean(), "s": stats.tstd(x), "low": low, "high": high}


def bulbs(given):
    sample_mean = stats.norm(given("mu_0"), given("sigma") / given("n") ** 0.5)
    tail = sample_mean.cdf(given("x_bar"))
    return {"z": stats.norm.ppf(tail), "p": 2 * min(tail, 1 - tail)}


def flowers(given):
    observed, ratio = given("observed"), given("ratio")
    test = stats.chisquare(observed, observed.sum() * ratio / ratio.sum())
    assert given("critical") == pytest.approx(stats.chi2.isf(0.05, len(observed) - 1), abs=5e-4)
    return {"statistic": test.statistic, "freedom": len(observed) - 1, "reject": test.pvalue < 0.05}


ORACLES = {oracle.__name__: oracle for oracle in (screening, guessing, weather, bags, bulbs, flowers)}


@pytest.mark.parametrize("name", EXAMPLES)
def test_scipy_confirms_the_expectations(name):
    block = EXAMPLES[name]
    found = ORACLES[name](lambda key: number(block["given"][key]))
    for key, typed in block["expect"].items():
        if typed in ("true", "false"):
            assert found[key] == (typed == "true")
        else:
            places = len(typed.partition(".")[2]) if "." in typed else 9
            assert found[key] == pytest.approx(number(typed), abs=0.5 * 10**-places), key


def test_it_builds_strictly(tmp_path):
    project = shutil.copytree(PROJECT, tmp_path / "statistics", ignore=shutil.ignore_patterns("build"))
    report = suresheet.build(project, strict=True)
    assert report.ok, report.diagnostics
    assert report.examples == len(ORACLES)
    assert (project / "build" / "statistics.pdf").read_bytes().startswith(b"%PDF")
