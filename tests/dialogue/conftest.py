import pytest

from plait.dialogue.commands import Answer, Start
from tests.dialogue.driver import Driver, give


@pytest.fixture
def chat():
    return Driver()


@pytest.fixture
def quoted(chat):
    """A gift for Asha, worth $30, is waiting for a yes."""
    chat.say(Start("parcel"), give("recipient", "Asha"), give("value", "30"))
    chat.say(Answer(0)).say(give("card", "Enjoy")).say(Answer(0)).say(Answer(0))
    assert chat.quoted == {"recipient": "Asha", "value": "30.00", "card": "Enjoy"}
    return chat
