# ---------- Chance and buried items ----------


def draw(seed, stream, index, limit):
    """A number below the limit. It is Roomwright's own generator, so a seed gives the same game in both."""
    bits = 0
    for part in [seed, seed >> 32, stream, index]:
        bits = ((bits + 0x9E3779B9) ^ part) & 0xFFFFFFFF
        bits = ((bits ^ bits >> 16) * 0x85EBCA6B) & 0xFFFFFFFF
        bits = ((bits ^ bits >> 13) * 0xC2B2AE35) & 0xFFFFFFFF
        bits ^= bits >> 16
    return bits * limit >> 32


def outward(rooms, start):
    """The rooms in reach with every lock open, nearest first: (name, moves, the first direction to take)."""
    found = [(start, 0, "")]
    seen = {start}
    for name, moves, first in found:
        yield name, moves, first
        for direction, to in rooms[name]["exits"].items():
            if to not in seen:
                seen.add(to)
                found.append((to, moves + 1, first or direction))


def burials(world, seed):
    """Where the seed buries each item. No two share a room until every room in reach has one."""
    in_reach = {name for name, _, _ in outward(world.rooms, world.start)}
    buried, free = [], []
    for index, item in enumerate(world.buried):
        free = free or [name for name in world.rooms if name in in_reach]
        buried.append((item, free.pop(draw(seed, BURYING, index, len(free)))))
    return buried


def clue(game):
    items = {room: item for item, room in reversed(game.state.buried)}
    for name, moves, direction in outward(game.world.rooms, game.state.here):
        if name not in items:
            continue
        if moves == 0:
            game.say("clue-here", item=items[name])
        else:
            game.say("clue-one" if moves == 1 else "clue", item=items[name], moves=moves, direction=direction)
        return
    game.say("clue-none")


def dig(game):
    state = game.state
    item = next((item for item, room in state.buried if room == state.here), None)
    if item is None:
        game.say("dig-nothing")
        return
    state.buried.remove((item, state.here))
    state.inventory.append(item)
    game.say("dig", item=item)
