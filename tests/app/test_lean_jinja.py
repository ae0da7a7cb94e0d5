"""The shortcuts that we take through Jinja change no byte of what it draws."""

import pytest
from jinja2 import Environment, StrictUndefined, UndefinedError, pass_context
from markupsafe import Markup

from app.screen.lean_jinja import LeanJinja
from rules.core import _


class DrawsItself:
    def __html__(self):
        return "<hr>"


VALUES = [
    "",
    "plain",
    *"&<>'\"",
    "a\n<b>",
    Markup("<i>"),
    _("<{x}>", x="&"),
    DrawsItself(),
    ["<"],
    0,
    1.5,
    None,
]
MACROS = """
{% macro one(a) %}<p title="{{ a }}">{{ a }}</p>{% endmacro %}
{% macro two(a, b="<") %}{{ a }}{{ b }}{% endmacro %}
{% macro rest(a) %}{{ a }}{{ varargs | join }}{{ kwargs.k }}{% endmacro %}
{% macro around(a) %}<u>{{ a }}{{ caller() }}</u>{% endmacro %}
"""
TEMPLATES = [
    "{{ value }}",
    "{{ value if value }}|{{ value if not value }}|{{ 1 if value == 0 else value if value }}",
    "{{ one(value) }}{{ one(one(value)) }}{{ one(a=value) }}{{ one(value) ~ value }}{{ one(value) * 2 }}",
    "{{ two(value) }}{{ two(value, value) }}{{ rest(value, value, k=value) }}",
    "{% call around(value) %}{{ value }}{% endcall %}",
    "{% set kept %}<b>{{ value }}</b>{% endset %}{{ kept }}{{ kept ~ value }}",
    "{% for _ in range(2) %}{% set near = value %}{{ one(near) }}{{ looked_up('near') }}{% endfor %}",
    "{% block b %}{% set near = value %}{{ two(near) }}{{ looked_up('near') }}{% endblock %}",
]


def drawn(engine, source, **values):
    jinja = engine(autoescape=True, undefined=StrictUndefined)
    jinja.globals["looked_up"] = pass_context(lambda context, name: context[name])
    return jinja.from_string(MACROS + source).render(values)


@pytest.mark.parametrize("source", TEMPLATES)
def test_it_draws_what_jinja_does(source):
    for value in VALUES:
        assert drawn(LeanJinja, source, value=value) == drawn(Environment, source, value=value)


@pytest.mark.parametrize(
    ("source", "error"),
    [
        ("{{ missing }}", UndefinedError),
        ("{{ missing if true }}", UndefinedError),
        ("{{ missing() }}", UndefinedError),
        ("{{ one() }}", UndefinedError),
        ("{{ one(1, 2) }}", TypeError),
    ],
)
def test_a_mistake_in_a_template_is_still_an_error(source, error):
    with pytest.raises(error):
        drawn(LeanJinja, source)
