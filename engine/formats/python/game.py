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
        self.asking = None  # while a question is open: the function that takes the reply
        self.lines = []  # what this turn has to tell
        self.clears = False  # whether this turn starts on a clean screen
        self.options = world["options"]
        self.grid = Grid(world["rooms"])
        self.here = world["start"]
        self.room = world["rooms"][self.here]
        self.buried = burials(world, seed)  # (item, room) for each item still in the ground
        self.over = False
        self.aliases = {caseless(word): command for word, command in world["aliases"].items()}

        # The commands that this world understands, by the number of words after the verb.
        self.no_word = {"look": self.look, "inventory": self.show_inventory, "quit": self.quit}
        self.one_word = {"go": self.go, "take": self.take, "drop": self.drop}
        self.any_words = {}
        if world["help"]:
            self.no_word["help"] = self.help
        if "score" in self.options:
            self.no_word["score"] = self.show_score
        if self.lives is not None:
            self.no_word["lives"] = self.show_lives
        if "map" in self.options:
            self.no_word["map"] = self.show_map
        if world["buried"]:
            self.no_word.update(clue=self.clue, dig=self.dig)
        if world["about"]:
            self.one_word["examine"] = self.examine
        if any(room["characters"] for room in world["rooms"].values()):
            self.any_words = {"talk": self.talk, "ask": self.ask}

    def message(self, key, **values):
        """One of the world's messages, with its {placeholders} filled in."""
        text = self.world["messages"][key]
        return re.sub(r"\{(\w+)\}", lambda found: str(values.get(found[1], found[0])), text)

    def tell(self, text):
        self.lines.append(text)

    def say(self, key, **values):
        self.tell(self.message(key, **values))

    def start(self):
        if self.world["title"]:
            self.say("title", title=self.world["title"])
        for line in self.world["intro"]:
            self.tell(line)
        self.help()
        if "choose-start" in self.options:
            self.ask_for_cell()
        else:
            self.begin_in(self.here)

    def step(self, line):
        """Plays one typed line."""
        typed = printable(re.sub("[\v\f\u2028\u2029\ufeff]", " ", line)).strip()
        meant = self.aliases.get(caseless(typed), typed)
        reply, self.asking = self.asking, None
        if not reply:
            self.command(typed, meant)
        elif meant == "quit":
            self.quit()
        else:
            reply(typed)
        self.check_goal()
        if self.over and "score" in self.options:
            self.show_score()

    def command(self, typed, meant):
        allowed = "aliases-only" not in self.options or caseless(typed) in self.aliases
        work = self.understand(meant.split()) if allowed else None
        own = []
        try:
            if not work:
                raise Refusal(self.message("unknown"))
            work()
        except Refusal as refusal:
            actions = self.room["actions"]
            own = [command for command in actions if loosely(command) in (loosely(typed), loosely(meant))]
            self.tell(actions[own[0]] if own else str(refusal))
        if own or (work and work != self.quit):
            self.show_field()

    def understand(self, words):
        """The function that carries out a command, or None."""
        verb, *rest = words or [""]
        if verb in self.no_word and not rest:
            return self.no_word[verb]
        if verb in self.one_word and len(rest) == 1:
            return lambda: self.one_word[verb](rest[0])
        if verb in self.any_words and rest:
            return lambda: self.any_words[verb](self.character_called(" ".join(rest)))
        return None

    def check_goal(self):
        goal = self.room["goal"]
        if goal and not self.over and all(find(self.inventory, item) for item in [goal["item"], *self.room["needs"]]):
            self.tell(goal["message"])
            self.say("won-one" if self.moves == 1 else "won", moves=self.moves)
            self.over = True

    # Rooms and items

    def enter(self, name):
        self.here = name
        self.room = self.world["rooms"][name]
        self.visited.add(name)
        self.look()

    def look(self):
        if "field" in self.options:
            return
        self.say("room", room=self.here)
        for line in [self.room["description"], *self.room["more"]]:
            self.tell(line)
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
                self.tell(texts.get("closed", self.message("locked", direction=direction)))
                return
            self.tell(texts.get("open", self.message("unlock", direction=direction, item=key)))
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
        self.tell(self.world["about"].get(item) or self.message("nothing-special"))

    # Commands that only tell

    def show_inventory(self):
        if self.inventory:
            self.say("inventory", items=", ".join(self.inventory))
        else:
            self.say("inventory-empty")

    def help(self):
        for line in self.world["help"]:
            self.tell(line)

    def show_score(self):
        self.say("score", score=len(self.visited), rooms=len(self.world["rooms"]))

    def show_lives(self):
        self.say("lives-one" if self.lives == 1 else "lives", lives=self.lives)

    def quit(self):
        self.say("quit")
        self.over = True

    # Places and treasure

    def field(self):
        """The lines that stand above each reply, in a world that has the field."""
        if "field" not in self.options:
            return []
        return [self.message("room", room=self.here), *self.grid.field(self.here)]

    def show_field(self):
        self.lines[:0] = self.field()
        self.clears = "field" in self.options

    def show_map(self):
        self.lines += Map(self).draw()

    def begin_in(self, name):
        self.enter(name)
        self.lines += self.field()

    def ask_for_cell(self, row=None):
        """Asks for the row to start in, or for the column once the row is known."""
        key, numbers = ("ask-row", self.grid.rows) if row is None else ("ask-column", self.grid.columns)
        least, most = numbers[0], numbers[-1]

        def reply(typed):
            number = float(typed) if re.fullmatch("[+-]?[0-9]+", typed) else math.nan
            if not least <= number <= most:
                self.say("out-of-range", least=least, most=most)
                self.ask_for_cell(row)
            elif row is None:
                self.ask_for_cell(number)
            elif (row, number) in self.grid.names:
                self.begin_in(self.grid.names[row, number])
            else:
                self.say("empty-cell")
                self.ask_for_cell()

        self.say(key, least=least, most=most)
        self.asking = reply

    def clue(self):
        items = {room: item for item, room in reversed(self.buried)}
        for name, moves, direction in outward(self.world["rooms"], self.here):
            if name not in items:
                continue
            if moves == 0:
                self.say("clue-here", item=items[name])
            else:
                self.say("clue-one" if moves == 1 else "clue", item=items[name], moves=moves, direction=direction)
            return
        self.say("clue-none")

    def dig(self):
        item = next((item for item, room in self.buried if room == self.here), None)
        if item is None:
            self.say("dig-nothing")
            return
        self.buried.remove((item, self.here))
        self.inventory.append(item)
        self.say("dig", item=item)

    # Characters

    def character_called(self, phrase):
        """The character that the words mean: by the whole name, or by words that only one name has."""
        without_to = re.sub("^[tT][oO] ", "", phrase)
        for typed in [phrase, without_to]:
            words = set(wording(typed).split())
            fitting = [name for name in self.room["characters"] if words <= set(wording(name).split())]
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
        hint = pool[draw(self.seed, HINTING, len(self.told), len(pool))]
        self.told.append((name, hint))
        self.say("says", name=name, text=hint)

    # Riddles and challenges

    def put_question(self, questions, key, go_on):
        self.tell(questions[key]["question"])
        self.asking = lambda typed: self.answer(typed, questions, key, go_on)

    def answer(self, typed, questions, key, go_on):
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
            self.show_field()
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
