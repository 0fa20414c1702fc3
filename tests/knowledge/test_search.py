import json
import subprocess
import sys

import pytest
from langchain_core.documents import Document
from langchain_core.retrievers import BaseRetriever

from plait.knowledge.articles import read_article
from plait.knowledge.graph import article_search
from plait.knowledge.library import Library
from plait.models.encoder import Encoder
from plait.models.files import REVISIONS
from plait.models.reranker import Reranker
from plait.sdk import Caller
from plait.settings import Settings, load_settings
from plait.store.database import Database, database_url
from tests.support.machine import REPOSITORY

ARTICLES = {
    "fines.md": "# Fines\n\nThe fine for a late book is $1 a day.",
    "rooms/study.md": "# Study rooms\n\nYou can book a study room for two hours.",
}


async def ask(index, *messages, retriever=None):
    caller = Caller(None, None, history=messages[:-1], articles=index)
    graph = article_search(retriever).compile()
    return await graph.ainvoke({"question": messages[-1]}, context=caller)


async def index_of(folder, articles, taught=None, **overrides):
    settings = load_settings(folder, data_dir=folder, database_url=None, **overrides)
    async with Database(database_url(settings)).running() as database:
        return await Library(database, settings).index(articles, taught)


@pytest.fixture(scope="module")
async def demo(tmp_path_factory):
    files = (REPOSITORY / "knowledge").iterdir()
    articles = {file.name: read_article(file.name, file.read_bytes()) for file in files}
    return await index_of(tmp_path_factory.mktemp("demo"), articles)


@pytest.mark.parametrize(
    ("messages", "words", "file"),
    [
        (["How much does roaming cost per day?"], "$10 a day", "roaming.md"),
        (["I need to return this phone"], "return number", "returns.md"),
        (["get a tax invoice"], "Request tax invoice", "tax-invoices.md"),
        (["What's the warranty on replacements?"], "one-year", "warranty.md"),
        (["what time do you close on saturday"], "6 pm", "shops.html"),
        (["whats the waranty on a new phone"], "one-year", "warranty.md"),
        (["Can I port my number?", "how long does it take?"], "2 hours", "number-porting.md"),
        (["How much is roaming?", "what are your opening hours?"], "9 am", "shops.html"),
    ],
)
async def test_a_question_is_answered_with_its_source(demo, messages, words, file):
    result = await ask(demo, *messages)
    assert words in result["answer"]
    assert [source["file"] for source in result["sources"]] == [file] == result["ranking"][:1]


@pytest.mark.parametrize(
    ("message", "words"),
    [
        ("how do I get my lost sim unblocked", "photo ID"),
        ("off to Italy on Friday! what will I pay to use my phone there", "$10 a day"),
    ],
)
async def test_chat_that_shares_few_words_with_its_article_still_finds_it(demo, message, words):
    result = await ask(demo, message)
    assert words in (result["suggestion"] or result["answer"])


async def test_a_passage_that_is_in_doubt_is_the_first_on_offer(demo):
    result = await ask(demo, "the kids were playing and now it wants a PUK, help")
    assert "8-digit PUK" in result["offers"][0]["text"]


@pytest.mark.parametrize(
    "messages",
    [["Who won the world cup?"], ["Are you hiring?"], [""], ["How much is roaming?", "thanks"]],
)
async def test_what_no_article_answers_is_declined(demo, messages):
    result = await ask(demo, *messages)
    assert (result["outcome"], result["answered"], result["sources"]) == ("no_answer", False, [])


async def test_only_the_row_that_answers_is_quoted_from_a_long_table(tmp_path):
    things = ["book", "film", "map", "laptop", "telescope", "guitar", "camera", "drill", "tent"]
    rows = "".join(
        f"| {name} | {days} days | front desk |\n" for days, name in enumerate(things, 3)
    )
    table = f"# Loans\n\n| Item | Loan period | Collect from |\n|---|---|---|\n{rows}"
    result = await ask(await index_of(tmp_path, {"a.md": table}), "How long is a telescope loan?")
    assert result["answer"] == "- telescope — Loan period: 7 days; Collect from: front desk"


@pytest.mark.parametrize("name", ["fines.md", "fines.md > A heading that is gone"])
async def test_a_taught_question_finds_words_that_share_nothing_with_it(tmp_path, name):
    asked = "do I get stung if my hamster hid it under the sofa"
    assert not (await ask(await index_of(tmp_path, ARTICLES), asked))["answered"]
    taught = {name: ["will I get stung if my pet hid it under the bed"]}
    assert "$1" in (await ask(await index_of(tmp_path, ARTICLES, taught), asked))["answer"]


async def test_teaching_loses_no_question_that_the_text_plainly_answers(tmp_path):
    taught = {"rooms/study.md": ["somewhere quiet to revise", "my group needs a place to meet"]}
    result = await ask(await index_of(tmp_path, ARTICLES, taught), "do you have study rooms")
    assert "two hours" in result["answer"]


