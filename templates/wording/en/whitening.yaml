rotate_and_scale: Decorrelate, then rescale
transform: Transform the points
answer: $bold(y) = bold(W) (bold(x) - overline(bold(x)))$ with $bold(W) = {{ w }}$ and $overline(bold(x)) = {{ mean }}$.
before: Before
after: After
