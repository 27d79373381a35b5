"""Parses the bytes of a YAML file into nodes, and refuses a file that is past the limits."""

import json
import re
from importlib.resources.abc import Traversable
from itertools import islice
from typing import Any, NamedTuple

import yaml

from game import limits
from game.content.nodes import Items, Map, Node, Text, text_at
from game.content.problems import LEGACY_ENCODING, ContentError, Position, Problem, Report, quoted
from game.content.spelling import index_of

# All but tab and the line ends; with them the marks that reorder text, and what YAML itself cannot hold.
_CONTROL = re.compile(
    "[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
_LINE_END = re.compile("\r\n?")
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f]")
_BLANK_LINE = re.compile("^[ \t]++$", re.MULTILINE)
_ODD_INDENT = re.compile(" *(?:- +)*([\t\u3000])")
_PLAIN_TAGS = {None, "!"} | {f"tag:yaml.org,2002:{kind}" for kind in ("str", "int", "bool", "seq", "map")}
_QUOTE_IT = "if this is text, put it in quotes"
_TOO_DEEP = f"nested too deeply; the limit is {limits.DEPTH} levels"
_ADVICE = {
    "mapping values are not allowed": 'check the indentation, and put text that holds ": " in quotes',
    "did not find expected key": f"check the indentation; {_QUOTE_IT}",
    "did not find expected '-'": "check the indentation",
    "could not find expected ':'": 'write "key: value", with a space after the colon',
    "cannot start any token": _QUOTE_IT,
    "unknown escape": "use single quotes around text with a backslash",
    "end of stream": "a quote or bracket is not closed",
}
_OTHER_FILES = {
    b"{\\rtf": "this is rich text, as TextEdit and WordPad save it; save it as plain text",
    b"PK\3\4": "this is a word processor's document or a zip archive; save it as plain text",
    b'{"format":"bulkrunner replay"': 'this is a replay, not a scenario; open it with "bulkrunner replay"',
    b'{"format":"bulkrunner save"': 'this is a saved game, not a scenario; see "bulkrunner resume"',
}
"""The message for each other kind of file, by the bytes that it starts with."""


def read_bytes(file: Traversable, shown: str) -> bytes:
    """Return the bytes of a file, but no more than show that it is past the limit."""
    try:
        with file.open("rb") as stream:
            return stream.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise ContentError([Problem(shown, 0, 0, f"cannot be read: {error.strerror}")]) from None


def read_file(file: Traversable, report: Report) -> Node:
    return read_document(read_bytes(file, report.file), report)


def read_document(raw: bytes, report: Report) -> Node:
    """Parse bytes. Lesser problems go to the report, and one that stops the reading is raised."""
    for start, message in _OTHER_FILES.items():
        if raw.startswith(start):
            raise report.fatal(Position(1, 1), message)
    if len(raw) > limits.FILE_BYTES:
        raise report.fatal(Position(1, 1), f"the file is too large; the limit is {limits.FILE_BYTES:,} bytes")
    text = _decode(raw, report)
    composer = _Composer(text, report)
    try:
        return composer.document()
    except yaml.MarkedYAMLError as error:
        raise report.fatal(*_syntax(error, text)) from None
    finally:
        composer.parser.dispose()


def _end_of(text: str) -> Position:
    return Position(text.count("\n") + 1, len(text) - text.rfind("\n"))


def _control(char: str) -> str:
    return f"control character U+{ord(char):04X} is not allowed"


def _decode(raw: bytes, report: Report) -> str:
    try:
        text = _LINE_END.sub("\n", raw.decode(json.detect_encoding(raw)))
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(error.encoding, "replace")
        message = f"byte 0x{error.object[error.start]:02X} is not {error.encoding.upper()}: {LEGACY_ENCODING}"
        raise report.fatal(_end_of(_LINE_END.sub("\n", before)), message) from None
    if found := _CONTROL.search(text):
        raise report.fatal(_end_of(text[: found.start()]), _control(found[0]))
    # Text copied from a web page has these where spaces were meant.
    return _BLANK_LINE.sub("", _ODD_SPACE.sub(" ", text))


def _position(mark: Any) -> Position:
    return Position(mark.line + 1, mark.column + 1)


def _syntax(error: yaml.MarkedYAMLError, text: str) -> tuple[Position, str]:
    position, problem = _position(error.problem_mark), error.problem or ""
    if "nesting depth" in problem:
        return position, _TOO_DEEP
    line = "".join(text.split("\n")[position.line - 1 : position.line])
    if found := _ODD_INDENT.match(line):
        what = "a tab" if found[1] == "\t" else "a wide space"
        return Position(
            position.line, found.start(1) + 1
        ), f"{what} is used to indent; YAML needs plain spaces"
    if line.startswith("```"):
        return (
            position,
            "a code fence (```) was copied with the text; remove this line and the one that closes it",
        )
    message = f"not valid YAML: {problem}"
    if error.context and error.context_mark and error.context_mark.line + 1 != position.line:
        message += f" {error.context} that starts on line {error.context_mark.line + 1}"
    advice = next((advice for sign, advice in _ADVICE.items() if sign in problem), None)
    return position, f"{message}; {advice}" if advice else message


