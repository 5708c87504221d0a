"""What a team's example does for a failure that its signature just misses."""

from tests.support import cause, failed_job

LEDGER = """
- id: ledger-unsealed
  title: The ledger is not sealed
  keywords: [ledger was never sealed]
  fix: Seal it.
  examples: ['error: the quarterly ledger was never sealed by its bookkeeper in /srv/eu.db']
"""
REWORDED = failed_job("error: the quarterly ledger was not sealed by its bookkeeper in /mnt/us.db")


def test_a_reworded_message_resembles_the_signature_but_is_no_match():
    found = cause(REWORDED, LEDGER)
    assert (found.resembles, found.signature, found.fix) == ("ledger-unsealed", None, None)


def test_a_few_shared_words_are_no_resemblance():
    assert cause(failed_job("error: the ledger was too wide to print"), LEDGER).resembles is None


def test_only_causes_are_offered():
    assert cause(REWORDED, LEDGER + "  role: noise").resembles is None
