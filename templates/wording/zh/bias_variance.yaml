bias: 平均预测与偏差
variance: 方差与总误差
answer: $"Bias"^2 = {{ bias }}$，$"Var" = {{ variance }}$，$sigma^2 = {{ noise }}$，故 $"MSE" = {{ mse }}$。