class _Anchor(NamedTuple):
    """A node that an alias can repeat, with its size once its own aliases are written out."""

    node: Node
    values: int = 1
    characters: int = 0
    height: int = 0


class _Composer:
    """Builds nodes from the parser's events, so that it can stop at a limit before the cost is paid."""

    def __init__(self, text: str, report: Report) -> None:
        self.parser: Any = yaml.CBaseLoader(text)
        self.report = report
        self.anchors: dict[str, _Anchor] = {}
        self.values = self.characters = 0
        self.deepest = 0
        """The greatest depth that has been reached, inside the anchored node that is being read."""

    def document(self) -> Node:
        root: Node = text_at("", Position(1, 1))
        while not isinstance(event := self.parser.get_event(), yaml.StreamEndEvent):
            if isinstance(event, yaml.NodeEvent):
                node = self.node(event, 0)
                if root != "" and node != "":
                    raise self.report.fatal(
                        node.position, 'a second document starts here; remove the "---" above'
                    )
                root = root if node == "" else node
        return root

    def node(self, event: Any, depth: int) -> Node:
        position = _position(event.start_mark)
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event.anchor or "", position, depth)
        if not event.anchor:
            return self.new_node(event, position, depth)
        values, characters, deepest, self.deepest = self.values, self.characters, self.deepest, depth
        node = self.new_node(event, position, depth)
        size = self.values - values, self.characters - characters, self.deepest - depth
        self.anchors[event.anchor], self.deepest = _Anchor(node, *size), max(deepest, self.deepest)
        return node

    def new_node(self, event: Any, position: Position, depth: int) -> Node:
        self.count(1, position, depth)
        if event.tag not in _PLAIN_TAGS:
            self.report.add(position, f"YAML tags such as {quoted(event.tag)} are not allowed; {_QUOTE_IT}")
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = Text(event.value)
            self.characters += len(node)
            if event.style:
                node.quoted = True
                if found := _CONTROL.search(node) or _LINE_END.search(node):
                    self.report.add(position, _control(found[0][0]))
            elif event.end_mark and event.end_mark.line + 1 > position.line:
                node.wrapped = True
        else:
            children = []
            while not isinstance(child := self.parser.get_event(), yaml.CollectionEndEvent):
                children.append(self.node(child, depth + 1))
            node = Items(children) if isinstance(event, yaml.SequenceStartEvent) else self.mapping(children)
            self.deepest = max(self.deepest, depth + 1)
        node.position = position
        return node

    def alias(self, anchor: str, position: Position, depth: int) -> Node:
        found = self.anchors.get(anchor)
        if found is None:
            nearest = index_of(islice(reversed(self.anchors), 50)).nearest(anchor)
            advice = f"did you mean {quoted('*' + nearest)}?" if nearest else "an anchor comes before its use"
            self.report.add(position, f"no finished anchor {quoted('&' + anchor)} above; {advice}")
            found = _Anchor(text_at(anchor, position))
            found.node.bad = True
        self.count(found.values, position, depth + found.height)
        self.deepest = max(self.deepest, depth + found.height)
        self.characters += found.characters
        if self.characters > limits.CHARACTERS:
            limit = f"the limit is {limits.CHARACTERS:,} characters"
            raise self.report.fatal(position, f"too much text, with every alias written out; {limit}")
        return found.node

    def count(self, values: int, position: Position, depth: int) -> None:
        self.values += values
        if depth > limits.DEPTH:
            raise self.report.fatal(position, _TOO_DEEP)
        if self.values > limits.VALUES:
            message = f"too many values, with every alias written out; the limit is {limits.VALUES:,}"
            raise self.report.fatal(position, message)

    def mapping(self, children: list[Node]) -> Map:
        result, merged, firsts = Map(), Map(), dict[str, Position]()
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Text):
                self.report.add(key.position, "expected a word as the key, not a list or a mapping")
            elif key in firsts:
                self.report.add(
                    key.position, f"duplicate key {quoted(key)}; it is also on line {firsts[key].line}"
                )
            elif key == "<<":
                firsts[key] = key.position
                for source in reversed(value) if isinstance(value, Items) else [value]:
                    if isinstance(source, Map):
                        merged.update(source)
                    elif not source.bad:
                        self.report.add(key.position, 'expected the alias of a mapping after "<<"')
            else:
                firsts[key], result[key] = key.position, value
        if merged:
            own = index_of(result)
            result.update({key: value for key, value in merged.items() if key not in own})
        return result
