project:
  output-dir: _docs

website:
  title: "gdm_nb"
  site-url: ""
  description: "Adapt a regression to a shifted population by generalized discrepancy minimization"
  repo-branch: main
  repo-url: ""
