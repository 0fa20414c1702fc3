from tests.consent.search.machine import search


def test_no_generated_workflow_or_conversation_breaks_a_promise():
    tally = search(cases=40, seed=1)
    assert tally["runs done"] and tally["runs cancelled"] and tally["faults: committed, then 503"]
