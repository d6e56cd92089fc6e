title: Estimation and tests
icon: 📊
blocks:
  - title: Which spread?
    table:
      columns: [Quantity, Formula, Describes]
      rows:
        - [Sample variance, $s^2 = 1/(n - 1) sum_i (x_i - overline(x))^2$, the data]
        - [Standard error, $s \/ sqrt(n)$, the mean]

  - id: bags
    title: Confidence interval for a mean
    text: |
      Five bags of flour are weighed. Give a 95% interval for the mean weight, taking $t$ from a table at $n - 1$
      degrees of freedom.
    solver: calc
    digits: 2
    given:
      x: {value: [498, 502, 505, 497, 503], unit: g}
      n: 5
      t: 2.776
      x_bar: {value: mean(x), unit: g, label: Mean and standard deviation}
      variance: {value: sum((x - x_bar)^2) / (n - 1), symbol: s^2}
      s: {value: sqrt(variance), unit: g}
      margin: {value: t s / sqrt(n), unit: g, label: Margin of error and interval}
      low: {value: x_bar - margin, unit: g, answer: true}
      high: {value: x_bar + margin, unit: g, answer: true}
    expect: {x_bar: 501, s: 3.3912, low: 496.79, high: 505.21}

  - id: bulbs
    title: Two-sided $z$ test
    text: |
      Bulbs should last $mu_0$ hours, with a known $sigma$. A sample of $n$ averages $overline(x)$. Find the p-value.
    solver: calc
    given:
      mu_0: {value: 1000, unit: h}
      sigma: {value: 80, unit: h}
      n: 64
      x_bar: {value: 978, unit: h}
      z: (x_bar - mu_0) / (sigma / sqrt(n))
      p: 2 Phi(-|z|)
    expect: {z: -2.2, p: 0.0278}

  # This solver is the project's own: compute/chi_square.py, worded in templates/wording/en/chi_square.yaml.
  - id: flowers
    title: Goodness of fit
    text: |
      A cross gives red, pink and white flowers in the numbers ${{ given.observed }}$. Do they fit the ratio
      ${{ given.ratio }}$? The 5% critical value is {{ given.critical }}.
    solver: chi_square
    given: {observed: [30, 48, 22], ratio: [1, 2, 1], critical: 5.991}
    expect: {statistic: 1.44, freedom: 2, reject: false}
