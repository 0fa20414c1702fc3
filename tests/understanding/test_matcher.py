from dataclasses import replace

import pytest
from hypothesis import given, settings, strategies

from plait.models.encoder import load_encoder
from plait.settings import Settings
from plait.understanding.finding import MOST_STRETCHES
from plait.understanding.matcher import SHORTLIST, Matcher, Topic
from tests.understanding.business import Business

TRACK = Topic(
    "track",
    "The customer asks where their order is",
    ["where is my parcel", "my order hasn't arrived", "track my delivery"],
)
CANCEL = Topic(
    "cancel",
    "The customer wants to cancel their subscription",
    ["cancel my subscription", "I want to end my membership", "I'd like to cancel"],
)
PASSWORD = Topic(
    "password",
    "The customer cannot sign in",
    ["I forgot my password", "I can't log in", "reset my password"],
)
INVOICE = Topic(
    "invoice",
    "The customer asks about their invoice",
    ["explain my invoice", "why is my invoice so high", "what are these charges"],
)
CARD = Topic(
    "card",
    "The customer's card payment fails",
    ["my card was declined", "the payment won't go through", "you rejected my credit card"],
)
ABROAD = Topic(
    "abroad",
    "The customer asks about shipping to other countries",
    ["do you ship to France", "can you deliver overseas", "international shipping costs"],
)
UNSUBSCRIBE = Topic(
    "unsubscribe",
    "The customer wants no more marketing emails",
    ["stop sending me emails", "I don't want your newsletter", "take me off the mailing list"],
)
SHOP = (TRACK, CANCEL, PASSWORD, INVOICE, CARD, ABROAD, UNSUBSCRIBE)

STORY = (
    "We spent the weekend at my sister's place by the lake. It rained on Saturday so we played "
    "board games. Her dog ate one of my socks. On Sunday we drove home through heavy traffic. "
)


@pytest.fixture(scope="module")
def encoder():
    return load_encoder(Settings().encoder)


@pytest.fixture(scope="module")
def shop():
    return Business(SHOP)


def ids(matches):
    return [match.id for match in matches.matched]


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("has my package been sent yet?", ["track"]),
        ("WHERE IS MY PACKAGE", ["track"]),
        ("i forgto my pasword", ["password"]),
        ("cancle my subscriptoin", ["cancel"]),
        ("I'm locked out of my login and my package is late", ["password", "track"]),
        ("where is my package how do i change my password", ["track", "password"]),
        (
            "Do you ship to Peru? Also my visa got declined, and I need a new password.",
            ["abroad", "card", "password"],
        ),
        (STORY + "Anyway, where has my package got to?", ["track"]),
        (STORY.replace(".", "").lower() * 2 + "can you tell me where my package is", ["track"]),
        ("My package is late. Why is that? Can you help?", ["track"]),
    ],
)
def test_every_topic_is_found_in_order_of_mention(shop, message, expected):
    assert ids(shop.match(message)) == expected


@pytest.mark.parametrize(
    "message",
    ["thanks!", "4821", "who wrote Hamlet?", "how much does engraving cost?", "", "?!", STORY],
)
def test_nothing_matches_when_nothing_applies(shop, message):
    assert ids(shop.match(message)) == []


def test_a_question_that_no_topic_covers_is_handed_on(shop):
    matches = shop.match("Where is my package, and are your candles vegan?")
    assert ids(matches) == ["track"]
    assert matches.unmatched == ("are your candles vegan?",)


def test_a_story_and_courtesies_are_not_handed_on(shop):
    assert shop.match(f"Hi! {STORY} Where is my package? Can you help?").unmatched == ()


@pytest.mark.parametrize(
    ("message", "expected", "refused"),
    [
        ("I don't want to cancel, I just forgot my password", ["password"], ("cancel",)),
        ("im not trying to cancel my membership i just cant log in", ["password"], ("cancel",)),
        ("Please don’t cancel my subscription", [], ("cancel",)),
        ("I didn't forget my password, I just need my parcel tracked", ["track"], ("password",)),
        ("I don't understand my invoice", ["invoice"], ()),
        ("my card doesn't work", ["card"], ()),
        ("I don't want my membership any more", ["cancel"], ()),
        ("I don't want your emails", ["unsubscribe"], ()),
    ],
)
def test_only_a_negated_wish_is_a_refusal(shop, message, expected, refused):
    matches = shop.match(message)
    assert (ids(matches), matches.refused) == (expected, refused)


def test_a_follow_up_leans_on_the_last_message_with_a_subject(shop):
    earlier = ["I forgot my password", "do you ship to Brazil?", "ok"]
    assert ids(shop.match("how long would that take?")) == []
    assert ids(shop.match("how long would that take?", earlier)) == ["abroad"]


@pytest.mark.parametrize("message", ["thanks for that", "what about candles?", "is it snowing?"])
def test_a_change_of_subject_does_not_match_the_old_topic(shop, message):
    assert ids(shop.match(message, ["why is my invoice so high?"])) == []


def test_a_glossary_synonym_counts_as_its_term(encoder, shop):
    taught = Matcher.fit(encoder, SHOP, {"subscription": ["Gold Circle"]})
    assert ids(shop.match("stop my gold circle")) == []
    assert ids(taught.match("stop my gold circle")) == ["cancel"]


