# Copy this file to add a topic.
title: Growth
icon: 📈
blocks:
  - title: Compound growth
    text: |
      A sum $P$ that grows at the rate $r$ for $n$ periods becomes
      $ A = P (1 + r)^n $
      Typed arithmetic is checked too: $1.1^2 = 1.21$.

  - id: savings
    title: Three years of interest
    text: What does {{ given.P }} become after {{ given.n }} years at {{ given.r | percent }}?
    solver: calc
    given:
      P: 1000
      r: 0.05
      n: 3
      A: P * (1 + r)^n
    expect: {A: 1157.625}   # change this, and the build stops

  - style: warning   # or tip, or scope
    text: Simple interest would give less than {{ savings.A | digits(2) }}.
