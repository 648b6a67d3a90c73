# ---------- Judging answers ----------

TRUTHS = {"true": True, "yes": True, "t": True, "y": True, "false": False, "no": False, "f": False, "n": False}
NUMBER = re.compile(r"[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][+-]?[0-9]+)?")
UNREADABLE = (ValueError, TypeError, SyntaxError, ArithmeticError, RecursionError, MemoryError)


def is_right(kind, answer, typed):
    """True or False, or None if the question should be asked again at no cost."""
    if kind == "text":
        return wording(typed) in [wording(choice.strip()) for choice in answer.split("|")]
    if kind == "boolean":
        return TRUTHS[typed.lower()] == TRUTHS[answer.lower()] if typed.lower() in TRUTHS else None
    if kind == "number":
        return bool(NUMBER.fullmatch(typed)) and abs(float(typed) - float(answer)) <= 1e-9
    read = json_value if kind == "json" else python_value
    for text in [typed, plain_quotes(typed)]:
        try:
            return read(normal(text)) == read(normal(answer))
        except UNREADABLE:
            pass
    return False if kind == "json" else None


def json_value(text):
    """The JSON written in one standard way, in which 1 equals 1.0 but not true."""

    def number(digits):
        return float(digits) + 0.0  # adding zero turns -0 into 0

    return json.dumps(json.loads(text, parse_int=number, parse_float=number), sort_keys=True, allow_nan=False)


MOST_BITS = 20_000
MOST_SIZE = 300_000
OPERATORS = {
    ast.UAdd: operator.pos,
    ast.USub: operator.neg,
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: operator.pow,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda part, whole: part in whole,
    ast.NotIn: lambda part, whole: part not in whole,
}


def python_value(text):
    """Works out an expression from its syntax tree. eval() would let a player run any code at all."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return value_of(ast.parse(text, mode="eval").body)


def value_of(node):
    if isinstance(node, ast.Constant):
        return modest(node.value)
    if isinstance(node, (ast.List, ast.Tuple)):
        parts = [value_of(part) for part in node.elts]
        return modest(parts if isinstance(node, ast.List) else tuple(parts))
    if isinstance(node, ast.Dict):
        return modest({value_of(key): value_of(value) for key, value in zip(node.keys, node.values)})
    if isinstance(node, ast.UnaryOp):
        return calculate(node.op, value_of(node.operand))
    if isinstance(node, ast.BinOp):
        return calculate(node.op, value_of(node.left), value_of(node.right))
    if isinstance(node, ast.Compare):
        sides = [node.left, *node.comparators]
        left = value_of(sides[0])
        for sign, side in zip(node.ops, sides[1:]):
            right = value_of(side)
            if not calculate(sign, left, right):
                return False
            left = right
        return True
    raise ValueError("only literals, arithmetic and comparisons are allowed")


def calculate(sign, *values):
    """Applies an operator, unless the result would be too large to be quick."""
    first, last = values[0], values[-1]
    whole = [value for value in values if isinstance(value, int)]
    if type(sign) not in OPERATORS or (isinstance(sign, ast.Mod) and isinstance(first, str)):
        raise ValueError("not allowed")
    if isinstance(sign, ast.Pow) and len(whole) == 2 and (first.bit_length() - 1) * abs(last) > MOST_BITS:
        raise ValueError("too large")
    if isinstance(sign, ast.Mult) and len(whole) == 1 and not any(isinstance(value, float) for value in values):
        if whole[0] * size_of(last if isinstance(first, int) else first) > MOST_SIZE:
            raise ValueError("too large")
    return modest(OPERATORS[type(sign)](*values))


def size_of(value):
    if isinstance(value, dict):
        return size_of(list(value.items()))
    if isinstance(value, (list, tuple)):
        return max(1, len(value) + sum(size_of(part) for part in value))
    return max(1, len(value)) if isinstance(value, str) else 1


def modest(value):
    """The value, if it is of an allowed type and size."""
    if isinstance(value, int):
        allowed = value.bit_length() <= MOST_BITS
    elif isinstance(value, float):
        allowed = math.isfinite(value)
    else:
        allowed = isinstance(value, (str, list, tuple, dict, type(None))) and size_of(value) <= MOST_SIZE
    if not allowed:
        raise ValueError("too large, or not allowed")
    return value
