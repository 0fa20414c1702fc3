"""One language model at one address, through LangChain's chat interface."""

import logging
import os
import time
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlsplit

from langchain_core.language_models import BaseChatModel
from pydantic import SecretStr

from plait.errors import InvalidInput
from plait.models.chat_thoughts import has_thoughts

logger = logging.getLogger(__name__)

OUTPUT_TOKENS = 8192
"""Far more than a reply needs, because a reasoning model's thoughts count too."""
OUTPUT_TOKENS_ELSEWHERE = 2048
"""A server of one's own may refuse a limit that does not fit its context."""
AZURE = (".openai.azure.com", ".cognitiveservices.azure.com", ".services.ai.azure.com")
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
    effort: str | None = None
    output_tokens: int | None = None
    streaming: bool | None = None

    @property
    def provider(self) -> str:
        return self.model.partition(":")[0].lower()

    @property
    def name(self) -> str:
        return self.model.partition(":")[2]

    @property
    def server(self) -> str | None:
        """The URL, unless it is the provider's own. OpenAI's client reads variables too."""
        variables = ("OPENAI_API_BASE", "OPENAI_BASE_URL") if self.provider == "openai" else ()
        return self.url or next(filter(None, map(os.environ.get, variables)), None)


@dataclass
class Endpoint:
    address: Address
    client: BaseChatModel = field(init=False)
    _resting_until: float = 0.0
    _thinks_aloud: bool | None = None

    def __post_init__(self) -> None:
        _require_whole_address(self.address)
        self.client = _connect(self.address, old_limit=bool(self.address.server))

    @property
    def streams(self) -> bool:
        """Whether its first words are known to be the reply, and not thoughts that lead to it."""
        if self.address.streaming is not None:
            return self.address.streaming
        return not (self.address.server if self._thinks_aloud is None else self._thinks_aloud)

    def note_reply(self, text: str) -> None:
        self._thinks_aloud = self._thinks_aloud or has_thoughts(text)

    def adapt(self, error: Exception) -> bool:
        """Return whether the server refused the limit's older name. It then gets the newer one.

        Ollama ignores `max_completion_tokens`, and OpenAI's reasoning models refuse `max_tokens`.
        Only a refusal can be noticed, so the older name is tried first.
        """
        words = str(error).lower()
        refused = getattr(error, "status_code", None) == 400 and "support" in words
        if not (refused and self.address.server and "max_completion_tokens" in words):
            return False
        self.client = _connect(self.address, old_limit=False)
        return True

    @property
    def resting(self) -> bool:
        return time.monotonic() < self._resting_until

    def rest(self, seconds: float, reason: str) -> None:
        """Spares the next customers the wait for a model that has just failed."""
        if not self.resting:
            logger.warning("%s is left alone for %.0f s: %s", self.address.model, seconds, reason)
        self._resting_until = max(self._resting_until, time.monotonic() + seconds)


def _require_whole_address(address: Address) -> None:
    url = urlsplit(address.server or "")
    bare = (url.hostname or "").endswith(AZURE) and url.path.strip("/") in ("", "openai", "v1")
    if bare and address.provider in ("openai", "azure_openai"):
        raise InvalidInput(
            f"{address.prefix}_URL: for Azure, write https://{url.hostname}/openai/v1, "
            f"and set {address.setting} to openai: and the name of your deployment."
        )


def _connect(address: Address, *, old_limit: bool) -> BaseChatModel:
    usual = OUTPUT_TOKENS if address.provider in KEY_VARIABLES else OUTPUT_TOKENS_ELSEWHERE
    limit = address.output_tokens or (OUTPUT_TOKENS_ELSEWHERE if address.server else usual)
    # Retries are made by `Chat`, so that each one is counted and fits the customer's patience.
    options: dict[str, Any] = {"max_retries": 0, "max_tokens": limit}
    if address.effort:
        options["reasoning_effort"] = address.effort
    if key := _key(address):
        options["api_key"] = key
    if address.url:
        options["base_url"] = address.url
    if address.provider != "openai":
        return _connect_other(address, options)
    from langchain_openai import ChatOpenAI

    if address.server:
        options["use_responses_api"] = False
    if old_limit:
        # LangChain would rename it.
        options["extra_body"] = {"max_tokens": options.pop("max_tokens")}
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
