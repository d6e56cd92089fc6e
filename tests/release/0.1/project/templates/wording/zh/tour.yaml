marks: '{{ count }} 个分数'
who: 学生
Matrices: 矩阵
answer: '*{{ best }}* 领先，$sigma = {{ sigma }}$。'
