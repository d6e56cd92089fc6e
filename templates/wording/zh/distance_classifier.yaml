means: 求各类均值
covariances: 求各类协方差
euclidean: 欧氏距离的平方
mahalanobis: 马氏距离的平方
boundary: 决策边界
no_boundary: 两类的距离处处相等，不存在决策边界。
sides: 边界为 $g = 0$，$g < 0$ 一侧判为类 {{ name }}。
med: MED
micd: MICD
answer: '{{ rule }} 将 ${{ query }}$ 判为类 {{ name }}，距离 $d = {{ distance }}$。'
class_named: 类 {{ name }}
mean: 均值
query: 待测样本
distance: 距离
