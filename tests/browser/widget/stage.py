"""The demo project on a real port, a site that embeds it, and what goes on behind the scenes."""

from itertools import count

from plait.conversation.identity import Identity
from plait.store import inbox
from plait.store.columns import new_id
from plait.store.conversations import (
    Event,
    Kind,
    Source,
    append_events,
    find_conversation,
    list_events,
)
from plait.store.staff import Role, add_staff
from plait.web.tokens import Tokens
from tests.browser.chat import Chat


class Stage:
    def __init__(self, url, backend, site):
        self.url, self.backend, self.site = url, backend, site
        self.database = backend.database
        self.tokens = Tokens(backend.settings, backend.database)
        self._copies = count(500)

    def new_customer(self):
        """An untouched copy of c1001's account."""
        return f"load-{next(self._copies):04}"

    async def visit(self, page, customer=None, *, verified=True, **settings):
        if customer:
            settings["token"] = await self.tokens.for_customer(customer, verified=verified)
        await page.goto(self.site.page(self.url, **settings))
        return Chat(page)

    async def chat(self, page, customer=None, **options):
        return await (await self.visit(page, customer, **options)).open()

    async def begin_conversation(self, customer):
        await self.backend.conversations.open(Identity(customer), greet=True)

    async def conversations(self, customer):
        found = await self.database.read(inbox.recent_conversations, owner=customer)
        return [conversation.id for conversation in found]

    async def written_by(self, customer):
        """The customer's stored messages, across all their conversations."""
        return [
            event.text
            for conversation in await self.conversations(customer)
            for event in await self.database.read(
                list_events, conversation, kinds=[Kind.MESSAGE], source=Source.CUSTOMER
            )
        ]

    async def announce(self, customer, text):
        await self.backend.conversations.announce((await self.conversations(customer))[0], text)

    async def staff_reply(self, customer, name, text):
        conversation = (await self.conversations(customer))[0]

        def step_in(session):
            member = add_staff(session, f"{new_id()}@example.com", name, Role.SUPPORT)
            inbox.take_over(session, conversation, member)
            inbox.reply(session, conversation, member, text, message_id=new_id())

        await self.database.write(step_in)

    async def agent_says(self, customer, text, name="Agent", **details):
        """For replies that the demo's own wording never produces."""
        data = {"message": text, "participant": {"id": "agent", "display_name": name}}
        await self._append(customer, Kind.MESSAGE, data, details)

    async def agent_status(self, customer, status, **data):
        await self._append(customer, Kind.STATUS, {"status": status, "data": data}, {})

    async def _append(self, customer, kind, data, details):
        conversation = (await self.conversations(customer))[0]

        def append(session):
            event = Event(kind=kind, source=Source.AGENT, data=data, details=details)
            append_events(session, find_conversation(session, conversation, lock=True), event)

        await self.database.write(append)