def test_a_counterexample_rules_out_its_own_kind_only(encoder):
    message = "I need to cancel my dentist appointment"
    narrowed = Matcher.fit(encoder, [replace(CANCEL, counterexamples=["cancel my appointment"])])
    assert ids(Matcher.fit(encoder, [CANCEL]).match(message)) == ["cancel"]
    assert ids(narrowed.match(message)) == []
    assert ids(narrowed.match("please end my subscription")) == ["cancel"]


def test_a_negated_counterexample_does_not_rule_out_the_request_itself(encoder):
    refusal = "I don't want to terminate my membership"
    matcher = Matcher.fit(encoder, [replace(CANCEL, counterexamples=[refusal])])
    assert ids(matcher.match("I want to terminate my membership")) == ["cancel"]
    assert ids(matcher.match(refusal)) == []


def test_when_alone_is_enough(encoder):
    matcher = Matcher.fit(encoder, [Topic(topic.id, topic.when) for topic in SHOP])
    assert ids(matcher.match("I'd like to stop my subscription")) == ["cancel"]
    assert ids(matcher.match("can't seem to log in")) == ["password"]
    assert ids(matcher.match("are your candles vegan?")) == []


def test_examples_are_enough_when_every_when_is_the_same(encoder):
    matcher = Matcher.fit(encoder, [replace(topic, when="It applies") for topic in SHOP])
    assert ids(matcher.match("has my package been sent yet?")) == ["track"]


def test_a_lone_topic_does_not_take_everything(encoder):
    matcher = Matcher.fit(encoder, [TRACK])
    assert matcher.match("where's my package?").matched[0].sure
    assert ids(matcher.match("where is your head office?")) == []


def test_without_topics_the_message_is_handed_on(encoder):
    assert Matcher.fit(encoder, []).match("any vegan candles?").unmatched == ("any vegan candles?",)


def test_topics_with_the_same_when_match_together(encoder):
    matches = Matcher.fit(encoder, [*SHOP, Topic("vip", TRACK.when)]).match("where's my package")
    assert (ids(matches), matches.close_call) == (["track", "vip"], ())


def test_only_a_message_that_fits_two_topics_equally_is_a_close_call(encoder):
    topics = [
        Topic(kind, f"change the {kind} address", [f"update my {kind} address"])
        for kind in ("billing", "shipping")
    ]
    matcher = Matcher.fit(encoder, topics)
    assert set(matcher.match("I need to update my address").close_call) == {"billing", "shipping"}
    assert matcher.match("I have a new billing address").close_call == ()


def test_overlapping_examples_are_pointed_out(encoder):
    late = Topic("late", "A delivery is late", ["my order has not arrived yet", "it's overdue"])
    matcher = Matcher.fit(encoder, [*SHOP, late])
    (overlap,) = matcher.overlaps("late")
    assert (overlap.other, overlap.other_example) == ("track", "my order hasn't arrived")
    assert matcher.overlaps("password") == []


def test_the_longest_message_takes_bounded_work_and_its_question_is_found(shop, monkeypatch):
    diary = "".join(f"On day {day} we walked and swam, and then we slept. " for day in range(36))
    encoded, encode = [], type(load_encoder(Settings().encoder)).encode
    monkeypatch.setattr(
        "plait.models.encoder.Encoder.encode",
        lambda self, texts: encoded.extend(texts) or encode(self, texts),
    )
    assert ids(shop.match(f"{diary}Where is my package? {diary}")) == ["track"]
    assert 0 < len(encoded) <= 2 * MOST_STRETCHES + 2


PIECES = [
    "I don't want to",
    "cancel",
    "and",
    ",",
    ".",
    "?",
    "\n",
    "it",
    "my parcel",
    "密码",
    "\ud800",
]


@settings(max_examples=40)
@given(strategies.lists(strategies.sampled_from(PIECES) | strategies.text(max_size=5), max_size=12))
def test_any_text_gets_the_same_well_formed_answer_twice(shop, pieces):
    message = " ".join(pieces)
    matches = shop.match(message, [message])
    assert matches == shop.match(message, [message])
    assert len(set(ids(matches))) == len(matches.matched)
    assert all(0.5 <= match.score <= 1 for match in matches.matched)
    assert set(ids(matches)) <= {match.id for match in matches.ranking[:SHORTLIST]}


def test_the_multilingual_encoder_works_at_the_same_threshold():
    matcher = Matcher.fit(
        load_encoder("sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"),
        [
            Topic("pedido", "Pregunta por su pedido", ["¿dónde está mi pedido?", "no ha llegado"]),
            Topic("horario", "Pregunta el horario", ["¿a qué hora abren?", "¿abren los domingos?"]),
        ],
    )
    parts = ["¿Dónde anda mi paquete?", "¿A qué hora cierran?"]
    assert ids(matcher.match(" ".join(parts), parts=parts)) == ["pedido", "horario"]
    assert ids(matcher.match("¿tienen esta camisa en azul?")) == []
    assert ids(matcher.match("gracias")) == []
