title: Fitting a line
icon: 📐
blocks:
  # `suresheet solvers` lists the solvers, and `suresheet show marks` prints this example.
  - id: marks
    title: Marks against hours of study
    table: {file: ../data/marks.csv}
    solver: least_squares
    given:
      x: {file: ../data/marks.csv, columns: [hours]}
      y: {file: ../data/marks.csv, columns: [mark]}
    expect: {intercept: 45, weights: [7]}
