#!/usr/bin/env bash
#   tools/site.sh          build _docs and the README, then check the site's links, alt texts and what it loads
#   tools/site.sh readme   build the README alone, from the stored outputs of nbs/index.ipynb
set -euo pipefail
cd "$(dirname "$0")/.."

# Without this guard nbdev would try to install Quarto with sudo.
command -v quarto >/dev/null || { echo "Install Quarto first: see CONTRIBUTING.md." >&2 && exit 1; }

rm -rf _proc
nbdev_readme

# nbdev leaves the README's figures at the top of the repository.
if [ -d index_files ]; then
  rm -rf .github/figures
  mv index_files/figure-commonmark .github/figures
  rm -r index_files
  readme=$(sed 's|index_files/figure-commonmark/|.github/figures/|g; s|data-fig-alt=|alt=|g' README.md)
  printf '%s\n' "$readme" >README.md
fi
[ "${1:-}" != readme ] || exit 0

# The pages show their stored outputs. The API page's come from the docstrings, so it runs again.
script=$(mktemp -d)/api.py
python tools/notebook.py open nbs/reference/api.ipynb "$script"
python tools/notebook.py save "$script" nbs/reference/api.ipynb >/dev/null
rm -r "$(dirname "$script")"

nbdev_docs
python tools/check_links.py _docs
