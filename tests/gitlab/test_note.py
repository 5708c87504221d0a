"""Nothing in a note acts.

Every text that a merge request's author can choose is drawn from a hostile alphabet, and the note
is read back with a CommonMark parser. What GitLab adds to CommonMark works on text outside code,
so that text must hold none of the characters that set it off.
"""

import re
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from tests.support import diagnose, failed_job
from triage.gitlab.failures import Case, Precedent
from triage.gitlab.marker import marked_pipeline, marker_for
from triage.gitlab.note import render_note
from triage.gitlab.objects import Job, Pipeline
from triage.gitlab.pipelines import Run
from triage.model.report import Excerpt, Location, SourceError
from triage.rendering import markdown

HOME = "https://gitlab.example.com/shop/app/-"
DOCS = "https://docs.example/"
PIPELINE = Pipeline(9, 1, "feature", "c" * 40, "running", f"{HOME}/pipelines/9")
JOB = Job(3, "test", "test", "failed", f"{HOME}/jobs/3", PIPELINE, False, None, False, None)
DIAGNOSIS = diagnose(failed_job("error: no widget was found"))
PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])

TRICKS = (
    *("/close", "\n/merge\n", "\r/approve", "\n\n/label ~a\n\n"),
    *("@all", "@", "#1", "!2", "~a", "%b"),
    *("&3", "$4", "a/b#1", "a/b@deadbeef1", "deadbeef1", "A1-2", ":smile:", "$`x`$", "{+a+}"),
    *("![a](https://evil.example/a.png)", "<img src=//evil.example>", "[a]: https://evil.example"),
    *("https://evil.example", "www.evil.example", "me@evil.example", "&#64;all", "&commat;", "\\@"),
    *("`", "``", "```", "\n```\n", "\n~~~\n", "`" * 300, "`a`", "` @a `", "\\`", "\\", "\n>>>\n"),
    *("</details>", "<details>", "<!--", "-->", marker_for(10**9), f"\n{marker_for(10**9)}\n"),
    *("[", "]", "](", "(", ")", "*", "**", "_", "|", "\n|-|\n", "\n---\n", "\n# ", "1. ", "- [ ] "),
    *(" ", "    ", "\t", "\n", "\r", "\x0b", "\x00", "\x85", "\u2028", "\u202e", "\xa0", "\x1b[2J"),
    *("a", "1", ".", ":", '"', "'", "/", "-", "[[_TOC_]]", "\n::include{file=a}\n", "\ud800"),
)
texts = st.lists(st.sampled_from(TRICKS) | st.text(max_size=3), max_size=7).map("".join)
thorough = settings(deadline=None, database=None, suppress_health_check=list(HealthCheck))

OWN_HTML = {marker_for(PIPELINE.id), "<details><summary>Evidence</summary>", "</details>"}
OWN_BLOCKS = {"heading", "paragraph", "bullet_list", "list_item", "blockquote", "hr", "fence"}
OWN_INLINES = {"text", "code_inline", "strong_open", "strong_close", "link_open", "link_close"}
ACTIVE = re.compile(
    r"[@#!~%&$^<>\[\]{}|`\\]|://|www\.|(?<!\w):\w+:|\b[0-9a-f]{7,}\b|\b[A-Z][A-Z\d]+-\d"
)


def assert_inert_text(inline):
    """A signature's own links stay links. They load nothing, and their text is their address."""
    is_address = False
    for token in inline.children:
        assert token.type in OWN_INLINES
        if token.type == "text" and not is_address:
            assert not ACTIVE.search(token.content)
        is_address = token.type == "link_open" and token.markup == "autolink"
        if token.type == "link_open":
            assert token.attrs["href"].startswith(DOCS if is_address else HOME)


def assert_inert(note):
    assert marked_pipeline(note) == PIPELINE.id
    lines = note.replace("\r", "").split("\n")
    assert not any(line.lstrip().startswith(("/", ">>>", "::", "<!--")) for line in lines[1:])
    assert "`" * 20 not in note
    environment = {}
    tokens = PARSER.parse(note, environment)
    assert not environment.get("references")
    html = [token.content.strip() for token in tokens if token.type == "html_block"]
    assert set(html) <= OWN_HTML
    assert html.count("</details>") * 2 + 1 == len(html)
    for token in tokens:
        if token.type == "inline":
            assert_inert_text(token)
        elif token.type == "fence":
            assert all(row[0] in "│▶" for row in token.content.splitlines())
        elif token.type != "html_block":
            assert re.sub("_open|_close", "", token.type) in OWN_BLOCKS
    assert sum(token.type == "fence" for token in tokens) == html.count("</details>")
    assert tokens[-2].content.endswith("Explained by triage.")


