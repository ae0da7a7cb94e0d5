"""Finds text for people that is not a message: `python -m tests.support.prose FOLDER...` lists it.

It goes by looks. A line that ends in `# as written` holds names or data that no language changes.
"""

import ast
import re
import sys
from pathlib import Path

AS_WRITTEN = "as written"
SAYERS = {"_": 1, "plural": 2, "sense": 2}
FOR_PROGRAMMERS = {
    "RuntimeError",
    "TypeError",
    "KeyError",
    "NotImplementedError",
    "Stuck",
    "TypeVar",
    "TypeVarTuple",
}
_PROSE = re.compile(r"[A-Za-z]{2,}[,.:;!?]? +[A-Za-z{]|\}[,.:;!?]? +[A-Za-z]{2,}|^\W*[A-Z][a-z]+\b")
_SCRIPT_STRING = re.compile(
    r'//.*|\b_\(\s*"[^"]*"|\b(?:plural|sense)\(\s*"[^"]*",\s*"[^"]*"|("[^"\n]*"|`[^`]*`)'
)
_SCRIPT_PROSE = re.compile(r"^\W*[A-Z][a-z]+(?: \w|…|[.!?]\W*$)|\} (?!option)[a-z]{2,}")


def in_python(path):
    source = path.read_text()
    tree, lines = ast.parse(source), source.splitlines()
    excused = {id(inner) for node in ast.walk(tree) for part in _excused(node) for inner in ast.walk(part)}
    for node in ast.walk(tree):
        text = _text_of(node)
        if id(node) not in excused and _is_prose(text) and not _is_marked(node, tree, lines):
            yield f"{path}:{node.lineno}: {text[:60]!r} is not a message"
        if (
            _sayer(node)
            and path.name != "messages.py"
            and not _is_marked(node, tree, lines)
            and not all(isinstance(source, ast.Constant) for source in _sources(node))
        ):
            yield f"{path}:{node.lineno}: a message's source must be written out"
    if any(_sayer(node) == "_" for node in ast.walk(tree)):
        yield from (f"{path}:{node.lineno}: this `_` hides the one that says" for node in _shadows(tree))


def _is_prose(text):
    return bool(_PROSE.search(text)) and '="' not in text and "*=" not in text


def _text_of(node):
    if isinstance(node, ast.JoinedStr):
        return "".join(part.value if isinstance(part, ast.Constant) else "{}" for part in node.values)
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""


def _sayer(node):
    name = getattr(node.func, "id", "") if isinstance(node, ast.Call) else ""
    return name if name in SAYERS else ""


def _sources(call):
    return call.args[: SAYERS[_sayer(call)]]


def _excused(node):
    """The parts of a node that no player reads, or that are a message's source."""
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return [node]
    if isinstance(node, ast.JoinedStr):
        return [part for part in node.values if isinstance(part, ast.Constant)]
    if isinstance(node, ast.Assert):
        return [node.msg] if node.msg else []
    if isinstance(node, ast.arg | ast.AnnAssign | ast.FunctionDef):
        return list(filter(None, [getattr(node, "annotation", None), getattr(node, "returns", None)]))
    if isinstance(node, ast.Subscript) and getattr(node.value, "id", "") == "Literal":
        return [node]
    if isinstance(node, ast.Assign) and getattr(node.targets[0], "id", "") == "__all__":
        return [node]
    if _sayer(node):
        return _sources(node)
    if isinstance(node, ast.Call):
        callee = ast.unparse(node.func)
        return [node] if callee in FOR_PROGRAMMERS or callee.startswith(("log.", "re.")) else []
    return []


def _is_marked(node, tree, lines):
    """On its own line, or on the first or last line of the assignment that it is part of."""
    around = [one for one in ast.walk(tree) if isinstance(one, ast.Assign | ast.AnnAssign)]
    spans = [one for one in (node, *around) if one.lineno <= node.lineno <= one.end_lineno]
    return any(f"# {AS_WRITTEN}" in lines[at - 1] for one in spans for at in (one.lineno, one.end_lineno))


def _shadows(tree):
    declared = {id(node.target) for node in ast.walk(tree) if isinstance(node, ast.AnnAssign)}
    for node in ast.walk(tree):
        bound = isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store) and id(node) not in declared
        if (bound and node.id == "_") or (isinstance(node, ast.arg) and node.arg == "_"):
            yield node


def in_script(path):
    strings = filter(None, _SCRIPT_STRING.findall(path.read_text()))
    return [f"{path}: {text[:60]} is not a message" for text in strings if _SCRIPT_PROSE.search(text)]


def unsaid(folder):
    found = [fault for path in sorted(folder.rglob("*.py")) for fault in in_python(path)]
    return found + [fault for path in sorted(folder.rglob("*.js")) for fault in in_script(path)]


if __name__ == "__main__":
    print(*(fault for folder in sys.argv[1:] for fault in unsaid(Path(folder))), sep="\n")
