import pytest

from plait.errors import InvalidInput
from plait.models.encoder import load_encoder
from plait.settings import Settings
from plait.understanding.acts import Act, Acts, Aimed
from plait.values import Locale

NEW_WORDINGS = {
    Act.CANCEL: [
        "nah forget about all this",
        "nevr mind",
        "actually I've changed my mind",
        "cancle",
    ],
    Act.WAIT: [
        "hmm let me think",
        "hang on a sec",
        "give me two minutes",
        "hold on let me find it",
    ],
    Act.SKIP: ["I'd prefer not to say", "honestly I don't remember", "can I skip this bit"],
    Act.REPEAT: ["sorry, could you repeat the last bit", "what did you ask again"],
    Act.START_OVER: ["can we start all over", "lets begin from the beginning"],
    Act.RESUME: ["ok let's get on with it", "so where were we?"],
    Act.GREETING: ["helo", "heyyy", "good morning to you"],
    Act.THANKS: ["thank u so much", "thnaks", "really appreciate the help"],
    Act.GOODBYE: ["ok thanks bye", "that's all I need today", "have a lovely day"],
    Act.SMALL_TALK: ["how are you today?", "nice weather we're having", "hahahaha"],
    Act.PERSON: [
        "could I speak with a real human pls",
        "I want to talk to your manager",
        "agent!!",
    ],
    Act.STATUS: ["any news yet?", "has it gone through", "is there an update"],
    Act.CAPABILITIES: ["what sort of things can you do"],
    Act.FRUSTRATION: ["you are completely useless", "this is so annoying"],
    Act.CONFUSED: ["I dont understand what you mean", "why do you need to know that"],
    Act.IDENTITY: ["are you a human?", "am I talking to a robot"],
    Act.NO: ["nooo", "no I don't think so"],
}
REQUESTS = [
    "cancel my subscription", "cancel my table", "send money to another person",
    "no signal at home",
    "I don't want to talk to a human", "stop my newspaper", "I forgot my username",
    "don't cancel that",
    "restart my router", "what's the status of my flight", "help me pick a mattress", "wait times",
    "I don't know why my bill is so high", "the battery drains", "Premium", "202-555-0102", "",
]  # fmt: skip


@pytest.fixture(scope="module")
def encoder():
    return load_encoder(Settings().encoder)


@pytest.fixture(scope="module")
def acts(encoder):
    return Acts(encoder, Locale())


def moves(acts, text):
    return [(match.act, match.whole) for match in acts.read(text)]


def test_moves_are_recognised_in_new_wordings(acts):
    missed = {
        text: moves(acts, text)
        for act, texts in NEW_WORDINGS.items()
        for text in texts
        if (act, True) not in moves(acts, text)
    }
    assert missed == {}


def test_requests_that_sound_like_moves_are_not(acts):
    assert {text: moves(acts, text) for text in REQUESTS if acts.read(text)} == {}


@pytest.mark.parametrize(
    ("text", "act"),
    [
        ("hi, what's my balance", Act.GREETING),
        ("hi whats my balance", Act.GREETING),
        ("forget it, actually what's my balance", Act.CANCEL),
        ("never mind when does the shop close", Act.CANCEL),
        ("I need to speak to someone about my invoice", Act.PERSON),
    ],
)
def test_a_move_beside_a_request_is_not_the_whole_message(acts, text, act):
    assert moves(acts, text) == [(act, False)]


def test_a_project_teaches_its_own_words(encoder):
    acts = Acts(encoder, Locale("es", "ES", "EUR"), {"cancel": ["olvídalo"], "yes": ["vale"]})
    assert moves(acts, "¡Olvídalo!") == [(Act.CANCEL, True)]
    assert acts.is_consent("Vale")


def test_an_unknown_signal_is_named_with_the_nearest(encoder):
    with pytest.raises(InvalidInput, match="Did you mean `cancel`"):
        Acts(encoder, Locale(), {"cancle": ["x"]})


def test_a_move_may_name_its_object(acts):
    assert acts.aimed("Please cancel the transfer, thanks") == Aimed(Act.CANCEL, "the transfer")
    assert acts.aimed("how is my claim going?") == Aimed(Act.STATUS, "my claim")
    assert acts.aimed("don't cancel the transfer") is None
    assert acts.aimed("what if I cancel my order") is None


def test_an_answer_picks_its_branch_with_the_right_polarity(acts):
    options = [["it works now", "that solved it"], ["it still does not work", "no change"]]
    expected = {
        "still not working": 1, "nope": 1, "that fixed it": 0, "yes": 0, "yep all good now": 0,
        "that didn't fix it": 1, "same as before": 1, "working again!": 0, "I don't know": None,
        "what are your opening hours": None, "yes I tried but it's still broken": 1, "no luck": 1,
    }  # fmt: skip
    assert {text: acts.pick(text, options) for text in expected} == expected


def test_a_bare_yes_picks_no_branch_among_subjects(acts):
    options = [["for business", "a work trip"], ["for a holiday", "visiting family"]]
    assert [acts.pick(text, options) for text in ("yes", "no", "seeing relatives")] == [
        None,
        None,
        1,
    ]
    assert acts.pick("vacation", options) != 0
