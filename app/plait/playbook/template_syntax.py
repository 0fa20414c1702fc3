"""The part of Jinja that replies and conditions may use."""

from functools import lru_cache

from jinja2 import Environment, TemplateSyntaxError, nodes

MAX_TEMPLATE_CHARACTERS = 8_000
MAX_NESTED_LOOPS = 3
MAX_DEPTH = 40

_PARSER = Environment()


@lru_cache(maxsize=4096)
def inspect(template: str) -> nodes.Template:
    """A shared tree, for readers that do not change it."""
    return parse(template)


def names_read_by(template: str) -> set[str]:
    return {name.name for name in inspect(template).find_all(nodes.Name)}


def parse(template: str) -> nodes.Template:
    """Raises TemplateSyntaxError for anything that a template may not contain."""
    if len(template) > MAX_TEMPLATE_CHARACTERS:
        raise TemplateSyntaxError(f"it is longer than {MAX_TEMPLATE_CHARACTERS:,} characters", 1)
    try:
        tree = _PARSER.parse(template)
    except (RecursionError, ValueError):
        raise TemplateSyntaxError("it is nested too deeply, or a number is too long", 1) from None
    _refuse_unsupported(tree, depth=0, loops=0)
    return tree


def _refuse_unsupported(node: nodes.Node, depth: int, loops: int) -> None:
    loops += isinstance(node, nodes.For)
    too_deep = depth > MAX_DEPTH or loops > MAX_NESTED_LOOPS
    if problem := "be nested this deeply" if too_deep else _unsupported(node):
        raise TemplateSyntaxError(f"templates cannot {problem}", node.lineno or 1)
    for child in node.iter_child_nodes():
        _refuse_unsupported(child, depth + 1, loops)


def _unsupported(node: nodes.Node) -> str | None:
    match node:
        case nodes.Call():
            return "call functions; use a filter, as in `name | upper`"
        case nodes.Pow():
            return "raise to a power"
        case nodes.Mul() | nodes.Mod() if any(map(_is_sequence, node.iter_child_nodes())):
            return "repeat or format text with `*` or `%`"
        case nodes.Getattr(attr=name) if name.startswith("_"):
            return "read names that start with `_`"
        case nodes.Output() | nodes.If() | nodes.For() | nodes.Assign():
            return None
        case nodes.Stmt():
            return "use tags other than `if`, `for` and `set name = value`"
    return None


def _is_sequence(node: nodes.Node) -> bool:
    text = isinstance(node, nodes.Const) and isinstance(node.value, str)
    return text or isinstance(node, nodes.List | nodes.Tuple)
