import asyncio
import time

import jwt
import pytest
from pydantic import SecretStr
from typer.testing import CliRunner

from plait.cli.app import app
from plait.errors import InvalidInput
from plait.settings import load_settings
from plait.store.secrets import signing_key
from plait.web.failures import Unauthenticated
from plait.web.tokens import VISITOR_KEY, Tokens
from tests.web.people import bearer, client_of

SECRET = "the host site and plait both know this"


def host_token(key=SECRET, algorithm="HS256", headers=None, **changes):
    claims = {"sub": "ada", "aud": "plait", "exp": time.time() + 60} | changes
    present = {name: value for name, value in claims.items() if value is not None}
    return jwt.encode(present, key, algorithm, headers)


@pytest.fixture
def hosted(site_with):
    return site_with(identity_secret=SecretStr(SECRET))


async def test_a_host_token_gives_its_subject_its_claims_and_its_word_for_the_pin(hosted):
    read = hosted.app.state.tokens.read
    identity = (await read(host_token(verified=True, tier="gold", iat=time.time() + 5))).identity
    assert (identity.customer_id, identity.verified) == ("ada", True)
    assert identity.claims["tier"] == "gold"
    assert (await read(host_token(name="Ada \ud83d"))).identity.claims["name"] == "Ada ?"
    assert not (await read(host_token(verified="false"))).identity.verified


async def test_a_bad_token_is_refused_with_its_cause_and_never_becomes_a_visitor(hosted):
    for cause, header in [
        ("expired", bearer(host_token(exp=time.time() - 1))),
        ("exp", bearer(host_token(exp=None))),
        ("Audience", bearer(host_token(aud="another service"))),
        ("Signature", bearer(host_token(key="some other secret, just as long as that"))),
        ("alg", bearer(host_token(key=None, algorithm="none"))),
        ("printable", bearer(host_token(sub="a\0b"))),
        ("visitor:", bearer(host_token(sub="visitor:abc"))),
        ("Signature", bearer(host_token(sub="visitor:abc", headers={"kid": VISITOR_KEY}))),
        ("not valid", bearer("undefined")),
        ("Bearer TOKEN", {"Authorization": "Basic abc"}),
    ]:
        answer = await hosted.http.post("/chat", json={"message": "hello"}, headers=header)
        assert answer.status_code == 401, cause
        assert cause in answer.json()["detail"]


async def test_a_token_whose_times_are_in_milliseconds_is_refused(hosted):
    for claim in ("exp", "nbf"):
        with pytest.raises(Unauthenticated, match=f"`{claim}` must be in seconds"):
            await hosted.app.state.tokens.read(host_token(**{claim: int(time.time() * 1000)}))


async def test_a_host_whose_clock_runs_a_little_ahead_is_believed(hosted):
    read, soon = hosted.app.state.tokens.read, time.time() + 30
    assert (await read(host_token(nbf=soon, iat=soon))).identity.subject == "ada"
    for start in (soon + 300, "soon", float("nan"), 10**400):
        with pytest.raises(Unauthenticated, match="not valid"):
            await read(host_token(nbf=start))


def test_a_secret_that_could_be_worked_out_is_refused_with_the_way_to_make_one():
    with pytest.raises(InvalidInput, match=r"PLAIT_IDENTITY_SECRET: .*32.*openssl") as error:
        load_settings(identity_secret="x9z" * 10)
    assert "x9z" not in str(error.value)
    assert load_settings(identity_secret="x" * 32).identity_secret


async def test_the_visitors_key_cannot_make_a_customer(hosted):
    key = await hosted.backend.database.write(signing_key, VISITOR_KEY)
    token = host_token(key, headers={"kid": VISITOR_KEY}, verified=True)
    identity = (await hosted.app.state.tokens.read(token)).identity
    assert (identity.customer_id, identity.verified) == (None, False)


async def test_replicas_agree_on_a_generated_secret(settings, database):
    one, other = Tokens(settings, database), Tokens(settings, database)
    _, visitor = await other.for_new_visitor("203.0.113.1")
    assert (await other.read(await one.for_customer("ada"))).identity.subject == "ada"
    assert (await one.read(visitor)).identity.visitor


async def test_visitor_tokens_are_limited_by_address_whatever_a_caller_forwards(site_with):
    site = site_with(visitor_tokens_per_hour=1)
    assert (await site.http.post("/visitors")).status_code == 201
    refused = await site.http.post("/visitors", headers={"X-Forwarded-For": "198.51.100.7"})
    assert refused.status_code == 429
    assert 3500 < int(refused.headers["Retry-After"]) <= 3600
    assert (await client_of(site.app, "2001:db8::1").post("/visitors")).status_code == 201
    assert (await client_of(site.app, "2001:db8::2").post("/visitors")).status_code == 429


async def test_behind_a_trusted_proxy_the_address_is_the_one_that_the_proxy_saw(site_with):
    site = site_with(visitor_tokens_per_hour=1, trusted_proxies=("203.0.113.0/24",))
    statuses = [
        (await site.http.post("/visitors", headers={"X-Forwarded-For": chain})).status_code
        for chain in ("198.51.100.7", "198.51.100.8", "192.0.2.1, 198.51.100.7")
    ]
    assert statuses == [201, 201, 429]


async def test_the_token_command_makes_a_token_that_the_service_accepts(site_with, monkeypatch):
    site = site_with()
    monkeypatch.setenv("PLAIT_DATA_DIR", str(site.backend.settings.data_dir))
    made = await asyncio.to_thread(CliRunner().invoke, app, ["token", "ada", "--verified"])
    identity = (await site.app.state.tokens.read(made.stdout.strip())).identity
    assert (identity.subject, identity.verified) == ("ada", True)
