#!/usr/bin/env bash
# Build the site in _docs and the README, then fail on any dead link between pages.
set -euo pipefail
cd "$(dirname "$0")/.."

# Without this guard nbdev would try to install Quarto with sudo.
command -v quarto >/dev/null || { echo "Install Quarto first: see CONTRIBUTING.md." >&2 && exit 1; }
rm -rf _proc
touch nbs/index.ipynb
nbdev_docs
python tools/check_links.py _docs
