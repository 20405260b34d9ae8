"""How the site renders a definition. The chapters show their code, so a link needs only a place to land."""

from typing import Any


class Anchors:
    """An nbdev renderer: empty anchors for a function, or for a class and its methods."""

    def __init__(self, symbol: Any, **_: Any) -> None:
        members = vars(symbol) if isinstance(symbol, type) else ()
        self.names = [symbol.__name__, *(f"{symbol.__name__}.{member}" for member in members)]

    def _repr_markdown_(self) -> str:
        return "".join(f"[]{{#{name.lower()}}}" for name in self.names)
