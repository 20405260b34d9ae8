"""Edit a notebook from a shell: `open` writes it as a script, `save` runs the script and exports it."""

import argparse
import base64
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import jupytext
import nbformat
from jupyter_client.manager import AsyncKernelManager
from jupytext.combine import combine_inputs_with_outputs
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from nbdev.clean import clean_nb
from nbdev.export import nb_export
from nbformat import NotebookNode

FLAGS = ("slow", "data")
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
KERNEL = {"display_name": "python3", "language": "python", "name": "python3"}


def read_script(script: Path, path: Path) -> NotebookNode:
    """The script as a notebook, with the ids and outputs that the notebook at `path` has stored."""
    text = re.sub(r"^# \| ?", "#| ", script.read_text(), flags=re.MULTILINE)
    source = nbformat.writes(jupytext.reads(text, "py:percent"))
    for tidy in (["check", "--select", "I", "--fix"], ["format"]):
        command = ["ruff", *tidy, "--quiet", "--stdin-filename", str(path)]
        source = subprocess.check_output(command, input=source, text=True)
    notebook: NotebookNode = nbformat.reads(source, 4)
    if path.exists():
        notebook = combine_inputs_with_outputs(notebook, nbformat.read(path, 4))
    notebook.metadata = {"kernelspec": KERNEL}
    return notebook


def run(notebook: NotebookNode, folder: Path, flags: list[str]) -> None:
    """Run the cells in a fresh kernel. Those with a flag that is not in `flags` keep their outputs."""
    skipped = ["eval: false", *(flag for flag in FLAGS if flag not in flags)]
    directive = re.compile(rf"^#\| ({'|'.join(skipped)})\s*$", re.MULTILINE)
    cells = [cell for cell in notebook.cells if not directive.search(cell.source)]
    live = nbformat.v4.new_notebook(metadata=notebook.metadata)
    live.cells = cells
    with tempfile.TemporaryDirectory() as sockets:
        manager = AsyncKernelManager(transport="ipc", ip=f"{sockets}/kernel")
        tidy = {"record_timing": False, "coalesce_streams": True, "store_widget_state": False}
        client = NotebookClient(live, manager, timeout=None, **tidy)
        client.execute(cwd=str(folder), cleanup_kc=True)
    for cell, executed in zip(cells, live.cells):
        cell.update(executed)
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(WIDGET_VIEW, None)  # it died with the kernel; its picture stays


def show_outputs(notebook: NotebookNode, name: str, figures: Path | None) -> None:
    """Print the text that the cells gave, and write their figures to the folder `figures`."""
    for number, cell in enumerate(notebook.cells):
        for index, output in enumerate(cell.get("outputs", [])):
            data = output.get("data", {})
            if "image/png" not in data:
                print(f"[{number}]", output.get("text", data.get("text/plain", "")).rstrip())
            elif figures:
                figures.mkdir(parents=True, exist_ok=True)
                image = figures / f"{name}_{number}_{index}.png"
                image.write_bytes(base64.b64decode(data["image/png"]))
                print(f"[{number}] {image}")


def save(script: Path, path: Path, flags: list[str], execute: bool, figures: Path | None) -> int:
    """Turn the script into the notebook at `path` and export its module. Returns ruff's exit code."""
    notebook = read_script(script, path)
    if execute:
        try:
            run(notebook, path.parent, flags)
        except CellExecutionError as error:
            sys.exit(re.sub(r"\x1b\[[0-9;]*m", "", str(error)))
        show_outputs(notebook, path.stem, figures)
    clean_nb(notebook, allowed_cell_metadata_keys=["tags"])
    nbformat.write(notebook, path)
    nb_export(str(path.resolve()))
    return subprocess.run(["ruff", "check", "--quiet", "--output-format", "concise", path]).returncode


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["open", "save"])
    parser.add_argument("source", type=Path)
    parser.add_argument("destination", type=Path)
    parser.add_argument("--flags", nargs="*", default=[], choices=FLAGS, help="also run these cells")
    parser.add_argument("--no-run", action="store_true", help="keep the stored outputs")
    parser.add_argument("--figures", type=Path, help="a folder for the figures, as PNG")
    args = parser.parse_args()
    if args.action == "open":
        jupytext.write(jupytext.read(args.source), args.destination, fmt="py:percent")
    else:
        sys.exit(save(args.source, args.destination, args.flags, not args.no_run, args.figures))


if __name__ == "__main__":
    main()
