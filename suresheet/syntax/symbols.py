"""One spelling for each sign, and the Typst names that lead to it."""


def _table(**spellings: str) -> dict[str, str]:
    return {name: names.split()[0] for names in spellings.values() for name in names.split()[1:]}


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


GAP, ALIGN, NEW_LINE = "␣", "&", "⏎"
BLANKS = frozenset((GAP, ALIGN, NEW_LINE))
RELATIONS = words("= ≈ < > ≤ ≥")
OPERATORS = words("+ - · × ∗ / ÷ ± ∓")
SEPARATORS = words(", ; ⇒ ≠ ≔ ∈ ∼ ≡")
"""What ends a chain. `⇒` stands for every arrow, and `≠` for every relation that has no sign of its own here."""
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
    arrow="⇒ => ==> -> --> <- <-- <=> <==> <-> <== |-> ~> → ← ↔ ⇐ ⇔ ⟹ ⟸ ⟺ ⟶ ⟵ ↦ ∴ ∵"
    " ⟷ ⟼ ⇝ ⇌ ⇋ ⇄ ⇆ ↑ ↓ ⇑ ⇓ ↗ ↘ ↙ ↖ ↪ ↩ ⇏ ↛ ⇎",
    unchecked="≠ != =: ∝ ∉ ≉ ≮ ≯ ≰ ≱ ≪ ≫ << >>",
    defined="≔ := ::= ≜ ≝",
    similar="∼ ~",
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
    gamma="Gamma Γ",
    zeta="zeta ζ",
    e="e ⅇ",
    top="T ⊤ ⊺",
    sum="sum ∑",
    product="product ∏",
    integral="integral ∫",
    integrals="integral.double ∬ ∭ ∮ ∯",
    partial="partial ∂",
    nabla="nabla ∇",
    real="Re ℜ",
    imaginary="Im ℑ",
    omega="Ω \u2126",
    micro="μ \u00b5",
    empty="emptyset ∅",
)

TYPST_NAMES = _table(
    times="× times",
    div="÷ div",
    equiv="≡ equiv",
    tick="; checkmark qed",
    currency="¤ euro dollar pound pounds yen",
    plus="+ plus",
    minus="- minus",
    plus_minus="± plus.minus",
    minus_plus="∓ minus.plus",
    dot="· dot dot.op dot.c bullet bullet.op",
    star="∗ ast ast.op ast.basic",
    hadamard="⊙ dot.o dot.circle",
    slash="/ slash",
    equal="= eq",
    approx="≈ approx approx.eq tilde.eq tilde.equiv eq.dots eq.dots.down",
    less="< lt",
    greater="> gt",
    at_most="≤ lt.eq lt.eq.slant lt.equiv",
    at_least="≥ gt.eq gt.eq.slant gt.equiv",
    arrow="⇒ therefore because mapsto",
    unchecked="≠ eq.not approx.not lt.not gt.not lt.eq.not gt.eq.not prop in.not lt.double gt.double",
    defined="≔ colon.eq eq.def eq.delta",
    member="∈ in",
    similar="∼ tilde tilde.op",
    dots="… dots dots.c dots.h dots.h.c dots.v dots.down dots.up",
    gap=f"{GAP} quad wide space.quad space.em",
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
    logic="∧ and or xor not plus.o plus.circle times.o times.circle",
    union="∪ union",
    intersection="∩ inter sect",
    without="∖ without backslash",
    complement="∁ complement",
    top="T top tack.b",
)

GREEK = words(
    "alpha beta gamma delta epsilon varepsilon zeta eta theta vartheta iota kappa lambda mu nu xi omicron pi rho varrho"
    " sigma tau upsilon phi varphi chi psi omega Alpha Beta Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega"
)
VARIABLES = GREEK | words(
    "ell planck Re Im nabla partial diff dif"
    " sum product prod integral int lim sup inf arg Pr EE PP RR NN ZZ QQ CC II emptyset"
)
"""Names of more than one letter that make a side symbolic."""
ACCENTS = {name: name for name in words("hat tilde arrow bb frak overline dot dot.double caron breve")} | _table(
    bar="overline macron dash", script="cal cal scr", arrow="arrow harpoon"
)
"""What changes a letter into another variable."""
