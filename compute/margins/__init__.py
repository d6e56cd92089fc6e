"""Separating hyperplanes: the perceptron, the support vector machine and kernels."""
