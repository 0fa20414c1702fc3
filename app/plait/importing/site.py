"""Reads a site or its sitemap: one host, as its robots.txt allows, and only so many pages."""

import logging
import time
import zlib
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from html import escape
from urllib.parse import urldefrag, urljoin, urlsplit

import httpx
import trafilatura
from bs4 import BeautifulSoup
from lxml import etree
from protego import Protego

from plait.errors import InvalidInput, PlaitError
from plait.importing.folder import Imported, Skipped
from plait.knowledge.articles import MAX_ARTICLE_BYTES
from plait.knowledge.formats.html import drop_menus, html_to_markdown, read_page
from plait.telemetry.progress import Report

logging.getLogger("trafilatura").setLevel(logging.ERROR)  # It warns of every page without text.

AGENT = "Plait"
PAGE_SECONDS = 30
LONGEST_DELAY_SECONDS = 30
ROBOTS_REDIRECTS = 5
FEWEST_WORDS = 8
"""Outside its links. A page with fewer only lists other pages."""


@dataclass(frozen=True)
class _Fetched:
    content: bytes = b""
    kind: str = ""
    moved_to: str | None = None


class Site:
    """From a page, it follows the links below that page's folder. From a sitemap, none."""

    def __init__(self, address: str, most_pages: int, http: httpx.Client) -> None:
        self._http, self._most_pages, self._start = http, most_pages, urlsplit(address)
        self._waiting, self._known = deque([address]), {address}
        self._follows_links = True
        self._folder = (
            self._start.path.rpartition("/")[0] if "." in self._start.path else self._start.path
        )
        self._robots = self._read_robots()

    def read(self, report: Report) -> Iterator[Imported | Skipped]:
        for count in range(1, self._most_pages + 1):
            if not self._waiting:
                return
            url = self._waiting.popleft()
            try:
                yield from self._visit(url)
            except PlaitError as error:
                if count == 1:
                    raise InvalidInput(f"{url} could not be read: {error}.") from None
                yield Skipped(url, str(error))
            report(count, min(count + len(self._waiting), self._most_pages))
        if self._waiting:
            yield Skipped(f"{len(self._waiting):,} more pages", "raise --max-pages to read them")

    def _read_robots(self) -> Protego:
        """A missing file allows everything; one that cannot be had allows nothing (RFC 9309)."""
        url = urljoin(self._start.geturl(), "/robots.txt")
        try:
            for _ in range(ROBOTS_REDIRECTS):
                fetched = self._fetch(url, missing_ok=True)
                if not (fetched.moved_to and self._is_own(fetched.moved_to)):
                    break
                url = fetched.moved_to
        except PlaitError as error:
            raise InvalidInput(f"{url} could not be read: {error}.") from None
        return Protego.parse(fetched.content.decode(errors="replace"))

    def _visit(self, url: str) -> Iterator[Imported]:
        if not self._robots.can_fetch(url, AGENT):
            raise PlaitError("robots.txt forbids it")
        time.sleep(min(self._robots.crawl_delay(AGENT) or 0, LONGEST_DELAY_SECONDS))
        fetched = self._fetch(url)
        if fetched.moved_to and not self._is_own(fetched.moved_to):
            raise PlaitError(f"it leads to another host, at {fetched.moved_to}")
        if fetched.moved_to:
            self._add(fetched.moved_to)
        elif "html" in fetched.kind:
            yield from self._read_page(url, fetched.content)
        elif "xml" in fetched.kind or urlsplit(url).path.endswith((".xml", ".xml.gz")):
            self._read_sitemap(fetched.content)
        else:
            raise PlaitError("it is not a page")

    def _fetch(self, url: str, missing_ok: bool = False) -> _Fetched:
        deadline, content = time.monotonic() + PAGE_SECONDS, b""
        try:
            with self._http.stream("GET", url, headers={"User-Agent": AGENT}) as response:
                if response.next_request:
                    return _Fetched(moved_to=str(response.next_request.url))
                if missing_ok and response.is_client_error:
                    return _Fetched()
                if not response.is_success:
                    raise PlaitError(f"it answered {response.status_code}")
                for chunk in response.iter_bytes():
                    content += chunk
                    if len(content) > MAX_ARTICLE_BYTES or time.monotonic() > deadline:
                        raise PlaitError("it is too large, or too slow")
                kind = response.headers.get("content-type", "")
                if "html" in kind and response.charset_encoding:
                    content = content.decode(response.encoding or "utf-8", "replace").encode()
                return _Fetched(content, kind)
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise PlaitError(str(error) or type(error).__name__) from None

    def _read_sitemap(self, content: bytes) -> None:
        try:
            if content.startswith(b"\x1f\x8b"):
                content = zlib.decompressobj(wbits=31).decompress(content, MAX_ARTICLE_BYTES)
            tree = etree.fromstring(content, etree.XMLParser(resolve_entities=False))
        except (etree.XMLSyntaxError, zlib.error):
            raise PlaitError("it is not a sitemap") from None
        self._follows_links = False
        for place in (*tree.iterfind("{*}url/{*}loc"), *tree.iterfind("{*}sitemap/{*}loc")):
            self._add((place.text or "").strip())

    def _read_page(self, url: str, content: bytes) -> Iterator[Imported]:
        page = read_page(content)
        for link in page.select("a[href]") if self._follows_links else ():
            self._add(str(link["href"]), base=url)
        heading = page.find("h1") or page.title
        title = " ".join(heading.get_text().split()) if heading else ""
        drop_menus(page)
        extracted = trafilatura.extract(
            str(page), url=url, output_format="html", include_links=True, include_comments=False
        )
        body = BeautifulSoup(extracted or "", "html.parser")
        linked = sum(len(link.get_text().split()) for link in body.select("a, h1"))
        if len(body.get_text(" ").split()) - linked >= FEWEST_WORDS:
            titled = f"<title>{escape(title)}</title>{body}"
            address = urlsplit(url)
            name = f"{address.path} {address.query}".strip("/ ") or "index"
            yield Imported(name, html_to_markdown(titled.encode()), url)

    def _add(self, link: str, base: str | None = None) -> None:
        try:
            url = urldefrag(urljoin(base or "", link.strip())).url
            below = f"{urlsplit(url).path}/".startswith(f"{self._folder.rstrip('/')}/")
        except ValueError:
            return
        if url not in self._known and self._is_own(url) and (below or base is None):
            self._known.add(url)
            self._waiting.append(url)

    def _is_own(self, url: str) -> bool:
        address = urlsplit(url)
        return address.scheme in ("http", "https") and address.netloc == self._start.netloc
