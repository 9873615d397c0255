"""Valid TypeScript that the grammar trips on, and for each kind a rewrite of the same length that it can read.

A pattern only proposes a mask: it cannot tell code from a string or from JSX text. The mask stays if the
tree of the masked source then has the node that the rule expects at that place.
"""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator
from itertools import islice

from msgspec import Struct
from tree_sitter import Node

from oui.syntax.grammar import is_type, lineage, parse_plainly


class Mask(Struct, frozen=True):
    start: int
    text: bytes
    fits: Callable[[Node, "Mask"], bool]

    @property
    def end(self) -> int:
        return self.start + len(self.text)


Rule = Callable[[bytes], Iterator[Mask]]
_Check = Callable[[Node, Mask], bool]

_NAME = rb"[\w$\x80-\xff]+"
_STRING = rb"""(?:"[^"\n]*"|'[^'\n]*')"""
_ATTRIBUTES = rb"\{(?:\s*+(?:" + _NAME + rb"|" + _STRING + rb")\s*+:\s*+" + _STRING + rb"\s*+,?)*+\s*+\}"
_IMPORT_CALL = rb"import\s*\(\s*" + _STRING + rb"\s*(?:,\s*\{\s*\w+\s*:\s*" + _ATTRIBUTES + rb"\s*\}\s*)?\)"
_TYPE_KEYWORD = rb"(?:any|unknown|never|object|string|number|boolean|symbol|readonly|keyof|infer|asserts|unique)"
# White space and comments. The bounds keep a search linear in a file of unclosed comments.
_GAP = rb"(?:\s++|//[^\n]{0,400}+\n|/\*(?:[^*]{1,400}+|\*(?!/)){0,100}+\*/){0,40}+"
_NOT_BRACKETS = rb"=>|//[^\n]*|/\*[\s\S]*?\*/|" + _STRING

# How far before a template its type arguments are looked for.
_MAX_TYPE_ARGUMENT_BYTES = 8192
_MAX_NESTED_TYPES = 32


def _blank(text: bytes) -> bytes:
    return b" " * len(text)


def _identifier(text: bytes) -> bytes:
    return b"_" * len(text)


def _written(replacement: bytes) -> Callable[[bytes], bytes]:
    return lambda text: replacement.ljust(len(text))


def _rule(pattern: bytes, rewrite: Callable[[bytes], bytes], fits: _Check) -> Rule:
    """Masks the first group of each match."""
    return lambda source: (Mask(each.start(1), rewrite(each[1]), fits) for each in re.finditer(pattern, source))


def _is(offset: Callable[[Mask], int], *shapes: str) -> _Check:
    """Expects one of `shapes` at an offset. A shape lists node types from the token outwards."""
    prefixes = tuple(f"{shape} " for shape in shapes)
    depth = max(prefix.count(" ") for prefix in prefixes)

    def fits(root: Node, mask: Mask) -> bool:
        return "".join(f"{node.type} " for node in islice(lineage(root, offset(mask)), depth)).startswith(prefixes)

    return fits


def _here(*shapes: str) -> _Check:
    return _is(lambda mask: mask.start, *shapes)


def _before(*shapes: str) -> _Check:
    return _is(lambda mask: mask.start - 1, *shapes)


def _after(*shapes: str) -> _Check:
    return _is(lambda mask: mask.end, *shapes)


def _in_type(root: Node, mask: Mask) -> bool:
    return any(is_type(node) for node in lineage(root, mask.start))


def _names_a_type(root: Node, mask: Mask) -> bool:
    name = next(lineage(root, mask.start))
    whole = name.byte_range == (mask.start, mask.end)
    return whole and name.type in ("identifier", "type_identifier") and _in_type(root, mask)


def _generic_tags(source: bytes) -> Iterator[Mask]:
    """The type arguments of styled.div<Props>`…`."""
    closers = [each.span() for each in re.finditer(rb">\s*+(?=`)", source)]
    openers = [each.end() - 1 for each in re.finditer(rb"[\w$)\]] ?<(?!/)", source)] if closers else []
    fits = _after("` template_string call_expression")
    for closer, end in closers:
        nearest = bisect_left(openers, closer)
        for start in reversed(openers[max(nearest - _MAX_NESTED_TYPES, 0) : nearest]):
            if end - start > _MAX_TYPE_ARGUMENT_BYTES:
                break
            brackets = re.sub(_NOT_BRACKETS, b"", source[start:end])
            if brackets.count(b"<") == brackets.count(b">"):
                as_type = b"let _: _" + re.sub(_IMPORT_CALL, b"_", source[start:end])
                # The grammar takes `a && b` for a type too.
                if not re.search(rb"&&|\|\|", brackets) and not parse_plainly(as_type, jsx=False).root_node.has_error:
                    yield Mask(start, _blank(source[start:end]), fits)
                break


_A_NAME = _here(
    "identifier",
    "property_identifier",
    "shorthand_property_identifier",
    "shorthand_property_identifier_pattern",
    "type_identifier",
)

