"""Adapt a regression to a shifted population by generalized discrepancy minimization."""

__version__ = "0.3.0"

from .estimators.augmentation import FE
from .surrogates.balls import ExactBall, SampledBall
from .theory.bounds import admissibility, d_infinity, eta, generalized_discrepancy, local_discrepancy
from .core.certificate import Certificate, kkt_residuals
from .tables.contract import stack_domains
from .core.discrepancy import empirical_discrepancy
from .estimators.reweighting import DM
from .solvers.ellipsoid import solve_ellipsoid
from .estimators.gdm import GDM
from .estimators.classifier import GDMClassifier
from .estimators.storage import load
from .diagnostics.shift_report import ShiftReport, shift_report
from .solvers.hull.solve import solve_hull, solve_hull_of
from .core.kernels import Kernel
from .estimators.importance import KLIEP, KMM
from .solvers.weights.minimization import minimize_discrepancy
from .estimators.model_selection import TargetKFold
from .surrogates.base import HullOf
from .svm.classifier import SVM
from .surrogates.validated_hull import ValidatedHull

__all__ = [
    "DM",
    "FE",
    "GDM",
    "GDMClassifier",
    "KLIEP",
    "KMM",
    "SVM",
    "Certificate",
    "ExactBall",
    "HullOf",
    "Kernel",
    "SampledBall",
    "ShiftReport",
    "TargetKFold",
    "ValidatedHull",
    "admissibility",
    "d_infinity",
    "empirical_discrepancy",
    "eta",
    "generalized_discrepancy",
    "kkt_residuals",
    "load",
    "local_discrepancy",
    "minimize_discrepancy",
    "shift_report",
    "solve_ellipsoid",
    "solve_hull",
    "solve_hull_of",
    "stack_domains",
]
