website:
  sidebar:
    style: floating
    collapse-level: 1
    contents:
      - index.ipynb
      - section: Guide
        contents:
          - guide/tutorial.ipynb
          - guide/your_own_data.ipynb
          - guide/new_hospital.ipynb
          - guide/choosing_a_method.ipynb
          - guide/production.ipynb
          - guide/cluster.ipynb
          - guide/explorers.ipynb
      - section: The paper
        contents:
          - 01_discrepancy.ipynb
          - 02_proposition_1.ipynb
          - 03_theorem_2_checks.ipynb
          - 04_sampling.ipynb
          - 05_dual_qp.ipynb
          - 06_experiments.ipynb
      - section: Evaluation
        contents:
          - evaluation/accuracy.ipynb
          - evaluation/corpus.ipynb
          - evaluation/prior.ipynb
          - evaluation/figures.ipynb
          - evaluation/scoreboard.ipynb
      - section: Estimators
        contents:
          - estimators/gdm.ipynb
          - estimators/classifier.ipynb
          - estimators/transfer.ipynb
          - estimators/storage.ipynb
          - estimators/version_1.ipynb
          - estimators/reweighting.ipynb
          - estimators/importance.ipynb
          - estimators/augmentation.ipynb
          - estimators/model_selection.ipynb
          - estimators/base.ipynb
      - section: Diagnostics
        contents:
          - diagnostics/summary.ipynb
          - diagnostics/held_out.ipynb
          - diagnostics/shift_report.ipynb
          - diagnostics/shift_test.ipynb
      - section: Surrogates
        contents:
          - surrogates/base.ipynb
          - surrogates/given_model.ipynb
          - surrogates/validated_hull.ipynb
          - surrogates/balls.ipynb
          - surrogates/ball_search.ipynb
      - section: Theory
        contents:
          - theory/bounds.ipynb
          - theory/guarantees.ipynb
          - theory/branch_and_bound.ipynb
      - section: Transfer
        contents:
          - transfer/model.ipynb
          - transfer/likelihoods.ipynb
          - transfer/inputs.ipynb
          - transfer/gaussian_process.ipynb
          - transfer/learners.ipynb
          - transfer/sources.ipynb
          - transfer/stacking.ipynb
          - transfer/components.ipynb
          - transfer/conditioning.ipynb
          - transfer/predictive.ipynb
          - transfer/drift.ipynb
          - transfer/target.ipynb
          - transfer/engine.ipynb
          - transfer/questions.ipynb
      - section: Solvers
        contents:
          - solvers/hull/game.ipynb
          - solvers/hull/solve.ipynb
          - solvers/ellipsoid.ipynb
          - solvers/weights/sdp.ipynb
          - solvers/weights/working_sets.ipynb
          - solvers/weights/minimization.ipynb
          - solvers/matching.ipynb
      - section: The SVM
        contents:
          - svm/dual.ipynb
          - svm/solver.ipynb
          - svm/classifier.ipynb
      - section: Tables
        contents:
          - tables/contract.ipynb
          - tables/readers.ipynb
          - tables/encoding.ipynb
          - tables/screening.ipynb
          - tables/copies.ipynb
          - tables/domains.ipynb
      - section: Core
        contents:
          - core/certificate.ipynb
          - core/numerics.ipynb
          - core/machine.ipynb
          - core/validation.ipynb
          - core/rows.ipynb
          - core/kernels.ipynb
          - core/ridge.ipynb
      - section: Reference
        contents:
          - reference/api.ipynb
          - reference/plots.ipynb
          - reference/datasets.ipynb
          - reference/command_line.ipynb
          - reference/benchmarks.ipynb
          - reference/paper_map.ipynb
