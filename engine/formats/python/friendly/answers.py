# ---------- The friendly parser: the game's own answers ----------


def answer_friendly(game, reading):
    """What the game does about a command that no rule has answered."""
    parts = reading.parts
    verb = parts[0].text
    if verb in game.world.verbs:
        own_verb(game, verb, reading)
    elif verb == "unlock":
        unlock_something(game, reading)
    elif verb == "use":
        use(game, parts)
    elif verb == "wait" and len(parts) == 1:
        # As a refusal, it gives way to an action of the room's.
        raise Refusal("wait")
    else:
        raise pointless(game, parts)


def pointless(game, parts):
    """The refusal of a command that the game has no use for. It names a word that is unknown, if there is one."""
    vocabulary, seen = game.world.vocabulary, seen_words(game)

    def is_known(word):
        return any(word in words for words in [vocabulary.verbs, vocabulary.words, vocabulary.by_word, DIRECTIONS])

    verb, *rest = parts
    if not is_known(verb.text):
        return NotUnderstood("unknown-word", word=verb.text)
    for part in rest:
        if is_pronoun(part) and not part.thing:
            return NotUnderstood("no-it", word=part.text)
        for word in [] if part.thing else part.text.split():
            if not is_known(word) and word not in seen:
                return NotUnderstood("unknown-word", word=word)
    return NotUnderstood("nothing-happens" if verb.text in vocabulary.verbs else "unknown")


def go_somewhere(game, reading):
    if reading.exit:
        obey(game, "go", reading.exit[1])
        return
    if len(reading.parts) == 2:
        way = reading.parts[1]
        # "You can't go arch from here" would be false as well as clumsy.
        is_sight = way.is_name or seen_words(game).issuperset(way.text.split(" "))
        if game.world.vocabulary.is_direction([way.text]) or not is_sight:
            raise Refusal("no-exit", direction=way.text)
    raise NotUnderstood("no-direction")


def own_verb(game, verb, reading):
    parts = reading.parts
    if verb == "go":
        go_somewhere(game, reading)
    elif VERBS[verb].takes == "item":
        handle(game, verb, parts)
    elif VERBS[verb].takes == "character":
        address(game, verb, parts)
    elif len(parts) == 1:
        obey(game, verb)
    else:
        refusal = pointless(game, parts)
        # "look under the mat", "look north".
        if verb == "look" and refusal.key == "nothing-happens":
            raise Refusal("dark" if is_dark(game) else "nothing-special")
        raise refusal


def is_background(game, words):
    """Whether some words name only what the room's text speaks of, and nothing that might be found elsewhere."""
    things = game.world.vocabulary.things_with(words)
    return all(game.world.is_scenery(thing.name) for thing in things) and seen_words(game).issuperset(words)


def handle(game, verb, parts):
    """Answers "take", "drop" and "examine"."""
    rest = parts[1:]
    if not rest:
        raise NotUnderstood("no-object", verb=verb)
    if any(not part.thing and (is_pronoun(part) or part.text in JOINERS - {"of"}) for part in rest):
        raise pointless(game, parts)
    if verb != "drop" and is_dark(game):
        obey(game, verb)
        return

    thing = rest[0].thing if len(rest) == 1 else None
    is_near = thing in things_at_hand(game)
    item = thing.name if thing and (is_near or is_pronoun(rest[0])) else text_of(rest)
    if is_near and thing.role == "item":
        if verb == "take" and game.carries(item) and find(game.items_here(), item) is None:
            raise Refusal("already-carried", item=item)
        obey(game, verb, item)
    elif verb == "drop":
        raise Refusal("not-carried", item=item)
    elif not is_near and not is_background(game, words_of(rest)):
        raise Refusal("no-item", item=item)
    else:
        raise Refusal("scenery" if verb == "take" else "nothing-special", item=item)


def address(game, verb, parts):
    """Answers "talk" and "ask"."""
    rest, names = parts[1:], list(game.room["characters"])
    thing = rest[0].thing if rest else None
    if (thing and thing.role == "item") or (not rest and len(names) != 1):
        raise pointless(game, parts)
    name = names[0] if not rest else thing and find(names, thing.name)
    texts = [part.text for part in rest]
    end = (texts.index("about") if "about" in texts else None) or len(rest)
    obey(game, verb, name or text_of(rest[:end]))


def locked_exits(game):
    """(direction, key) for each listed exit that is still locked."""
    here = game.state.here
    return [(way, game.room["locks"][way]) for way in listed_exits(game, here) if in_the_way(game, "locks", here, way)]


def unlock(game, room, direction):
    """Opens an exit's lock without going through."""
    game.turn.field = "cleared"
    if not passes_gate(game, room, direction):
        return
    if not in_the_way(game, "locks", room, direction):
        raise Refusal("not-locked", direction=direction)
    try_lock(game, room, direction)


def may_be_door(part):
    """Whether a lock on an exit may be what a part of a command means. Any other thing is not."""
    return not (part and part.thing) or part.thing.words & {"door", "gate", "grate", "hatch", "lock"}


def unlock_something(game, reading):
    if reading.exit:
        unlock(game, *reading.exit)
        return
    target = reading.parts[1] if reading.parts[1:] else None
    if target and game.world.vocabulary.is_direction([target.text]):
        raise Refusal("no-exit", direction=target.text)
    locked = locked_exits(game)
    if not locked or not may_be_door(target):
        raise pointless(game, reading.parts)
    unlock(game, game.state.here, next((way for way, key in locked if game.carries(key)), locked[0][0]))


def use(game, parts):
    if len(parts) == 1:
        raise NotUnderstood("no-object", verb="use")
    name = parts[1].thing.name if parts[1].thing else ""
    way = next((way for way, key in locked_exits(game) if normal(key) == normal(name)), None)
    if way is None or not all(map(may_be_door, parts[3:4])):
        raise pointless(game, parts)
    if not game.carries(name):
        raise Refusal("not-carried", item=name if is_pronoun(parts[1]) else parts[1].text)
    unlock(game, game.state.here, way)
