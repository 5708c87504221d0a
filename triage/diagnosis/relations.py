"""How the other candidates relate to the root cause: its echo, its symptom, or a second failure."""

from collections.abc import Sequence

from triage.diagnosis.blame import Standing
from triage.diagnosis.candidates import MOST_LISTED, Candidate
from triage.diagnosis.features import DETAILED, LOOSE, Feature, is_excused
from triage.diagnosis.links import Link
from triage.model.events import GUESSES, TEST_KINDS, Kind, Level
from triage.model.signatures import Role

_BESIDE = 3  # lines
_FARTHEST = 4.0  # doublings of the distance from the command's end
_MOST_ALTERNATIVES = 2
_FURTHEST_BEHIND = 35  # points, for a line that states no error


def merged(ranking: Sequence[Candidate]) -> list[Candidate]:
    """One fault may be told in several steps or forms, such as a table's row and its summary."""
    kept: list[Candidate] = []
    for new in ranking:
        same = next((one for one in kept if _is_same_fault(one, new)), None)
        if same is None:
            kept.append(new)
        elif same.reason == new.reason:
            same.repeat(new.event.line, new.count - len(new.also_at))
            same.learn_resource(new.event)
            for line in new.also_at:
                same.repeat(line)
    return kept


def is_same_story(one: Candidate, root: Candidate) -> bool:
    """The fault told again, a second failure of its sort, or a line beside it casts no doubt."""
    a, b = one.event, root.event
    if _is_same_fault(root, one) or (a.role is Role.CAUSE and _is_echo(one, root)):
        return True
    if one.step is not root.step:
        return False
    if a.kind in DETAILED and b.kind in DETAILED:
        return (a.kind in TEST_KINDS, a.level) == (b.kind in TEST_KINDS, b.level)
    if a.signature and a.role is Role.CAUSE:
        return a.signature is b.signature
    return b.first - 1 <= a.line <= b.last + 1 and a.kind in GUESSES


def other_causes(rest: Sequence[Candidate], root: Candidate) -> list[Candidate]:
    """Those that would have failed the job by themselves."""
    return [one for one in rest if _stands_alone(one, root)][:MOST_LISTED]


def alternatives(
    rest: Sequence[Candidate], root: Candidate, rival: Candidate | None
) -> list[Candidate]:
    """The next best answers that say something else. A `rival` leads, whatever its score."""
    chosen = [root, rival] if rival else [root]
    for one in (one for one in rest if one is not rival):
        if len(chosen) > _MOST_ALTERNATIVES:
            break
        if Feature.KNOWN in root.features and _only_shows_it(one, root):
            continue
        if one.event.kind in GUESSES or one.event.role is Role.SYMPTOM:
            is_worthy = root.score - one.score <= _FURTHEST_BEHIND
        else:
            is_worthy = one.event.level >= Level.ERROR or not is_excused(one)
        if is_worthy and not any(_is_echo(one, c) or _is_sequel(one, c) for c in chosen):
            chosen.append(one)
    return chosen[1:]


def symptoms(rest: Sequence[Candidate], root: Candidate) -> list[Candidate]:
    places = (Standing.FAILING, Standing.ALSO_FAILED, Standing.PASSES_ON)
    followed = [
        one
        for one in rest
        if (one.event.role is Role.SYMPTOM or _is_explained(one))
        and (one.step is root.step or any(place in one.features for place in places))
        and (one.last_line > root.event.line or _is_explained(one))
    ]
    return sorted(followed, key=lambda one: one.event.line)[-MOST_LISTED:]


def _only_shows_it(one: Candidate, root: Candidate) -> bool:
    """A bare symptom, or another state of the same object."""
    event = one.event
    if event.role is Role.SYMPTOM:
        return not event.wrapped_reason
    return event.kind is Kind.STATE and event.resource == root.event.resource


def _is_explained(one: Candidate) -> bool:
    return Link.EXPLAINED in one.features and one.event.kind not in GUESSES


def _is_same_fault(a: Candidate, b: Candidate) -> bool:
    first, second = a.event, b.event
    if first.first <= second.line <= first.last:
        return True
    resources = {first.resource, second.resource} - {None}
    return a.reason == b.reason and len(resources) < 2


def _is_echo(one: Candidate, root: Candidate) -> bool:
    if one.event.kind is Kind.TEST_NAME and root.event.kind is Kind.TEST:
        return True
    if _is_same_message(one, root):
        return True
    said, root_said = (c.event.message.partition("\n")[0] for c in (one, root))
    return (said in root_said or root_said in said) and one.event.kind in LOOSE


def _is_same_message(one: Candidate, root: Candidate) -> bool:
    """A tool may spread one known error over several lines, of which each has a signature."""
    a, b = one.event, root.event
    is_beside = abs(a.line - b.line) <= _BESIDE and one.opening == root.opening
    if not (is_beside and b.signature and b.kind not in DETAILED):
        return False
    return not a.signature or a.signature.category is b.signature.category


def _is_sequel(one: Candidate, other: Candidate) -> bool:
    return one.event.kind is other.event.kind and Feature.CASCADE in one.features


def _stands_alone(one: Candidate, root: Candidate) -> bool:
    event, features = one.event, one.features
    if event.role is not Role.CAUSE or _is_echo(one, root) or is_excused(one):
        return False
    against = (Feature.AMID_TESTS, Feature.RAN_ON, Feature.BASELINE, Link.EXPLAINED)
    if any(name in features for name in against) or features.get(Feature.DISTANCE, 0) > _FARTHEST:
        return False
    if event.level < Level.ERROR and Feature.STRICT not in features:
        return False
    if Standing.EARLIER in features and event.kind not in DETAILED:
        return False
    is_beside = abs(event.line - root.event.line) <= _BESIDE
    return event.kind not in LOOSE or (event.signature is not None and not is_beside)
