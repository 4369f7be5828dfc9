"""A zipped file's text: Word's and OpenDocument's are read, and the others are refused by name."""

import zlib
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile

from bedside.authoring.documents.archive import Archive
from bedside.authoring.documents.markdown import markdown_of
from bedside.authoring.documents.opendocument import read_opendocument
from bedside.authoring.documents.word import read_word
from bedside.authoring.messages import RefusalError

_OPEN = b"application/vnd.oasis.opendocument."
_DAMAGE = (BadZipFile, zlib.error, EOFError, ExpatError, LookupError, ValueError, NotImplementedError, RecursionError)


def read_office(data: bytes, name: str, warnings: list[str]) -> str:
    kind = "OpenDocument" if _OPEN in data[:128] else "Word"  # its type comes first, and isn't compressed
    try:
        archive = Archive(data, name)
        type_ = archive.read("mimetype").removeprefix(_OPEN) if "mimetype" in archive else b""
        if archive.has_folder("xl") or type_.startswith(b"spreadsheet"):
            raise RefusalError(name, "spreadsheet")
        if archive.has_folder("ppt") or type_.startswith(b"presentation"):
            raise RefusalError(name, "slides")
        if archive.has_folder("word"):
            return markdown_of(read_word(archive), name, warnings)
        if type_.startswith(b"text"):
            return markdown_of(read_opendocument(archive), name, warnings)
    except RefusalError:
        raise
    except _DAMAGE:
        raise RefusalError(name, "damaged", kind=kind) from None
    raise RefusalError(name, "other_archive")
