"""Run a notebook's test cells against its *imported* module, so that coverage sees the exported code."""

import importlib
import os
import re
import sys
from pathlib import Path

from execnb.nbio import read_nb
from execnb.shell import CaptureShell

NOT_A_TEST = re.compile(r"^#\| (export[si]?|slow|eval: false)\s*$", re.MULTILINE)


def main(path: Path) -> None:
    sources = [cell.source for cell in read_nb(path).cells if cell.cell_type == "code"]
    shell = CaptureShell(path)
    os.chdir(path.parent)
    for name in re.findall(r"^#\| default_exp ([\w.]+)", "\n".join(sources), re.MULTILINE):
        names = vars(importlib.import_module(f"gdm_nb.{name}"))
        shell.user_ns.update({key: value for key, value in names.items() if not key.startswith("__")})
    for source in sources:
        needs_data = "#| data" in source and "GDM_NB_DATA" not in os.environ
        if not NOT_A_TEST.search(source) and not needs_data:
            shell.run(source)
            if shell.exc:
                raise shell.exc


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
