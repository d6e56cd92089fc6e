centre: 均值与离差
centred: 以下 $bold(X)$、$bold(y)$ 均已减去均值。
products: 乘积和
samples: 样本
fit: 拟合
residuals: 残差
unpenalised: 最小二乘
