from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from plait.understanding.values import Parsed, display, extract, parse
from plait.values import Choice, Locale, Slot

TODAY = date(2026, 6, 10)  # A Wednesday.
US = Locale()
SPAIN = Locale("es", "ES", "EUR")
GERMANY = Locale("de", "DE", "EUR")
BRITAIN = Locale("en", "GB", "GBP")
INVALID, REJECTED = "<invalid>", "<rejected>"

AMOUNT = Slot("amount", "money", "How much would you like to send?")
RECIPIENT = Slot("recipient", "phone", "Which number should get it?")
DAY = Slot("day", "date", "Which day would you like?")
TIME = Slot("time", "time", "What time?")
EMAIL = Slot("email", "email")
ORDER = Slot("order", "id", "What is the order number?", pattern=r"ORD-\d{5}")
PLAN = Slot("plan", "choice", "Which plan would you like?", (
    Choice("basic", "Basic 10GB", price=Decimal(40)),
    Choice("premium", "Premium 50GB", price=Decimal(60)),
    Choice("unlimited", "Unlimited Data Plan", ("all you can eat",), Decimal(80)),
))  # fmt: skip
LINE = Slot("line", "choice", "Which line?", (
    Choice("+12025550102", "202-555-0102 (Premium 50GB)"),
    Choice("+12025550103", "202-555-0103 (Basic 10GB)"),
))  # fmt: skip


def read(text, *slots, locale=US, **situation):
    """Each slot's value; a tuple when unsure."""
    result = extract(text, slots, locale=locale, today=TODAY, **situation)
    return (
        {name: found.value for name, found in result.found.items()}
        | result.unsure
        | dict.fromkeys(result.invalid, INVALID)
        | dict.fromkeys(result.rejected, REJECTED)
    )


def answer(text, slot, **situation):
    return read(text, slot, asked=slot.name, **situation).get(slot.name)


def misread(slot, cases, **situation):
    answers = {text: answer(text, slot, **situation) for text in cases}
    return {text: value for text, value in answers.items() if value != cases[text]}


def test_money_is_read_in_digits_or_words():
    assert not misread(AMOUNT, {
        "fifteen bucks": "15.00", "$15.50": "15.50", "a hundred and five": "105.00",
        "1,200": "1200.00", "15$": "15.00", "USD 20": "20.00", "2k": "2000.00",
        "twenty-five dollars and fifty cents": "25.50", "fifty cents": "0.50", "a dollar": "1.00",
        "twelve dollars fifty": "12.50", "15,50": "15.50", "let's say 30 please.": "30.00",
        "oh, five": "5.00", "one": "1.00", "２０": "20.00", "a grand": "1000.00", "$.50": "0.50",
        "just 10 for now": "10.00", "20 should do": "20.00", "twenty five": "25.00",
    })  # fmt: skip


def test_an_amount_with_two_readings_is_unsure():
    assert not misread(AMOUNT, {
        "twelve fifty": ("12.50", "1250.00"), "15 or 20 dollars": ("15.00", "20.00"),
        "10-20": ("10.00", "20.00"), "10 to 20 dollars": ("10.00", "20.00"),
        "1.200": ("1.20", "1200.00"), "a couple of bucks": ("2.00",),
        "between $10 and $20": ("10.00", "20.00"), "$5 and $6": ("5.00", "6.00"),
        "less than $20": ("20.00",), "half of $50": ("50.00",), "$10 twice": ("10.00",),
    })  # fmt: skip


@pytest.mark.parametrize(
    "text",
    ["-5", "-$5", "$-5", "minus five dollars", "0", "zero", "€20", "20 euros", "£5", "15.5555",
     "20 canadian dollars", "C$20", "$20 CAD", "1,2,3", "$" + "9" * 30, "20 baht"],
)  # fmt: skip
def test_an_impossible_or_foreign_amount_is_invalid(text):
    assert answer(text, AMOUNT) == INVALID


