exponentiate: 取指数并求和
shift: 各项先减去最大值 $m = {{ largest }}$，避免溢出且不改变概率。
normalise: 除以 $Z$ 归一化
answer: $bold(p) = {{ p }}$，预测为第 {{ best }} 类。
