# ---------- The friendly parser: words ----------


def meanings(table):
    """Turns {"take": "get|grab"} into {"get": "take", "grab": "take"}."""
    return {other: plain for plain, others in table.items() for other in others.split("|")}


ARTICLES = {"the", "a", "an", "my", "some"}
PRONOUNS = {"it", "them", "him", "her"}
SELF = {"me", "myself", "self"}
# Words that follow a verb, before or after its object: "turn on lamp", "turn lamp on".
PARTICLES = {"on", "off", "up", "down", "in", "out", "over"}
# Words that join others, and so neither start nor end part of a thing's name.
JOINERS = PARTICLES | set("of to at with from under behind through about for and across around".split())
# Words that the parser understands only in some phrases, so that it must not say that it does not know them.
IDIOM_WORDS = {"pick", "put", "all", "then", "the", "x"}

PREPOSITIONS = meanings({"in": "into|inside", "on": "onto|upon", "under": "beneath|underneath|below", "with": "using"})
DIRECTIONS = meanings(
    {
        "north": "north|n",
        "south": "south|s",
        "east": "east|e",
        "west": "west|w",
        "northeast": "northeast|ne|north east",
        "northwest": "northwest|nw|north west",
        "southeast": "southeast|se|south east",
        "southwest": "southwest|sw|south west",
        "up": "up|u",
        "down": "down|d",
        "in": "in|inside",
        "out": "out|outside",
    }
)
# The verbs that only the friendly parser has.
FRIENDLY_VERBS = {"wait", "unlock", "use", "enter", "again", "undo", "restart"}
# For the start of a command.
OTHER_VERBS = meanings(
    {
        "go": "walk|run|go to|walk to|run to",
        "examine": "x|look at|l at",
        "look": "l",
        "take": "get|grab|pick up",
        "drop": "put down",
        "talk": "speak|speak to|speak with|talk to|talk with",
    }
)
# For a whole command.
OTHER_COMMANDS = meanings(
    {
        "go in": "enter|get in",
        "go out": "exit|get out",
        "look": "look around|l around",
        "inventory": "i|inv",
        "wait": "z",
        "again": "g",
    }
)
# What players also type. These hold only in a game with no such verb.
SPARE_VERBS = meanings(
    {
        "go out": "leave",
        "go back": "back|return",
        "go": "climb|crawl|head",
        "examine": "inspect|read|study|check",
        "drop": "discard",
        "talk": "greet",
        "take": "steal|fetch",
        "pull": "yank|tug",
        "push": "press|shove",
        "break": "smash",
        "close": "shut",
    }
)

# Words that add nothing to the end of a command, unless the game has a use for them.
AFTERTHOUGHTS = {"again", "now", "please", "carefully", "gently", "hard"}


def words_in(text):
    """The words of a text as they are compared. A hyphen parts two. An article counts only if it is the last."""
    spaced = re.sub(r"([^\s-])-+(?=[^\s-])", r"\1 ", wording(text))
    words = [word.rstrip('.,!?"').lstrip('"') for word in spaced.split()]
    words = [word for word in words if word]
    return [word for word in words[:-1] if word not in ARTICLES] + words[-1:]


def plain_word(word):
    return PREPOSITIONS.get(word, word)


def direction_in(words):
    """Some words as the direction that they name: n as north."""
    return DIRECTIONS.get(" ".join(words), " ".join(words))


def is_usual_direction(words):
    return " ".join(words) in DIRECTIONS


def with_plain_verb(words, is_open=False):
    """A command's words with its verb in the plain form. is_open: more words follow these."""
    if not words:
        return []
    if not is_open and " ".join(words) in OTHER_COMMANDS:
        return OTHER_COMMANDS[" ".join(words)].split()
    first, *rest = words
    if not is_open and len(rest) > 1 and f"{first} {rest[-1]}" in ("pick up", "put down"):
        return [OTHER_VERBS[f"{first} {rest[-1]}"], *rest[:-1]]
    if rest and f"{first} {rest[0]}" in OTHER_VERBS:
        verb, rest = OTHER_VERBS[f"{first} {rest[0]}"], rest[1:]
    else:
        verb = OTHER_VERBS.get(first, first)
    if verb == "look" and rest and plain_word(rest[0]) not in JOINERS and not is_usual_direction(rest):
        verb = "examine"
    return [verb, *rest]
