"""Prometheus metrics of this process. No label holds anything that a caller chose."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

SECONDS = (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60)

registry = CollectorRegistry()
ProcessCollector(registry=registry)

requests = Counter(
    "plait_requests", "HTTP requests answered", ["method", "route", "status"], registry=registry
)
open_requests = Gauge("plait_open_requests", "Requests in hand, streams too", registry=registry)
turns = Counter("plait_turns", "Turns stored", ["outcome"], registry=registry)
turn_seconds = Histogram(
    "plait_turn_seconds",
    "From storing a message to storing its reply",
    buckets=SECONDS,
    registry=registry,
)
workflow_calls = Counter(
    "plait_workflow_calls",
    "Calls by turns, with the run's status after each",
    ["workflow", "status"],
    registry=registry,
)
model_calls = Counter(
    "plait_model_calls", "Language model calls", ["purpose", "outcome"], registry=registry
)
model_tokens = Counter(
    "plait_model_tokens", "Language model tokens", ["direction"], registry=registry
)

# These are read from the database at each scrape, so every replica reports the same.
due_turns = Gauge("plait_due_turns", "Conversations that wait for a turn", registry=registry)
longest_wait = Gauge(
    "plait_longest_wait_seconds", "How long the first of them has waited", registry=registry
)
open_runs = Gauge("plait_open_runs", "Runs that have not ended", ["status"], registry=registry)
handovers = Gauge("plait_handovers", "Customers who wait for staff", registry=registry)
