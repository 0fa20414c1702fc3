import pytest
from hypothesis import given
from hypothesis import strategies as st

from plait.errors import ProjectFaults
from plait.playbook.check import compile_playbook
from plait.playbook.documents import MAX_FILE_CHARACTERS, read_document
from plait.playbook.project import read_files, read_project
from tests.playbook.library import assert_faults, report

CLEAN = "café:\n  when: They ask about the café\n  reply: |\n    It’s open.\n    Come in.\n"


def playbook_of(folder, name, content):
    (folder / "guidelines").mkdir(exist_ok=True)
    (folder / "guidelines" / name).write_bytes(content)
    return compile_playbook(read_project(folder), {})


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.yaml", CLEAN.replace("\n", "\r\n").encode()),
        ("a.yaml", CLEAN.encode("utf-8-sig")),
        ("a.yaml", CLEAN.encode("utf-16")),
        ("a.yaml", CLEAN.encode("cp1252")),
        ("a.yaml", CLEAN.replace("  ", "\xa0\xa0").encode()),
        ("a.yaml", f"```yaml\n{CLEAN}```\n".replace(": ", ":\xa0").encode()),
        ("A.YML", CLEAN.encode()),
        ("a.yaml", CLEAN.replace("when", "When").replace("reply", "REPLY").encode()),
        ("a.yaml", f"---\n{CLEAN}---\n".encode()),
        ("a.yaml", CLEAN.rstrip().encode()),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, name, content):
    guideline = playbook_of(tmp_path, name, content).guidelines["café"]
    assert (guideline.when, guideline.reply) == ("They ask about the café", "It’s open.\nCome in.")


def test_hidden_files_and_backups_are_ignored_and_a_wrong_suffix_is_pointed_out(tmp_path):
    playbook_of(tmp_path, "a.yaml", CLEAN.encode())
    for name in ("._a.yaml", ".#a.yaml", "a.yaml~", "a.yaml.bak", "~$a.yaml", "b.yaml.txt"):
        (tmp_path / "guidelines" / name).write_text(CLEAN)
    sources, faults = read_files(tmp_path)
    assert list(sources) == ["guidelines/a.yaml"]
    assert [(fault.file, fault.warning) for fault in faults] == [("guidelines/b.yaml.txt", True)]


def test_a_file_that_is_not_text_is_a_fault_and_not_a_deletion(tmp_path):
    with pytest.raises(ProjectFaults, match=r"guidelines/a\.yaml:1: This is not a text file"):
        playbook_of(tmp_path, "a.yaml", b"\x89PNG\0\x81\x8d")


def test_every_scalar_is_the_text_that_was_typed():
    guidelines = report("""
        yes:
          when: 24
          reply: no
          Exact: Yes
          Only if: true
          examples: [yes, 24, 1.10, 007, 12:30, null, 2026-01-02, is it open?, on]
          counterexamples: just one
    """).playbook.guidelines
    typed = ("yes", "24", "1.10", "007", "12:30", "null", "2026-01-02", "is it open?", "on")
    assert guidelines["yes"].examples == typed
    assert (guidelines["yes"].when, guidelines["yes"].reply) == ("24", "no")
    assert guidelines["yes"].exact is True
    assert guidelines["yes"].counterexamples == ("just one",)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("  reply: about order #1042 today", "cuts this text short"),
        ("  reply: #1042 is ready", "cuts this text short"),
        ("\treply: hello", "tab"),
        ("  reply: {{ agent.name }} here", "starts with `{{`"),
        ("  reply: {{ agent.name }}", "starts with `{{`"),
        ("  reply: {{ agent.name | upper }}: hello", "starts with `{{`"),
        ("  reply: {% if 1 %}a{% endif %}", "starts with `{%`"),
        ("  reply: Opening hours: 9 to 5", "colon"),
        ("  reply: We are open at these times:", "colon"),
        ("  reply: **Closed** today", "starts with `*`"),
        ("  reply: !Closed today", "starts with `!`"),
        ('  reply: "Closed" means closed', "goes on after its closing"),
        ("  reply: 'It's closed'", "goes on after its closing"),
        ("  reply: [Our site](https://example.com) says so", "starts with `[`"),
        ('  reply: "never closed', "never closed"),
        ("  examples: [one, two", "bracket"),
        ("  examples: [help: please]", "colon"),
        ("   reply: one space too many", "line up"),
        ("  reply:hello", "colon and a space"),
        ("  reply: bell\x07", "control character"),
    ],
)
def test_a_slip_in_yaml_is_named_on_its_line(text, words):
    found = report(f"a:\n  then: t\n  when: w\n{text}\n").errors
    assert_faults(found, (4, words))


def test_real_comments_and_quoted_hashes_are_no_fault():
    found = report("""
        a:  #1 priority
          when: w # a comment
          reply: "order #1042"
          examples:
            - item#4  #and a comment
    """)
    assert found.faults == ()
    assert found.playbook.guidelines["a"].examples == ("item#4",)


def test_reading_goes_on_after_slips_in_yaml():
    found = report("""
        a:
          when: Note: this
          reply: {{ nobody }} is here
        b:
          when: w
          replly: r
    """)
    assert_faults(found.faults, (2, "colon"), (3, "`{{`"), (3, "`nobody`"), (6, "`reply`?"))


def test_anchors_and_merges_work():
    guidelines = report("""
        a: &shared {when: w, reply: r}
        b:
          <<: *shared
          reply: other
    """).playbook.guidelines
    assert (guidelines["b"].when, guidelines["b"].reply) == ("w", "other")


LAUGHS = "a0: &a0 [x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 15)
)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (LAUGHS, "aliases"),
        (f"a: &a {'x' * 100_000}\nb: [{'*a,' * 100}]", "aliases"),
        ("a: " + "[" * 100_000, "nested"),
        ("#" * (MAX_FILE_CHARACTERS + 1), "longer than"),
    ],
    ids=["aliases", "long aliases", "nesting", "size"],
)
def test_a_file_past_a_limit_is_refused(text, words):
    document = read_document("a.yaml", text)
    assert not document.readable
    assert words in document.faults[0].message


PIECES = [*"\n\n\n\t:-#[]{}\"'|>&*?,", "  ", ": ", "- ", "a", "when", "steps", "step", "use", "{{"]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_gives_a_playbook_or_faults_on_its_own_lines(text):
    found = report(text, text, variables=text, phrases=text, agent=text, glossary=text)
    assert (found.playbook is None) == bool(found.errors)
    assert all(1 <= fault.line <= text.count("\n") + 1 for fault in found.faults)
