"""One language model at one address, through LangChain's chat interface."""

import logging
import os
import time
from dataclasses import dataclass, field
from typing import Any

from langchain_core.language_models import BaseChatModel
from pydantic import SecretStr

from plait.errors import InvalidInput

logger = logging.getLogger(__name__)

OUTPUT_TOKENS = 2048
"""Far more than a reply needs, because a reasoning model's thoughts count too."""
KEY_VARIABLES = {"openai": "OPENAI_API_KEY", "anthropic": "ANTHROPIC_API_KEY"}


@dataclass(frozen=True)
class Address:
    setting: str
    """The environment variable that named the model, for error messages."""
    model: str
    url: str | None
    key: SecretStr | None
    prefix: str = "PLAIT_MODEL"
    """How the variables that hold `url` and `key` begin."""

    @property
    def provider(self) -> str:
        return self.model.partition(":")[0].lower()

    @property
    def name(self) -> str:
        return self.model.partition(":")[2]


@dataclass
class Endpoint:
    address: Address
    client: BaseChatModel = field(init=False)
    _resting_until: float = 0.0

    def __post_init__(self) -> None:
        self.client = _connect(self.address)

    @property
    def resting(self) -> bool:
        return time.monotonic() < self._resting_until

    def rest(self, seconds: float, reason: str) -> None:
        """Spares the next customers the wait for a model that has just failed."""
        if not self.resting:
            logger.warning("%s is left alone for %.0f s: %s", self.address.model, seconds, reason)
        self._resting_until = max(self._resting_until, time.monotonic() + seconds)


def _connect(address: Address) -> BaseChatModel:
    # Retries are made by `Chat`, so that each one is counted and fits the customer's patience.
    options: dict[str, Any] = {"max_retries": 0, "max_tokens": OUTPUT_TOKENS}
    if key := _key(address):
        options["api_key"] = key
    if address.url:
        options["base_url"] = address.url
    if address.provider != "openai":
        return _connect_other(address, options)
    from langchain_openai import ChatOpenAI

    if address.url:
        options["use_responses_api"] = False
    return ChatOpenAI(model=address.name, stream_usage=True, **options)


def _key(address: Address) -> str | None:
    variable = KEY_VARIABLES.get(address.provider)
    key = address.key.get_secret_value() if address.key else os.environ.get(variable or "")
    if key or variable is None:
        return key and key.strip()
    if address.url:
        return "none"  # Local servers want no key, but their clients insist on one.
    raise InvalidInput(
        f"{address.setting}: {address.model} needs a key. Set {variable} or {address.prefix}_KEY, "
        f"or set {address.prefix}_URL to a server of your own."
    )


def _connect_other(address: Address, options: dict[str, Any]) -> BaseChatModel:
    try:
        from langchain.chat_models import init_chat_model

        client: BaseChatModel = init_chat_model(
            address.name, model_provider=address.provider, **options
        )
    except ImportError:
        package = f"langchain-{address.provider.replace('_', '-')}"
        raise InvalidInput(
            f"{address.setting}: the provider `{address.provider}` needs the packages langchain "
            f"and {package}. For a server that is compatible with OpenAI, install nothing: "
            f"write openai:NAME and set {address.prefix}_URL."
        ) from None
    except ValueError as error:
        raise InvalidInput(f"{address.setting}: {str(error).splitlines()[0]}") from None
    return client