#: For what the grammar reads wrongly without reporting an error.
SILENT_RULES: tuple[Rule, ...] = (
    # f<typeof import('x')>(y), and a as import('x').T<U>
    _rule(rb"(?:<|\bas\s|\bsatisfies\s)\s*(?:typeof\s+)?(" + _IMPORT_CALL + rb")", _identifier, _names_a_type),
    _generic_tags,
    # a as A.B.C, read as (a as A.B).C
    _rule(
        rb"(?:\bas\s|\bsatisfies\s|[^|&][|&])\s*+(" + _NAME + rb"(?:\." + _NAME + rb"){2,})",
        _identifier,
        _here("type_identifier"),
    ),
)

#: For what it reports as an error.
RULES: tuple[Rule, ...] = (
    # <p>salt & pepper</p>, and entities that the grammar does not know. Wherever else `&` is valid, so is `|`.
    _rule(
        rb"(&)(?!(?:#[xX][0-9a-fA-F]{1,6}|#[0-9]{1,5}|[A-Za-z]{1,30});)",
        _written(b"|"),
        _here("jsx_text", "string_fragment string jsx_attribute"),
    ),
    # A NUL character in text
    _rule(rb"(\x00+)", _identifier, _here("jsx_text", "string_fragment", "comment", "regex_pattern")),
    # let a: import('x').T<U>
    _rule(rb"\b(" + _IMPORT_CALL + rb")", _identifier, _names_a_type),
    _generic_tags,
    # export type * from 'a', which like `export type {} from 'a'` exports no value
    _rule(
        rb"\bexport\s+type(\s+\*\s*(?:as\s+" + _NAME + rb"\s+)?|\*\s+)from\b",
        _written(b"{}"),
        _here("{ export_clause export_statement"),
    ),
    # export { default } from 'a.json' with { type: 'json' }
    _rule(
        rb"\bfrom\s*" + _STRING + rb"([ \t]*(?:with|assert)\s*" + _ATTRIBUTES + rb")",
        _blank,
        _before("' string export_statement", '" string export_statement'),
    ),
    # export default function (): T; which, having no body, declares only a type
    _rule(
        rb"\b(export\s+default\s+function\s*)[(<]",
        _written(b"declare function _"),
        _after("( formal_parameters function_signature", "< type_parameters function_signature"),
    ),
    # import defer * as a from 'a'
    _rule(rb"\bimport\s+(defer\s*)\*", _blank, _after("* namespace_import")),
    # for (using r of g()) {}
    _rule(
        rb"\bfor\s*(?:await\s*)?\(\s*((?:await\s+)?using)\s+(?!(?:of|in)\b)[\w$]",
        _written(b"const"),
        _here("const for_in_statement", "const lexical_declaration for_statement"),
    ),
    # class A { static accessor x = 1 }
    _rule(
        rb"\b(accessor[ \t]+)[\w$#]",
        _blank,
        _after("property_identifier public_field_definition", "private_property_identifier public_field_definition"),
    ),
    # interface A<in T, out U> {}
    _rule(
        rb"[<,]" + _GAP + rb"(?:const\s+)?((?:in\s+out|in|out)\s+)" + _NAME + rb"(?=" + _GAP + rb"(?:[,>=]|extends\b))",
        _blank,
        _after("type_identifier type_parameter"),
    ),
    # declare module 'a' { global { interface B {} } }
    _rule(rb"\b(global\s*)\{", _blank, _after("{ statement_block statement_block module")),
    # type F = ({⏎ a⏎ }: P) => void
    _rule(rb"[(,]\s*\{\s*" + _NAME + rb"([ \t\r]*\n\s*)\}\s*\??:", _blank, _after("} object_pattern")),
    # A generic call signature on the line after a member with no semicolon
    _rule(
        rb"[^;,{(\s/]" + _GAP + rb"(?<=(\s))<(?=\s*+(?:const\s+)?\w+\s*+(?:>\s*\(|[,=]|extends\b))",
        _written(b";"),
        _here("; interface_body", "; object_type"),
    ),
    # Names that the grammar takes for keywords: `in_use` at the start of a line, `abstract.x`, `f(using)`
    _rule(rb"\n[ \t]*+((?:in|instanceof)(?=[\d_$\x80-\xff]))", _identifier, _A_NAME),
    _rule(
        rb"""(?<![\w$])(abstract|using)(?![\w$]|[ \t]+(?!(?:as|in|of|instanceof|satisfies)\s)[\w$\x80-\xff#'"\[])""",
        _identifier,
        _A_NAME,
    ),
    # n < (-2), whose right side is taken for the start of a type argument
    _rule(
        rb"<\s*+(\([-+][\d.][\w.]*+\))(?!\s*+(?:\*\*|\??[.\[(]))",
        lambda text: b" " + text[1:-1] + b" ",
        _is(lambda mask: mask.start + 1, "- unary_expression", "+ unary_expression"),
    ),
    # keyof readonly A[]
    _rule(rb"\bkeyof\s+(readonly\s)", _blank, _in_type),
    # type A = [symbol: string], and type A = (any) => void
    _rule(rb"[(\[,]\s*(?:\.\.\.)?(" + _TYPE_KEYWORD + rb")(?=\s*(?:\??:|[,)]))", _identifier, _here("identifier")),
)
