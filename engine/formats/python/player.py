"""Plays the text adventure in the JSON file that has the same name as this program.

Run it with:  python NAME.py [--seed N]

It needs Python 3.8 or later and nothing else. Start reading at main(), at the bottom.
"""

import sys

# Python looks in this folder first, so a game called "random" or "json" would import itself.
if __name__ == "__main__" and not sys.flags.isolated and not getattr(sys.flags, "safe_path", False):
    sys.path.append(sys.path.pop(0))

import argparse
import ast
import json
import math
import operator
import random
import re
import unicodedata
import warnings
from pathlib import Path

MOST_HINTS = 5


# ---------- Words ----------


def normal(text):
    """An accented letter can be typed in two ways. This gives the one that we compare."""
    return unicodedata.normalize("NFC", text)


def caseless(text):
    return normal(text.upper().lower())


def loosely(text):
    """The text without regard to letter case or spacing."""
    return caseless(" ".join(text.split()))


def printable(text):
    """The text without the control characters that could steer a terminal."""
    return re.sub("[\0-\x08\n-\x1f\x7f-\x9f\u2028\u2029]", "\ufffd", text)


def find(names, word):
    """The first of the names that the word spells, or None."""
    return next((name for name in names if normal(name) == normal(word)), None)


# ---------- The game ----------


class Refusal(Exception):
    """A command cannot be carried out. The room may have an action for it instead."""


