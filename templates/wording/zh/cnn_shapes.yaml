channels_first: 输入按 $(C, H, W)$ 解读，通道数为 {{ channels }}。
conv_step: 卷积层：$C' = {{ filters }}$，$F = {{ F }}$，$S = {{ S }}$，$P = {{ P }}$
pool_step: 池化层：$F = {{ F }}$，$S = {{ S }}$，$P = {{ P }}$，无参数
dense_step: 全连接层：$n_"out" = {{ units }}$
summary: 逐层汇总
layer: 层
shape: 输出尺寸
parameters: 参数量
conv: 卷积
pool: 池化
dense: 全连接
answer: 输出尺寸 ${{ shape }}$，参数量 {{ total }}。
