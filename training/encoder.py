"""Trains the encoder that finds a chat message's topic or passage, and exports it.

Usage: python -m training.encoder --out FOLDER
"""

import argparse
import random
import shutil
import tempfile
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from torch import Tensor
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

from plait.models.conversion import convert
from plait.models.layout import TOKENIZER
from plait.models.network import MAX_TOKENS
from training.help_centres import Batch, batches, read_help_centres
from training.topic_batches import TopicBatch, topic_batches

BASE = "sentence-transformers/all-MiniLM-L12-v2"
_SHARPNESS = 30
_ANY_WORD = 0.2
"""How much nearer the nearest of many tokens comes, by chance alone."""
_NO_ANSWER = 0.3
"""The likeness that an answer has to beat, so that it means the same in every help centre."""
_TOPIC_SHARPNESS = 20
_NO_TOPIC = 0.5
_UNCOVERED = 0.3
_WARM_UP = 0.08
_PADDED_TOGETHER = 16
_REPORT_EVERY = 25


class Encoder:
    def __init__(self) -> None:
        self._tokenizer = AutoTokenizer.from_pretrained(BASE)
        self.network = AutoModel.from_pretrained(BASE).eval()  # Dropout only costs time here.
        # Words that the help centres lack must stay comparable with those that they have.
        self.network.embeddings.word_embeddings.requires_grad_(False)

    def __call__(self, texts: list[str]) -> list[Tensor]:
        """Return the vectors of each text's tokens."""
        order = torch.tensor([len(text) for text in texts]).argsort()
        parts = (self._run([texts[at] for at in part]) for part in order.split(_PADDED_TOGETHER))
        tokens = [each for part in parts for each in part]
        return [tokens[at] for at in order.argsort()]

    def _run(self, texts: list[str]) -> list[Tensor]:
        given = self._tokenizer(
            texts, padding=True, truncation=True, max_length=MAX_TOKENS, return_tensors="pt"
        )
        hidden, lengths = self.network(**given).last_hidden_state, given["attention_mask"].sum(1)
        return [tokens[:length] for tokens, length in zip(hidden, lengths, strict=True)]


def passage_loss(encode: Encoder, batch: Batch) -> Tensor:
    """A passage counts as a whole, by its best sentence and word by word, as in the search."""
    messages, passages = encode(batch.messages), encode([it.words for it in batch.passages])
    asked, sentences = _pooled(messages), [passage.sentences for passage in batch.passages]
    each = asked @ _pooled(encode([sentence for own in sentences for sentence in own])).T
    by_passage = each.split([*map(len, sentences)], 1)
    best = torch.stack([own.amax(1) for own in by_passage], 1)
    for row, (answer, sentence) in enumerate(zip(batch.answers, batch.sentences, strict=False)):
        if sentence is not None:
            best[row, answer] = by_passage[answer][row, sentence]
    whole, by_word = asked @ _pooled(passages).T, _by_word(messages, passages) - _ANY_WORD
    likeness = functional.pad(0.3 * whole + 0.3 * best + 0.4 * by_word, (0, 1), value=_NO_ANSWER)
    return functional.cross_entropy(_SHARPNESS * likeness, torch.tensor(batch.answers))


def topic_loss(encode: Encoder, batch: TopicBatch) -> Tensor:
    """A message must be nearest its own topic's examples, and without those, near no topic."""
    vectors, answers = _pooled(encode(batch.messages)), torch.tensor(batch.answers)
    shown = torch.tensor([[at in it for at in range(len(vectors))] for it in batch.examples])
    # No message is an example of itself.
    weights = shown[None] & ~torch.eye(len(vectors), dtype=torch.bool)[:, None]
    means = functional.normalize(weights.float() @ vectors, dim=-1)
    likeness = functional.pad(torch.einsum("md,mtd->mt", vectors, means), (0, 1), value=_NO_TOPIC)
    merits, none = _TOPIC_SHARPNESS * likeness, len(batch.examples)
    own = functional.one_hot(answers, none + 1).bool() & (answers < none)[:, None]
    uncovered = -merits.masked_fill(own, -torch.inf).log_softmax(1)[:, none].mean()
    return functional.cross_entropy(merits, answers) + _UNCOVERED * uncovered


def _pooled(texts: list[Tensor]) -> Tensor:
    return functional.normalize(torch.stack([tokens.mean(0) for tokens in texts]), dim=-1)


def _by_word(messages: list[Tensor], passages: list[Tensor]) -> Tensor:
    asked, stated = (functional.normalize(torch.cat(it), dim=-1) for it in (messages, passages))
    nearest = [own.amax(1) for own in (asked @ stated.T).split([*map(len, passages)], 1)]
    return torch.stack(
        [own.mean(0) for own in torch.stack(nearest, 1).split([*map(len, messages)])]
    )


def fit(encode: Encoder, steps: list[Batch | TopicBatch], rate: float) -> None:
    trained = [each for each in encode.network.parameters() if each.requires_grad]
    optimizer = torch.optim.AdamW(trained, lr=rate, fused=True)
    rising, falling = _WARM_UP * len(steps), (1 - _WARM_UP) * len(steps)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / rising, (len(steps) - step) / falling)
    )
    recent = 0.0
    for step, batch in enumerate(steps, 1):
        error = (
            passage_loss(encode, batch) if isinstance(batch, Batch) else topic_loss(encode, batch)
        )
        error.backward()
        torch.nn.utils.clip_grad_norm_(trained, 1)
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
        recent += error.item() / _REPORT_EVERY
        if step % _REPORT_EVERY == 0:
            print(f"{step} of {len(steps)}: loss {recent:.3f}", flush=True)
            recent = 0


def export(encode: Encoder, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        encode.network.save_pretrained(scratch)
        (folder / "model.onnx").write_bytes(convert(Path(scratch)).SerializeToString())
    shutil.copyfile(hf_hub_download(BASE, TOKENIZER), folder / TOKENIZER)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, required=True, help="for the network and tokenizer")
    parser.add_argument("--rate", type=float, default=7e-5)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    encode, centres, chance = Encoder(), read_help_centres(), random.Random(given.seed)
    steps: list[Batch | TopicBatch] = [*batches(centres, chance), *topic_batches(centres, chance)]
    fit(encode, chance.sample(steps, len(steps)), given.rate)
    export(encode, given.out)


if __name__ == "__main__":
    main()
