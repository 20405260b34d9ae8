"""What nbdev does to a notebook on its way to the site. settings.ini names these hooks."""

from typing import Any

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


class Anchors:
    """Renders a definition as empty anchors: the chapters show their code, so a link only needs to land."""

    def __init__(self, symbol: Any, **_: Any) -> None:
        members = vars(symbol) if isinstance(symbol, type) else ()
        self.names = [symbol.__name__, *(f"{symbol.__name__}.{member}" for member in members)]

    def _repr_markdown_(self) -> str:
        return "".join(f"[]{{#{name.lower()}}}" for name in self.names)


def static_outputs(cell: Any) -> None:
    """Show a widget as its picture, and pass HTML through Markdown. For either, Quarto would load a CDN."""
    for output in cell.get("outputs", []):
        forms = output.get("data", {})
        forms.pop(WIDGET_VIEW, None)
        if "text/html" in forms:
            forms["text/markdown"] = ["```{=html}\n", *forms.pop("text/html"), "\n```"]
