# ---------- The friendly parser: typed lines ----------

# A command whose part number "at" fits several things. The next line may choose among them.
Which = namedtuple("Which", "text chosen at among")


def play_friendly(game, typed, start):
    """Plays a line, which may be several turns, until its commands run out, the game asks something or it ends.

    start is a copy of the state before it.
    """
    which, game.state.which = game.state.which, None
    choice = which and picked(which.among, typed)
    if choice:
        play_command(game, which.text, (*which.chosen, (which.at, choice)))
        return
    alias = game.world.alias(typed)
    for text in commands_in(game, alias or typed):
        meant = text if alias else game.world.alias(re.sub("[.,!?]$", "", text)) or text
        plain = " ".join(with_plain_verb(words_in(meant)))
        if plain == "undo":
            # After other commands it takes back those, and not the line before as well.
            game.play(lambda: undo(game, start if game.took else game.state.before))
        elif plain == "restart":
            game.state, game.took = State(game.world, game.seed), True
            game.open()
        elif plain == "quit":
            game.play(lambda: obey(game, "quit"))
        elif plain == "again" and game.state.last is None:
            refuse_unseen(game, NotUnderstood("no-again"))
        else:
            command = game.state.last if plain == "again" else meant
            if plain:
                game.state.last = command
            play_each(game, command)
        if must_stop(game):
            break


def must_stop(game):
    return game.over or game.asking or game.state.which


def refuse_unseen(game, refusal):
    """Plays a turn that is only a refusal, which no "on" rule or action sees."""

    def answer():
        raise refusal

    game.play(answer)


def undo(game, before):
    if not before:
        raise NotUnderstood("no-undo")
    game.state = before.copy()
    game.say("undo")
    obey(game, "look")
    game.turn.free = True


def is_whole(game, text):
    """Whether a text is one of the author's commands, or is spelt just as the world spells it."""
    return " ".join(words_in(text)) in game.world.vocabulary.whole_commands or exact_reading(game, text)


def starts_command(vocabulary, text):
    """Whether a text starts with a verb that is no word of a thing's name."""
    words = words_in(text)
    if not words or words[0] in vocabulary.by_word:
        return False
    verb = with_plain_verb(words, True)[0]
    return verb in vocabulary.verbs or verb in SPARE_VERBS


def commands_in(game, line):
    """The commands of a line, which a full stop, "then", or "and" before a verb joins."""
    if is_whole(game, line):
        return [line]
    commands = [[]]
    words = line.split()
    for at, word in enumerate(words):
        joins = word.lower() == "and" and starts_command(game.world.vocabulary, " ".join(words[at + 1 : at + 3]))
        key, current = "then" if joins else wording(word), commands[-1]
        if key != "then":
            current.append(word)
        elif current and current[-1].lower() == "and":
            current.pop()
        if key == "then" or (key.endswith(".") and key not in game.world.vocabulary.abbreviations):
            commands.append([])
    return [text for text in map(" ".join, commands) if words_in(text)] or [line]


def each_of(game, text):
    """The commands that "take all" or "drop lamp and key" stands for. Any other stands for itself."""

    def is_of_one_thing(command):
        parts = read_command(game, command).parts
        return len(parts) == 2 and parts[1].is_name

    verb, *words = with_plain_verb(words_in(re.sub(r",(?=\s)", " and ", text))) or [""]
    has_place = verb in ("put", "place", "give")
    if not (has_place or verb in ("take", "drop")) or exact_reading(game, text):
        return [text]
    # The place in "put crown and pearls in cabinet" is each one's.
    joints = (index for index, word in enumerate(words) if plain_word(word) in ("in", "on", "to"))
    cut = next(joints, 0) if has_place else len(words)
    rest, place = words[:cut], words[cut:]
    if not has_place and rest in (["all"], ["everything"]):
        if verb == "take" and is_dark(game):
            return [text]
        items = listed_items(game) if verb == "take" else game.state.inventory
        if not items:
            raise Refusal("nothing-to-take" if verb == "take" else "inventory-empty")
        return [f"{verb} {item}" for item in items]
    if "and" not in rest or is_of_one_thing(" ".join([verb, *rest]) if has_place else text) or is_whole(game, text):
        return [text]
    runs = itertools.groupby(rest, lambda word: word == "and")
    commands = [" ".join([verb, *name]) for is_and, name in runs if not is_and]
    if not commands or not all(map(is_of_one_thing, commands)):
        return [text]
    return [" ".join([command, *place]) for command in commands]


def play_each(game, text):
    try:
        commands = each_of(game, text)
    except Refusal as refusal:
        refuse_unseen(game, refusal)
        return
    room = game.state.here
    for command in commands:
        if game.state.here == room and not must_stop(game):
            play_command(game, command)


def play_command(game, text, chosen=()):
    vocabulary, room = game.world.vocabulary, game.state.here
    reading = read_command(game, text, chosen)
    if not reading.parts:
        refuse_unseen(game, NotUnderstood("unknown"))
        return
    verb = reading.parts[0].text
    is_blind = verb in ("take", "examine") and is_dark(game)
    if reading.doubt and verb in vocabulary.verbs and not is_blind:
        ask_which(game, Which(text, chosen, *reading.doubt))
        return
    named = next((part for part in reading.parts if part.thing), None)
    if named:
        game.state.it = named.thing, (game.state.it[1] if is_pronoun(named) else named.text)

    def fits(pattern):
        return any(fits_pattern(pattern, form) for form in reading.forms)

    def answer():
        # A rule may have moved the player before letting the command go on, and the exits there are others.
        is_stale = game.state.here != room and verb in ("go", "unlock")
        answer_friendly(game, read_command(game, text) if is_stale else reading)

    game.play(
        answer,
        lambda rule: any(map(fits, vocabulary.rules[rule])),
        lambda command: fits(vocabulary.actions[command]),
    )
    # The answer to a question may yet move the player.
    if game.state.here != room or game.asking:
        game.state.came_from = room


def ask_which(game, which):
    names = [game.world.shown_item(thing.name) if thing.role == "item" else thing.name for thing in which.among]
    # Where two are shown alike, their own names tell them apart.
    if len(set(names)) < len(names):
        names = [thing.name.replace("-", " ") for thing in which.among]
    game.state.which = which
    refuse_unseen(game, NotUnderstood("which", choices=", ".join(names)))


def picked(among, reply):
    """The one thing that a reply to "Which do you mean?" picks, or None."""
    words = words_in(reply)
    if len(words) > 1 and words[-1] == "one":
        words.pop()
    fitting = [thing for thing in among if thing.words.issuperset(words)]
    whole = [thing for thing in fitting if thing.names[0] == " ".join(words)]
    return next((things[0] for things in [fitting, whole] if len(things) == 1 and words), None)
