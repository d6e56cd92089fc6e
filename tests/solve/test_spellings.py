"""Two spellings of one class or category are pointed out, whichever solver takes them."""

import pytest

TREE = "- {solver: decision_tree, given: {data: {file: ../d.csv}, target: Play%s}, expect: {best: Sky}%s}"
BAYES = """
    - solver: naive_bayes
      given: {data: {file: ../d.csv}, target: Play, query: {Sky: rain}}
      expect: {prediction: No}
    """
KNN = "- {solver: density, given: {x: [1, 2, 3, 4], labels: %s, query: 1, method: knn, k: 1}, expect: {radius: 0}}"
PLAY = "Sky,Play\nsun,Yes\nsun,yes\nrain,No\nrain,No\n"


@pytest.mark.parametrize("block", [TREE % ("", ""), BAYES])
def test_the_row_and_both_spellings_are_named(project, block):
    found = project.blocks(block).write({"content/d.csv": PLAY}).problem()
    assert (found.severity, found.code, found.file.name, found.line) == ("warning", "spelling", "d.csv", 3)
    assert "`yes` and `Yes`" in found.message


def test_the_rarer_spelling_of_a_feature_is_the_one_at_fault(project):
    project.blocks(TREE % ("", "")).write({"content/d.csv": "Sky,Play\nSUN,a\nsun,a\nsun,a\nrain,b\n"})
    assert project.problems() == [("spelling", 2)]


@pytest.mark.parametrize(
    ("labels", "warns"),
    [
        ("[cat, Cat, dog, dog]", True),
        ("[NO, No, Yes, Yes]", True),
        ("[Ａ, A, B, B]", True),
        ("[１, 1, 2, 2]", True),
        ("[very hot, veryhot, cold, cold]", True),
        ("['cat ', cat, dog, dog]", True),
        ("[Class A, ClassA, B, B]", True),
        ("[好 瓜, 好瓜, 坏瓜, 坏瓜]", True),
        ("[Y, y, N, N]", True),
        ("[a, A, a, A]", False),
        ("[AA, Aa, aa, Aa]", False),
        ("[AaBb, AABB, aabb, Aabb]", False),
        ("[allele A, allele a, A/a, A/A]", False),
        ("[5 mM, 5 mm, 1e3, 1E3]", False),
    ],
)
def test_labels_in_yaml(project, labels, warns):
    assert project.blocks(KNN % labels).problems() == [("spelling", 3)] * warns


def test_the_names_of_classes(project):
    given = "{classes: {Cat: [1], cat: [2], dog: [9]}, query: 9}"
    project.blocks(f"- {{solver: distance_classifier, given: {given}, expect: {{prediction: dog}}}}")
    assert project.problems() == [("spelling", 3)]


def test_a_solver_that_reads_the_rows_itself(project):
    solver = "from suresheet import Table\ndef own(work, data: Table):\n    return {'n': len(data.rows)}"
    project.blocks("- {solver: own, given: {data: {file: ../d.csv}}, expect: {n: 4}}")
    assert project.write({"compute/own.py": solver, "content/d.csv": PLAY}).problems() == [("spelling", 3)]


@pytest.mark.parametrize(
    ("block", "data"),
    [
        (TREE % (", ignore: [Note]", ""), "Sky,Note,Play\nsun,Fine,Yes\nrain,fine,No\n"),
        (TREE % ("", ", names: {Yes: Yes, yes: yes}"), PLAY),
        ("- {solver: calc, given: {Vin: 1, vin: 2, v: [Vin, vin]}, expect: {v: [1, 2]}}", ""),
        ("- table: {file: ../d.csv}", PLAY),
    ],
)
def test_what_is_not_counted_or_is_meant_passes(project, block, data):
    assert project.blocks(block).write({"content/d.csv": data}).problems() == []
