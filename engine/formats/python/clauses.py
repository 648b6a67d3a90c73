# ---------- Reading a rule's clauses ----------

# The forms that may follow "if" or "unless", and then those of the effects.
# Each form has a word that it goes by, and the first to fit counts.
TESTS = [
    ("flag", "FLAG"),
    ("=", "FLAG = N"),
    ("<", "FLAG < N"),
    (">", "FLAG > N"),
    ("has", "has ITEM"),
    ("here", "here ITEM"),
    ("near", "near ITEM"),
    ("lies", "lies ITEM in ROOM"),
    ("in", "in ROOM"),
]
EFFECTS = [
    (form.split()[0], form)
    for form in [
        *["set FLAG", "set FLAG N", "clear FLAG", "add FLAG N"],
        *["give ITEM", "put ITEM", "put ITEM in ROOM", "remove ITEM", "replace ITEM with OTHER"],
        *["go ROOM", "points N", "continue", "say", "say TEXT", "win", "win TEXT", "lose", "lose TEXT"],
    ]
]
SLOTS = {
    "ITEM": r"(?P<item>\S+)",
    "OTHER": r"(?P<other>\S+)",
    "ROOM": r"(?P<room>.+)",
    "FLAG": r"(?P<flag>[^\s=<>]+)",
    "N": r"(?P<number>[+-]?[0-9]+)",
    "TEXT": r"(?P<text>.+)",
}

Clause = namedtuple("Clause", "word unless item other room flag number text", defaults=[None] * 5 + [""])


@functools.lru_cache(maxsize=None)
def form_pattern(form):
    """A form as a regular expression. A sign of comparison needs no spaces around it."""
    space = r"\s*" if re.search("[=<>]", form) else r"\s+"
    return re.compile(space.join(SLOTS.get(word, word) for word in form.split()), re.IGNORECASE)


def room_named(names, name):
    """A room's name as the world spells it. names has those by their normal forms."""
    if normal(name) not in names:
        sys.exit(f'The world has no room called "{name}".')
    return names[normal(name)]


def read_clause(names, forms, text, unless=False):
    for word, form in forms:
        found = form_pattern(form).fullmatch(text)
        if found:
            readers = {"number": int, "flag": normal, "room": lambda name: room_named(names, name)}
            values = {slot: readers.get(slot, str)(value) for slot, value in found.groupdict().items()}
            return Clause(word, unless, **values)
    sys.exit(f'The world has a clause that cannot be read: "{text}".')


def split_clauses(text):
    """The clauses between semicolons. "say", "win" and "lose" take the rest of the text."""
    fields = text.split(";")
    for index, field in enumerate(fields):
        if re.match(r"\s*(say|win|lose)(\s|$)", field, re.IGNORECASE):
            yield ";".join(fields[index:]).strip()
            return
        if field.strip():
            yield field.strip()


class Rule:
    """Conditions and effects. A gate, a darkness and a changing line of a description are read as these too."""

    def __init__(self, names, clauses, room=None, command=""):
        self.room = room_named(names, room) if room else None  # None: anywhere
        self.commands = alternatives(command)
        self.plain_commands = [loosely(each) for each in self.commands]
        self.conditions, self.effects = [], []
        for text in split_clauses(clauses):
            keyword, *rest = text.split(None, 1)
            if keyword.lower() in ("if", "unless") and rest:
                self.conditions.append(read_clause(names, TESTS, rest[0], keyword.lower() == "unless"))
            else:
                self.effects.append(read_clause(names, EFFECTS, text))
        self.continues = any(effect.word == "continue" for effect in self.effects)
        self.text = next((effect.text for effect in self.effects if effect.word == "say"), None)
