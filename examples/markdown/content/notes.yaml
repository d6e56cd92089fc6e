# A sheet in Markdown with LaTeX math:  suresheet build examples/markdown
title: Probability in Markdown
markup: markdown
layout: {paper: a5, columns: 2}
preamble: |
  \newcommand{\E}{\mathbb{E}}
  \newcommand{\given}{\mid}
  \DeclareMathOperator{\Var}{Var}
topics:
  - title: Expectation and variance
    blocks:
      - title: Definitions
        text: |
          For a **discrete** $X$ with mass function $p$:
          $$\E[X] = \sum_x x\,p(x), \qquad \Var(X) = \E\left[X^2\right] - \E[X]^2$$

          - Linearity always holds: $\E[aX + bY] = a\E[X] + b\E[Y]$.
          - Variances add only if $X$ and $Y$ are *uncorrelated*.

      - title: A fair die
        text: |
          The audit checks each step of this:
          $$
          \begin{aligned}
          \Var(X) &= \frac{91}{6} - \left(\frac{7}{2}\right)^2 \\
                  &= \frac{35}{12} \approx \boxed{2.9167}
          \end{aligned}
          $$

      - title: Distributions
        text: |
          | Name      | $p(k)$                           | Mean      | Variance  |
          |:----------|----------------------------------|-----------|-----------|
          | Bernoulli | $p^k (1-p)^{1-k}$                | $p$       | $p(1-p)$  |
          | Binomial  | $\binom{n}{k} p^k (1-p)^{n-k}$   | $np$      | $np(1-p)$ |
          | Poisson   | $\lambda^k e^{-\lambda} / k!$    | $\lambda$ | $\lambda$ |

          ```python
          from scipy.stats import binom
          binom.pmf(3, n=10, p=0.5)
          ```

  - title: Bayes' rule
    blocks:
      - text: |
          $$P(A \given B) = \frac{P(B \given A)\,P(A)}{P(B)}$$

          ![Two events that overlap](events.svg)

      - id: test
        title: A positive test
        text: 1% of people are ill. A test finds 90% of them, and wrongly flags 5% of the rest.
        solver: calc
        given:
          hits: 0.01 * 0.9
          alarms: 0.99 * 0.05
          posterior: hits / (hits + alarms)
        expect: {posterior: 2/13}

      - style: warning
        text: |
          Only {{ test.posterior | percent }} of those who test positive are ill:
          $P(\text{ill} \given +) = {{ test.posterior | fraction }}$, because the prior is small.
