title: Probability
icon: 🎲
blocks:
  - id: screening
    title: Bayes' rule
    text: |
      A disease $D$ affects {{ prior | percent }} of people. A test is positive ($T$) for
      {{ hit | percent }} of them and for {{ false_alarm | percent }} of the rest. How likely is the disease
      after a positive test?
    solver: calc
    given:
      prior: {value: 1%, symbol: P(D)}
      hit: {value: 90%, symbol: P(T | D)}
      false_alarm: {value: 5%, symbol: P(T | overline(D))}
      positive: {value: hit * prior + false_alarm * (1 - prior), symbol: P(T), label: Total probability}
      posterior: {value: hit * prior / positive, symbol: P(D | T), label: Posterior probability}
    expect: {positive: 0.0585, posterior: 2/13}

  - style: warning
    text: |
      $P(D | T)$ is not $P(T | D)$: here they are {{ screening.posterior | percent(0) }} and
      {{ screening.hit | percent }}, because the disease is rare.

  - id: guessing
    title: Binomial distribution
    text: |
      You guess at {{ given.n }} questions, each right with probability {{ given.p }}. Find the chance of exactly
      {{ given.k }} right, and the mean and standard deviation of your score.
    solver: calc
    given:
      n: 10
      p: 0.25
      k: 3
      chance: {value: 'binom(n, k) p^k (1 - p)^(n - k)', symbol: P(X = k), answer: true}
      mu: {value: n p, answer: true}
      sigma: {value: sqrt(n p (1 - p)), answer: true}
    expect: {chance: 0.2503, mu: 2.5, sigma: 1.3693}

  - id: weather
    title: Markov chain
    text: |
      Row $i$ of $bold(P)$ gives tomorrow's chances of sun and rain when today is in state $i$. Today is sunny.
      Forecast the next two days.
    solver: calc
    given:
      P: [[0.9, 0.1], [0.5, 0.5]]
      x_0: [1, 0]
      x_1: P^T x_0
      x_2: P^T x_1
    expect: {x_2: [0.86, 0.14]}
