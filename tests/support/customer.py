"""A customer at the HTTP API."""

import asyncio
import uuid


class Customer:
    def __init__(self, http, token=None, session_id=None):
        self.http, self.token, self.session_id = http, token, session_id

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}

    async def chat(self, message, **fields):
        body = {"message": message, "session_id": self.session_id, **fields}
        response = await self.http.post("/chat", json=body, headers=self.headers)
        assert response.status_code == 200, response.text
        reply = response.json()
        self.session_id, self.token = reply["session_id"], reply.get("token", self.token)
        return reply

    async def say(self, message, **fields):
        return (await self.chat(message, **fields))["response"]

    async def open(self):
        response = await self.http.post("/sessions", json={}, headers=self.headers)
        self.session_id = response.raise_for_status().json()["id"]
        return self

    async def post(self, message, **metadata):
        metadata.setdefault("message_id", uuid.uuid4().hex)
        body = {"kind": "message", "source": "customer", "message": message, "metadata": metadata}
        url = f"/sessions/{self.session_id}/events"
        response = await self.http.post(url, json=body, headers=self.headers)
        return response.raise_for_status().json()

    async def events(self, **query):
        url, query = f"/sessions/{self.session_id}/events", {"wait_for_data": 0, **query}
        response = await self.http.get(url, params=query, headers=self.headers)
        return response.raise_for_status().json()

    async def replies(self, after=-1, wait=30):
        """Waits for the agent's first message past this offset."""
        return await self.events(
            min_offset=after + 1, kinds="message", source="ai_agent", wait_for_data=wait
        )

    async def until_said(self, words, timeout=30):
        """Every message of the agent, once one of them has these words."""
        said = []
        async with asyncio.timeout(timeout):
            while not any(words in event["data"]["message"] for event in said):
                said += await self.replies(said[-1]["offset"] if said else -1)
        return [event["data"]["message"] for event in said]
