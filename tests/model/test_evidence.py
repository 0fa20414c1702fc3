"""The checks on a model's words, on their own."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from plait.understanding.grounding import Grounds
from plait.understanding.screening import without_secrets
from plait.values import Locale

FACTS = [
    {"total": "1267.50", "change": "-5.00", "due": "2026-03-14", "phone": "+12025550148"},
    "Delivery takes 3 days and costs $4. Abroad it is €9. See https://example.com/help.",
]
GROUNDS = Grounds(FACTS, ["can I pay twenty now? see evil.example/x"], Locale())


@pytest.mark.parametrize(
    "text",
    [
        "You owe **$1,267.50**, which is $5 less.",
        "It is due on March 14, 2026.",
        "Call (202) 555-0148 or +1 202-555-0148.",
        "Yes, you can pay $20.00.",
        "It takes three days, and costs four dollars, or €9.",
        "There are two ways. Which one?",
        "1. Open the app.\n2. Pay.\n7. Done, e.g. today.",
        "See [the help](https://example.com/help), or example.com.",
        "One moment. That is a first for me!",
    ],
)
def test_what_the_sources_hold_may_be_said_in_any_form(text):
    assert GROUNDS.unfounded(text) is None


@pytest.mark.parametrize(
    "text",
    [
        "You owe $1,267.",
        "You owe $267.50.",
        "You owe 1,267.55",
        "That is $3.",
        "That is $14.",
        "That is seventy dollars.",
        "That is seven dollars.",
        "You owe seven.",
        "That is a hundred bucks.",
        "That is $4 thousand.",
        "That is $4k.",
        "That is 99 cents.",
        "That is €4.",
        "That is USD 77.",
        "That is $４４.",
        "That is $4**4**.",
        "That is $4\u200b4.",
        "That is &dollar;3.",
        "You get 15% off.",
        "That is $2025550148.",
        "Call 202-555-0149.",
        "Pay at evil.example/x",
        "Pay [here](//pay.example.net).",
        "Write to refunds@example.org.",
        "See https://example.com/help.evil",
    ],
)
def test_what_no_source_holds_is_found(text):
    assert GROUNDS.unfounded(text)


@given(st.decimals(min_value="0.01", max_value="99999", places=2), st.sampled_from(["", ","]))
def test_no_other_sum_passes(amount, grouping):
    known = str(amount) in ("1267.50", "5.00", "4.00", "20.00")
    assert (GROUNDS.unfounded(f"It comes to ${amount:{grouping}} in all.") is None) == known


def test_a_number_is_not_settled_until_the_words_after_it_are_known():
    assert not GROUNDS.is_settled("It is four")
    assert not GROUNDS.is_settled("It is 4 and a")
    assert GROUNDS.is_settled("It is $4 for each parcel")


def test_screening_takes_out_secrets_and_nothing_else():
    result = '{"pin": 7391, "shipping": "4500", "card": "4111111111111111"}'
    screened = without_secrets(result + '\n{"pin": {"value": "55120"}}')
    assert '"shipping": "4500"' in screened
    assert not any(secret in screened for secret in ("7391", "411111", "55120"))
