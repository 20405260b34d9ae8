"""Fail if a page of the built site links to a file or an anchor that does not exist."""

import re
import sys
from pathlib import Path
from urllib.parse import unquote, urlsplit


def dead_links(site: Path) -> list[str]:
    pages = {page.resolve(): page.read_text(encoding="utf-8") for page in site.glob("*.html")}
    dead = [] if pages else [f"{site} has no pages"]
    for page, html in pages.items():
        for link in map(urlsplit, re.findall(r'<(?:a|img|link)\b[^>]*?\b(?:href|src)="([^"]*)"', html)):
            target = (page.parent / unquote(link.path)).resolve() if link.path else page
            has_anchor = not link.fragment or f'id="{unquote(link.fragment)}"' in pages.get(target, "")
            if not link.scheme and not (target.exists() and has_anchor):
                dead.append(f"{page.name}: {link.geturl()}")
    return dead


if __name__ == "__main__":
    sys.exit("\n".join(dead_links(Path(sys.argv[1]))) or 0)
