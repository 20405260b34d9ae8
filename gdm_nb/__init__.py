"""Adapt a regression to a shifted population by generalized discrepancy minimization."""

__version__ = "0.1.0"

from .certificate import Certificate
from .contract import stack_domains
from .gdm import GDM
from .kernels import Kernel
from .model_selection import TargetKFold

__all__ = ["GDM", "Certificate", "Kernel", "TargetKFold", "stack_domains"]
