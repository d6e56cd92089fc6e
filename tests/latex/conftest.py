import pytest
from programs import require


@pytest.fixture
def latex(project):
    """The project, on a machine that has the back end's programs."""
    require("pandoc", "xelatex")
    return project
