"""Adapt a regression to a shifted population by generalized discrepancy minimization."""

__version__ = "0.1.0"

from .augmentation import FE
from .balls import ExactBall, SampledBall
from .bounds import admissibility, d_infinity, eta, generalized_discrepancy, local_discrepancy
from .certificate import Certificate
from .contract import stack_domains
from .discrepancy import empirical_discrepancy
from .dm import DM
from .duality import kkt_residuals
from .ellipsoid import solve_ellipsoid
from .gdm import GDM
from .hull import solve_hull, solve_hull_of
from .kernels import Kernel
from .kliep import KLIEP
from .kmm import KMM
from .minimization import minimize_discrepancy
from .model_selection import TargetKFold
from .surrogates import HullOf
from .svm import SVM
from .validated import ValidatedHull

__all__ = [
    "DM",
    "FE",
    "GDM",
    "KLIEP",
    "KMM",
    "SVM",
    "Certificate",
    "ExactBall",
    "HullOf",
    "Kernel",
    "SampledBall",
    "TargetKFold",
    "ValidatedHull",
    "admissibility",
    "d_infinity",
    "empirical_discrepancy",
    "eta",
    "generalized_discrepancy",
    "kkt_residuals",
    "local_discrepancy",
    "minimize_discrepancy",
    "solve_ellipsoid",
    "solve_hull",
    "solve_hull_of",
    "stack_domains",
]
