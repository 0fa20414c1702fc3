"""Every setting, read from `PLAIT_*` environment variables."""

import os
import re
from base64 import b64decode
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from plait.errors import InvalidInput
from plait.postgres_url import read_url, write_url

OWN_ENCODER = "built-in"
"""Trained to find the topic or the passage for a chat message in English."""
MAX_MESSAGE_CHARACTERS = 4000
SHORTEST_SECRET = 32
"""In bytes. RFC 7518 wants an HS256 key to be as long as its hash."""
SHORTEST_WEBHOOK_KEY = 24

CommaSeparated = Annotated[tuple[str, ...], NoDecode]

_TOGETHER = (
    ("identity_jwks_url", "identity_issuer", "identity_audience"),
    ("oidc_issuer", "oidc_client_id", "oidc_client_secret", "oidc_roles"),
    ("webhook_url", "webhook_secret"),
    ("chatwoot_url", "chatwoot_token", "chatwoot_secret"),
)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="PLAIT_", env_ignore_empty=True, frozen=True)

    project: Path = Field(default_factory=Path.cwd)
    data_dir: Path = Field(default_factory=lambda fields: fields["project"] / ".plait")
    database_url: SecretStr | None = None

    encoder: str = OWN_ENCODER
    reranker: str = "cross-encoder/ms-marco-MiniLM-L6-v2"

    model: str | None = None
    model_url: str | None = None
    model_key: SecretStr | None = None
    reply_model: str | None = None
    backup_model: str | None = None
    backup_model_url: str | None = None
    backup_model_key: SecretStr | None = None
    model_effort: str | None = None
    reply_model_effort: str | None = None
    backup_model_effort: str | None = None
    model_output_tokens: int | None = Field(None, gt=0)
    model_streaming: bool | None = None
    model_seconds: float = Field(10, gt=0)
    model_tokens_per_conversation: int = Field(200_000, gt=0)

    identity_secret: SecretStr | None = None
    identity_jwks_url: str | None = None
    identity_issuer: str | None = None
    identity_audience: str | None = None
    identity_customer_claim: str = "sub"
    identity_verified_claim: str | None = None
    oidc_issuer: str | None = None
    oidc_client_id: str | None = None
    oidc_client_secret: SecretStr | None = None
    oidc_roles: CommaSeparated = ()
    oidc_scopes: str = "openid email profile"
    allowed_origins: CommaSeparated = ()
    trusted_proxies: CommaSeparated = ()
    messages_per_minute: int = Field(120, gt=0)
    streams_per_identity: int = Field(20, gt=0)
    open_streams: int = Field(5000, gt=0)
    visitor_tokens_per_hour: int = Field(300, gt=0)
    pin_attempts_per_account: int = Field(5, gt=0)
    pin_attempts_per_address: int = Field(30, gt=0)
    attachment_megabytes: int = Field(10, ge=0, le=50)

    verification_seconds: float = Field(30 * 60, gt=0)
    confirmation_seconds: float = Field(15 * 60, gt=0)
    journey_idle_seconds: float = Field(7 * 24 * 3600, gt=0)
    gather_seconds: float = Field(0.03, ge=0)
    waiting_turns: int = Field(500, gt=0)

    webhook_url: str | None = None
    webhook_secret: SecretStr | None = None
    chatwoot_url: str | None = None
    chatwoot_token: SecretStr | None = None
    chatwoot_secret: SecretStr | None = None

    retention_days: float | None = Field(None, gt=0, le=36_500)
    log_format: Literal["json", "text"] | None = None
    log_details: bool = False

    @field_validator("allowed_origins", "trusted_proxies", "oidc_roles", mode="before")
    @classmethod
    def _split_at_commas(cls, value: object) -> object:
        if isinstance(value, str):
            return tuple(filter(None, map(str.strip, value.split(","))))
        return value

    @field_validator("model", "reply_model", "backup_model")
    @classmethod
    def _require_provider(cls, model: str | None) -> str | None:
        if model and not all(model.strip().partition(":")):
            raise ValueError(
                "write it as provider:name. For OpenAI, or any endpoint that is compatible "
                f"with it, that is openai:{model.strip(': ')}"
            )
        return model and model.strip()

    @field_validator("model_url", "backup_model_url", "webhook_url", "chatwoot_url")
    @classmethod
    def _require_http(cls, url: str | None) -> str | None:
        if url and not url.startswith(("http://", "https://")):
            raise ValueError("it must start with http:// or https://")
        return url

    @field_validator("identity_jwks_url", "oidc_issuer")
    @classmethod
    def _require_tls(cls, url: str | None) -> str | None:
        """Whoever could change its answers could sign in as anyone."""
        parts = urlsplit(url or "")
        local = parts.scheme == "http" and parts.hostname in ("localhost", "127.0.0.1", "::1")
        if url and not (local or (parts.scheme == "https" and parts.hostname)):
            raise ValueError("it must start with https://, unless it is on this machine")
        return url

    @field_validator("oidc_roles")
    @classmethod
    def _require_rules(cls, rules: tuple[str, ...]) -> tuple[str, ...]:
        if not all(re.fullmatch(r"(admin|editor|support):[^=]+(=.+)?", rule) for rule in rules):
            raise ValueError("write each as admin:groups=NAME, with admin, editor or support")
        return rules

    @field_validator("oidc_scopes")
    @classmethod
    def _require_openid(cls, scopes: str) -> str:
        if "openid" not in scopes.split():
            raise ValueError("it must include openid, with spaces between the scopes")
        return scopes

    @field_validator("database_url")
    @classmethod
    def _require_postgres(cls, url: SecretStr | None) -> SecretStr | None:
        if url and not url.get_secret_value().startswith(("postgresql", "postgres:")):
            raise ValueError("it must start with postgresql://. Leave it unset to use SQLite")
        return url and SecretStr(write_url(read_url(url.get_secret_value())))

    @field_validator("identity_secret")
    @classmethod
    def _require_long(cls, secret: SecretStr | None) -> SecretStr | None:
        if secret is not None and len(os.fsencode(secret.get_secret_value())) < SHORTEST_SECRET:
            raise ValueError(
                f"it must have at least {SHORTEST_SECRET} characters, or anyone who holds a token "
                "could work it out. Make one with `openssl rand -hex 32`, and give your site the "
                "same"
            )
        return secret

    @field_validator("webhook_secret")
    @classmethod
    def _require_keys(cls, secret: SecretStr | None) -> SecretStr | None:
        if secret is not None:
            webhook_keys(secret)
        return secret

    @model_validator(mode="after")
    def _require_whole_groups(self) -> Self:
        for group in _TOGETHER:
            given = [name for name in group if getattr(self, name)]
            if given and (missing := [name for name in group if name not in given]):
                raise ValueError(f"PLAIT_{given[0].upper()} needs PLAIT_{missing[0].upper()} too")
        return self


def webhook_keys(secret: SecretStr) -> list[bytes]:
    """There are several, with commas between them, while one replaces another."""
    texts = (text.strip().removeprefix("whsec_") for text in secret.get_secret_value().split(","))
    try:
        keys = [b64decode(text, validate=True) for text in texts]
    except ValueError:
        keys = [b""]
    if min(map(len, keys)) < SHORTEST_WEBHOOK_KEY:
        raise ValueError("make one with `echo whsec_$(openssl rand -base64 32)`")
    return keys


def load_settings(project: Path | None = None, **overrides: Any) -> Settings:
    if project is not None:
        if not project.is_dir():
            raise InvalidInput(f"The project folder {project} does not exist.")
        overrides["project"] = project.resolve()
    try:
        return Settings(**overrides)
    except ValidationError as error:
        raise InvalidInput(
            "\n".join(
                "".join(f"PLAIT_{str(name).upper()}: " for name in fault["loc"][:1])
                + fault["msg"].removeprefix("Value error, ")
                for fault in error.errors()
                if fault["type"] != "default_factory_not_called"
            )
        ) from None
