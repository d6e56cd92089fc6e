points: 分
