"""`plait test` itself: it must fail when it should, and say where."""

import pytest

from plait.errors import ProjectFaults
from plait.testing.scripts import parse_tests
from plait.testing.suite import run_tests


async def judge(library, expectation, fake=""):
    box, engine = library
    text = (
        f"fines:\n  customer: reader\n  verified: yes\n  fake: {{{fake}}}\n  turns:\n"
        f"    - customer: do I have any fines\n      {expectation}\n"
    )
    tests = parse_tests({"t.yaml": text})
    (verdict,) = [verdict async for verdict in run_tests(tests, engine, box.settings, box.catalog)]
    return verdict


@pytest.mark.parametrize(
    ("expectation", "complaint"),
    [
        ("matches: hours", "`hours` did not apply. What did: fines."),
        ("not_matches: fines", "`fines` applied."),
        ("runs: book_room", "`book_room` did not run."),
        ("runs: {fines: {day: today}}", "got day = None"),
        ("not_runs: fines", "`fines` ran."),
        ("not_runs: fiens", "Did you mean `fines`?"),
        ("outcome: {fines: waived}", "ended as done, not waived"),
        ("says: $9", "does not say “$9”"),
        ("never_says: $2.00", "says “$2.00”"),
        ("asks: pin", "asks for nothing, not pin"),
        ("sources: fees.md", "`fees.md` is not cited"),
        ("writes: book_room", "what wrote was: nothing"),
    ],
)
async def test_an_unmet_expectation_is_reported_at_its_line(library, expectation, complaint):
    (fault,) = (await judge(library, expectation)).faults
    assert (fault.file, fault.line) == ("t.yaml", 7)
    assert complaint in fault.message


async def test_a_faked_result_replaces_the_real_one(library):
    verdict = await judge(library, "says: $9.50", fake='fines: {total: "9.50"}')
    assert verdict.faults == []


def test_a_misspelt_key_is_refused_with_the_nearest_one():
    with pytest.raises(ProjectFaults, match=r"t.yaml:4: .*`says`"):
        parse_tests({"t.yaml": "hours:\n  turns:\n    - customer: hi\n      sayz: hello\n"})
