"""How often consent is taken, and how often a real request is mistaken for a conversation move.

Usage: python benchmarks/consent_and_moves.py --data FOLDER
"""

import argparse
import json
from collections import Counter
from pathlib import Path

from plait.models.encoder import load_encoder
from plait.settings import Settings
from plait.understanding.acts import Acts
from plait.values import Locale

# The CLINC150 intents that are themselves conversation moves or small talk.
CHAT = {
    "are_you_a_bot", "cancel", "do_you_have_pets", "goodbye", "greeting", "how_old_are_you",
    "maybe", "no", "repeat", "tell_joke", "thank_you", "what_are_your_hobbies",
    "what_can_i_ask_you", "what_is_your_name", "where_are_you_from", "who_do_you_work_for",
    "who_made_you", "yes",
}  # fmt: skip


def halves(path: Path) -> dict[str, list[dict[str, str]]]:
    rows = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    return {"even rows (seen in development)": rows[::2], "odd rows (held out)": rows[1::2]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    data = parser.parse_args().data
    acts = Acts(load_encoder(Settings().encoder), Locale())
    for half, rows in halves(data / "sgd_confirm/dev.jsonl").items():
        taken = Counter(row["label"] for row in rows if acts.is_consent(row["text"]))
        for label, total in sorted(Counter(row["label"] for row in rows).items()):
            print(f"sgd_confirm, {half}: {label} taken as consent: {taken[label]}/{total}")
    for name in ("banking77", "clinc150"):
        for half, rows in halves(data / name / "dev.jsonl").items():
            requests = [row["text"] for row in rows if row["label"] not in CHAT]
            mistaken = sum(any(move.whole for move in acts.read(text)) for text in requests)
            print(f"{name}, {half}: requests read as only a move: {mistaken}/{len(requests)}")


if __name__ == "__main__":
    main()
