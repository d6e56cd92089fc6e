"""Classifiers built on Bayes' rule."""
