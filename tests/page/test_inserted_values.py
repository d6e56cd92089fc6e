import pytest

SOLVER = """
    from suresheet import Matrix, Num
    from suresheet.maths import sqrt

    def values(work, rate=Num(1)):
        return {"neg": -3, "third": Num(1) / 3, "root": sqrt(2), "tiny": sqrt(2) / 10**9, "v": [1, 2], "none": None,
                "m": Matrix([[1, 2], [3, 4]]), "name": '#a_b "c"', "by": {"Wind speed": 5}}
    """
EXAMPLE = "- {id: e, solver: values, given: {rate: 0.10}, expect: {neg: -3}}\n"


def typed(project, text):
    return project.write({"compute/values.py": SOLVER}).blocks(f"{EXAMPLE}- text: |\n    {text}")


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("{{ e.root }}", "$1.4142$"),
        ("{{ e.root | digits(2) }}", "$1.41$"),
        ("{{ e.root | sig(3) }} {{ e.tiny | sig(2) }} {{ e.neg | sig(3) }}", "$1.41$ $1.4 times 10^(-9)$ $-3.00$"),
        ("${{ e.third }}$", "$1/3$"),
        ("{{ e.third | digits(3) }}", "$0.333$"),
        ("{{ e.third | percent }}", "$33.33%$"),
        ("{{ e.third | percent | digits(1) }}", "$33.3%$"),
        ("${{ e.given.rate | fraction }}$", "$1/10$"),
        ("{{ e.given.rate }}", "$0.10$"),
        ("$x = {{ e.neg }}$", "$x = -3$"),
        ("$x - {{ e.neg }}$", "$x - (-3)$"),
        ("${{ e.neg }}^2 = 9$", "$(-3)^2 = 9$"),
        ("$1/{{ e.third }} = 3$", "$1/(1/3) = 3$"),
        ("$2{{ e.v[2] }} = 4$", "$2 (2) = 4$"),
        ("$x div {{ e.tiny }}$", "$x div (1.414 times 10^(-9))$"),
        ("${{ e.v }} {{ e.m }}$", "$(1, 2) mat(1, 2; 3, 4)$"),
        ('{{ e.by["Wind speed"] }} {{ e.m[2][1] }}', "$5$ $3$"),
        ("{{ e.none }}", "undefined"),
        ("{{ e.name }}", '#"#a_b \\"c\\"";'),
        ('$"is {{ e.neg }}"$', '$"is −3"$'),
        ("`{{ e.neg }}`", "`{{ e.neg }}`"),
    ],
)
def test_a_value_keeps_its_meaning_where_it_stands(project, text, printed):
    assert printed in typed(project, text).source()


@pytest.mark.parametrize(
    ("slot", "said"),
    [
        ("e.rot", "`root`"),
        ("e.v[0]", "from 1 to 2"),
        ("e.__class__", "no result"),
        ("e.neg.__class__", "no part"),
        ("7 * 7", "not the name"),
        ("e.root | fraction", "irrational"),
        ("e.root | round", "no filter"),
        ("e.root | digits(99)", "0 to 12"),
        ("e.by", "Wind speed"),
    ],
)
def test_a_bad_slot_is_refused(project, slot, said):
    found = typed(project, f"{{{{ {slot} }}}}").problem()
    assert (found.code, found.line) == ("reference", 5)
    assert said in f"{found.message} {found.hint}"


def test_inserted_values_are_audited(project):
    assert typed(project, "${{ e.third }} + 1 = 1.5$").problems() == [("arithmetic", 5)]


def test_a_slot_without_its_spaces_warns(project):
    assert typed(project, "{{e.neg}}").problems() == [("reference", 5)]


@pytest.mark.parametrize(("text", "stale"), [("0.1, 10.0% and 1.41", False), ("0.2", True), ("1.42", True)])
def test_a_typed_decimal_must_match_the_example(project, text, stale):
    project.write({"compute/values.py": SOLVER}).blocks(EXAMPLE.replace("id: e", f"text: '{text}'"))
    assert project.problems() == [("stale-number", 3)] * stale


@pytest.mark.parametrize(
    ("typed", "stale"),
    [
        ("text: The slope is -0.6.", True),
        ("text: The slope is 17.", True),
        ("text: 斜率为 2。", True),
        ("title: A slope of 0.75", True),
        ("table: {columns: [slope], rows: [[0.75]]}", True),
        ("table: {rows: [[intercept, 3]]}", True),
        ("text: 'The slope is 0.6, and the intercept is 2.2.'", False),
        ("text: 'At level 0.05, z is 1.96. See Lecture 3.2.'", False),
        ("title: 4.1 A line through 5 points", False),
        ("table: {columns: [slope, hours], rows: [[0.6, 7.5]]}", False),
    ],
)
def test_a_number_that_is_named_must_be_that_result(project, typed, stale):
    example = "- solver: least_squares\n  given: {x: [1, 2, 3, 4, 5], y: [2, 4, 5, 4, 5]}\n  expect: {sse: 2.4}"
    assert [code for code, _ in project.blocks(f"{example}\n  {typed}").problems()] == ["stale-number"] * stale
