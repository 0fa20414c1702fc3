"""Builds the index of a set of articles, encoding only the texts that are new."""

import asyncio
import hashlib
from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from weakref import WeakValueDictionary

import numpy as np

from plait.errors import TooLarge
from plait.knowledge.index import ArticleIndex
from plait.knowledge.judges import choose_judge
from plait.knowledge.keywords import language_of
from plait.knowledge.meanings import Meaning, share_out
from plait.knowledge.passages import Article, Passage, split_article
from plait.models.encoder import Encoder, Vectors, load_encoder
from plait.models.inference import infer_bulk
from plait.models.vector_cache import encode_articles, encode_examples
from plait.settings import Settings
from plait.store.articles import add_vectors, find_vectors
from plait.store.database import Database
from plait.telemetry.progress import progress

MAX_LIBRARY_CHARACTERS = 30_000_000
# Small, so that answers get their turn in between and an interrupted start loses little.
BATCH = 128

# Releases mostly differ in their guidelines, so those in use share articles and indexes.
_articles: WeakValueDictionary[tuple[str, str], Article] = WeakValueDictionary()


class Library:
    """With no database, vectors are kept only in the user's cache."""

    def __init__(self, database: Database | None, settings: Settings) -> None:
        self._database = database
        self._settings = settings
        self._indexes: WeakValueDictionary[object, ArticleIndex] = WeakValueDictionary()
        self._building = asyncio.Lock()

    async def index(
        self, articles: Mapping[str, str], taught: Mapping[str, Sequence[str]] | None = None
    ) -> ArticleIndex:
        """`articles` is Markdown by file, and `taught` holds questions. Progress goes to stderr."""
        if sum(map(len, articles.values())) > MAX_LIBRARY_CHARACTERS:
            raise TooLarge(
                f"The articles may hold at most {MAX_LIBRARY_CHARACTERS:,} characters in all. "
                "Give `search_help` a LangChain retriever to search more."
            )
        files, taught = tuple(sorted(articles.items())), taught or {}
        key = files, tuple(sorted((name, tuple(texts)) for name, texts in taught.items()))
        if index := self._indexes.get(key):
            return index
        async with self._building:
            index = self._indexes[key] = self._indexes.get(key) or await self._build(files, taught)
        return index

    async def _build(
        self, files: Sequence[tuple[str, str]], taught: Mapping[str, Sequence[str]]
    ) -> ArticleIndex:
        encoder = await infer_bulk(load_encoder, self._settings.encoder)
        articles, texts, statements = await infer_bulk(_split, files)
        language = await infer_bulk(language_of, texts) if texts else "english"
        judge = await infer_bulk(choose_judge, self._settings, encoder, language)
        stated = await self._vectors("passages", statements, encoder, encode_articles)
        questions = [question for questions in taught.values() for question in questions]
        asked = await self._vectors("questions", questions, encoder, encode_examples)
        meanings, own = await infer_bulk(_meanings, articles, taught, stated, asked)
        return await infer_bulk(ArticleIndex, articles, meanings, own, language, encoder, judge)

    async def _vectors(
        self,
        kind: str,
        texts: Sequence[str],
        encoder: Encoder,
        encode: Callable[[Encoder, Sequence[str]], Vectors],
    ) -> dict[str, Vectors]:
        """Return each text's vector, encoding and storing those that the database lacks."""
        prefix = encoder.fingerprint if kind == "passages" else f"{encoder.fingerprint} {kind}"
        digests = await infer_bulk(lambda: {_digest(prefix, text): text for text in texts})
        known = await self._database.read(find_vectors, list(digests)) if self._database else {}
        missing = [digest for digest in digests if digest not in known]
        with progress(f"Indexing new {kind}") if missing else nullcontext() as report:
            for start in range(0, len(missing), BATCH):
                batch = missing[start : start + BATCH]
                rows = await infer_bulk(encode, encoder, [digests[digest] for digest in batch])
                encoded = dict(zip(batch, rows, strict=True))
                if self._database:
                    await self._database.write(add_vectors, encoded)
                known |= encoded
                if report:
                    report(start + len(batch), len(missing))
        return {text: known[digest] for digest, text in digests.items()}


def _split(files: Sequence[tuple[str, str]]) -> tuple[list[Article], list[str], list[str]]:
    """Return the articles, the words of their passages, and those with every sentence."""
    articles = [_articles.get(file) or split_article(*file) for file in files]
    _articles.update(zip(files, articles, strict=True))
    passages = [passage for article in articles for passage in article.passages]
    texts = [passage.words for passage in passages]
    return articles, texts, [*texts, *(text for it in passages for text in it.sentences)]


def _meanings(
    articles: Sequence[Article],
    taught: Mapping[str, Sequence[str]],
    stated: Mapping[str, Vectors],
    asked: Mapping[str, Vectors],
) -> tuple[dict[Passage, Meaning], dict[Passage, list[str]]]:
    """A question for a whole article, or for a section that is gone, joins the nearest passage."""
    own, loose = share_out(articles, taught)
    for article in articles:
        for question in loose.get(article.file, ()) if article.passages else ():
            likeness = [stated[passage.words] @ asked[question] for passage in article.passages]
            own.setdefault(article.passages[int(np.argmax(likeness))], []).append(question)
    return {
        passage: Meaning.of(
            stated[passage.words],
            [stated[sentence] for sentence in passage.sentences],
            [asked[question] for question in own.get(passage, ())],
        )
        for article in articles
        for passage in article.passages
    }, own


def _digest(prefix: str, text: str) -> str:
    return hashlib.sha256(f"{prefix}\n{text}".encode(errors="replace")).hexdigest()[:32]