class Game:
    def __init__(self, world, seed):
        self.world = world
        self.seed = seed
        self.inventory = []
        self.visited = set()
        self.told = []  # (character, hint) for each hint given so far
        self.lives = world["lives"]
        self.moves = 0
        self.asking = None  # while a question is open: (questions, key, what to do after a right answer)
        self.over = False
        self.aliases = {caseless(word): command for word, command in world["aliases"].items()}

        # The commands that this world understands, by the number of words after the verb.
        self.no_word = {"look": self.look, "inventory": self.show_inventory, "quit": self.quit}
        self.one_word = {"go": self.go, "take": self.take, "drop": self.drop}
        self.any_words = {}
        if world["help"]:
            self.no_word["help"] = self.help
        if "score" in world["options"]:
            self.no_word["score"] = self.show_score
        if self.lives is not None:
            self.no_word["lives"] = self.show_lives
        if world["about"]:
            self.one_word["examine"] = self.examine
        if any(room["characters"] for room in world["rooms"].values()):
            self.any_words = {"talk": self.talk, "ask": self.ask}

    def message(self, key, **values):
        """One of the world's messages, with its {placeholders} filled in."""
        text = self.world["messages"][key]
        return re.sub(r"\{(\w+)\}", lambda found: str(values.get(found[1], found[0])), text)

    def say(self, key, **values):
        print(self.message(key, **values))

    def start(self):
        if self.world["title"]:
            self.say("title", title=self.world["title"])
        for line in self.world["intro"]:
            print(line)
        self.help()
        self.enter(self.world["start"])

    def step(self, line):
        """Plays one typed line."""
        typed = printable(re.sub("[\v\f\u2028\u2029\ufeff]", " ", line)).strip()
        meant = self.aliases.get(caseless(typed), typed)
        if self.asking and meant != "quit":
            self.answer(typed)
        else:
            try:
                self.obey(meant.split())
            except Refusal as refusal:
                actions = self.room["actions"]
                own = [command for command in actions if loosely(command) in (loosely(typed), loosely(meant))]
                print(actions[own[0]] if own else refusal)
        self.check_goal()
        if self.over and "score" in self.world["options"]:
            self.show_score()

    def obey(self, words):
        verb, *rest = words or [""]
        if verb in self.no_word and not rest:
            self.no_word[verb]()
        elif verb in self.one_word and len(rest) == 1:
            self.one_word[verb](rest[0])
        elif verb in self.any_words and rest:
            self.any_words[verb](self.character_called(" ".join(rest)))
        else:
            raise Refusal(self.message("unknown"))

    def check_goal(self):
        goal = self.room["goal"]
        if goal and not self.over and all(find(self.inventory, item) for item in [goal["item"], *self.room["needs"]]):
            print(goal["message"])
            self.say("won-one" if self.moves == 1 else "won", moves=self.moves)
            self.over = True

    # Rooms and items

    def enter(self, name):
        self.here = name
        self.room = self.world["rooms"][name]
        self.visited.add(name)
        self.look()

    def look(self):
        self.say("room", room=self.here)
        for line in [self.room["description"], *self.room["more"]]:
            print(line)
        for key in ["exits", "items", "characters"]:
            if self.room[key]:
                self.say(key, **{key: ", ".join(self.room[key])})

    def go(self, word):
        direction = find(self.room["exits"], word)
        if direction is None:
            raise Refusal(self.message("no-exit", direction=word))
        key = self.room["locks"].get(direction)
        if key is not None:
            texts = self.room["lock_texts"].get(direction, {})
            if not find(self.inventory, key):
                print(texts.get("closed", self.message("locked", direction=direction)))
                return
            print(texts.get("open", self.message("unlock", direction=direction, item=key)))
            del self.room["locks"][direction]
        if direction in self.room["challenges"]:
            self.put_question(self.room["challenges"], direction, self.go)
            return
        destination = self.room["exits"][direction]
        if destination != self.here:
            self.moves += 1
        self.enter(destination)

    def take(self, word):
        item = find(self.room["items"], word)
        if item is None:
            raise Refusal(self.message("no-item", item=word))
        if item in self.room["riddles"]:
            self.put_question(self.room["riddles"], item, self.take)
            return
        self.room["items"].remove(item)
        self.inventory.append(item)
        self.say("take", item=item)

    def drop(self, word):
        item = find(self.inventory, word)
        if item is None:
            raise Refusal(self.message("not-carried", item=word))
        self.inventory.remove(item)
        self.room["items"].append(item)
        self.say("drop", item=item)

    def examine(self, word):
        item = find(self.inventory + self.room["items"], word)
        if item is None:
            raise Refusal(self.message("no-item", item=word))
        print(self.world["about"].get(item) or self.message("nothing-special"))

    # Commands that only tell

    def show_inventory(self):
        if self.inventory:
            self.say("inventory", items=", ".join(self.inventory))
        else:
            self.say("inventory-empty")

    def help(self):
        for line in self.world["help"]:
            print(line)

    def show_score(self):
        self.say("score", score=len(self.visited), rooms=len(self.world["rooms"]))

    def show_lives(self):
        self.say("lives-one" if self.lives == 1 else "lives", lives=self.lives)

    def quit(self):
        self.say("quit")
        self.over = True

    # Characters

    def character_called(self, phrase):
        """The character that the words mean: by the whole name, or by words that only one name has."""
        without_to = re.sub("^[tT][oO] ", "", phrase)
        for typed in [phrase, without_to]:
            words = set(caseless(typed).split())
            fitting = [name for name in self.room["characters"] if words <= set(caseless(name).split())]
            whole = [name for name in fitting if loosely(name) == loosely(typed)]
            if typed in fitting:
                return typed
            if whole or len(fitting) == 1:
                return (whole or fitting)[0]
        raise Refusal(self.message("nobody", name=without_to))

    def talk(self, name):
        self.say("says", name=name, text=self.room["characters"][name])

    def ask(self, name):
        """Gives a hint that this character has not given, and if possible one that nobody has."""
        hints = self.world["hints"]
        given = [hint for teller, hint in self.told if teller == name]
        heard = [hint for teller, hint in self.told]
        untold = [hint for hint in dict.fromkeys(hints.get(name, []) + hints.get("*", [])) if hint not in given]
        pool = [hint for hint in untold if hint not in heard] or untold
        if not pool or len(given) >= MOST_HINTS:
            self.say("no-more-hints", name=name)
            return
        hint = pool[draw(self.seed, len(self.told), len(pool))]
        self.told.append((name, hint))
        self.say("says", name=name, text=hint)

    # Riddles and challenges

    def put_question(self, questions, key, go_on):
        print(questions[key]["question"])
        self.asking = (questions, key, go_on)

    def answer(self, typed):
        questions, key, go_on = self.asking
        self.asking = None
        if typed == "":
            return
        kind = questions[key]["kind"]
        right = is_right(kind, questions[key]["answer"], typed)
        if right is None:
            if kind == "python":
                self.say("unworkable")
            self.put_question(questions, key, go_on)
        elif right:
            self.say("right")
            del questions[key]
            go_on(key)
        else:
            self.say("wrong")
            self.lose_life()

    def lose_life(self):
        if self.lives is None:
            return
        self.lives -= 1
        if self.lives > 0:
            self.show_lives()
        else:
            self.say("game-over")
            self.over = True


