import pytest

from plait.playbook.model import Agent, Playbook
from plait.playbook.templates import TemplateFault
from plait.values import Locale
from tests.playbook.library import assert_faults, report

CONTEXT = {
    "owed": "1204.50",
    "code": "007",
    "nothing": None,
    "loans": {"items": [{"title": "Emma", "fine": "10.00"}, {"title": "Kim", "fine": "9.50"}]},
    "many": list(range(100)),
    "text": "x" * 5000,
}


@pytest.mark.parametrize(
    ("template", "expected"),
    [
        ("{{ owed | money }} {{ code }}{{ nothing }}", "$1,204.50 007"),
        ("{{ (owed - 4.5) | number }} {{ -owed | abs }}", "1,200 1204.50"),
        ("{{ 'high' if owed > 999 else 'low' }}", "high"),
        ("{{ loans.items | map(attribute='title') | listed('or') }}", "Emma or Kim"),
        ("{{ (loans.items | sort(attribute='fine') | first).title }}", "Kim"),
        ("{{ loans.items | sum(attribute='fine') | money }}", "$19.50"),
        ("{{ 1 | plural('day') }}, {{ 2 | plural('copy', 'copies') }}", "1 day, 2 copies"),
        ("{{ '2026-03-04' | date }} {{ '+12025550101' | phone }}", "March 4, 2026 (202) 555-0101"),
        ("{% for each in nothing %}x{% else %}none{% endfor %}", "none"),
    ],
)
def test_values_are_written_as_customers_read_them(template, expected):
    assert Playbook().render(template, CONTEXT) == expected


def test_filters_follow_the_projects_locale():
    german = Playbook(agent=Agent(locale=Locale("de", "DE", "EUR", "Europe/Berlin")))
    template = "{{ owed | money }}, {{ '2026-03-04T23:30Z' | date }}, {{ ['a', 'b'] | listed }}"
    assert german.render(template, CONTEXT) == "1.204,50\xa0€, 5. März 2026, a und b"


def test_what_a_customer_wrote_is_never_run_as_a_template():
    assert Playbook().render("{{ name }}", {"name": "{{ 7 * 7 }}"}) == "{{ 7 * 7 }}"


@pytest.mark.parametrize(
    ("condition", "expected"),
    [
        ("owed > 999", True),
        ("{{ owed == 1204.5 }}", True),
        ("code == '007' and not nothing", True),
        ("nothing > 1", False),
        ("absent.total > 1", False),
        ("not absent.late", False),
    ],
)
def test_a_condition_holds_only_on_values_that_are_there(condition, expected):
    assert Playbook().holds(condition, CONTEXT) is expected


@pytest.mark.parametrize(
    "template",
    [
        "{{ absent }}",
        "{{ owed.__class__ }}",
        "{{ owed['__class__'] }}",
        "{{ loans | attr('keys') }}",
        "{{ range(10) }}",
        "{% include 'x' %}",
        "{{ 9 ** 9 ** 9 }}",
        "{{ text * 999999999 }}",
        "{{ '%999999999d' % 1 }}",
        "{{ text | center(999999999) }}",
        "{{ text | replace('x', text) }}",
        "{{ many | join(text) }}",
        "{{ '1e999999999' | money }}",
        "{% set a = 999999999999 %}{{ a * a }}",
        "{% set a = text %}" + "{% set a = a ~ a %}" * 40,
        "{% set a = [text] %}" + "{% set a = [a, a] %}" * 40,
        "{% for a in many %}{% for b in many %}{% endfor %}{% endfor %}",
        "{% for a in many %}{{ text }}{% endfor %}",
        "{{ " + "(" * 3000 + "1" + ")" * 3000 + " }}",
    ],
    ids=lambda template: template[:40],
)
def test_a_template_cannot_reach_out_run_long_or_grow_large(template):
    with pytest.raises(TemplateFault):
        Playbook().render(template, CONTEXT)


def faults_in(reply):
    return report(f"a:\n  when: w\n  use: list_loans\n  reply: |\n    Hello.\n    {reply}").faults


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        ("{{ list_loans.owd }}", "`list_loans` has no field `owd`. Did you mean `owed`?"),
        ("{list_loans.owed}", "Write `{{ list_loans.owed }}`"),
        ("{{ owed }}", "Did you mean `list_loans.owed`?"),
        ("{% for x in list_loans.items %}{{ x.book.titel }}{% endfor %}", "`title`?"),
        ("{% set x = list_loans.items | first %}{{ x.fines }}", "`fine`?"),
        ("{{ list_loans.items[0].book['name'] }}", "It has title"),
        ("{{ list_loans.items | map(attribute='book.name') | listed }}", "no field `name`"),
        ("{{ list_loans.items | selectattr('late') | length }}", "no field `late`"),
        ("{% for x in list_loans.items %}{% endfor %}{{ x }}", "nothing is named `x`"),
        ("{{ list_loans.items.due }}", "It is a list"),
        ("{{ list_loans.items }}", "is a list"),
        ("{{ list_loans | money }}", "Pick one"),
        ("{% for x in list_loans.owed %}{% endfor %}", "not a list"),
        ("{{ renew.due }}", "Add it to `use`"),
        ("{{ list_loans.owed | mony }}", "`money`?"),
        ("{{ list_loans.owed | plural }}", "used wrongly"),
        ("{% if list_loans.owed %}a", "{% endif %}"),
        ("{% if list_loans.owed = 1 %}a{% endif %}", "`==`"),
        ("{{ list_loans.owed }", "not closed"),
        ("{{ 'a' * 999999999 }}", "repeat"),
        ("{% for x in range(9) %}{% endfor %}", "call functions"),
    ],
)
def test_a_fault_in_a_reply_is_found_before_any_customer_meets_it(reply, words):
    assert_faults(faults_in(reply), (6, words))


def test_sound_replies_pass():
    reply = (
        "{% for x in list_loans.items | sort(attribute='due', reverse=true) if x.fine %}"
        "{{ loop.index }} {{ x.book.title | truncate(9) }} {{ x.fine | default(0) | money }}"
        "{% endfor %} {{ agent.name }} {{ list_loans.items | map(attribute='due') | join(', ') }}"
    )
    assert faults_in(reply) == ()
