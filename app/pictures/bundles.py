"""A bundle is a zip of one TOML file and the pictures that it names."""

import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import PurePosixPath
from typing import IO, Any, cast

from app.model.album import LARGEST_BUNDLE, LARGEST_PICTURE, MB, ROOMS_QUOTA
from app.model.errors import TooLarge
from rules.core import Download, Malformed, Picture, _
from rules.core.files import LARGEST_BUNDLED_TEXT, ZIP_MARK, decode_text

MOST_ENTRIES = 1000
LARGEST_READ = 256 * 1024
_PICTURE_MARKS = (b"\x89PNG", b"\xff\xd8\xff", b"RIFF")
_TOO_MANY_FILES = _("That zip holds more than {most} files.", most=MOST_ENTRIES)
_DAMAGED = _("That zip is damaged or cut short. Save it again, and send the new file.")


def pack(download: Download, read: Callable[[Picture], bytes | None], target: IO[bytes]) -> None:
    """Its entries have no date, so the same adventure gives the same bytes."""
    with zipfile.ZipFile(target, "w") as archive:
        name = PurePosixPath(download.filename).with_suffix(".toml").name
        archive.writestr(_entry(name), download.text, zipfile.ZIP_DEFLATED)
        for path, picture in (download.pictures or {}).items():
            if data := read(picture):
                archive.writestr(_entry(path), data)


def _entry(path: str) -> zipfile.ZipInfo:
    entry = zipfile.ZipInfo(path)
    entry.external_attr = 0o644 << 16
    return entry


class _ShortReads:
    """`zipfile` reads an index in one piece, and would make gigabytes of objects of a long one."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file

    def __getattr__(self, name: str) -> Any:
        return getattr(self._file, name)

    def read(self, size: int = LARGEST_READ) -> bytes:
        if size > LARGEST_READ:
            raise TooLarge(_TOO_MANY_FILES)
        return self._file.read(size)


class Unpacker:
    """It writes nothing, so no path in the zip can lead anywhere. A plain text file is a bundle too."""

    def __init__(self, file: IO[bytes]) -> None:
        self._pictures: dict[str, zipfile.ZipInfo] = {}
        start = file.read(LARGEST_BUNDLED_TEXT + 1)
        if start.startswith(_PICTURE_MARKS):
            raise Malformed(_("That is a picture. This takes a zip or a TOML file."))
        if not start.startswith(ZIP_MARK):
            self.text = decode_text(start, LARGEST_BUNDLED_TEXT)
            return
        with _explained():
            self._archive = zipfile.ZipFile(cast(IO[bytes], _ShortReads(file)))
        entries = _checked(self._archive.infolist())
        document = _the_document(entries)
        self.text = decode_text(self._read(document, LARGEST_BUNDLED_TEXT), LARGEST_BUNDLED_TEXT)
        folder = document.filename.removesuffix(PurePosixPath(document.filename).name)
        by_path = {entry.filename.removeprefix(folder): entry for entry in entries if entry is not document}
        self._pictures = {path: entry for path, entry in by_path.items() if self._names(path)}
        if len(self._pictures) > ROOMS_QUOTA.pictures:
            raise TooLarge(_("That zip holds more than {most} pictures.", most=ROOMS_QUOTA.pictures))

    @property
    def paths(self) -> list[str]:
        """Of the pictures."""
        return list(self._pictures)

    def picture(self, path: str) -> bytes:
        return self._read(self._pictures[path], LARGEST_PICTURE)

    def _names(self, path: str) -> bool:
        return f'"{path}"' in self.text or f"'{path}'" in self.text

    def _read(self, entry: zipfile.ZipInfo, largest: int) -> bytes:
        """`zipfile` stops at the size that an entry declares."""
        if entry.file_size > largest:
            fault = _("{file} unpacks to more than the size limit of {size} MB.")
            raise TooLarge(fault.fill(file=entry.filename[:80], size=largest // MB))
        with _explained(), self._archive.open(entry) as unpacking:
            return b"".join(iter(lambda: unpacking.read(LARGEST_READ), b""))


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        ValueError,
        OSError,
        OverflowError,
        NotImplementedError,
    ):
        raise Malformed(_DAMAGED) from None


def _checked(entries: list[zipfile.ZipInfo]) -> list[zipfile.ZipInfo]:
    """The files, without those that an operating system slips in."""
    if len(entries) > MOST_ENTRIES:
        raise TooLarge(_TOO_MANY_FILES)
    if sum(entry.file_size for entry in entries) > LARGEST_BUNDLE:
        raise TooLarge(
            _("That zip unpacks to more than the size limit of {size} MB.", size=LARGEST_BUNDLE // MB)
        )
    # The other methods can be made to unpack without bound in one step.
    plain = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
    if any(entry.flag_bits & 1 or entry.compress_type not in plain for entry in entries):
        raise Malformed(_("That zip is encrypted, or packed in an unusual way. Make an ordinary one."))
    files = [entry for entry in entries if entry.filename and not entry.is_dir()]
    return [entry for entry in files if not PurePosixPath(entry.filename).name.startswith(".")]


def _the_document(entries: list[zipfile.ZipInfo]) -> zipfile.ZipInfo:
    documents = [entry for entry in entries if entry.filename.lower().endswith(".toml")]
    if len(documents) != 1:
        raise Malformed(_("That zip must hold one TOML file, and it holds {number}.", number=len(documents)))
    return documents[0]
