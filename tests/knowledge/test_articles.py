import io

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

from plait.errors import InvalidInput, TooLarge
from plait.knowledge.articles import MAX_ARTICLE_BYTES, read_article
from plait.knowledge.passages import PASSAGE_CHARACTERS, split_article


def read(name, content):
    content = content.encode() if isinstance(content, str) else content
    article = split_article(name, read_article(name, content))
    return article.title, [(passage.headings, passage.text) for passage in article.passages]


def dictionary(**entries):
    return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})


def pdf(*pages, password=None):
    writer = PdfWriter()
    font = dictionary(Subtype=NameObject("/Type1"), BaseFont=NameObject("/Helvetica"))
    for lines in pages:
        page = writer.add_blank_page(600, 800)
        page[NameObject("/Resources")] = dictionary(Font=dictionary(F=font))
        drawn = (
            f"BT /F {size} Tf 50 {750 - 30 * row} Td ({text}) Tj ET"
            for row, (size, text) in enumerate(lines)
        )
        stream = DecodedStreamObject()
        stream.set_data("\n".join(drawn).encode())
        page.replace_contents(stream)
    if password:
        writer.encrypt(password)
    writer.write(saved := io.BytesIO())
    return saved.getvalue()


LOANS = ("Loans", [(("Fines",), "A late café book costs $1.")])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.md", "# Loans\n\n## Fines\n\nA **late** café book\ncosts $1."),
        ("a.MD", "---\ntitle: Loans\n---\n**Fines**\n\n<!-- x -->\nA late café book costs $1."),
        ("a.md", "#\xa0Loans\n##\xa0Fines\nA late café book costs\xa0$1."),
        ("a.txt", "Loans\n=====\n\nFines\n\n     A late café book\n     costs $1."),
        ("a.html", "<nav>Home</nav><h1>Loans</h1><h2>Fines</h2><p>A late café book costs $1."),
    ],
)
def test_every_format_reads_alike_however_it_was_saved(name, text, encoding):
    assert read(name, text.replace("\n", "\r\n").encode(encoding)) == LOANS


def test_a_pdf_gets_headings_from_type_sizes_and_loses_its_page_numbers():
    first = [(20, "Loans"), (14, "Fines"), (10, "A late book costs one"), (10, "dollar a day.")]
    second = [(14, "Renewals"), (10, "You may renew twice.")]
    assert read("a.pdf", pdf([*first, (8, "Page 1")], [*second, (8, "Page 2")])) == (
        "Loans",
        [
            (("Fines",), "A late book costs one dollar a day."),
            (("Renewals",), "You may renew twice."),
        ],
    )


def test_a_table_row_carries_its_column_names_even_without_end_tags():
    page = "<table><tr><th>Item<th>Days<tr><td>Book<td>21<tr><td>Film<td>7</table>"
    assert read("loan-times.html", page) == (
        "Loan times",
        [((), "- Book — Days: 21\n- Film — Days: 7")],
    )


def test_only_links_that_work_from_a_chat_are_kept():
    text = "See [a](https://a.example/x), [b](b.md) and [c](javascript:alert(1))."
    [(_, kept)] = read("a.md", text)[1]
    assert kept == r"See [a](https://a.example/x), b and \[c](javascript:alert(1))."


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.pdf", b"not a PDF", "damaged"),
        ("a.pdf", pdf([]), "no text"),
        ("a.pdf", pdf([(10, "Hi")], password="secret"), "password"),
        ("a.md", b"\x89PNG\0\0\x81" * 3, "not a text file"),
        ("a.docx", b"", "must end in"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_file_is_refused_with_the_cause(name, content, cause):
    with pytest.raises(InvalidInput, match=cause):
        read_article(name, content)


def test_an_oversized_file_is_refused():
    with pytest.raises(TooLarge, match="10 MB"):
        read_article("a.html", b"x" * (MAX_ARTICLE_BYTES + 1))


@given(st.lists(st.sampled_from(["word", "Word.", "item\n\n", "x" * 90]), max_size=400))
def test_splitting_loses_no_word_and_bounds_every_passage(words):
    passages = split_article("a.md", " ".join(words)).passages
    assert " ".join(passage.text for passage in passages).split() == " ".join(words).split()
    assert all(len(passage.text) <= 2 * PASSAGE_CHARACTERS for passage in passages)


@given(st.text("#*-|>`[]()<\n\t 1.a:=\xa0", max_size=80), st.sampled_from(["md", "txt", "html"]))
def test_odd_markup_gives_no_empty_passage(text, suffix):
    assert all(words.strip() for _, words in read(f"a.{suffix}", text)[1])
