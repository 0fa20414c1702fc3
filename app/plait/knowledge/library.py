"""Builds the index of a set of articles, encoding only the passages that are new."""

import asyncio
import hashlib
from collections.abc import Mapping, Sequence
from weakref import WeakValueDictionary

import numpy as np

from plait.errors import TooLarge
from plait.knowledge.index import ArticleIndex
from plait.knowledge.judges import choose_judge
from plait.knowledge.keywords import language_of
from plait.knowledge.passages import Article, split_article
from plait.models.encoder import Encoder, Vectors, load_encoder
from plait.models.inference import infer_bulk
from plait.settings import Settings
from plait.store.articles import add_vectors, find_vectors
from plait.store.database import Database
from plait.telemetry.progress import progress

MAX_LIBRARY_CHARACTERS = 30_000_000
# Small, so that answers get their turn in between and an interrupted start loses little.
BATCH = 32

# Releases mostly differ in their guidelines, so those in use share articles and indexes.
_articles: WeakValueDictionary[tuple[str, str], Article] = WeakValueDictionary()


class Library:
    def __init__(self, database: Database, settings: Settings) -> None:
        self._database = database
        self._settings = settings
        self._indexes: WeakValueDictionary[object, ArticleIndex] = WeakValueDictionary()
        self._building = asyncio.Lock()

    async def index(self, articles: Mapping[str, str]) -> ArticleIndex:
        """`articles` is Markdown by file. Progress goes to stderr."""
        if sum(map(len, articles.values())) > MAX_LIBRARY_CHARACTERS:
            raise TooLarge(
                f"The articles may hold at most {MAX_LIBRARY_CHARACTERS:,} characters in all. "
                "Give `search_help` a LangChain retriever to search more."
            )
        files = tuple(sorted(articles.items()))
        if index := self._indexes.get(files):
            return index
        async with self._building:
            index = self._indexes[files] = self._indexes.get(files) or await self._build(files)
        return index

    async def _build(self, files: Sequence[tuple[str, str]]) -> ArticleIndex:
        encoder = await infer_bulk(load_encoder, self._settings.encoder)
        articles, texts, digests = await infer_bulk(_split, files, encoder)
        language = await infer_bulk(language_of, texts) if texts else "english"
        judge = await infer_bulk(choose_judge, self._settings, encoder, language)
        known = await self._database.read(find_vectors, digests)
        pairs = zip(digests, texts, strict=True)
        if missing := {digest: text for digest, text in pairs if digest not in known}:
            known |= await self._encode(missing, encoder)
        vectors = np.array([known[digest] for digest in digests], np.float32)
        vectors = vectors.reshape(len(digests), encoder.dimensions)
        return await infer_bulk(ArticleIndex, articles, vectors, language, encoder, judge)

    async def _encode(self, texts: Mapping[str, str], encoder: Encoder) -> dict[str, Vectors]:
        digests = list(texts)
        vectors: dict[str, Vectors] = {}
        with progress("Indexing new passages") as report:
            for start in range(0, len(digests), BATCH):
                batch = digests[start : start + BATCH]
                rows = await infer_bulk(encoder.encode_passages, [texts[key] for key in batch])
                encoded = dict(zip(batch, rows, strict=True))
                await self._database.write(add_vectors, encoded)
                vectors |= encoded
                report(len(vectors), len(digests))
        return vectors


def _split(
    files: Sequence[tuple[str, str]], encoder: Encoder
) -> tuple[list[Article], list[str], list[str]]:
    """The articles, and the words and digest of each of their passages."""
    articles = [_articles.get(file) or split_article(*file) for file in files]
    _articles.update(zip(files, articles, strict=True))
    texts = [passage.words for article in articles for passage in article.passages]
    keys = (f"{encoder.fingerprint}\n{text}".encode(errors="replace") for text in texts)
    return articles, texts, [hashlib.sha256(key).hexdigest()[:32] for key in keys]
