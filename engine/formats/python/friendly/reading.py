# ---------- The friendly parser: what a command means here ----------

# parts: the command that the game itself would answer. forms: every form in which a rule may know it.
# exit: the (room, direction) that "go" or "unlock" means. doubt: (index, things) for a name that fits several.
Reading = namedtuple("Reading", "parts forms exit doubt", defaults=[None, None])


def is_pronoun(part):
    return not part.is_name and part.text in PRONOUNS


def things_at_hand(game):
    """The things that are carried, and then those in the room."""
    keys = [("item", normal(item)) for item in [*game.state.inventory, *game.items_here()]]
    keys += [("character", normal(name)) for name in game.room["characters"]]
    return [game.world.vocabulary.things[key] for key in dict.fromkeys(keys)]


def seen_words(game):
    """The words that can be read here, in the room's text or in that of a thing at hand, and their singulars."""
    texts = [game.world.shown_room(game.state.here), *description(game)]
    texts += [game.world.about.get(normal(thing.name), "") for thing in things_at_hand(game)]
    words = SELF.union(*[words_in(re.sub("[;:()\u2014]", " ", text)) for text in texts])
    return words | {word[:-1] for word in words if word.endswith("s")}


def meant_by(game, text):
    """The things that a name may mean: those at hand, a whole name before part of one, or else the one of the world."""

    def best(things):
        whole = [thing for thing in things if text in thing.names]
        return [thing for thing in whole if thing.names[0] == text] or whole or things

    words = text.split(" ")
    near = best([thing for thing in things_at_hand(game) if thing.words.issuperset(words)])
    far = best(game.world.vocabulary.things_with(words))
    return near or (far if len(far) == 1 else [])


def meant_by_it(game):
    """What "it" means: the last thing named, or what its words name now that it has gone."""
    if not game.state.it:
        return []
    thing, text = game.state.it
    heirs = [] if thing in things_at_hand(game) else meant_by(game, text)
    return heirs if len(heirs) == 1 else [thing]


def exit_named(game, words):
    """The exit that some words name: by its direction, as the way back, or by the room that it leads to."""
    here, exits, direction = game.state.here, game.room["exits"], direction_in(words)
    # "go down the steps".
    for way in [direction, *{"up", "down"}.intersection(words[:1])]:
        for each in exits:
            if direction_in(words_in(each)) == way:
                return here, each
    if direction == "back":
        return next(((here, each) for each in listed_exits(game, here) if exits[each] == game.state.came_from), None)
    wanted = set(words) - JOINERS
    # "North Hall" is not where "go north" leads, unless an exit says so.
    if not wanted or game.world.vocabulary.is_direction(words):
        return None
    leading = [each for each in listed_exits(game, here) if wanted <= set(words_in(game.world.shown_room(exits[each])))]
    return (here, leading[0]) if len({exits[each] for each in leading}) == 1 else None


def exact_reading(game, text):
    """A command that is spelt just as the world spells it means that, whatever else its words could. Otherwise None."""
    if len(text.split()) != 2:
        return None
    verb, word = text.split()
    takes = VERBS[verb].takes if verb in VERBS else None
    direction = find(game.room["exits"], word)
    if takes == "direction" and direction is not None:
        parts = [Part(verb), Part(direction_in(words_in(word)))]
        return Reading(parts, [parts], (game.state.here, direction))
    thing = game.world.vocabulary.things.get(("item", normal(word)))
    if takes == "item" and thing in things_at_hand(game):
        parts = [Part(verb), Part(" ".join(words_in(word)), True, thing)]
        return Reading(parts, [parts])
    return None


def known_words(vocabulary, text):
    """The typed words without an afterthought, and with a verb that the game lacks changed for one that it has."""
    words = words_in(text)
    if len(words) > 2 and words[-1] in AFTERTHOUGHTS - vocabulary.words and words[-1] not in vocabulary.by_word:
        words.pop()
    if not words or words[0] in vocabulary.verbs or words[0] in vocabulary.directions:
        return words
    spare = SPARE_VERBS.get(words[0], "").split()
    fits = spare and spare[0] in vocabulary.verbs and (len(spare) == 1 or len(words) == 1)
    return spare + words[1:] if fits else words


def without_adjectives(game, parts):
    """Leaves out each word from the room's text that only describes the next thing, as in "heavy door"."""
    adjectives = seen_words(game) - game.world.vocabulary.words - SELF
    return [
        part
        for index, (part, following) in enumerate(zip(parts, [*parts[1:], Part("")]))
        if not (index > 0 and not part.is_name and following.is_name and part.text in adjectives)
    ]


def read_command(game, text, chosen=()):
    """Reads one command. chosen has (index, thing) for each part whose thing the player has picked."""
    exact = exact_reading(game, text)
    if exact:
        return exact
    vocabulary = game.world.vocabulary
    typed, doubt = [], None
    for at, part in enumerate(without_adjectives(game, vocabulary.parts_of(known_words(vocabulary, text)))):
        things = meant_by_it(game) if at > 0 and is_pronoun(part) else meant_by(game, part.text) if part.is_name else []
        things = [thing for thing in things if dict(chosen).get(at, thing) == thing]
        if len(things) > 1 and not doubt:
            doubt = at, things
        typed.append(part._replace(thing=things[0] if len(things) == 1 else None))

    verb, rest = text_of(typed[:1]), typed[1:]
    forms = [typed, with_particle_first(typed)]
    way = rest[:1] if verb == "unlock" else rest
    found = exit_named(game, words_of(way)) if verb in ("go", "enter", "unlock") and way else None
    if found and verb != "unlock":
        parts = [Part("go"), Part(direction_in(words_in(found[1])))]
        return Reading(parts, [*forms, parts], found)
    # Rules about taking a thing must see it, however its place is given.
    is_from = verb == "take" and len(rest) > 2 and rest[0].is_name and rest[1].text in ("from", "off", "out")
    parts = typed[:2] if is_from else typed
    return Reading(parts, [*forms, parts], found, doubt)
