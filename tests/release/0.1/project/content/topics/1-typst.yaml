title: {zh: 检验, en: Tests}
icon: 📐
color: '#1f5fa8'
blocks:
  - title: {zh: 均值 $mu$, en: The mean $mu$}
    keep_together: true
    text:
      zh: "*均值*是 $(2 + 4 + 9)/3 = 5$，且 $log 8 = 3$。"
      en: The *mean* is $(2 + 4 + 9)/3 = 5$, and $log 8 = 3$.
    table: {columns: [Law, Variance], rows: [[Bernoulli, $p (1 - p)$], [Poisson, $lambda$]]}
    code: print(sum(x) / len(x))
    language: python

  - id: z
    title: $z$
    tags: [card]
    solver: calc
    given:
      x_bar: 978
      mu_0: 1000
      sigma: {value: 80, unit: h, label: {zh: 标准差, en: Spread}}
      n: 64
      z: {value: (x_bar - mu_0) / (sigma / sqrt(n)), answer: true}
      p: {value: 2 Phi(z), answer: true}
    expect: {z: -2.2, p: 0.0278}

  - id: forms
    solver: calc
    digits: 3
    given:
      g: 9.81
      A: [[2, 1], [1, 3]]
      hours: {file: ../data/marks.csv, columns: [hours]}
      w: 2 g sin(30°) + 1.8×10^-2
      s: sd_s(hours)
      k: binom(5, 2) * 80% + 3! - |-2|
      v: A^-1 A[1, 2] det(A)
    expect: {w: 9.828, s: 1.826, k: 12, v: [[3, -1], [-1, 2]]}

  - id: fit
    tags: [card]
    solver: least_squares
    figure: false
    detail: brief
    given: {x: {file: ../data/marks.csv, columns: [hours]}, y: {file: ../data/marks.csv, columns: [mark]}}
    expect: {intercept: 46.1}

  - style: tip
    tags: [card]
    text: $z = {{ z.z }}$, $n = {{ z.given.n }}$; {{ z.p | percent(1) }}, {{ z.p | sig(2) }}, {{ forms.s | digits(2) }}, {{ z.z | fraction }}.

  - style: warning
    audit: false
    text: $1/2 + 1/3 = 2/5$ ✗

  - style: scope
    table: {file: ../data/marks.csv}
    image: ../data/events.svg
    width: 20%
