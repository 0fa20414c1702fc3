"""Topics and articles on the same subjects, in a project that nothing was fitted to."""

import pytest

from plait.sandbox.project import compiled_project
from plait.sandbox.worlds import Draft, sandbox
from plait.settings import load_settings

FILES = {
    "knowledge/rent.md": """# Plot rent
## Paying late
Rent that is 30 days overdue attracts a surcharge of $12.
## Concessions
Tenants over 65 pay half the standard rent.
""",
    "knowledge/water.md": """# Water
## Winter
The taps are turned off from November to March, to protect the pipes from frost.
## Hoses
Hoses may be used only when held by hand. Sprinklers are not allowed.
""",
    "knowledge/animals.md": """# Animals
## Hens
Up to six hens may be kept on a plot. Cockerels are not permitted.
## Vermin
Report rats to the site warden, who will lay bait within a week.
""",
    "guidelines/desk.yaml": """balance:
  title: See what I owe
  when: The tenant asks what they owe
  examples: [how much do I owe, what is my balance, is my rent overdue, have I paid this year]
  reply: Your balance is on your tenant page.
""",
    "journeys/swap.yaml": """title: Swap my plot
when: The tenant wants another plot
examples: [I want to swap my plot, can I move to a different plot, give me a bigger plot]
steps:
  - step: size
    ask: Ask which size
    reply: Would you like a bigger one?
    branches:
      - {when: Bigger, examples: ["yes"], next: bigger}
      - {when: Not bigger, examples: ["no"], next: same}
  - {step: bigger, finish: Confirm, reply: You are down for a bigger plot.}
  - {step: same, finish: Confirm, reply: You are down for one of the same size.}
""",
}
VAGUE = "are ducks and geese treated the same way as rabbits"


@pytest.fixture(scope="module")
async def allotments(tmp_path_factory):
    folder = tmp_path_factory.mktemp("allotments")
    for path, text in FILES.items():
        (folder / path).parent.mkdir(exist_ok=True)
        (folder / path).write_text(text)
    settings = load_settings(folder, model=None)
    async with compiled_project(settings) as (engine, catalog), sandbox(settings, catalog) as box:
        yield box, engine


@pytest.fixture
async def chat(allotments):
    box, engine = allotments
    async with box.world(Draft(engine)) as world:
        yield await world.chat(None)


@pytest.mark.parametrize(
    ("message", "words"),
    [
        ("how much extra is it if the rent is paid late", "$12"),
        ("do pensioners pay less rent", "half"),
    ],
)
async def test_a_question_that_sounds_like_a_topic_gets_its_article(chat, message, words):
    assert words in (await chat.send(message)).reply.text


@pytest.mark.parametrize("message", ["is my rent overdue", "do i owe you anything at the moment"])
async def test_a_topic_is_not_lost_to_an_article_on_its_subject(chat, message):
    assert (await chat.send(message)).trace.opened == ["balance"]


async def test_a_story_that_asks_nothing_still_gets_its_article(chat):
    reply = (await chat.send("saw a couple of rats by the compost this morning")).reply
    assert "site warden" in reply.text


@pytest.mark.parametrize("remark", ["lovely day today", "ah well, never mind", "no"])
async def test_a_remark_after_an_answer_is_not_answered_again(chat, remark):
    assert "six hens" in (await chat.send("can i keep chickens")).reply.text
    details = (await chat.send(remark)).reply.details
    assert not {"sources", "related", "choices"} & set(details)


async def test_two_questions_get_two_answers(chat):
    reply = (await chat.send("Can I keep chickens? Are sprinklers allowed?")).reply
    assert [it["file"] for it in reply.details["sources"]] == ["animals.md", "water.md"]


async def test_a_digression_is_answered_as_it_would_be_alone(chat):
    await chat.send("I want to swap my plot")
    assert "six hens" in (await chat.send("can i keep chickens")).reply.text


async def test_articles_are_linked_in_mid_request_and_its_question_still_stands(chat):
    await chat.send("I want to swap my plot")
    reply = (await chat.send(VAGUE)).reply
    assert {"file": "animals.md", "title": "Animals"} in reply.details["related"]
    assert reply.text.endswith("Would you like a bigger one?")
    assert "down for a bigger plot" in (await chat.send("yes")).reply.text
