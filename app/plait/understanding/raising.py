"""The commands that raise a topic, or leave a question to the articles."""

from collections.abc import Iterator, Sequence

from plait.dialogue.commands import Ask, Clarify, Command, Mention, Start
from plait.dialogue.rounds import SEARCHES_A_MESSAGE
from plait.understanding.finding import STORY, stretches_of
from plait.understanding.hearing import ASKS, CLEAR, Hearing
from plait.understanding.matcher import Match, Matches
from plait.understanding.phrasing import is_request, stands_alone
from plait.understanding.reader.layout import Act
from plait.understanding.reader.reading import Stretch

_WORTH_A_GUESS = 0.3
_OWED = 0.3
"""The chance of being a request from which other words are owed an answer."""
_TOSS_UP = 0.55


def topics_raised(
    heard: Hearing, matches: Matches, asking: Sequence[Stretch], answered: Sequence[str]
) -> Iterator[Command]:
    """`answered` holds the words that gave the request at hand its values."""
    raised = [it for it in matches.matched if set(stretches_of(it, asking)) & set(heard.left)]
    raised = [it for it in raised if not _is_background(it, raised, asking)]
    if matches.close_call and [it.id for it in raised] == [matches.close_call[0]]:
        heard.take(lambda it: it in asking)
        yield Clarify(matches.close_call, span=heard.text)
        return
    for match in raised:
        own = stretches_of(match, asking)
        others = [it for other in raised for it in stretches_of(other, asking) if it not in own]
        heard.take(own.__contains__)
        words = heard.text
        for text in (*(it.text for it in others), *answered):
            words = words if text in match.text else words.replace(text, " ")
        yield from _raise(heard, match, own, words.strip(), alone=len(raised) == 1)
    if raised:
        # What follows a request without a topic of its own only adds to it.
        heard.take(lambda it: it.act is not Act.QUESTION and it in asking and not _is_new(it))
        heard.take_acts(Act.VALUE, Act.UNWANTED, Act.HEDGE)


def _is_background(match: Match, raised: Sequence[Match], asking: Sequence[Stretch]) -> bool:
    """Whether it is a doubtful statement beside what is really asked."""
    wishes = (it.text for it in asking if it.text not in match.text and is_request(it.text))
    real = (stands_alone(text) or any(text in it.text for it in raised) for text in wishes)
    return not (match.sure or is_request(match.text)) and any(real)


def _raise(
    heard: Hearing, match: Match, own: Sequence[Stretch], words: str, alone: bool
) -> Iterator[Command]:
    scene, topic = heard.scene, heard.scene.topics[match.id]
    is_open = scene.find(match.id) is not None
    wonders = all(stretch.act is Act.QUESTION for stretch in own)
    wishes = topic.is_request and any(it.act is Act.REQUEST and it.score >= CLEAR for it in own)
    if scene.has_articles and (wonders or (match.score < _TOSS_UP and not (is_open or wishes))):
        # "Is there a limit on transfers?" sounds like a transfer, but does not ask for one.
        unweighed = topic.is_request and not heard.finds_spans
        doubtful = unweighed or match.score < _TOSS_UP or match.id in scene.answered
        said = match.id in scene.answered and not (topic.guideline and topic.guideline.use)
        if is_open or (alone and (said or (doubtful and not match.sure)) and not topic.searches):
            instead_of = None if is_open else match.id
            yield Ask(
                words if alone else match.text,
                wonders,
                instead_of,
                span=match.text,
                score=match.score,
            )
            return
    groups = _questions_in(heard, own) if topic.searches else []
    spans = [heard.words(group) for group in groups] if len(groups) > 1 else [match.text]
    query = words if topic.searches and alone and len(groups) == 1 else ""
    yield from (Start(match.id, query, span=span, score=match.score) for span in spans)
    if any(slot.kind != "message" for slot in topic.slots):
        yield Mention(match.id, span=words)


def questions_left(
    heard: Hearing, matches: Matches, asking: Sequence[Stretch], alone: bool
) -> Iterator[Ask]:
    """Yield what no topic covers. A question that is `alone` is searched with its whole message."""
    left = heard.take(lambda it: it in asking and (it.act in ASKS or it.asks >= _OWED))
    groups = _questions_in(heard, left)
    for group in groups:
        is_question = any(it.act is Act.QUESTION or it.text.endswith("?") for it in group)
        story = heard.take_acts(*STORY) if len(groups) == 1 and left == [*asking] else []
        words = heard.words(sorted([*group, *story], key=lambda it: it.start))
        query = heard.text if alone and len(groups) == 1 else words
        yield Ask(query, is_question, nearest=nearest(matches), span=words)


def _questions_in(heard: Hearing, stretches: Sequence[Stretch]) -> list[list[Stretch]]:
    """Return one group for each question, or one in all if the articles make more of that."""
    groups = _separately(stretches)
    if not 1 < len(groups) <= SEARCHES_A_MESSAGE:
        return groups
    parts = [heard.look_up(heard.words(group)) for group in groups]
    answers = {it.best.passage for it in parts if it.best}
    whole = heard.look_up(heard.words(stretches))
    together = len(answers) < 2 and whole.chance > max(it.chance for it in parts)
    return [[*stretches]] if together else groups


def _separately(stretches: Sequence[Stretch]) -> list[list[Stretch]]:
    """Return one group for each thing asked. What only explains or follows up stays with it."""
    groups: list[list[Stretch]] = []
    for stretch in stretches:
        if not groups or (_is_new(stretch) and any(is_request(it.text) for it in groups[-1])):
            groups.append([])
        groups[-1].append(stretch)
    return groups


def _is_new(stretch: Stretch) -> bool:
    return is_request(stretch.text) and stands_alone(stretch.text)


def nearest(matches: Matches) -> str | None:
    best = next(iter(matches.ranking), None)
    return best.id if best and best.score >= _WORTH_A_GUESS else None