@pytest.mark.parametrize(
    "text",
    ["202-555-0102", "555-0102", "on March 3", "3/4/2026", "order 12345", "AB-1234", "50GB", "20%",
     "in 3 days", "one moment", "at 3pm", "the one ending 0103", "why was I charged $20?", "1e5"],
)  # fmt: skip
def test_other_digits_are_never_an_amount(text):
    assert answer(text, AMOUNT) is None


@pytest.mark.parametrize(
    "text",
    ["Send $15 to 202-555-0102", "send 15 to (202) 555 0102", "send 2025550102 fifteen dollars",
     "give +1 202 555 0102 15 bucks", "send $15 not $50 to 202.555.0102",
     "send $50, sorry I mean $15, to 202-555-0102", "I have $100, send $15 to 202-555-0102",
     "send $15 from 202-555-0101 to 202-555-0102", "$15 instead of $20 for 202-555-0102",
     "fifteen dollars to two oh two five five five oh one oh two", "send 202-555-0102 15",
     "send $15 to 202-555-0109, no wait, 202-555-0102"],
)  # fmt: skip
def test_one_message_fills_several_slots(text):
    assert read(text, AMOUNT, RECIPIENT) == {"amount": "15.00", "recipient": "+12025550102"}


def test_a_bare_number_needs_a_reason_to_count():
    assert read("I have been a customer since 2019, all 3 of us", AMOUNT) == {}
    assert read("no, make it 20", AMOUNT, current={"amount": "15.00"}) == {"amount": "20.00"}
    assert read("20 not 15", AMOUNT, current={"amount": "15.00"}) == {"amount": "20.00"}


def test_a_sum_from_a_question_about_something_else_is_unsure():
    assert read("why is my bill $67.50? also send credit", AMOUNT) == {"amount": ("67.50",)}


def test_a_short_phone_number_is_invalid():
    assert not misread(RECIPIENT, {"555-0102": INVALID, "12345": INVALID, "my mum": None})


def test_a_choice_is_picked_in_any_ordinary_way():
    picks = ["Premium 50GB", "premium", "premuim pls", "the 50 gig one", "the $60 one", "2", "60",
             "the second", "second one please", "option two", "the middle one", "50gb", "#2",
             "I'll go with the premium plan", "from Basic to Premium", "premium, not basic",
             "not basic, premium", "premium instead of basic", "basic, sorry I mean premium",
             "I'm on Basic and want Premium", "the sixty dollar one", "can I get premium?",
             "premium sounds good", "I don't want unlimited, give me premium"]  # fmt: skip
    assert not misread(PLAN, dict.fromkeys(picks, "premium") | {
        "the cheapest": "basic", "last one": "unlimited", "all you can eat": "unlimited",
        "the most expensive one": "unlimited", "basic or premium": ("basic", "premium"),
        "premium 100GB": ("premium",), "7": INVALID, "not premium": REJECTED,
    })  # fmt: skip


@pytest.mark.parametrize("asked", [None, "plan"])
@pytest.mark.parametrize(
    "text",
    ["upgrade my plan", "I need more data", "I have a basic question", "wait a second",
     "my bill was higher last month", "I called the other day", "I'm on Basic 10GB",
     "first tell me my balance", "I want a cheaper plan", "my data is slow", "I want data roaming"],
)  # fmt: skip
def test_a_word_that_only_overlaps_a_label_picks_nothing(text, asked):
    assert read(text, PLAN, asked=asked) == {}


def test_a_question_about_a_choice_is_not_an_answer():
    assert answer("how much is Premium 50GB?", PLAN) is None
    assert read("how much is Premium 50GB?", PLAN) == {"plan": "premium"}


