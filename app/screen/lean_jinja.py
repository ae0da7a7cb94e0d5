"""Jinja, with less work around each macro, call and value. The HTML is the same.

Regions are small, so that work cost more than the templates' own. Every template here is autoescaped.
"""

import re
from collections.abc import Callable, MutableMapping
from typing import Any, cast

import markupsafe
from jinja2 import Environment, Template, nodes, runtime
from jinja2.compiler import CodeGenerator, Frame
from markupsafe import Markup

_find_special = re.compile(r"""[&<>'"]""").search


def escape(value: object) -> str:
    """For a value that goes straight into the output, and so need not be wrapped as markup."""
    if type(value) is Markup or (isinstance(value, str) and not _find_special(value)):
        return value
    if as_html := getattr(value, "__html__", None):
        return cast(str, as_html())
    return markupsafe.escape(value)


class Macro(runtime.Macro):
    def __init__(self, environment: Environment, body: Callable[..., str], *signature: Any) -> None:
        super().__init__(environment, body, *signature)
        self._body = body
        is_plain = not (self.caller or self.catch_kwargs or self.catch_varargs)
        self._plain_count = len(self.arguments) if is_plain else None

    def __call__(self, *arguments: Any, **keywords: Any) -> str:
        if keywords or len(arguments) != self._plain_count:
            return super().__call__(*arguments, **keywords)
        return str.__new__(Markup, self._body(*arguments))


class _Context(runtime.Context):
    def call(self, callee: Any, /, *arguments: Any, **keywords: Any) -> Any:
        """Jinja searches every callee for a wish to be given the context. Few have one."""
        if hasattr(callee, "jinja_pass_arg"):
            return super().call(callee, *arguments, **keywords)
        if keywords:
            keywords.pop("_loop_vars", None)
            keywords.pop("_block_vars", None)
        return callee(*arguments, **keywords)


class _Compiler(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import Macro, escape")  # as written

    def visit_Output(self, node: nodes.Output, frame: Frame) -> None:
        """`{{ a if b }}` would make an undefined value, only to print it as nothing."""
        for child in node.nodes:
            while isinstance(child, nodes.CondExpr):
                child.expr2 = child.expr2 or nodes.Const("", lineno=child.lineno)
                child = child.expr2
        super().visit_Output(node, frame)


class _Template(Template):
    def render(self, *arguments: Any, **keywords: Any) -> str:
        """A page's macros and its context refer to each other, and would wait for the cycle collector."""
        context = self.new_context(dict(*arguments, **keywords))
        try:
            return "".join(self.root_render_func(context))
        except Exception:
            self.environment.handle_exception()
        finally:
            context.vars.clear()


class LeanJinja(Environment):
    template_class = _Template
    code_generator_class = _Compiler
    context_class = _Context

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """The usual ChainMap is copied for each render, import and include, which costs more than most."""
        return {**self.globals, **(d or {})}
