"""Measures, for each threshold, how often "resembles" names the right and a wrong signature.

    python benchmarks/resemblance.py

The messages come from the built-in library itself, and from the ordinary failures below:

reworded      an example with one word of its keyword changed or dropped, so that nothing matches
held out      an example that is taken from its signature, with the keywords that only it holds
switched off  an example whose signature is switched off, so that any offer counts as wrong
ordinary      a failure of somebody's own script or program, which no signature is about
"""

import random
import re
import statistics
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parent.parent
sys.path.insert(0, str(ROOT))

from triage.authoring.examples import clues_in  # noqa: E402
from triage.matching.files import Entry  # noqa: E402
from triage.matching.library import Library  # noqa: E402
from triage.matching.resemblance import THRESHOLD, closest  # noqa: E402
from triage.matching.signature import Role  # noqa: E402
from triage.pipeline import Analyzer  # noqa: E402

OTHER_WORDS = {
    "cannot": "could not",
    "could": "did",
    "denied": "refused",
    "error": "failure",
    "exceeded": "reached",
    "exist": "appear",
    "failed": "unable",
    "find": "locate",
    "found": "present",
    "invalid": "bad",
    "missing": "absent",
    "required": "needed",
    "unable": "failed",
    "unknown": "unrecognized",
}

ORDINARY = """\
Error: coverage report is empty, refusing to upload
ERROR: the changelog has no entry for this release
fatal: release notes must be approved before tagging
Error: failed to render the invoice template for tenant acme
RuntimeError: model checkpoint has an unexpected number of layers
ValueError: start date must be before the end date
error: translation file de.json is missing 14 keys
Error: smoke test could not find the login button
FATAL: licence audit found a forbidden package in the image
ERROR: schema drift detected between staging and production
Error: feature flag checkout-v2 is not defined in this environment
panic: order total does not match the sum of its items
error: bundle size grew by more than the allowed budget
Error: the deploy window is closed until Monday
ERROR: could not parse the version from the branch name
Exception: no rows were exported for the given day
error: failed to send the notification to the release channel
Error: screenshot differs from the approved baseline
ERROR: commit message does not follow the team convention
Error: unable to find a free device in the test farm
error: firmware image is too large for the boot partition
ERROR: data quality check failed for table orders
Error: the canary analysis did not reach the required score
IllegalStateException: payment was already captured for this order
error: generated client is out of date with the API description
Error: cannot publish the documentation because a page has no title
ERROR: backup verification failed, the restored row count is lower
Error: customer id is required but was not provided
error: benchmark regressed by more than five percent
ERROR: failed to load the fixtures for the reporting module
Error: invalid value for the discount field in the price list
FATAL: the simulation diverged after the first step
error: could not determine which services have changed
Error: ticket is not in a state that allows a deployment
ERROR: the sitemap contains links that are broken
Error: request to the pricing service returned an empty list
error: two migrations have the same sequence number
ERROR: unable to sign the installer with the selected profile
Error: something went wrong while processing the queue
error: expected exactly one artifact but found three
""".splitlines()

FIRST_CALL = """
import time
from triage.matching.library import Library
from triage.matching.resemblance import resembles
library = Library()
next(iter(library)).compiled  # a failed job has met some signature, if only a symptom
start = time.process_time()
resembles({message!r}, library)
print(time.process_time() - start)
"""
NEAR_MISS = "Cannot reach the Docker daemon at unix:///run/docker.sock. Is the daemon running?"


class Offer(NamedTuple):
    similarity: float
    is_right: bool


def offer(message, library, right=()):
    id, similarity = closest(message, library)
    return Offer(similarity, id in right)


def reworded(message, signature, chance):
    keyword = next((word for word in signature.keywords if word in message), "")
    words = re.findall(r"[A-Za-z]{3,}", keyword)
    if len(words) < 2:
        return None
    word = chance.choice([word for word in words if word.lower() in OTHER_WORDS] or words)
    changed = keyword.replace(word, OTHER_WORDS.get(word.lower(), ""), 1)
    return " ".join(message.replace(keyword, changed).split())


def without(example, signature):
    others = tuple(other for other in signature.examples if other != example)
    keywords = tuple(word for word in signature.keywords if any(word in e for e in others))
    return Library(
        [Entry("", signature.id, replace(signature, examples=others, keywords=keywords))]
    )


def measure():
    library = Library()
    analyzer = Analyzer(library)
    chance = random.Random(0)
    offers = {"reworded": [], "held out": [], "switched off": [], "ordinary": []}

    def is_unknown(message):
        return not any(clue.signature for clue in clues_in(message, analyzer))

    for signature in (signature for signature in library if signature.role is Role.CAUSE):
        right = {signature.id, *library.ancestors(signature)}
        switched_off = Library([Entry("", signature.id, None)])
        for example in signature.examples:
            own = (clue for clue in clues_in(example, analyzer) if clue.signature == signature)
            if not (message := next((clue.message for clue in own), None)):
                continue
            if (changed := reworded(message, signature, chance)) and is_unknown(changed):
                offers["reworded"].append(offer(changed, library, right))
            if len(signature.examples) > 1:
                offers["held out"].append(offer(message, without(example, signature), right))
            if not signature.refines:  # or the refined one would match, and nothing be offered
                offers["switched off"].append(offer(message, switched_off))
    offers["ordinary"] = [offer(message, library) for message in filter(is_unknown, ORDINARY)]
    return offers


def share(offers, threshold, is_right):
    made = sum(o.similarity >= threshold and o.is_right is is_right for o in offers)
    return f"{made / len(offers):.1%}"


def first_call(message):
    """In a new process, since each run of `triage` pays for the import and for parsing entries."""
    command = [sys.executable, "-c", FIRST_CALL.format(message=message)]
    return 1000 * float(subprocess.check_output(command, cwd=ROOT))


def main():
    offers = measure()
    print(", ".join(f"{len(made)} {name}" for name, made in offers.items()), end="\n\n")
    positives, negatives = ("reworded", "held out"), ("switched off", "ordinary")
    columns = [(name, is_right) for name in positives for is_right in (True, False)]
    columns += [(name, False) for name in negatives]
    heads = [f"{name}: {'right' if is_right else 'wrong'}" for name, is_right in columns]
    print("| threshold |", " | ".join(heads), "|")
    print("|---" * (len(heads) + 1) + "|")
    for threshold in sorted({*range(50, 95, 10), THRESHOLD}):
        cells = (share(offers[name], threshold, is_right) for name, is_right in columns)
        label = f"**{threshold}**" if threshold == THRESHOLD else threshold
        print(f"| {label} |", " | ".join(cells), "|")
    unlike = statistics.median(map(first_call, ORDINARY[:9]))
    alike = statistics.median(map(first_call, [NEAR_MISS] * 5))
    print(f"\nMedian CPU time: {unlike:.0f} ms if nothing is close, {alike:.0f} ms if something is")


if __name__ == "__main__":
    main()