def test_two_choices_share_a_message():
    both = {"line": "+12025550103", "plan": "premium"}
    assert read("move the line ending 0103 to premium", LINE, PLAN) == both
    assert read("switch my basic line to premium", LINE, PLAN) == both
    assert read("put 202 555 0103 on Premium 50GB", LINE, PLAN) == both
    assert read("Switch me to Premium 50GB", LINE, PLAN) == {"plan": "premium"}
    assert read("the basic one", LINE, PLAN, asked="line") == {"line": "+12025550103"}
    assert read("0103", LINE, PLAN, asked="line") == {"line": "+12025550103"}


def test_a_correction_changes_only_its_own_value():
    current = {"line": "+12025550102", "plan": "unlimited"}
    assert read("no, my other line", LINE, PLAN, current=current) == {"line": "+12025550103"}
    assert read("the other plan", LINE, PLAN, current=current) == {"plan": ("basic", "premium")}
    assert read("wrong line", LINE, PLAN, current=current) == {"line": REJECTED}
    assert read("actually make it basic", LINE, PLAN, current=current) == {"plan": "basic"}


def test_like_slots_are_told_apart_by_their_words_or_else_unsure():
    stay = Slot("check_in", "date", "When will you arrive?"), Slot("check_out", "date")
    for text in ("from July 3 to July 7", "July 3-7", "between 3 July and 7 July"):
        assert read(text, *stay) == {"check_in": "2026-07-03", "check_out": "2026-07-07"}
    party = Slot("adults", "integer"), Slot("children", "integer")
    assert read("three children and 2 adults", *party) == {"adults": 2, "children": 3}
    sums = Slot("bill", "money"), Slot("tip", "money")
    assert read("a $5 tip on the bill of $40", *sums) == {"bill": "40.00", "tip": "5.00"}
    assert read("bill 40 tip 5", *sums) == {"bill": "40.00", "tip": "5.00"}
    assert read("$5", *sums) == {"bill": ("5.00",), "tip": ("5.00",)}


def test_dates_are_read_from_today():
    assert not misread(DAY, {
        "tomorrow": "2026-06-11", "the day after tomorrow": "2026-06-12", "Friday": "2026-06-12",
        "next friday": ("2026-06-12", "2026-06-19"), "in two weeks": "2026-06-24",
        "July third": "2026-07-03", "3rd of March": "2027-03-03", "7/4": "2026-07-04",
        "2026-08-01": "2026-08-01", "the 15th": "2026-06-15", "February 30": INVALID,
        "Monday next week": "2026-06-15", "Monday July 3": ("2026-07-03",),
        "Dec. 5, 2027": "2027-12-05",
        "I may be late": None, "I sat in the sun": None, "wait a second": None,
        "not Monday, Tuesday": "2026-06-16",
    })  # fmt: skip


def test_a_question_about_the_past_looks_backwards():
    bought = Slot("bought", "date", "When did you buy it?")
    assert not misread(
        bought, {"Monday": "2026-06-08", "Dec 3": "2025-12-03", "3 days ago": "2026-06-07"}
    )


def test_times_are_unsure_without_a_half_of_the_day():
    assert not misread(TIME, {
        "3pm": "15:00", "15:30": "15:30", "three thirty pm": "15:30", "noon": "12:00",
        "3:30": ("03:30", "15:30"), "quarter to five in the evening": "16:45", "12am": "00:00",
        "tonight at 8": "20:00", "25:00": INVALID, "half past 9 am": "09:30", "10 a.m.": "10:00",
    })  # fmt: skip


def test_addresses_and_ids_are_read_whatever_their_case():
    assert not misread(EMAIL, {
        "it's Jo.Ng+x@Example.com.": "jo.ng+x@example.com", "jo@example": INVALID,
        "jo at example dot com": ("jo@example.com",),
    })  # fmt: skip
    assert not misread(ORDER, {
        "ord-12345": "ORD-12345", "it is ORD 12345.": "ORD-12345", "#ord12345": "ORD-12345",
        "ORD-12": INVALID, "no idea": None,
    })  # fmt: skip


