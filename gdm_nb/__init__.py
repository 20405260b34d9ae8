"""Adapt a regression to a shifted population by generalized discrepancy minimization."""

__version__ = "0.1.0"
