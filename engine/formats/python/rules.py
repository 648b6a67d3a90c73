# ---------- Running rules ----------


def passes(game, test, room):
    """Whether a condition's test is true for a player in a room."""
    if test.word == "in":
        return test.room == room
    if test.item is not None:
        carried = game.state.inventory if test.word in ("has", "near") else []
        lying = () if test.word == "has" else game.items_in(test.room or room)
        return find([*carried, *lying], test.item) is not None
    value = game.state.flags.get(test.flag, 0)
    if test.word == "flag":
        return value != 0
    return {"=": value == test.number, "<": value < test.number, ">": value > test.number}[test.word]


def holds(game, rule, room=None):
    """Whether all of a rule's conditions hold: here, or as if the player were in another room."""
    return all(passes(game, test, room or game.state.here) != test.unless for test in rule.conditions)


def is_dark(game):
    return game.room["dark"] is not None and holds(game, game.room["dark"])


def listed_exits(game, name):
    """The directions of a room's exits, but for those that a gate keeps secret just now."""
    room = game.world.rooms[name]
    secret = [way for way, gate in room["gates"].items() if gate.text is None and not holds(game, gate, name)]
    return [direction for direction in room["exits"] if direction not in secret]


def description(game):
    """The lines that describe the room just now, if there is light."""
    room = game.room
    return [room["description"], *room["more"], *[line.text for line in room["while"] if holds(game, line)]]


def attempt(game, rule):
    """Runs a rule if it has not run in this turn, and its room and conditions fit. Says whether it did."""
    if game.over or rule in game.turn.ran or rule.room not in (None, game.state.here) or not holds(game, rule):
        return False
    game.turn.ran.add(rule)
    scores = rule not in game.state.scored
    for effect in rule.effects:
        if effect.word != "points":
            apply(game, effect)
        elif scores:
            game.state.points += effect.number
            game.state.scored.add(rule)
    return True


def apply(game, effect):
    state, word = game.state, effect.word
    if word == "set":
        set_flag(state, effect.flag, 1 if effect.number is None else effect.number)
    elif word == "clear":
        set_flag(state, effect.flag, 0)
    elif word == "add":
        set_flag(state, effect.flag, state.flags.get(effect.flag, 0) + effect.number)
    elif word == "give":
        item = change_item(game, effect.item, []) or effect.item
        state.inventory.append(item)
    elif word == "put":
        add_to_room(game, effect.room or state.here, change_item(game, effect.item, []) or effect.item)
    elif word == "remove":
        change_item(game, effect.item, [])
    elif word == "replace":
        if normal(effect.item) != normal(effect.other) and place_of(game, effect.item):
            change_item(game, effect.other, [])
            change_item(game, effect.item, [effect.other])
    elif word == "go":
        if effect.room != state.here:
            state.moves += 1
        state.here, game.turn.moved = effect.room, True
    elif word == "say":
        game.tell(effect.text)
    elif word == "win":
        game.win(effect.text)
    elif word == "lose":
        game.tell(effect.text)
        game.say("lost")
        game.over = True


def set_flag(state, flag, value):
    state.flags[flag] = max(0, min(MOST_IN_FLAG, value))


# Moving items


def changed(items, item, others):
    """A list with others in place of the first such item."""
    index = items.index(item)
    return [*items[:index], *others, *items[index + 1 :]]


def change_in_room(game, room, item, others):
    game.state.items[room] = tuple(changed(game.items_in(room), item, others))


def add_to_room(game, room, item):
    game.state.items[room] = (*game.items_in(room), item)


def place_of(game, name):
    """Where an effect finds an item: ("inventory", "room" or "ground", the room, the item as it is spelt there)."""
    state = game.state
    places = itertools.chain(
        (("inventory", None, item) for item in state.inventory),
        (("room", room, item) for room in [state.here, *game.world.rooms] for item in game.items_in(room)),
        (("ground", room, item) for item, room in state.buried),
    )
    return next((place for place in places if normal(place[2]) == normal(name)), None)


def change_item(game, name, others):
    """Puts others in an item's place, wherever that is. Gives the item, or None if there is none."""
    where, room, item = place_of(game, name) or (None, None, None)
    if where == "inventory":
        game.state.inventory = changed(game.state.inventory, item, others)
    elif where == "room":
        change_in_room(game, room, item, others)
    elif where == "ground":
        game.state.buried = changed(game.state.buried, (item, room), [(other, room) for other in others])
    return item
