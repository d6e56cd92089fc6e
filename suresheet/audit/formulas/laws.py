"""A line that looks like a definition may follow from an earlier one, as `t = s/v` does from `v = s/t`."""

from ...syntax.equation.letters import spelling
from . import domains
from .case import Case, Evidence
from .defining import Glossary
from .lines import Line
from .links import Trial
from .names import OF_CHANCE, Definition, Names
from .setting import Budget
from .trial import test


def restate(line: Line, head: Definition, glossary: Glossary) -> None:
    link, old = line.link(0, 1), glossary.names.find(head.name)
    if glossary.rules.binding or (link.relation != "=" and not head.is_value):
        return
    own, budget = {head.key, *head.letters}, Budget()
    laws = [law for law in glossary.laws if law is not head and _has_the_letters(law, head)]
    if any(it and it.name == head.name and spelling(it.tokens) == spelling(link.right) for it in (*laws, old)):
        return
    trials = [(law, test(link, Names([law]), budget)) for law in laws[-3:]]
    trials = [(law, trial) for law, trial in trials if _has_the_variables(law, trial)]
    for law, trial in trials:
        if trial.holds:
            law.used = True
            line.confirm()
            return
    if trials and all(trial.result == "fails" and law.name != head.name for law, trial in trials):
        line.cases.append(Case(link, trials[0][1], budget, Evidence(rearranged=True)))
    elif old and old is not head and not old.is_value and (head.is_value or old.indices or old.parameters):
        trial = test(link, glossary.names.about(own), budget)
        if trial.holds and trial.setting and trial.setting.trees:
            line.confirm()
    elif head.name.head.partition("(")[0] in OF_CHANCE and "(" in head.name.head and not head.is_value:
        case = Case(link, test(link, Names(), budget), budget)
        if case.trial.holds:
            line.confirm()
        elif case.trial.result == "fails" and case.trial.has("E", "P"):
            line.cases.append(case)


def _has_the_letters(law: Definition, head: Definition) -> bool:
    """A name on both sides may stand in place of the one letter that is missing."""
    own, known = {head.key, *head.letters}, {law.key, *law.letters}
    return len(known) > 1 and (own == known or (head.key in head.letters and own < known and len(known - own) == 1))


def _has_the_variables(law: Definition, trial: Trial) -> bool:
    if not trial.setting or law not in trial.setting.trees:
        return False
    known = domains.variables(trial.setting.trees[law]) | {law.name}
    left, right = map(domains.variables, trial.trees)
    return len(known) > 2 and (left | right == known or (left <= right < known and len(known - right) == 1))
