from tests.support import cause, diagnose, failed_job

WIDGETS = """
    - id: widget
      title: Widget {name} is bent by {degrees} {not_a_group} {0.__class__}
      keywords: [is bent]
      pattern: 'widget (?P<name>\\w+) is bent(?: by (?P<degrees>\\d+))?'
      fix: Straighten {name}.
"""


def test_groups_fill_the_texts_and_other_braces_are_text():
    found = cause("the widget left is bent", WIDGETS)
    assert found.title == "Widget left is bent by … {not_a_group} {0.__class__}"
    assert found.fix == "Straighten left."


def test_the_longer_match_wins_and_then_the_id():
    library = """
        - {id: b-long, title: B, keywords: [widget is bent]}
        - {id: c-long, title: C, keywords: [widget is bent]}
        - {id: a-short, title: A, keywords: [is bent]}
    """
    assert cause("the widget is bent", library).signature == "b-long"


def test_a_refinement_wins_however_short_its_match():
    library = WIDGETS + "    - {id: left, title: Left, keywords: [left], refines: widget}"
    assert cause("the widget left is bent", library).signature == "left"


def test_a_requirement_may_stand_anywhere_in_the_log():
    library = (
        WIDGETS + "    - {id: old, title: Old, keywords: [bent], refines: widget, requires: [v1.2]}"
    )
    assert cause("the widget left is bent", library).signature == "widget"
    assert cause("the widget left is bent\nbender v1.2\n", library).signature == "old"


def test_a_keyword_is_found_in_its_escaped_spelling():
    library = """- {id: quoted, title: Q, keywords: ['"é" -> "b"']}"""
    assert (
        cause(r'{"level":"info","msg":"\"\u00e9\" -\u003e \"b\""}', library).signature == "quoted"
    )


def test_the_line_is_where_the_match_starts():
    traceback = """
        Traceback (most recent call last):
          File "run.py", line 2, in <module>
        tools.Problem: step one
            the widget left is bent
    """
    assert cause(traceback, WIDGETS).line == 4


def test_noise_is_never_the_cause():
    log = failed_job("the gadget came loose\nerror: the widget is bent")
    assert cause(log, "- {id: n, title: N, keywords: [is bent], role: noise}").line == 3


def test_a_symptom_is_the_answer_only_when_nothing_explains_it():
    library = "- {id: s, title: it gave up, keywords: [gave up], role: symptom}"
    assert cause(failed_job("error: gave up"), library).signature == "s"
    explained = diagnose(failed_job("cannot bend the widget\nerror: gave up"), library)
    assert (explained.root_cause.line, explained.symptoms[0].signature) == (3, "s")


def test_a_symptom_that_wraps_an_unknown_reason_tells_it():
    found = cause(failed_job("Error: UPGRADE FAILED: could not straighten the left widget"))
    assert found.title.startswith("could not straighten the left widget (")


def test_a_passing_test_or_an_echoed_command_matches_nothing():
    log = "+ echo the widget left is bent\n  ✓ the widget left is bent\n"
    assert cause(log, WIDGETS) is None


def test_a_pattern_that_backtracks_is_left_out_with_a_notice():
    library = "- {id: slow, title: S, keywords: [aaaa], pattern: '(a|aa)+$'}"
    diagnosis = diagnose(failed_job(f"error: {'a' * 80}!\n" * 50), library)
    assert diagnosis.root_cause.signature is None
    assert diagnosis.notices == ("The pattern of signature slow took too long and was left out.",)
