# ---------- The friendly parser: a world's things and commands ----------

LONGEST_NAME = 12  # in words, which keeps a huge line quick

# An item or a character. Its names are its own and then its others, and words has all of theirs.
Thing = namedtuple("Thing", "role name names words")
# A verb, a name or another word of a command. is_name: some thing of the world has all its words.
# In what was typed, thing is the one meant. In a rule's command, is_own_name says that it stands for no other.
Part = namedtuple("Part", "text is_name thing is_own_name", defaults=[False, None, False])
# One of the author's commands. is_open: it ended with *, so one or more further words follow.
Pattern = namedtuple("Pattern", "parts is_open")


def text_of(parts):
    return " ".join(part.text for part in parts)


def words_of(parts):
    return text_of(parts).split()


def item_names(world):
    """The name of every item that the world mentions, some of them many times."""
    rules = list(world.rules)
    for room in world.rooms.values():
        yield from [*room["items"], *room["locks"].values(), *room["needs"]]
        yield from [room["goal"]["item"]] if room["goal"] else []
        rules += [*room["gates"].values(), *room["while"], *filter(None, [room["dark"]])]
    yield from [*world.buried, *world.carried, *world.scenery]
    for rule in rules:
        for clause in rule.conditions + rule.effects:
            yield from filter(None, [clause.item, clause.other])


class Vocabulary:
    """The words of a world. What is typed and what a rule answers are cut into parts alike, and then compared."""

    def __init__(self, world):
        self.things = {}  # by (role, name in its normal form)
        self.by_word = {}  # the things that have each word in some name
        self.abbreviations = set()  # words such as "dr.", whose full stop ends no command
        for item in item_names(world):
            self.add_thing("item", item, world.called.get(normal(item), []))
        for room in world.rooms.values():
            for name in room["characters"]:
                self.add_thing("character", name, [])

        self.verbs = world.verbs | FRIENDLY_VERBS
        written = {direction for room in world.rooms.values() for direction in room["exits"]}
        self.directions = {direction_in(words_in(direction)) for direction in written} - self.verbs - {""}
        self.words = JOINERS | IDIOM_WORDS | set(" ".join(self.directions).split())  # every other word that is known
        self.whole_commands = set()  # a line that is one of these is never split
        self.rules = {rule: [self.learn(command, True) for command in rule.commands] for rule in world.on}
        commands = {command for room in world.rooms.values() for command in room["actions"]}
        self.actions = {command: self.learn(command, False) for command in commands}

    def add_thing(self, role, name, others):
        if (role, normal(name)) in self.things:
            return
        names = tuple(" ".join(words_in(each)) for each in [name, *others])
        thing = self.things[role, normal(name)] = Thing(role, name, names, frozenset(" ".join(names).split()))
        for word in thing.words:
            self.by_word.setdefault(word, []).append(thing)
        self.abbreviations.update(word for word in wording(" ".join([name, *others])).split() if word.endswith("."))

    def learn(self, command, may_be_open):
        """One of the author's commands as a pattern. Its words are known from now on."""
        is_open = may_be_open and command.split()[-1] == "*"
        words = words_in(command)
        parts = self.parts_of(words[:-1] if is_open else words, is_open)
        parts = [part._replace(is_own_name=part.is_name and self.is_own_name(part.text)) for part in parts]
        self.verbs.update(part.text for part in parts[:1])
        self.words.update(words_of(parts[1:]))
        self.whole_commands.add(" ".join(words))
        return Pattern(parts if is_open else with_particle_first(parts), is_open)

    def things_with(self, words):
        """The things that have all of some words."""
        fewest = min((self.by_word.get(word, []) for word in words), key=len, default=[])
        return [thing for thing in fewest if thing.words.issuperset(words)]

    def is_own_name(self, text):
        return any(thing.names[0] == text for thing in self.things_with(text.split()))

    def is_direction(self, words):
        return is_usual_direction(words) or " ".join(words) in self.directions

    def name_at(self, words, start):
        """The longest run of words from an index that can name a thing, or None."""
        for end in range(min(len(words), start + LONGEST_NAME), start, -1):
            run = words[start:end]
            things = self.things_with(run)
            if run[0] in JOINERS or run[-1] in JOINERS:
                things = [thing for thing in things if " ".join(run) in thing.names]
            if things:
                return Part(" ".join(run), is_name=True)
        return None

    def parts_of(self, typed, is_open=False):
        """The parts of a command, the verb first."""
        words = ["go", *typed] if not is_open and self.is_direction(typed) else with_plain_verb(typed, is_open)
        if not words:
            return []
        parts, at = [Part(words[0])], 1
        if words[0] in ("go", "unlock") and self.is_direction(words[1:]):
            return [*parts, Part(direction_in(words[1:]))]
        while at < len(words):
            parts.append(self.name_at(words, at) or Part(plain_word(words[at])))
            at += len(parts[-1].text.split())
        return parts


def with_particle_first(parts):
    """Makes "turn lamp on" into "turn on lamp"."""
    if len(parts) == 3 and parts[2].text in PARTICLES and parts[1].text not in JOINERS:
        return [parts[0], parts[2], parts[1]]
    return parts


def fits_part(wanted, typed, is_games_verb):
    """The same words always fit, as "lamp" must once it has become the lit lamp.

    But where the game has its own answer, a rule about the key must not catch the iron key.
    """
    if not typed.thing or not wanted.is_name:
        return wanted.text == typed.text
    if not wanted.is_own_name:
        return typed.thing.words.issuperset(wanted.text.split())
    return typed.thing.names[0] == wanted.text or (not is_games_verb and wanted.text == typed.text)


def fits_pattern(pattern, typed):
    parts, is_open = pattern
    if not (len(typed) > len(parts) if is_open else len(typed) == len(parts)):
        return False
    if not parts:
        return is_open
    verb = parts[0].text
    return verb == typed[0].text and all(fits_part(wanted, part, verb in VERBS) for wanted, part in zip(parts, typed))