def test_yes_and_no_answer_only_their_own_question():
    slot = Slot("opened", "yes_no")
    assert not misread(slot, {"yep": True, "I haven't": False, "yeah no": False, "not sure": None})
    assert read("yes", slot) == {}


def test_other_locales_have_their_own_numbers_and_dates():
    assert not misread(AMOUNT, {
        "quince euros": "15.00", "1.200,50 €": "1200.50", "1.200": "1200.00", "$5": INVALID,
        "un momento": None,
    }, locale=SPAIN)  # fmt: skip
    assert not misread(DAY, {
        "el 3 de julio": "2026-07-03", "mañana": "2026-06-11", "hace tres días": "2026-06-07",
    }, locale=SPAIN)  # fmt: skip
    assert isinstance(answer("pasado mañana", DAY, locale=SPAIN), tuple)
    assert answer("einundzwanzig Euro", AMOUNT, locale=GERMANY) == "21.00"
    assert answer("am 3. Juli", DAY, locale=GERMANY) == "2026-07-03"
    assert answer("3/7/2026", DAY, locale=BRITAIN) == "2026-07-03"


def test_the_words_of_a_value_and_the_rest_are_both_kept():
    result = extract("Send Fifteen bucks and show my bill", [AMOUNT], locale=US, today=TODAY)
    assert (result.found["amount"].text, result.leftover) == (
        "Fifteen bucks",
        "Send and show my bill",
    )


@given(
    st.integers(1, 10**9), st.sampled_from([US, SPAIN, GERMANY, BRITAIN, Locale("fr", "FR", "EUR")])
)
def test_a_displayed_amount_reads_back(cents, locale):
    value = f"{Decimal(cents) / 100:.2f}"
    assert answer(display(value, AMOUNT, locale), AMOUNT, locale=locale) == value


@given(st.dates(date(1950, 1, 1), date(2090, 1, 1)), st.sampled_from([US, SPAIN, GERMANY, BRITAIN]))
def test_a_displayed_date_reads_back(day, locale):
    assert answer(display(day.isoformat(), DAY, locale), DAY, locale=locale) == day.isoformat()


SLOTS = (AMOUNT, RECIPIENT, DAY, TIME, EMAIL, ORDER, PLAN, LINE, Slot("count", "integer"))
PIECES = "1 0 99 2026 one oh second may to not $ € - / . , : @ pm k a basic other last ² İ"


@given(
    st.text()
    | st.lists(st.sampled_from([*PIECES.split(), " ", " ", " "]), max_size=30).map("".join),
    st.sampled_from(SLOTS),
    st.sampled_from([US, SPAIN, Locale("ja", "JP", "JPY"), Locale("xx", "ZZ")]),
)
def test_any_value_found_is_quoted_from_the_message(text, asked, locale):
    result = extract(text, SLOTS, asked=asked.name, locale=locale, today=TODAY)
    assert all(found.text in text for found in result.found.values())
    assert result.found.keys().isdisjoint({*result.unsure, *result.invalid, *result.rejected})


VISIT = Slot("visit", "choice", "Which visit?", (
    Choice("a", "Check-up on Monday 22 June at 09:00"),
    Choice("b", "Blood test on Thursday 25 June at 14:30"),
))  # fmt: skip


@pytest.mark.parametrize(
    ("text", "asked", "expected"),
    [
        ("move my Monday visit to Tuesday", None, {"visit": "a", "day": "2026-06-16"}),
        ("move my check-up to Thursday", None, {"visit": "a", "day": "2026-06-11"}),
        ("move my blood test on Thursday to Monday", None, {"visit": "b", "day": "2026-06-15"}),
        ("move the visit on Monday to Thursday", None, {"visit": "a", "day": "2026-06-11"}),
        ("can we move it to Thursday", None, {"day": "2026-06-11"}),
        ("the Thursday one", "visit", {"visit": "b"}),
        ("Monday", "visit", {"visit": "a"}),
        ("Monday", "day", {"day": "2026-06-15"}),
        ("on Thursday please", "day", {"day": "2026-06-11"}),
        ("25 June", "day", {"day": "2026-06-25"}),
    ],
)
def test_a_new_day_is_told_from_the_day_in_a_choices_label(text, asked, expected):
    assert read(text, VISIT, DAY, asked=asked) == expected


