"""What actions take from a guest, beside the fields of a prompt."""

import hashlib

from rules.core import Form

FILE_NAME = ".name"
"""Added to the name of a file's field, this gives the name of the file."""


def first(form: Form, name: str) -> str:
    """A field that is only compared with known words, so anything odd can simply fail to match."""
    values = form.get(name, ())
    return values[0].strip() if values and isinstance(values[0], str) else ""


def digest(secret: str) -> str:
    """Cookies and one-time links are stored only as this."""
    return hashlib.sha256(secret.encode()).hexdigest()
