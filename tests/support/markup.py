"""Pages as lxml's own trees, for tests that read hundreds. BeautifulSoup takes twenty times as long."""

from functools import cache

from lxml import html as lxml_html
from lxml.cssselect import CSSSelector

_compiled = cache(CSSSelector)


def tree(html):
    return lxml_html.document_fromstring(html or "<body>")


def select(element, selector):
    return _compiled(selector)(element)


def attributes(element, selector, name):
    return [found.get(name) for found in select(element, selector)]


def markup(element):
    return lxml_html.tostring(element, encoding="unicode", with_tail=False)
