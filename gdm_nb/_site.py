"""What nbdev does to a notebook on its way to the site. settings.ini names these hooks."""

import re
from importlib import import_module
from typing import Any

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
NESTED_LINK = re.compile(r"\[([^][]*)\[(`[^`]+`)\]\([^)]*\)([^][]*)\]\(")  # [a [`name`](inner) b](


def anchors(cell: Any) -> None:
    """Turn nbdev's `show_doc(name)` into places for links to land, since the chapters show the code itself.

    Nothing is run. Left to itself, nbdev would run every cell that has an import, out of its context.
    """
    if cell.cell_type == "code" and (shown := re.search(r"^show_doc\((\w+)\)$", cell.source, re.MULTILINE)):
        index = import_module("gdm_nb._modidx").d["syms"]
        linked = {page.partition("#")[2] for module in index.values() for page, _ in module.values()}
        own = sorted(anchor for anchor in linked if anchor.partition(".")[0] == shown[1].lower())
        del cell["outputs"], cell["execution_count"]
        cell.update(cell_type="markdown", source="".join(f"[]{{#{anchor}}}" for anchor in own))


def single_links(cell: Any) -> None:
    """nbdev links every name in backticks, even within a link. There the author's own link wins."""
    if cell.cell_type == "markdown":
        cell.source = NESTED_LINK.sub(r"[\1\2\3](", cell.source)


def static_outputs(cell: Any) -> None:
    """Show a widget as its picture, and pass HTML through Markdown. For either, Quarto would load a CDN."""
    for output in cell.get("outputs", []):
        forms = output.get("data", {})
        forms.pop(WIDGET_VIEW, None)
        if "text/html" in forms:
            forms["text/markdown"] = ["```{=html}\n", *forms.pop("text/html"), "\n```"]
