"""What users write in Markdown can style their words, and do nothing else."""

import pytest

from rules.core.markdown import as_html, as_plain_text
from tests.support.markup import attributes, select, tree

WRITTEN = "# Log\n**Day 3**, *cold*\nno air\n\n1. seal\n2. wait\n\n- [map](https://example.org)\n\n|a|b|\n|:-|-:|\n|1|2|"


def test_the_usual_marks_work_and_the_feed_drops_them():
    page = tree(as_html(WRITTEN))
    assert [len(select(page, tag)) for tag in ("h3", "strong", "em", "br", "ol > li", "td", "[style]")] == [
        1,
        1,
        1,
        1,
        2,
        2,
        0,
    ]
    assert attributes(page, "a", "rel") == ["noopener noreferrer nofollow"]
    assert as_plain_text(WRITTEN).splitlines() == [
        "Log",
        "Day 3, cold",
        "no air",
        "1. seal",
        "2. wait",
        "• map",
        "a  b  ",
        "1  2",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script> <b>x</b> <img src=x onerror=alert(1)>",
        "![seen](https://example.org/pixel.png)",
        "[x](javascript:alert(1)) [y](data:text/html,x) [z](/r/CODE/delete) <javascript:alert(1)>",
        '```x" class="refusal\ncode\n```',
    ],
)
def test_nothing_runs_loads_or_dresses_up_as_the_page(text):
    assert select(tree(as_html(text)), 'script, b, img, [class], a:not([href^="https://"])') == []
