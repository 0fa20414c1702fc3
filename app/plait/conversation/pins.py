"""Checks a PIN as it arrives, so that only a mask and the verdict are ever stored."""

import logging
import re
from dataclasses import dataclass
from typing import Protocol

from sqlmodel import Session

from plait.conversation.dialogue.slots import read_phone
from plait.conversation.dialogue.state import Asking, DialogueState
from plait.conversation.dialogue.turn import PinVerdict
from plait.conversation.identity import Identity
from plait.errors import RateLimited, Unavailable
from plait.sdk import Hooks
from plait.settings import Settings
from plait.store.allowances import give_back, spend
from plait.store.columns import now
from plait.store.conversations import Conversation
from plait.store.database import Database
from plait.understanding.secrets import MASK, take_pin
from plait.values import Locale

logger = logging.getLogger(__name__)

LOCK_SECONDS = 15 * 60
_ONLY_DIGITS = re.compile(r"\s*\d{4,6}\W*")


class Verifier(Protocol):
    async def check_pin(self, customer_id: str, pin: str) -> bool: ...
    async def find_customer(self, phone: str) -> str | None: ...


@dataclass(frozen=True)
class Screened:
    """A message with its PIN taken out."""

    text: str
    verdict: PinVerdict | None = None
    customer_id: str | None = None
    """Whom a right PIN belongs to."""


def may_hold_pin(text: str) -> bool:
    return take_pin(text, expected=True)[1] is not None


@dataclass(frozen=True)
class PinDesk:
    database: Database
    settings: Settings
    hooks: Hooks
    verifier: Verifier

    async def screen(
        self,
        text: str,
        *,
        secret: bool,
        identity: Identity,
        conversation: Conversation,
        address: str,
        locale: Locale,
    ) -> Screened:
        state = DialogueState.model_validate(conversation.state)
        expected = secret or self._expects_pin(text, conversation, state)
        masked, pin = take_pin(text, expected=expected, locale=locale)
        if secret:
            masked, pin = MASK, pin or text.strip()
        if pin is None:
            return Screened(text)
        until = conversation.verified_until
        phone = (read_phone(masked, locale)[0] or state.claimed_phone) if identity.visitor else None
        checkable = self.hooks.check_pin and (
            not identity.visitor or (phone and self.hooks.find_customer)
        )
        if not checkable or identity.verified or (until and until > now()):
            return Screened(masked, "unneeded")
        try:
            customer_id = await self.verifier.find_customer(phone) if phone else identity.subject
            verdict = await self._judge(
                customer_id, pin, account=customer_id or phone, address=address
            )
        except Unavailable:
            raise
        except Exception as error:
            # No message or traceback: either could quote the PIN.
            logger.error("The PIN check failed with %s", type(error).__name__)
            return Screened(masked, "unchecked")
        return Screened(masked, verdict, customer_id if verdict == "right" else None)

    def _expects_pin(self, text: str, conversation: Conversation, state: DialogueState) -> bool:
        """Bare digits that answer nothing else are most likely a PIN sent early, or twice."""
        if conversation.staff_id or not self.hooks.check_pin:
            return False
        asking = state.asked and state.asked.asking
        if asking in (Asking.VALUE, Asking.BRANCH):
            return False
        if asking in (Asking.PIN, Asking.PHONE):
            return True
        awaited = any(task.is_asking(Asking.PIN) for task in state.tasks)
        return bool(_ONLY_DIGITS.fullmatch(text)) or (awaited and asking == Asking.PERSON)

    async def _judge(
        self, customer_id: str | None, pin: str, account: str | None, address: str
    ) -> PinVerdict:
        """An attempt is counted before it is tried, so racing guesses cannot pass the limit."""
        limits = {f"pin:account:{account}": self.settings.pin_attempts_per_account}
        if address:
            limits[f"pin:address:{address}"] = self.settings.pin_attempts_per_address
        try:
            await self.database.write(_count_attempt, limits)
        except RateLimited:
            return "locked"
        wrong = False
        try:
            wrong = not (customer_id and await self.verifier.check_pin(customer_id, pin))
        finally:
            if not wrong:
                await self.database.write(_forgive_attempt, list(limits))
        return "wrong" if wrong else "right"


def _count_attempt(session: Session, limits: dict[str, int]) -> None:
    for key, limit in limits.items():
        spend(session, key, limit=limit, seconds=LOCK_SECONDS, refusal="Too many wrong PINs.")


def _forgive_attempt(session: Session, keys: list[str]) -> None:
    for key in keys:
        give_back(session, key)
