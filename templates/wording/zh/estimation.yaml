density: 概率密度
