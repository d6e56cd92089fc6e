exponentiate: Exponentiate and sum
shift: Subtracting the largest logit $m = {{ largest }}$ from all of them avoids overflow and changes no probability.
normalise: Divide by $Z$
answer: $bold(p) = {{ p }}$; predict class {{ best }}.
