"""Finds the topics of a message, by giving the matcher the stretches that ask for something."""

from collections.abc import Sequence
from dataclasses import replace

from plait.dialogue.commands import UNSURE
from plait.dialogue.scene import Request
from plait.dialogue.state import Asking
from plait.understanding.contest import contested
from plait.understanding.contexts import for_request
from plait.understanding.hearing import ASKS, CLEAR, Hearing
from plait.understanding.matcher import Match, Matches
from plait.understanding.phrasing import is_follow_up, subject_words
from plait.understanding.reader.layout import Act, Context
from plait.understanding.reader.reading import Stretch
from plait.understanding.second_opinion import reconsidered

MOST_STRETCHES = 8
BARELY = 0.6
STORY = (Act.REMARK, Act.SKIP)

_NEED_A_REQUEST = (Act.CANCEL, Act.STATUS, Act.RESUME, Act.BACK, Act.RESTART, Act.SAME_AGAIN)
_NEED_A_QUESTION = (Act.VALUE, Act.NO, Act.SKIP, Act.WHY, Act.OPTIONS, Act.HEDGE)
NEED_A_SUBJECT = (*_NEED_A_REQUEST, *_NEED_A_QUESTION, Act.CONFUSED)
_MAY_ASK = 0.2
_FAINT = 0.1
_NEAR_MISS = 0.25
_TELLING_VALUES = 2
_CLEAR_VALUE = 0.8
_CLEAR_CORRECTION = 0.9
_EXAMPLES_READ = 3
_TOO_LITTLE = 1e-4


def find_topics(heard: Hearing) -> tuple[Matches, list[Stretch]]:
    """Return the topics that the message raises, and the stretches that they were sought in."""
    matches, asking = match_topics(heard)
    if asking:
        matches = _by_its_values(heard, contested(heard, matches), asking)
    refused = tuple(it for it in matches.refused if all(it != m.id for m in matches.matched))
    return replace(matches, refused=refused), asking


def match_topics(heard: Hearing) -> tuple[Matches, list[Stretch]]:
    """Return the same, before the articles have had their say."""
    likeliest = sorted(heard.left, key=lambda stretch: -stretch.asks)[:MOST_STRETCHES]
    asking = [it for it in heard.left if it in likeliest and _may_raise(heard, it)]
    if not (asking or heard.scene.question):
        # With nothing else to act on, a faint chance is worth a second opinion.
        asking = [it for it in likeliest[:1] if it.asks >= _FAINT]
    story = [it for it in heard.left if it in asking or it.act in (*STORY, Act.VALUE)]
    unwanted = (heard.matcher.match(it.text) for it in likeliest if it.act is Act.UNWANTED)
    refused = tuple(match.id for each in unwanted for match in each.matched)
    if not asking:
        return Matches(ranking=heard.matcher.match(heard.text).ranking, refused=refused), []
    whole = " ".join(stretch.text for stretch in story)
    earlier = tuple(heard.scene.said_by("customer"))
    matches = heard.matcher.match(whole, earlier, [it.text for it in asking])
    asked = " ".join(it.text for it in asking)
    # A follow-up has its topic from what was said before, which the reader would not see.
    if not (earlier and matches.matched and is_follow_up(whole) and not subject_words(whole)):
        matches = reconsidered(heard, matches, whole, asked)
    return replace(matches, refused=refused), asking


def _by_its_values(heard: Hearing, matches: Matches, asking: Sequence[Stretch]) -> Matches:
    """Return the matches, with a near miss made good if the words hold that topic's values.

    To the matcher, names, places and days only blur a request.
    """
    best = next(iter(matches.ranking), None)
    wishes = heard.words([it for it in asking if it.act is Act.REQUEST])
    if not (best and wishes and heard.finds_spans and _NEAR_MISS <= best.score < BARELY):
        return matches
    topic = heard.scene.topics[best.id]
    if len(matches.matched) > 1 or len(topic.slots) < _TELLING_VALUES or heard.scene.find(best.id):
        return matches
    request = Request("", topic.id, topic.title, "open", topic.slots)
    found = heard.reader.read(for_request(request), heard.text).values.values()
    if len({it.start for it in found if it.score >= _CLEAR_VALUE}) < _TELLING_VALUES:
        return matches
    return Matches((Match(best.id, BARELY, wishes),), matches.ranking, refused=matches.refused)


