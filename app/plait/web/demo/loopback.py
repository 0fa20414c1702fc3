"""The demo signs people in with no password, so it answers only its own page on its own machine."""

from ipaddress import ip_address

from fastapi import Request

from plait.web.failures import Forbidden

_PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip")


async def require_loopback(request: Request) -> None:
    headers = request.headers
    # A tunnel or proxy on this machine makes the whole world look local.
    proxied = any(name in headers for name in _PROXY_HEADERS)
    if proxied or not (request.client and _is_loopback(request.client.host)):
        raise Forbidden("The demo page answers only on the machine that runs it.")
    # Any site can point its own name at 127.0.0.1.
    host = headers.get("host", "")
    name = host if host.endswith("]") else host.rsplit(":", 1)[0]
    if name.lower() != "localhost" and not _is_loopback(name.strip("[]")):
        raise Forbidden("Open the demo page at localhost or 127.0.0.1.")
    own_origin = f"{request.scope['scheme']}://{host}"
    if headers.get("origin", own_origin) != own_origin:
        raise Forbidden("Only the demo page may sign in as a sample customer.")


def _is_loopback(address: str) -> bool:
    try:
        return ip_address(address.removeprefix("::ffff:")).is_loopback
    except ValueError:
        return False