def test_a_bare_hour_corrects_a_time_unless_it_could_be_a_count():
    earlier = {"current": {"time": "10:00"}}
    assert read("sorry, 11 would be better", TIME, **earlier) == {"time": ("11:00", "23:00")}
    assert "time" not in read("sorry, 11", TIME, Slot("guests", "integer"), **earlier)


def test_spanish_weekdays_and_parts_of_hours_are_read():
    assert answer("el sábado", DAY, locale=SPAIN) == "2026-06-13"
    assert answer("el sábado pasado", DAY, locale=SPAIN) == ("2026-06-13",)
    assert answer("a las nueve y media", TIME, locale=SPAIN) == ("09:30", "21:30")
    assert answer("a las dos menos cuarto", TIME, locale=SPAIN) == ("01:45", "13:45")


def test_a_choice_is_picked_after_all():
    for text in ("hmm no, premium after all", "premium anyway"):
        assert read(text, PLAN, current={"plan": "basic"}) == {"plan": "premium"}


def test_of_two_choices_not_one_is_the_other():
    assert answer("not 0102, I have that here", LINE) == "+12025550103"
    assert answer("not Basic", PLAN) == REJECTED


def test_an_arrow_reads_as_to():
    assert read("basic -> premium", PLAN) == {"plan": "premium"}


def test_a_bare_figure_corrects_the_only_amount():
    quoted = {"amount": "50.00", "recipient": "+12025550102"}
    for text in ("oops 15 not 50", "yes but do 15", "forgot the tip, 15"):
        assert read(text, AMOUNT, RECIPIENT, current=quoted) == {"amount": "15.00"}


def test_half_a_phone_number_is_no_amount():
    assert "amount" not in read(
        "202-555", AMOUNT, RECIPIENT, asked="recipient", current={"amount": "8.00"}
    )


def test_a_day_in_a_story_is_not_the_day_wanted():
    assert read("I had a fall on Monday and need to be seen", DAY) == {}
    assert read("I haven't come in four years, so I'd like to book", DAY) == {}
    assert read("I was ill on Monday, can I come on Friday", DAY) == {"day": "2026-06-12"}
    assert read("I was hoping I can come on Friday", DAY) == {"day": "2026-06-12"}


def test_the_earlier_answer_may_be_named_to_explain_a_correction():
    text = "sorry no, 0102 is mine. it's 0103"
    assert read(text, LINE, current={"line": "+12025550102"}) == {"line": "+12025550103"}


@pytest.mark.parametrize(
    ("span", "amount"),
    [
        ("two and a half thousand", "2500.00"),
        ("1.5 million", "1500000.00"),
        ("2 thousand", "2000.00"),
        ("5 hundred dollars", "500.00"),
        ("1 1/2", "1.50"),
    ],
)
def test_a_scale_or_a_fraction_is_part_of_its_amount(span, amount):
    assert parse(span, AMOUNT, US, TODAY) == Parsed((amount,), sure=True)


@given(
    st.sampled_from([(AMOUNT, "$30"), (DAY, "3 July"), (TIME, "3pm"), (RECIPIENT, "202-555-0102")]),
    st.sampled_from(["Pacific time", "UTC", "billion", "at the latest", "each week", "zzyzx"]),
)
def test_a_span_with_words_left_over_is_never_sure(case, more):
    slot, span = case
    assert parse(span, slot, US, TODAY).sure
    assert not parse(f"{span} {more}", slot, US, TODAY).sure
