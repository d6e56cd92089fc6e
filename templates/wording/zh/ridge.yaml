shrink: 加入惩罚项求解
answer: $hat(y) = {{ model }}$。
