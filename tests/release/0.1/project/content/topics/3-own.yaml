title: {zh: 自己的解法, en: My own solver}
blocks:
  - id: tour
    solver: tour
    names: {Ann: {zh: 安}}
    given:
      marks: {file: ../data/marks.csv}
      points: [[1, 2], [3, 3], [5, 7]]
      a: [[2, 1], [1, 2]]
      b: [4, 5]
      share: 1/4
    expect:
      mean: 62
      spread: 8.5732
      best: Dee
      x: [1, 2]
      eigenvalues: [3, 1]
      covariance: [[4, 5], [5, 7]]
      density: 0.0778
      singular: true
      nothing: undefined
      halves: {last: 1/64}
  - text: '${{ tour.covariance | matrix }}$, {{ tour.x | points }}, {{ tour.x[2] }}, {{ tour.best }}'
