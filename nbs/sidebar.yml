website:
  sidebar:
    style: floating
    collapse-level: 1
    contents:
      - index.ipynb
      - section: Start
        contents:
          - 00_tutorial.ipynb
          - 01_choosing_a_method.ipynb
          - 02_your_own_data.ipynb
      - section: Foundations
        contents:
          - 10_certificates.ipynb
          - 11_duality.ipynb
          - 12_numerics.ipynb
          - 13_rows.ipynb
          - 14_label_contract.ipynb
          - 14b_standard_units.ipynb
          - 15_kernels.ipynb
          - 16_ridge.ipynb
          - 17_estimators.ipynb
          - 18_validation.ipynb
          - 19_reweighting.ipynb
      - section: Discrepancy
        contents:
          - 20_discrepancy.ipynb
          - 21_weights_sdp.ipynb
          - 21a_smoothing.ipynb
          - 21b_interior_point.ipynb
          - 21c_working_sets.ipynb
          - 21d_ties.ipynb
          - 22_minimization.ipynb
          - 23_dm.ipynb
      - section: Generalized discrepancy
        contents:
          - 24_proposition_1.ipynb
          - 24a_brackets.ipynb
          - 24b_loss_gaps.ipynb
          - 24c_quantities.ipynb
          - 24d_trials.ipynb
          - 25_theorem_2_checks.ipynb
          - 26_sampling.ipynb
          - 27_dual_qp.ipynb
          - 27a_hull_game.ipynb
          - 27b_lp_hull.ipynb
          - 27c_solve_hull.ipynb
          - 27d_loss_range.ipynb
          - 28_exact_solver.ipynb
          - 28a_sampled_and_exact.ipynb
          - 29_surrogates.ipynb
          - 29b_ball_search.ipynb
          - 30_balls.ipynb
      - section: The estimator
        contents:
          - 31a_lenses.ipynb
          - 31b_learned_kernel.ipynb
          - 31c_kinds_of_shift.ipynb
          - 31d_candidates.ipynb
          - 32_validated_hull.ipynb
          - 33_gdm.ipynb
          - 33b_summary.ipynb
          - 34_lp_losses.ipynb
      - section: The other bounds
        contents:
          - 35_theorem_1.ipynb
          - 36_corollary_1.ipynb
          - 37_theorem_3.ipynb
          - 37a_sample_sizes.ipynb
          - 38_distance.ipynb
          - 38a_lemma_1.ipynb
      - section: Relatives
        contents:
          - 40_svm_dual.ipynb
          - 41_smo.ipynb
          - 41a_kernel_rows.ipynb
          - 41b_row_cache.ipynb
          - 41c_svm_solver.ipynb
          - 42_svm.ipynb
          - 42a_mean_matching.ipynb
          - 42b_gram_forms.ipynb
          - 42c_matching_solver.ipynb
          - 43_kmm.ipynb
          - 44_kliep.ipynb
          - 45_feature_augmentation.ipynb
      - section: Evidence
        contents:
          - 50_datasets.ipynb
          - 50b_scoreboard.ipynb
          - 50c_verdicts.ipynb
          - 51_plots.ipynb
          - 52_runner.ipynb
          - 52b_contests.ipynb
          - 53_experiments.ipynb
          - 53a_synthetic.ipynb
          - 54_kin.ipynb
          - 54a_wide.ipynb
          - 54b_causes.ipynb
          - 54c_label_curve.ipynb
          - 55_command_line.ipynb
          - 56_explorers.ipynb
          - 57_accuracy.ipynb
          - 58_cluster.ipynb
      - section: Reference
        contents:
          - 60_benchmarks.ipynb
          - 61_paper_map.ipynb
          - 62_api.ipynb