def _may_raise(heard: Hearing, stretch: Stretch) -> bool:
    """Whether it asks for something. The surer the matcher is, the less the reader need be."""
    scene, act = heard.scene, stretch.act
    qualifies = Act.YES in heard.reading.acts or heard.is_asking(Asking.CONFIRMATION)
    if act in ASKS or (act is Act.HEDGE and not qualifies):
        return True
    best = next(iter(heard.matcher.match(stretch.text).matched), None)
    if act in _NEED_A_QUESTION and scene.question is None and heard.subject is None:
        return act not in (Act.SKIP, Act.NO) or best is not None
    if best is None or any(it.topic == best.id for it in scene.open):
        return False
    if act is Act.HEDGE:
        return best.sure and not scene.topics[best.id].is_request  # A condition may ask for a fact.
    if act is Act.VALUE and _gives_a_value(heard, stretch) and not scene.topics[best.id].urgent:
        return False
    if act is Act.UNWANTED:
        # Its words are those of the topic, so the matcher's being sure says nothing.
        return stretch.asks >= _MAY_ASK or _is_raised_so(heard, best.id, act)
    weight = 1 if act is Act.REMARK and scene.topics[best.id].is_request else 2
    return _odds(stretch.asks) * _odds(best.score) ** weight >= 1 or _yields(heard, stretch, best)


def _gives_a_value(heard: Hearing, stretch: Stretch) -> bool:
    found = heard.reading.values.values() if heard.scene.request else ()
    return stretch.score >= CLEAR and any(stretch.holds(it) and it.score >= CLEAR for it in found)


def _yields(heard: Hearing, stretch: Stretch, match: Match) -> bool:
    """Whether what the stretch was read as makes less sense in the scene than this topic."""
    scene, act, topic = heard.scene, stretch.act, heard.scene.topics[match.id]
    if act in _NEED_A_REQUEST and all(it.topic != match.id for it in scene.requests):
        # "Cancel that" just after a request is about it, unless another request would undo it.
        is_free = not scene.open and (topic.is_request or not scene.just_ended)
        return match.sure or (is_free and match.score >= BARELY)
    answer = heard.answer
    if act is Act.VALUE and not (answer and stretch.holds(answer)):
        corrects = any(
            stretch.holds(it) and it.score >= _CLEAR_CORRECTION
            for it in heard.reading.values.values()
        )
        return match.sure and not corrects and (topic.urgent or not heard.is_asking(Asking.BRANCH))
    if match.sure and topic.urgent and act in (Act.REMARK, Act.FRUSTRATION):
        return True
    is_aside = act is Act.REMARK and len(heard.reading.stretches) > 1
    if scene.question or (is_aside and not match.sure):
        return False
    harmless = match.sure and not topic.is_request
    return harmless or stretch.score < UNSURE or _is_raised_so(heard, match.id, act)


def _is_raised_so(heard: Hearing, topic: str, act: Act) -> bool:
    """Whether the topic's own examples do what this stretch does, as a greeting's would."""
    examples = heard.matcher.examples_of(topic)[:_EXAMPLES_READ]
    return any(heard.reader.read(Context(), example).acts == {act} for example in examples)


def _odds(chance: float) -> float:
    return max(chance, _TOO_LITTLE) / max(1 - chance, _TOO_LITTLE)


def stretches_of(match: Match, asking: Sequence[Stretch]) -> list[Stretch]:
    return [stretch for stretch in asking if stretch.text in match.text]
