# ---------- The world ----------


class World:
    """What the JSON says. Nothing here changes during a game. Older files lack the keys that are read with get()."""

    def __init__(self, data):
        self.rooms, self.start = data["rooms"], data["start"]
        self.title, self.intro, self.help = data["title"], data["intro"], data["help"]
        self.options, self.messages = data["options"], data["messages"]
        self.lives, self.buried, self.hints = data["lives"], data["buried"], data["hints"]
        self.friendly = "friendly" in self.options
        self.aliases = {caseless(word): command for word, command in data["aliases"].items()}
        self.about = {normal(item): text for item, text in data["about"].items()}
        self.called = {normal(item): alternatives(names) for item, names in data.get("called", {}).items()}
        self.carried = data.get("carried", [])
        self.grid = Grid(self.rooms)

        names = {normal(name): name for name in self.rooms}
        self.on = [Rule(names, **rule) for rule in data.get("on", [])]
        self.on_enter = [Rule(names, **rule) for rule in data.get("on_enter", [])]
        self.on_turn = [Rule(names, **rule) for rule in data.get("on_turn", [])]
        self.rules = self.on + self.on_enter + self.on_turn
        for room in self.rooms.values():
            room["gates"] = {direction: Rule(names, clauses) for direction, clauses in room.get("gates", {}).items()}
            room["while"] = [Rule(names, clauses) for clauses in room.get("while", [])]
            room["dark"] = None if room.get("dark") is None else Rule(names, room["dark"])

        self.scenery = {normal(each["item"]) for each in data.get("scenery", [])}
        for each in data.get("scenery", []):
            if each["room"]:
                self.rooms[room_named(names, each["room"])]["items"].append(each["item"])

        points = [effect.number for rule in self.rules for effect in rule.effects if effect.word == "points"]
        self.points = sum(points)
        has_characters = any(room["characters"] for room in self.rooms.values())
        # The verbs that only some worlds understand.
        wanted = {
            "talk": has_characters,
            "ask": has_characters,
            "examine": self.about or self.scenery or self.friendly,
            "help": self.help or self.friendly,
            "score": points or "score" in self.options,
            "lives": self.lives is not None,
            "map": "map" in self.options,
            "clue": self.buried,
            "dig": self.buried,
        }
        self.verbs = {verb for verb in VERBS if wanted.get(verb, True)}
        self.vocabulary = Vocabulary(self) if self.friendly else None

    def message(self, key, **values):
        """One of the world's messages, with its {placeholders} filled in."""
        if key not in self.messages:
            sys.exit(f'The world has no text for "{key}". Add one to its "messages".')
        if "item" in values:
            values["item"] = self.shown_item(values["item"])
        return re.sub(r"\{(\w+)\}", lambda found: str(values.get(found[1], found[0])), self.messages[key])

    def alias(self, typed):
        """What a typed line stands for, or None."""
        return self.aliases.get(caseless(typed.strip()))

    def meant(self, typed):
        return self.alias(typed) or typed

    def is_barred(self, typed):
        """Whether the line is no alias, in a world that understands nothing else."""
        return "aliases-only" in self.options and self.alias(typed) is None

    def is_scenery(self, item):
        return normal(item) in self.scenery

    def shown_room(self, name):
        return self.rooms[name].get("shown") or name

    def shown_item(self, item):
        if not self.friendly:
            return item
        names = self.called.get(normal(item))
        return names[0] if names else re.sub(r"([^\s-])-(?=[^\s-])", r"\1 ", item)
