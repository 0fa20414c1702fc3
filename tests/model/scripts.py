"""Answers of the scripted model that several tests share."""

from tests.support.model_server import command, decision

SEND = "send credit from their wallet"


def transfer(amount=None, *others, **extra):
    """Starts a transfer to 202-555-0102, of the amount that these words of the message give."""
    values = [command("set", "202-555-0102", SEND, "recipient", "202-555-0102")]
    if amount:
        values.append(command("set", amount, SEND, "amount", amount.lstrip("$")))
    return decision({SEND: "send"}, *values, *others, **extra)
