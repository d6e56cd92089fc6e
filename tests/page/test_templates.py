import pytest

SOFTMAX = "- {solver: softmax, given: {logits: [2, 1]}, expect: {prediction: 1}}"
OWN = """
    #set text(font: "Source Sans 3")
    {% for section in page.sections %}
    Mine: {{ section.title }} {{ section.boxes[0].parts[0].body }}
    {% endfor %}
    """


def test_a_projects_template_is_found_first(project):
    project.blocks("- text: body").build()
    assert project.write({"templates/typst/sheet.typ.j2": OWN}).text() == "Mine:Topicbody"


@pytest.mark.parametrize(
    ("fault", "code"), [("{{ page.nothing }}", "template"), ("{% if %}", "template"), ("#no", "typst")]
)
def test_a_fault_in_it_is_reported_at_its_line(project, fault, code):
    found = project.blocks("- text: x").write({"templates/typst/sheet.typ.j2": OWN + fault}).problem()
    assert (found.code, found.file.name, found.line) == (code, "sheet.typ.j2", 5)


def test_a_projects_wording_is_found_first(project):
    project.blocks(SOFTMAX).write({"templates/wording/en/softmax.yaml": "exponentiate: My own step"})
    assert "Myownstep" in (text := project.text())
    assert "Divideby" in text


def test_a_fault_in_it_is_reported_there(project):
    found = (
        project.blocks(SOFTMAX).write({"templates/wording/en/softmax.yaml": "a: b\nanswer: It is {{ q }}"}).problem()
    )
    assert (found.code, found.file.name, found.line) == ("wording", "softmax.yaml", 2)


def test_another_language_falls_back_to_english(project):
    assert "Divideby" in project.blocks(SOFTMAX, "languages: [de]").text()