def hostile_case(text, number, signature="own"):
    """`text` is called for each field."""
    job = replace(JOB, id=number, name=text(), triggers=(text(),))
    finding = replace(
        DIAGNOSIS.root_cause,
        **{name: text() for name in ("title", "message", "explanation", "resource", "test")},
        fix=text() if signature else None,
        links=(DOCS + text(),) if signature else (),
        signature=signature,
        excerpt=Excerpt(2, (text(), text(), text())),
        location=Location(text(), 1),
        fingerprint=str(number),
    )
    diagnosis = replace(
        DIAGNOSIS,
        notices=(text(),),
        root_cause=finding,
        symptoms=(finding,),
        other_causes=(finding,),
    )
    return Case(job, diagnosis, 1, Precedent(JOB, (str(number),)))


def note_of(cases, text):
    return render_note(
        Run(PIPELINE, tuple(case.job for case in cases)),
        cases,
        target_branch=text(),
        source_link=lambda job, place: f"{HOME}/blob/main/{place.path[:99]}" if job.id else None,
        retried=[cases[0].job],
        warnings=[text()],
    )


@settings(thorough, max_examples=80)
@given(st.lists(texts, min_size=1, max_size=5), st.randoms(), st.integers(1, 4))
def test_nothing_in_a_note_acts(pool, random, count):
    def text():
        return random.choice(pool)

    cases = [hostile_case(text, number, "own" if number != 1 else None) for number in range(count)]
    cases.append(Case(replace(JOB, name=text()), SourceError(JOB.url, text())))
    assert_inert(note_of(cases, text))


@settings(thorough, max_examples=25)
@given(texts, texts)
def test_nothing_acts_that_a_log_gave_to_a_signature(captured, around):
    signature = """
        - id: own
          title: '{what}'
          keywords: ['broken part']
          pattern: 'broken part(?P<what>.*)'
          category: config
          explanation: '{what}'
          fix: 'Mend `{what}` and {what}.'
          examples: ['broken part a']
    """
    output = f"{'padding ' * 99}\n{around}\nerror: broken part{captured}\n{around}"
    case = Case(JOB, diagnose(failed_job(output.encode(errors="replace")), signature))
    assert_inert(note_of([case], lambda: around))


@settings(thorough, max_examples=600)
@given(texts)
def test_running_text_is_one_paragraph_of_words_and_code(text):
    tokens = PARSER.parse(f"{markdown.prose(text)} {markdown.code(text)}")
    assert [token.type for token in tokens] == ["paragraph_open", "inline", "paragraph_close"]
    assert_inert_text(tokens[1])


@pytest.mark.parametrize(
    "addition",
    ["/close", "@all", "![a](https://evil.example/a)", "```", "</details>", marker_for(10**9)],
)
def test_the_check_sees_what_acts(addition):
    note = note_of([Case(JOB, DIAGNOSIS)], lambda: "main")
    assert_inert(note)
    with pytest.raises(AssertionError):
        assert_inert(note.replace("<details>", f"{addition}\n\n<details>"))


def test_an_ordinary_fix_reads_as_it_was_written():
    fix = "Set `spec.replicas` to 1 (it's 2.5 now), or run `helm rollback`; see the I/O note."
    assert markdown.prose(fix) == fix


def test_a_link_to_an_issue_does_not_mention_the_merge_request_there():
    assert markdown.link(f"{HOME}/issues/1") == f"`{HOME}/issues/1`"
    assert markdown.link(f"{HOME}/wikis/runbook") == f"<{HOME}/wikis/runbook>"


def test_a_note_is_bounded_whatever_its_texts_are():
    def text():
        return "word " * 2_000

    note = note_of([hostile_case(text, number) for number in range(50)], text)
    assert len(note) < 25_000


def test_a_failure_that_the_target_branch_lacks_is_not_excused():
    new = replace(DIAGNOSIS.root_cause, fingerprint="new")
    precedent = Precedent(JOB, (DIAGNOSIS.root_cause.fingerprint,))
    note = note_of([Case(JOB, replace(DIAGNOSIS, other_causes=(new,)), 1, precedent)], str)
    assert "Partly not your change" in note


def test_a_menu_path_reads_as_text():
    assert (
        PARSER.render(markdown.prose("> Settings > CI/CD")) == "<p>&gt; Settings &gt; CI/CD</p>\n"
    )
