import pytest

SOLVER = """
    from suresheet import Num
    from suresheet.maths import INFINITY, entropy, sqrt

    def values(work):
        return {"third": Num(10) / 3, "h": entropy([0.4, 0.6]), "tie": Num(1) / 8, "two": sqrt(2) ** 2, "inf": INFINITY,
                "tiny": Num("6.1974e-9"), "word": "No", "yes": True, "none": None, "v": [1, 2],
                "row": [[1, 2]], "by": {"a": 1, "b": 2}}
    """


def expecting(project, expect):
    return project.write({"compute/values.py": SOLVER}).blocks(f"- solver: values\n  expect:\n    {expect}")


@pytest.mark.parametrize(
    "expect",
    [
        "third: 10/3",
        "third: 3.3",
        "third: 333.3%",
        "h: 0.9710",
        "h: 0.97",
        "tie: 0.13",
        "two: 2",
        "inf: inf",
        "tiny: 6.197e-9",
        "word: No",
        "yes: true",
        "none: undefined",
        "v: [1, 2]",
        "row: [1, 2]",
        "row: [[1, 2]]",
        "by: {b: 2}",
    ],
)
def test_holds(project, expect):
    assert expecting(project, expect).problems() == []


@pytest.mark.parametrize(
    "expect",
    [
        "third: 3",
        "third: 3.34",
        "third: 3.30",
        "h: 0.9709",
        "h: 1",
        "tie: 0.12",
        "inf: 1e99",
        "tiny: 0",
        "tiny: 6.198e-9",
        "word: false",
        "yes: 1",
        "none: 0",
        "v: [1]",
        "row: [1, 3]",
        "v: 1",
        "by: {b: 1}",
        "by: {}",
        "third:",
    ],
)
def test_fails(project, expect):
    assert expecting(project, expect).problems() == [("expectation", 5)]


def test_an_unknown_result_is_an_error(project):
    assert expecting(project, "thrid: 1").problem().hint == "Did you mean `third`?"


def test_no_expect_is_a_warning(project):
    found = project.blocks("- {solver: softmax, given: {logits: [1]}}").problem()
    assert (found.severity, found.code) == ("warning", "no-expect")