async def test_a_message_that_begins_with_and_may_still_change_the_subject(demo):
    messages = "Can I get my bill on paper?", "And may I pay by check?"
    result = await ask(demo.after("understanding-your-bill.md"), *messages)
    assert result["passages"][0]["file"] == "paying-your-bill.md"


@pytest.mark.parametrize("file", ["returns.md", "warranty.md"])
async def test_a_follow_up_is_searched_within_the_article_just_used(demo, file):
    result = await ask(
        demo.after(file), "there is a problem with my phone", "and how do I do that?"
    )
    assert result["passages"][0]["file"] == file


async def test_a_second_follow_up_keeps_the_subject(demo):
    messages = "Can I port my number?", "is it free?", "and how long does it take?"
    assert "2 hours" in (await ask(demo.after("number-porting.md"), *messages))["answer"]


async def test_a_word_that_the_articles_lack_is_not_taken_for_a_typo(tmp_path):
    articles = {
        "keys.md": "# Keys\n\nA lost car key is replaced at a charge of $310.",
        "jobs.md": "# Jobs\n\nEvery job at our branches is advertised online.",
    }
    result = await ask(await index_of(tmp_path, articles), "how much is a new fob")
    assert result["passages"][0]["file"] == "keys.md"


async def test_a_question_in_mid_request_is_searched_with_the_request_as_its_subject(demo):
    result = await ask(demo.after(None, "Return a device"), "yes", "is there a fee for that?")
    assert result["passages"][0]["file"] == "returns.md"


@pytest.mark.usefixtures("no_kept_vectors")
async def test_a_restart_encodes_only_what_changed(database, settings, monkeypatch):
    await Library(database, settings).index(ARTICLES)
    encoded, encode = [], Encoder.encode_passages
    monkeypatch.setattr(
        Encoder, "encode_passages", lambda self, texts: encoded.extend(texts) or encode(self, texts)
    )
    edited = ARTICLES | {"fines.md": ARTICLES["fines.md"].replace("$1", "$2"), "empty.md": ""}
    index = await Library(database, settings).index(edited)
    assert [text for text in encoded if "$2" in text] != []
    assert not any("study" in text.lower() for text in encoded)
    assert "$2" in (await ask(index, "what is the fine for a late book?"))["answer"]
    assert "two hours" in (await ask(index, "can I reserve a study room?"))["answer"]
    assert index.article("rooms/study.md").title == "Study rooms"


async def test_a_langchain_retriever_replaces_the_articles(tmp_path):
    class Wiki(BaseRetriever):
        def _get_relevant_documents(self, query, *, run_manager):
            return [Document(text, metadata={"source": file}) for file, text in ARTICLES.items()]

    empty = await index_of(tmp_path, {})
    assert not (await ask(empty, "can I book a study room?"))["answered"]
    result = await ask(empty, "can I book a study room?", retriever=Wiki())
    assert result["sources"] == [{"file": "rooms/study.md", "title": "Study rooms"}]


@pytest.mark.parametrize(
    ("setting", "name"), [("encoder", "Xenova/all-MiniLM-L6-v2"), ("reranker", Settings().reranker)]
)
async def test_a_model_that_the_team_chose_brings_in_a_cross_encoder(tmp_path, setting, name):
    index = await index_of(tmp_path, ARTICLES, **{setting: f"{name}@{REVISIONS[name]}"})
    assert isinstance(index.judge, Reranker)
    assert "$1" in (await ask(index, "what is the fine for a late book?"))["answer"]
    assert not (await ask(index, "who won the world cup?"))["answered"]


async def test_spanish_articles_are_answered_without_the_english_reranker(tmp_path):
    articles = {
        "multas.md": "# Multas\n\nLa multa por devolver tarde un libro es de un euro por día.",
        "horario.md": "# Horario\n\nLa biblioteca abre todos los días desde las 9 hasta las 20.",
    }
    encoder = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    index = await index_of(tmp_path, articles, encoder=encoder)
    assert (
        "un euro" in (await ask(index, "¿cuánto pago si entrego un libro con retraso?"))["answer"]
    )
    assert "las 20" in (await ask(index, "¿a qué hora cierran?"))["answer"]
    assert not (await ask(index, "¿quién ganó el mundial?"))["answered"]


def test_the_command_answers_each_line_until_a_malformed_one(tmp_path):
    (tmp_path / "knowledge").mkdir()
    (tmp_path / "knowledge/fines.md").write_text(ARTICLES["fines.md"])
    lines = ['{"text": "what is the late fine?"}', '{"text": "hi", "history": ["a"]}', "oops"]
    done = subprocess.run(
        [sys.executable, "-m", "plait", "search", "--json", "--project", tmp_path],
        input="\n".join(lines),
        capture_output=True,
        text=True,
    )
    assert list(map(json.loads, done.stdout.splitlines())) == [
        {"sources": ["fines.md"], "answered": True},
        {"sources": ["fines.md"], "answered": False},
    ]
    assert done.returncode == 1
    assert "Line 3 is not JSON" in done.stderr