def draw(seed, index, limit):
    """A number below the limit. It is Roomwright's own generator, so a seed gives the same hints in both."""
    bits = 0
    for part in [seed, seed >> 32, 2, index]:
        bits = ((bits + 0x9E3779B9) ^ part) & 0xFFFFFFFF
        bits = ((bits ^ bits >> 16) * 0x85EBCA6B) & 0xFFFFFFFF
        bits = ((bits ^ bits >> 13) * 0xC2B2AE35) & 0xFFFFFFFF
        bits ^= bits >> 16
    return bits * limit >> 32


# ---------- Judging answers ----------

TRUTHS = {"true": True, "yes": True, "t": True, "y": True, "false": False, "no": False, "f": False, "n": False}
NUMBER = re.compile(r"[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][+-]?[0-9]+)?")
UNREADABLE = (ValueError, TypeError, SyntaxError, ArithmeticError, RecursionError, MemoryError)


def is_right(kind, answer, typed):
    """True or False, or None if the question should be asked again at no cost."""
    if kind == "text":
        return caseless(typed) in [caseless(choice.strip()) for choice in answer.split("|")]
    if kind == "boolean":
        return TRUTHS[typed.lower()] == TRUTHS[answer.lower()] if typed.lower() in TRUTHS else None
    if kind == "number":
        return bool(NUMBER.fullmatch(typed)) and abs(float(typed) - float(answer)) <= 1e-9
    read = json_value if kind == "json" else python_value
    try:
        return read(normal(typed)) == read(normal(answer))
    except UNREADABLE:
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


# ---------- The terminal ----------


def typed_lines(prompt):
    """Each line that the player types. Piped input is echoed, so that the output is a transcript."""
    if sys.stdin.isatty():
        try:
            while True:
                yield input(prompt)
        except (EOFError, KeyboardInterrupt):
            print()
    else:
        for line in sys.stdin:
            line = line.rstrip("\n")
            print(prompt + printable(line))
            yield line


def main():
    parser = argparse.ArgumentParser(description="Plays a text adventure.")
    parser.add_argument("--seed", type=int, default=random.randrange(10**9), help="decides the order of hints")
    seed = parser.parse_args().seed

    path = Path(__file__).with_suffix(".json")
    try:
        with open(path, encoding="utf-8-sig") as file:
            world = json.load(file)
    except (OSError, ValueError) as error:
        sys.exit(f"The world must be in {path.name}, beside this program. {error}")

    # Editors such as IDLE have streams of their own, which need no setting up.
    if hasattr(sys.stdin, "reconfigure"):
        sys.stdin.reconfigure(encoding="utf-8", errors="replace", newline=None)
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(encoding="utf-8", line_buffering=True)

    game = Game(world, seed)
    game.start()
    for line in typed_lines(game.message("prompt") + " "):
        game.step(line)
        if game.over:
            break


if __name__ == "__main__":
    main()
