import pytest

from plait.errors import InvalidInput, Unavailable

JSON = {"Content-Type": "application/json"}
SHOP = "https://shop.example"


async def test_a_bad_message_is_refused_with_its_cause(site_with):
    http = site_with().http
    for body, status, cause in [
        (b'{"message": " \\n"}', 422, "empty"),
        (b"{}", 422, "message: Field required"),
        (b'{"message": 4821}', 422, "valid string"),
        (b'{"message": "4821', 422, "not valid JSON"),
        (b'{"message": "\xff"}', 400, "UTF-8"),
        (b'["4821"]', 422, "JSON object"),
        (b"[" * 30_000, 400, "nested"),
        (b'{"message": "4821\\u0000"}', 422, "NUL"),
        (b'{"message": "4821\\ud83d"}', 422, "surrogate"),
        (b'{"message": "hi", "message_id": "\\ud83d"}', 422, "message_id"),
        (b'{"message": "%s"}' % (b"a" * 4001), 413, "limit is 4,000"),
        (b'{"message": "%s"}' % (b"a" * 70_000), 413, "limit is 64 KB"),
    ]:
        answer = await http.post("/chat", content=body, headers=JSON)
        assert (answer.status_code, cause in answer.json()["detail"]) == (status, True), answer.text
        assert "4821" not in answer.text


async def test_a_body_of_unstated_length_is_cut_off_at_the_limit(site_with):
    sent = 0

    async def chunks():
        nonlocal sent
        for sent in range(1000):  # noqa: B007
            yield b" " * 1024

    answer = await site_with().http.post("/chat", content=chunks(), headers=JSON)
    assert (answer.status_code, sent) == (413, 64)


async def test_only_listed_origins_are_served_and_they_can_read_refusals(site_with):
    http = site_with(allowed_origins=("https://Shop.example:443/",)).http
    refusal = await http.get("/sessions", headers={"Origin": SHOP})
    assert refusal.status_code == 401
    assert refusal.headers["Access-Control-Allow-Origin"] == SHOP
    assert "Access-Control-Allow-Credentials" not in refusal.headers

    elsewhere = await http.post("/visitors", headers={"Origin": "https://other.example"})
    assert elsewhere.status_code == 403
    assert "PLAIT_ALLOWED_ORIGINS" in elsewhere.json()["detail"]
    assert (await http.post("/visitors", headers={"Origin": "http://plait.test"})).is_success


def test_an_origin_with_no_scheme_is_reported_at_the_start(site_with):
    with pytest.raises(InvalidInput, match="PLAIT_ALLOWED_ORIGINS"):
        site_with(allowed_origins=("shop.example",))


async def test_pages_may_run_only_their_own_scripts_and_may_not_be_framed(site_with):
    policy = (await site_with().http.get("/sign-in")).headers["Content-Security-Policy"]
    assert {"default-src 'none'", "script-src 'self'", "frame-ancestors 'none'"} <= set(
        policy.split("; ")
    )


async def test_a_crash_shows_only_a_reference_that_the_log_has_too(site_with, monkeypatch, caplog):
    site = site_with(allowed_origins=(SHOP,))
    monkeypatch.setattr(site.backend.database, "read", raising(KeyError("inner detail")))
    answer = await site.http.get("/readyz", headers={"Origin": SHOP})
    assert (answer.status_code, answer.headers["Access-Control-Allow-Origin"]) == (500, SHOP)
    assert "inner detail" not in answer.text
    assert answer.json()["detail"].split()[-1].rstrip(".") in caplog.text


async def test_without_its_database_the_service_is_alive_but_not_ready(site_with, monkeypatch):
    site = site_with()
    assert (await site.http.get("/readyz")).status_code == 200
    monkeypatch.setattr(site.backend.database, "read", raising(Unavailable("Cut off.", 2)))
    answer = await site.http.get("/readyz")
    assert (answer.status_code, answer.headers["Retry-After"]) == (503, "2")
    assert (await site.http.get("/healthz")).status_code == 200


def raising(error):
    async def fail(*_):
        raise error

    return fail
