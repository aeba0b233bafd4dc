"""From a file as people save it to numbered JSON objects."""

import codecs
import json
import re
from collections.abc import Iterable, Iterator
from io import TextIOWrapper
from typing import Any, BinaryIO

from ..errors import RecordError
from ..rules.moves import Line
from ..rules.refusal import Refusal
from ..rules.waiting import spell

MOST_BYTES = 1 << 20
LONGEST_LINE, LONGEST_STREAMED = 10_000, 100_000

_BOMS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# Not `splitlines`, which would also cut at separators that a name may hold.
_LINE_END = re.compile(r"\r*\n|\r")
_PADDING = " \t\u00a0\u3000\ufeff\x1a"
_STRING_OR_SPACE = re.compile(r'("(?:[^"\\]|\\.)*"?)|[\s\u200b]')


def read_lines(record: str | bytes) -> Iterator[tuple[int, Line]]:
    """Each line that holds something, with its number in the file."""
    if len(record) > MOST_BYTES:
        head = record[:MOST_BYTES]
        ends = head.count("\n") if isinstance(head, str) else head.count(b"\n")
        raise RecordError.at(ends + 1, "record_large", most=f"{MOST_BYTES:,}")
    text = record if isinstance(record, str) else _decode(record)
    return _objects(_LINE_END.split(text), LONGEST_LINE)


def stream_lines(stream: BinaryIO) -> Iterator[tuple[int, Line]]:
    """Like `read_lines`, giving each line as soon as it has come."""
    waiting: Any = stream
    text = TextIOWrapper(waiting, _encoding(waiting.peek(4)), "replace")
    return _objects(iter(lambda: text.readline(LONGEST_STREAMED + 1), ""), LONGEST_STREAMED)


def _objects(lines: Iterable[str], longest: int) -> Iterator[tuple[int, Line]]:
    """One a line or, as an editor's formatter leaves it, from a lone `{` to its `}`."""
    numbered = enumerate((line.strip(_PADDING + "\n") for line in lines), 1)
    for number, text in numbered:
        depth = int(text == "{")
        while depth > 0 and len(text) <= longest and (more := next(numbered, None)):
            bare = _STRING_OR_SPACE.sub("", more[1])
            text, depth = f"{text} {more[1]}", depth + bare.count("{") - bare.count("}")
        if text:
            try:
                yield number, _parse(text, longest)
            except Refusal as refusal:
                raise RecordError.at(number, refusal.code, **refusal.facts) from None


def _encoding(data: bytes) -> str:
    encoding = next((name for bom, name in _BOMS.items() if data.startswith(bom)), None)
    if encoding is None:
        # A record starts with an ASCII character, which gives away UTF-16 with no BOM.
        halves = {(False, True): "utf-16-le", (True, False): "utf-16-be"}
        encoding = halves.get((data[:1] == b"\0", data[1:2] == b"\0"), "utf-8")
    return encoding


def _decode(data: bytes) -> str:
    encoding = _encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        before = data[: error.start].decode(encoding, "ignore")
        raise RecordError.at(len(_LINE_END.split(before)), "record_encoding") from None


def _parse(text: str, longest: int) -> Line:
    if len(text) > longest:
        raise Refusal("line_long", most=f"{longest:,}")
    if not text.isascii():
        # Mail and chat programs put in spaces that JSON does not know.
        text = _STRING_OR_SPACE.sub(lambda found: found[1] or " ", text)
    try:
        line = json.loads(text, object_pairs_hook=_object, parse_float=_number)
    except json.JSONDecodeError as error:
        raise Refusal(
            "line_json", cause=error.msg.removesuffix(" at"), column=error.colno
        ) from None
    except (ValueError, RecursionError):
        raise Refusal("line_extreme") from None
    if not isinstance(line, dict):
        raise Refusal("line_shape", given=spell(line))
    return line


def _object(pairs: list[tuple[str, Any]]) -> Line:
    line: Line = {}
    for key, value in pairs:
        if key in line:
            raise Refusal("key_twice", given=spell(key))
        line[key] = value
    return line


def _number(text: str) -> int | float:
    """Data tools write 90000 as 90000.0."""
    number = float(text)
    return int(number) if number.is_integer() else number
