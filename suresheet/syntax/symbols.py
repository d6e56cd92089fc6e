"""One spelling for each sign, and the Typst and LaTeX names that lead to it."""


def _table(**spellings: str) -> dict[str, str]:
    return {name: names.split()[0] for names in spellings.values() for name in names.split()[1:]}


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


GAP, ALIGN, NEW_LINE = "␣", "&", "⏎"
BLANKS = frozenset((GAP, ALIGN, NEW_LINE))
RELATIONS = words("= ≈ < > ≤ ≥")
OPERATORS = words("+ - · × ∗ / ÷ ±")
SEPARATORS = words(", ; ⇒ ≠")
"""What ends a chain: `⇒` stands for every arrow and `≠` for every relation that is not checked."""
OPENERS = {"(": ")", "[": "]", "{": "}", "⌊": "⌋", "⌈": "⌉", "⟨": "⟩"}
CLOSERS = frozenset(OPENERS.values())

CHARACTERS = _table(
    minus="- − – －",
    plus="+ ＋",
    dot="· ⋅ ∙ •",
    star="∗ *",
    times="× ✕ ⨯",
    slash="/ ∕ ⁄",
    equal="= ＝",
    approx="≈ ≃ ≅ ≒ ≐ ≊",
    at_most="≤ <= ⩽ ≦",
    at_least="≥ >= ⩾ ≧",
    arrow="⇒ => ==> -> --> <- <-- <=> <==> <-> <== |-> ~> → ← ↔ ⇐ ⇔ ⟹ ⟸ ⟺ ⟶ ⟵ ↦ ∴ ∵",
    unchecked="≠ != := =: ::= ≔ ∝ ∈ ∉ ~ ∼ ≜ ≉ ≮ ≯ ≰ ≱",
    dots="… ... ⋯ ⋮ ⋱",
    comma=", ， 、",
    semicolon="; ； 。 ✓ ✔",
    percent="% ％",
    open="( （",
    close=") ）",
    norm="‖ || ∥",
    bar="| ∣",
    prime="' ′ ’",
    currency="¤ $ € £ ¥ ￥",
    pi="pi π",
    phi="Phi Φ",
    e="e ⅇ",
)

_SHARED = _table(
    times="× times",
    div="÷ div",
    approx="≈ approx",
    dots="… dots",
    gap=f"{GAP} quad",
    equiv="≡ equiv",
    top="T top",
    tick="; checkmark qed",
    currency="¤ euro dollar pound pounds yen",
)
TYPST_NAMES = _SHARED | _table(
    plus="+ plus",
    minus="- minus",
    plus_minus="± plus.minus minus.plus",
    dot="· dot dot.op dot.c bullet bullet.op",
    star="∗ ast ast.op ast.basic",
    hadamard="⊙ dot.o dot.circle",
    slash="/ slash",
    equal="= eq",
    approx="≈ approx.eq tilde.eq tilde.equiv eq.dots eq.dots.down",
    less="< lt",
    greater="> gt",
    at_most="≤ lt.eq lt.eq.slant lt.equiv",
    at_least="≥ gt.eq gt.eq.slant gt.equiv",
    arrow="⇒ therefore because mapsto",
    unchecked="≠ eq.not approx.not lt.not gt.not lt.eq.not gt.eq.not colon.eq eq.def eq.delta prop in in.not tilde.op",
    dots="… dots.c dots.h dots.h.c dots.v dots.down dots.up",
    gap=f"{GAP} wide space.quad space.em",
    comma=", comma",
    semicolon="; semi",
    colon=": colon",
    percent="% percent",
    degree="° degree",
    ring="∘ compose circle.stroked.tiny",
    infinity="∞ oo infinity",
    bar="| bar bar.v divides",
    norm="‖ bar.v.double parallel",
    prime="' prime quote.single",
    factorial="! excl",
    open="( paren.l",
    close=") paren.r",
    open_square="[ bracket.l",
    close_square="] bracket.r",
    floor="⌊ floor.l",
    floor_end="⌋ floor.r",
    ceil="⌈ ceil.l",
    ceil_end="⌉ ceil.r",
    angle="⟨ chevron.l angle.l",
    angle_end="⟩ chevron.r angle.r",
    logic="∧ and or xor not plus.o plus.circle times.o times.circle union inter without",
    top="T tack.b",
)
LATEX_NAMES = _SHARED | _table(
    plus_minus="± pm mp",
    dot="· cdot cdotp bullet centerdot",
    star="∗ ast",
    hadamard="⊙ odot",
    approx="≈ simeq cong approxeq doteq fallingdotseq thickapprox",
    less="< lt",
    greater="> gt",
    at_most="≤ le leq leqslant leqq",
    at_least="≥ ge geq geqslant geqq",
    arrow="⇒ to gets implies impliedby iff therefore because mapsto leadsto",
    unchecked="≠ ne neq coloneqq triangleq propto in notin sim nless ngtr nleq ngeq",
    dots="… ldots cdots vdots ddots dotsb dotsc",
    gap=f"{GAP} qquad hfill",
    line=f"{NEW_LINE} \\ newline cr",
    colon=": colon",
    percent="% % percent",
    degree="° degree textdegree",
    ring="∘ circ",
    infinity="∞ infty",
    bar="| vert lvert rvert mid",
    norm="‖ | Vert lVert rVert",
    prime="' prime",
    open_square="[ lbrack",
    close_square="] rbrack",
    open_brace="{ { lbrace",
    close_brace="} } rbrace",
    floor="⌊ lfloor",
    floor_end="⌋ rfloor",
    ceil="⌈ lceil",
    ceil_end="⌉ rceil",
    angle="⟨ langle",
    angle_end="⟩ rangle",
    logic="∧ land lor wedge vee oplus otimes neg lnot cup cap setminus ll gg &",
    top="T intercal",
    mod="mod bmod pmod",
)

GREEK = words(
    "alpha beta gamma delta epsilon varepsilon zeta eta theta vartheta iota kappa lambda mu nu xi omicron pi rho varrho"
    " sigma tau upsilon phi varphi chi psi omega Alpha Beta Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega"
)
VARIABLES = GREEK | words(
    "ell nabla partial diff dif sum product prod integral int lim sup inf arg Pr EE PP RR NN ZZ QQ CC II emptyset"
)
"""Names of more than one letter that make a side symbolic."""
ACCENTS = words("hat widehat tilde widetilde macron arrow cal bb frak scr mathcal mathbb mathfrak mathscr")
"""Commands whose result is always a variable."""
