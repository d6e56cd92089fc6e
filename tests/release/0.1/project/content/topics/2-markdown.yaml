title: Markdown
markup: markdown
blocks:
  - title: A die, $\sigma^2$
    text: |
      For a **fair** die, with *six* `faces`:
      $$
      \begin{aligned}
      \operatorname{Var}(X) &= \frac{91}{6} - \left(\frac{7}{2}\right)^2 \\
                            &= \frac{35}{12} \approx 2.9167
      \end{aligned}
      $$

      - $\sqrt{9 + 16} = 5$
      - $p \approx {{ z.p }}$

      | Law     | Mean      |
      |---------|-----------|
      | Poisson | $\lambda$ |
