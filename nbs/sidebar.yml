website:
  sidebar:
    style: floating
    collapse-level: 1
    contents:
      - index.ipynb
      - section: Start
        contents:
          - guide/tutorial.ipynb
          - guide/choosing_a_method.ipynb
          - guide/your_own_data.ipynb
      - section: Foundations
        contents:
          - core/certificate.ipynb
          - core/duality.ipynb
          - core/numerics.ipynb
          - core/rows.ipynb
          - core/contract.ipynb
          - core/encoding.ipynb
          - core/screening.ipynb
          - core/copies.ipynb
          - core/domains.ipynb
          - core/kernels.ipynb
          - core/ridge.ipynb
          - estimators/base.ipynb
          - estimators/model_selection.ipynb
          - estimators/reweighting.ipynb
      - section: Discrepancy
        contents:
          - 01_discrepancy.ipynb
          - solvers/weights/sdp.ipynb
          - solvers/weights/interior_point.ipynb
          - solvers/weights/working_sets.ipynb
          - solvers/weights/tie_breaking.ipynb
          - solvers/weights/minimization.ipynb
          - estimators/dm.ipynb
      - section: Generalized discrepancy
        contents:
          - 02_proposition_1.ipynb
          - theory/branch_and_bound.ipynb
          - theory/loss_gaps.ipynb
          - theory/bounds.ipynb
          - theory/trials.ipynb
          - 03_theorem_2_checks.ipynb
          - 04_sampling.ipynb
          - 05_dual_qp.ipynb
          - solvers/hull/game.ipynb
          - solvers/hull/lp_loss.ipynb
          - solvers/hull/solve.ipynb
          - solvers/ellipsoid.ipynb
          - surrogates/base.ipynb
          - surrogates/ball_search.ipynb
          - surrogates/balls.ipynb
      - section: The estimator
        contents:
          - transfer/transforms.ipynb
          - transfer/marginal_likelihood.ipynb
          - transfer/changes.ipynb
          - transfer/candidates.ipynb
          - surrogates/validated_hull.ipynb
          - estimators/gdm.ipynb
          - diagnostics/shift_report.ipynb
          - diagnostics/summary.ipynb
      - section: The other bounds
        contents:
          - theory/theorem_1.ipynb
          - theory/theorem_3.ipynb
          - checks/lemma_1.ipynb
      - section: Relatives
        contents:
          - svm/dual.ipynb
          - svm/smo.ipynb
          - svm/kernel_rows.ipynb
          - svm/solver.ipynb
          - svm/classifier.ipynb
          - solvers/matching/problem.ipynb
          - solvers/matching/solve.ipynb
          - estimators/kmm.ipynb
          - estimators/kliep.ipynb
          - estimators/augmentation.ipynb
      - section: Evidence
        contents:
          - reference/datasets.ipynb
          - evaluation/scoreboard.ipynb
          - reference/plots.ipynb
          - evaluation/runner.ipynb
          - evaluation/protocol.ipynb
          - 06_experiments.ipynb
          - evaluation/synthetic.ipynb
          - evaluation/real_data.ipynb
          - evaluation/label_curve.ipynb
          - reference/command_line.ipynb
          - guide/explorers.ipynb
          - evaluation/accuracy.ipynb
          - guide/cluster.ipynb
      - section: Reference
        contents:
          - reference/benchmarks.ipynb
          - reference/paper_map.ipynb
          - reference/api.ipynb
