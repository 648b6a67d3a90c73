# ---------- The game's own commands ----------


def obey(game, verb, word=""):
    """Carries out one of the VERBS."""
    run, takes = VERBS[verb]
    if verb != "quit":
        game.turn.field = "cleared"
    if verb in ("help", "score", "lives", "map"):
        game.turn.free = True
    if verb in ("take", "examine") and is_dark(game):
        game.say("dark")
    elif takes:
        run(game, word)
    else:
        run(game)


def enter(game, name):
    game.state.here = name
    if name not in game.state.visited:
        game.state.visited.append(name)
    look(game)


def listed_items(game):
    return [item for item in game.items_here() if not game.world.is_scenery(item)]


def look(game):
    world = game.world
    if "field" in world.options:
        return
    game.say("room", room=world.shown_room(game.state.here))
    if is_dark(game):
        game.say("dark")
        return
    for line in description(game):
        game.tell(line)
    lists = {
        "exits": listed_exits(game, game.state.here),
        "items": [world.shown_item(item) for item in listed_items(game)],
        "characters": game.room["characters"],
    }
    for key, names in lists.items():
        if names:
            game.say(key, **{key: ", ".join(names)})


def passes_gate(game, room, direction):
    """Whether an exit's gate lets the player by. If not, the player is told."""
    gate = game.world.rooms[room]["gates"].get(direction)
    if not gate or holds(game, gate):
        return True
    if gate.text is None:
        raise Refusal("no-exit", direction=direction)
    game.tell(gate.text)
    return False


def in_the_way(game, kind, room, key):
    """Whether a room has one of its "locks", "challenges" or "riddles" still to be passed."""
    return key in game.world.rooms[room][kind] and (kind, room, key) not in game.state.passed


def try_lock(game, room, direction):
    """Opens a lock if the player has its key, and says whether it has."""
    key = game.world.rooms[room]["locks"][direction]
    texts = game.world.rooms[room]["lock_texts"].get(direction, {})
    if not game.carries(key):
        game.tell(texts.get("closed", game.world.message("locked", direction=direction)))
        return False
    game.tell(texts.get("open", game.world.message("unlock", direction=direction, item=key)))
    game.state.passed.add(("locks", room, direction))
    return True


def go(game, word):
    here, direction = game.state.here, find(game.room["exits"], word)
    if direction is None:
        raise Refusal("no-exit", direction=word)
    if not passes_gate(game, here, direction):
        return
    if in_the_way(game, "locks", here, direction) and not try_lock(game, here, direction):
        return
    if in_the_way(game, "challenges", here, direction):
        put_question(game, "challenges", direction, "go")
        return
    destination = game.room["exits"][direction]
    if destination != here:
        game.state.moves += 1
    enter(game, destination)
    game.turn.arrived = True


def take(game, word):
    item, riddle = find(game.items_here(), word), find(game.room["riddles"], word)
    if item is None:
        raise Refusal("no-item", item=word)
    if game.world.is_scenery(item):
        game.say("scenery", item=word)
    elif in_the_way(game, "riddles", game.state.here, riddle):
        put_question(game, "riddles", riddle, "take")
    else:
        change_in_room(game, game.state.here, item, [])
        game.state.inventory.append(item)
        game.say("take", item=item)


def drop(game, word):
    item = find(game.state.inventory, word)
    if item is None:
        raise Refusal("not-carried", item=word)
    game.state.inventory.remove(item)
    add_to_room(game, game.state.here, item)
    game.say("drop", item=item)


def examine(game, word):
    if find([*game.state.inventory, *game.items_here()], word) is None:
        raise Refusal("no-item", item=word)
    game.tell(game.world.about.get(normal(word)) or game.world.message("nothing-special"))


def character_called(game, phrase):
    """The character that the words mean: by the whole name, or by words that only one name has."""
    without_to = re.sub("^[tT][oO] ", "", phrase)
    for typed in [phrase, without_to]:
        words = set(wording(typed).split())
        fitting = [name for name in game.room["characters"] if words <= set(wording(name).split())]
        whole = [name for name in fitting if loosely(name) == loosely(typed)]
        if typed in fitting:
            return typed
        if whole or len(fitting) == 1:
            return (whole or fitting)[0]
    raise Refusal("nobody", name=without_to)


def talk(game, phrase):
    name = character_called(game, phrase)
    game.say("says", name=name, text=game.room["characters"][name])


def ask(game, phrase):
    """Gives a hint that this character has not given, and if possible one that nobody has."""
    name, hints, told = character_called(game, phrase), game.world.hints, game.state.told
    given = [hint for teller, hint in told if teller == name]
    heard = [hint for teller, hint in told]
    untold = [hint for hint in dict.fromkeys(hints.get(name, []) + hints.get("*", [])) if hint not in given]
    pool = [hint for hint in untold if hint not in heard] or untold
    if not pool or len(given) >= MOST_HINTS:
        game.say("no-more-hints", name=name)
        return
    hint = pool[draw(game.seed, HINTING, len(told), len(pool))]
    told.append((name, hint))
    game.say("says", name=name, text=hint)


def show_inventory(game):
    if game.state.inventory:
        game.say("inventory", items=", ".join(map(game.world.shown_item, game.state.inventory)))
    else:
        game.say("inventory-empty")


def show_help(game):
    for line in game.world.help or [game.world.message("help")]:
        game.tell(line)


def show_score(game):
    score, total = game.state.points, game.world.points
    if "score" in game.world.options:
        score, total = score + len(game.state.visited), total + len(game.world.rooms)
    game.say("score", score=score, rooms=total)


def show_lives(game):
    game.say("lives-one" if game.state.lives == 1 else "lives", lives=game.state.lives)


def show_map(game):
    for line in Map(game).draw():
        game.tell(line)


def give_up(game):
    game.say("quit")
    game.over = True


# Each verb's function, and what follows the verb. World.verbs says which of them a world understands.
Verb = namedtuple("Verb", "run takes")
VERBS = {
    "go": Verb(go, "direction"),
    "take": Verb(take, "item"),
    "drop": Verb(drop, "item"),
    "examine": Verb(examine, "item"),
    "talk": Verb(talk, "character"),
    "ask": Verb(ask, "character"),
    "look": Verb(look, None),
    "inventory": Verb(show_inventory, None),
    "help": Verb(show_help, None),
    "score": Verb(show_score, None),
    "lives": Verb(show_lives, None),
    "map": Verb(show_map, None),
    "clue": Verb(clue, None),
    "dig": Verb(dig, None),
    "quit": Verb(give_up, None),
}
