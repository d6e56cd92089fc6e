slope: 斜率与截距
design: 列正规方程（$bold(X)$ 的首列全为 1）
solve: 求解（首项为截距）
goodness: 残差与拟合优度
constant_y: $y$ 为常数，$R^2$ 无定义。
predict: 预测
answer: $hat(y) = {{ model }}$，$"SSE" = {{ sse }}$。
answer_at: $hat(y) = {{ model }}$，$"SSE" = {{ sse }}$；在 ${{ query }}$ 处 $hat(y) = {{ prediction }}$。
