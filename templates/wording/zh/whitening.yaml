rotate_and_scale: 先解耦，再缩放
transform: 变换样本
answer: $bold(y) = bold(W) (bold(x) - overline(bold(x)))$，其中 $bold(W) = {{ w }}$，$overline(bold(x)) = {{ mean }}$。
before: 白化前
after: 白化后
