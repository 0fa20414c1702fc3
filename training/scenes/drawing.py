"""Draws examples from the written turns: a scene, a line that fits it, and lines around that."""

import random
from collections.abc import Callable, Sequence

from plait.understanding.reader.layout import Act
from training.corpus import Corpus
from training.examples import BESIDE_CONSENT, Example
from training.fillers import Fillers
from training.scenes.answers import draw_asked, draw_fork, draw_offer
from training.scenes.confirmations import draw_confirmation
from training.scenes.contexts import Drawn
from training.scenes.idle import draw_at_rest, draw_done, draw_dropped, draw_opening, draw_several
from training.scenes.values import draw_address, draw_form, draw_list, draw_row
from training.scenes.whole import draw_whole
from training.scenes.writer import Material, Writer
from training.wording import join

_WHOLE_SHARE = 0.6
_SCENES: dict[Callable[[Writer], Drawn], int] = {
    draw_opening: 12,
    draw_row: 20,
    draw_several: 8,
    draw_at_rest: 8,
    draw_asked: 27,
    draw_confirmation: 24,
    draw_offer: 3,
    draw_list: 30,
    draw_address: 26,
    draw_done: 10,
    draw_dropped: 3,
    draw_form: 3,
}


class Scenes:
    def __init__(
        self,
        corpus: Corpus,
        borrowed: Sequence[tuple[Act, str]],
        words: Sequence[str],
        rng: random.Random,
    ) -> None:
        """`borrowed` holds requests and questions from elsewhere, to stand beside the written."""
        self._material, self._rng = Material(corpus, borrowed, Fillers(rng, words)), rng

    def draw(self) -> Example:
        material, rng = self._material, self._rng
        if rng.random() < 0.1:
            return draw_fork(material.writer(rng))
        if rng.random() < _WHOLE_SHARE:
            task, line = rng.choice(material.whole)
            writer = material.writer(rng, task)
            context, stretches = draw_whole(writer, line)
        else:
            writer = material.writer(rng)
            context, stretches = rng.choices([*_SCENES], [*_SCENES.values()])[0](writer)
        example = join(context, stretches, writer.names, rng)
        if context.awaited in ("confirmation", "answer"):
            acts = {stretch.act for stretch in stretches}
            example.consent = Act.YES in acts and acts <= BESIDE_CONSENT
        return example
