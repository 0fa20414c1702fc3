"""The language models that the settings name, checked before anyone depends on them."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from plait.errors import InvalidInput, did_you_mean
from plait.models.chat import Chat
from plait.models.chat_endpoint import KEY_VARIABLES, Address, Endpoint
from plait.models.chat_failures import diagnose, meant_status
from plait.settings import Settings

logger = logging.getLogger(__name__)

CHECK_SECONDS = 4.0
NAMES_SHOWN = 8


@dataclass(frozen=True)
class ChatModels:
    understanding: Chat
    replying: Chat


async def open_models(settings: Settings, screen: Callable[[str], str]) -> ChatModels:
    """Raises InvalidInput for a wrong key or name. A model that is only down gets a warning."""
    assert settings.model
    main = Address(
        "PLAIT_MODEL",
        settings.model,
        settings.model_url,
        settings.model_key,
        effort=settings.model_effort,
        output_tokens=settings.model_output_tokens,
        streaming=settings.model_streaming,
    )
    understanding = replying = Endpoint(main)
    if settings.reply_model or settings.reply_model_effort:
        model, effort = settings.reply_model or main.model, settings.reply_model_effort
        replying = Endpoint(_beside(main, "PLAIT_REPLY_MODEL", model, effort))
    backups = [Endpoint(_backup(main, settings))] if settings.backup_model else []
    distinct = {id(endpoint): endpoint for endpoint in (understanding, replying, *backups)}
    await asyncio.gather(*map(_check, distinct.values()))
    return ChatModels(
        Chat([understanding, *backups], settings.model_seconds, screen),
        Chat([replying, *backups], settings.model_seconds, screen),
    )


def _beside(main: Address, setting: str, model: str, effort: str | None) -> Address:
    """Another model of the same provider is at the same address."""
    address = replace(main, setting=setting, model=model, effort=effort)
    return address if address.provider == main.provider else replace(address, url=None, key=None)


def _backup(main: Address, settings: Settings) -> Address:
    name, url, key = "PLAIT_BACKUP_MODEL", settings.backup_model_url, settings.backup_model_key
    shared = _beside(main, name, settings.backup_model or "", settings.backup_model_effort)
    if url:
        return replace(shared, url=url, key=key, prefix=name)
    return replace(shared, key=key or shared.key, prefix=name)


async def _check(endpoint: Endpoint) -> None:
    address = endpoint.address
    try:
        async with asyncio.timeout(CHECK_SECONDS):
            await _require_known(endpoint)
    except InvalidInput:
        raise
    except Exception as error:
        if meant_status(error) == 401:
            variables = filter(None, (f"{address.prefix}_KEY", KEY_VARIABLES.get(address.provider)))
            raise InvalidInput(
                f"{address.setting}: the key for {address.model} was refused. "
                f"Check {' or '.join(variables)}."
            ) from None
        logger.warning(
            "%s could not be checked: %s. Replies use approved wording whenever it fails.",
            address.model,
            diagnose(error).reason,
        )


async def _require_known(endpoint: Endpoint) -> None:
    """Listing models is free. Gateways serve more than they list, so one word settles a doubt."""
    address, names = endpoint.address, await _listed(endpoint)
    if names is None or {address.name, f"{address.name}:latest"} & set(names):
        return
    try:
        await _say_yes(endpoint)
    except Exception as error:
        if meant_status(error) != 404:
            raise
        hint = did_you_mean(address.name, names) or f" It has: {', '.join(names[:NAMES_SHOWN])}."
        if not names:
            hint = f" Check {address.prefix}_URL too: it usually ends in /v1."
        raise InvalidInput(
            f"{address.setting}: the server has no model named `{address.name}`.{hint}"
        ) from None


async def _say_yes(endpoint: Endpoint) -> None:
    try:
        await endpoint.client.ainvoke("Say yes.")
    except Exception as error:
        if not endpoint.adapt(error):
            raise


async def _listed(endpoint: Endpoint) -> list[str] | None:
    """None if any name will do, or there is no known way to ask."""
    client: Any = endpoint.client
    provider = getattr(client, "root_async_client", None) or getattr(client, "_async_client", None)
    if provider is None or not hasattr(provider, "models"):
        return None
    try:
        models = [model async for model in provider.models.list()]
    except Exception as error:
        if getattr(error, "status_code", None) == 404:
            return []
        raise
    if [getattr(model, "owned_by", None) for model in models] == ["llamacpp"]:
        return None
    return [model.id for model in models]
