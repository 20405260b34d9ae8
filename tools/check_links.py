"""Check the built site: no dead link, nothing loaded from another host, no bare picture, no raw TeX."""

import re
import sys
from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit

# In a style sheet: url(...) or @import "...".
STYLE_ADDRESS = re.compile(r"""(?:url\(\s*|@import\s*(?=["']))("[^"]*"|'[^']*'|[^)\s]*)""")


def style_addresses(css: str) -> list[str]:
    return [address.strip("\"'") for address in STYLE_ADDRESS.findall(css)]


class Page(HTMLParser):
    """The anchors of a page, the addresses that it links to or loads, and the faults of its content."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.anchors: set[str] = set()
        self.links: list[str] = []
        self.loads: list[str] = []
        self.faults: list[str] = []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value for name, value in attrs if value}
        if "id" in given:
            self.anchors.add(given["id"])
        addresses = self.links if tag == "a" else self.loads
        addresses += [given[name] for name in ("href", "src") if name in given]
        if tag == "img" and "alt" not in given:
            self.faults.append(f"no alt text for {given.get('src')}")
        if tag == "span" and "math" in given.get("class", "").split():
            self.faults.append(f"a formula is left as TeX, on line {self.getpos()[0]}")

    def handle_data(self, data: str) -> None:
        if self.lasttag == "style":
            self.loads += style_addresses(data)


def address_faults(path: Path, links: list[str], loads: list[str], pages: dict[Path, Page]) -> Iterator[str]:
    """What is wrong with the addresses in the file at `path`. A reader may follow a link to another host."""
    for address in links + loads:
        parts = urlsplit(address)
        if parts.netloc and address in loads:
            yield f"loads {address} from another host"
        elif not parts.netloc and not parts.scheme:
            target = (path.parent / unquote(parts.path)).resolve() if parts.path else path
            needs_anchor = parts.fragment and target in pages
            if not target.exists() or (needs_anchor and unquote(parts.fragment) not in pages[target].anchors):
                yield f"dead link {address}"


def faults(site: Path) -> Iterator[str]:
    pages = {path: Page(path) for path in sorted(site.rglob("*.html"))}
    if not pages:
        yield f"{site} has no pages"
    for path, page in pages.items():
        found = [*address_faults(path, page.links, page.loads, pages), *page.faults]
        yield from (f"{path.relative_to(site)}: {fault}" for fault in found)
    for path in sorted(site.rglob("*.css")):
        loads = style_addresses(path.read_text(encoding="utf-8"))
        yield from (f"{path.relative_to(site)}: {fault}" for fault in address_faults(path, [], loads, pages))


if __name__ == "__main__":
    sys.exit("\n".join(faults(Path(sys.argv[1]).resolve())) or 0)
