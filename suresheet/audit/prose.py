"""What the words round an equation say of it, in English, Chinese and German."""

import re
from functools import cached_property

FORMULA, PARAGRAPH, ITEM = "\ufffc", "\u2029", "\u2028"
"""In a section's prose: where a formula stands, and what parts two paragraphs or starts an entry of a list."""
_REACH = 500

_DENIAL = re.compile(
    r"\b(?:not|never|cannot|wrong(?:ly)?|false|incorrect\w*|invalid|untrue|mistak\w+"
    r"|(?:common|typical|frequent) errors?"
    r"|misconception|fallac\w+|myth|fails?|counter-?examples?|naive\w*|tempt\w+|absurd|nonsense|contradict\w*|impossible"
    r"|no solutions?|nicht|falsch\w*|keine?|fehler|widerspruch)\b|n['’]t\b|[✗✘❌]"
    r"|不一定|不成立|不等于|不等於|不能|不是|不对|不對|不正确|不正確|不满足|不可|并不|並不|并非|未必|错|錯|误区|误以为|误认|反例|矛盾|无解|無解",
    re.IGNORECASE,
)
_ABSURDITY = re.compile(
    r"\b(?:no solutions?|contradict\w*|impossible|absurd|inconsistent"
    r"|(?:is|are|is a) (?:false|not true)|widerspruch)\b|矛盾|无解|無解|不成立",
    re.IGNORECASE,
)
_TASK = re.compile(
    r"\b(?:solv\w+|solutions? (?:of|to)|roots? of|(?:the|this|an?) equations?|find (?:all|the values?|"
    + FORMULA
    + r" (?:if|when|given))"
    r"|for (?:what|which)|true or false|disprove|whether|intersect\w*|lös\w+|gleichung(?:en)?)\b"
    r"|解方程|求解|方程|的根|的解|是否|判断|判斷|为何值|交点",
    re.IGNORECASE,
)
_CONDITION = re.compile(
    r"\b(?:if|iff|when(?:ever)?|unless|(?:such|so|given) that|s\.t\.|satisf\w+|suppos\w+|assum\w+"
    r"|provided|requir\w+|demand\w*"
    r"|conditions?|constraints?|subject to|set(?:ting)?|equat(?:e|ing)|need|must|want"
    r"|for\W+(?:\w\W+)?(?:even|odd)|is where|(?:point|value)s? where|let"
    r"|wenn|falls|sodass|so dass|sei|bedingung|setze\w*)\b"
    r"|若|如果|当|當|设|設|令|已知|假设|假定|满足|滿足|使|条件|條件|要求",
    re.IGNORECASE,
)
_CASE = re.compile(
    r"\b(?:if|when(?:ever)?|for|at|case|or|e\.g\.|try|say|wenn|falls|für|bei|oder)\b|若|如果|当|當|或|例如|比如|取|在",
    re.IGNORECASE,
)
_LIMITED = re.compile(
    r"\b(?:only|if|iff|when|whenever|provided|even|odd|nur|wenn|falls|gerade)\b|仅当|时|時|偶数|奇数", re.IGNORECASE
)
_RANKING = re.compile(
    r"\b(?:rank\w*|order\w*|prefer\w*|priorit\w+|reihenfolge)\b|排序|排名|顺序|次序|优先", re.IGNORECASE
)
_SENTENCE_END = re.compile(r"(?<!\bi\.e)(?<!\be\.g)(?<!\bs\.t)[.!?](?=\s|$)|[。！？]")
_CLAUSE_END = re.compile(r"[,;，；]|\b(?:then|dann)\b|则|則|那么|有")
_WORD = re.compile(r"[^\W\d_]{2,}|[\u4e00-\u9fff]")
_BREAK = re.compile(f"[{PARAGRAPH}{ITEM}]")


class Words:
    """Round one formula of a section. `inside` are the words in the formula itself."""

    def __init__(self, prose: str, at: int, inside: str, heading: str) -> None:
        self._prose, self._at, self._inside, self._heading = prose, at, inside, heading

    @cached_property
    def _line(self) -> str:
        return _BREAK.split(self._prose[max(self._at - _REACH, 0) : self._at])[-1]

    @cached_property
    def before(self) -> str:
        """The start of its sentence, or the sentence that leads to it from an earlier paragraph."""
        own = _SENTENCE_END.split(self._line)[-1]
        if _WORD.search(self._line):
            return own if _WORD.search(own) or FORMULA in self._line else self._line
        for paragraph in _BREAK.split(self._prose[max(self._at - _REACH, 0) : self._at])[-2::-1]:
            if _WORD.search(paragraph):
                last = _SENTENCE_END.split(paragraph.strip().rstrip(".。"))[-1]
                is_about_another = FORMULA in last and not last.rstrip().endswith((":", "：", ",", "，"))
                leads = not is_about_another or (
                    not _SENTENCE_END.search(paragraph.rstrip()[-1]) and not last.lstrip().startswith(FORMULA)
                )
                return f"{last} {own}" if leads else own
        return own

    @cached_property
    def after(self) -> str:
        """The rest of its sentence, which a displayed formula may leave to the next paragraph."""
        own, *rest = _BREAK.split(self._prose[self._at + 1 : self._at + _REACH])
        following = next((it.strip() for it in rest if it.strip()), "")
        if not own.strip() and not following[:1].isupper() and _WORD.match(following):
            own = following.partition(FORMULA)[0]
        first, *others = _SENTENCE_END.split(own)
        remark = (
            others[0]
            if others and re.match(r"\s*(?:This|That|It|But|Wrong|False|No\b|这|此|该|但|Das)", others[0])
            else ""
        )
        return f"{first} {remark.partition(FORMULA)[0]}" + "?" * own[len(first) : len(first) + 1].count("?")

    @cached_property
    def excuse(self) -> bool:
        """They deny it, set it as a task or make it a condition."""
        clause = _CLAUSE_END.split(self.before.rstrip(" ,，:："))[-1]
        round_it = f"{self.before} {self._inside} {self.after} {self._heading}"
        follows = f"{self._inside} {self.after}"
        if (
            _DENIAL.search(round_it)
            or _TASK.search(f"{self.before} {self._heading}")
            or "?" in follows
            or "？" in follows
        ):
            return True
        is_a_condition = _CONDITION.search(f"{clause} {self._inside}")
        return bool(
            is_a_condition
            or _TASK.search(self.after.partition(FORMULA)[0])
            or _LIMITED.search(follows.partition(FORMULA)[0][:30])
        )

    @cached_property
    def is_a_case(self) -> bool:
        """A value that is given here holds for this sentence only."""
        return bool(
            _CASE.search(f"{self.before[-60:]} {self._inside}") or re.match(r"\s*(?:or|oder|时|時|或|处)", self.after)
        )

    @property
    def is_new(self) -> bool:
        """They bring a value in, and do not find it."""
        return bool(
            re.search(
                r"\b(?:next|now|let|take|suppose|given|if|for|with|when)\b|设|令|取|若|当",
                self.before[-40:],
                re.IGNORECASE,
            )
        )

    @property
    def is_an_entry(self) -> bool:
        return len(_WORD.findall(self._line)) < 6

    @property
    def is_absurd(self) -> bool:
        """They show a false equation of numbers on purpose."""
        return bool(_ABSURDITY.search(f"{self.before[-40:]} {self._inside} {self.after[:60]}"))

    @property
    def is_a_ranking(self) -> bool:
        return bool(_RANKING.search(self.before[-60:]))

    def mention(self, pattern: str) -> bool:
        return bool(re.search(pattern, f"{self.before} {self._heading}", re.IGNORECASE))
