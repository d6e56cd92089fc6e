densities: 各类、各特征的概率密度
