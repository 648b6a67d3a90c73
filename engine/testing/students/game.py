# A right program for all five milestones, as a student might write it. Tests plant bugs in it by replacing text.
rooms = {}
for line in open("world.txt", encoding="utf-8"):
    parts = line.rstrip("\n").split(";")
    if parts[0] == "room":
        rooms[parts[1]] = {"text": parts[2], "exits": {}, "items": [], "locks": {}, "goal": None}
    elif parts[0] == "exit":
        rooms[parts[1]]["exits"][parts[2]] = parts[3]
    elif parts[0] == "item":
        rooms[parts[1]]["items"].append(parts[2])
    elif parts[0] == "lock":
        rooms[parts[1]]["locks"][parts[2]] = parts[3]
    elif parts[0] == "goal":
        rooms[parts[1]]["goal"] = (parts[2], parts[3])

here = list(rooms)[0]
bag = []
moves = 0


def show():
    room = rooms[here]
    print("== " + here + " ==")
    print(room["text"])
    if room["exits"]:
        print("Exits: " + ", ".join(room["exits"]))
    if room["items"]:
        print("You see: " + ", ".join(room["items"]))


def go(way):
    global here, moves
    room = rooms[here]
    if way not in room["exits"]:
        print("You can't go " + way + " from here.")
        return
    if way in room["locks"]:
        key = room["locks"][way]
        if key not in bag:
            print("The way " + way + " is locked.")
            return
        print("You unlock the way " + way + " with the " + key + ".")
        del room["locks"][way]
    if room["exits"][way] != here:
        moves += 1
    here = room["exits"][way]
    show()


def take(item):
    if item in rooms[here]["items"]:
        rooms[here]["items"].remove(item)
        bag.append(item)
        print("You take the " + item + ".")
    else:
        print("There is no " + item + " here.")


def drop(item):
    if item in bag:
        bag.remove(item)
        rooms[here]["items"].append(item)
        print("You drop the " + item + ".")
    else:
        print("You don't have the " + item + ".")


show()
while True:
    words = input("> ").split()
    if words == ["quit"]:
        print("Goodbye!")
        break
    elif words == ["look"]:
        show()
    elif len(words) == 2 and words[0] == "go":
        go(words[1])
    elif len(words) == 2 and words[0] == "take":
        take(words[1])
    elif len(words) == 2 and words[0] == "drop":
        drop(words[1])
    elif words == ["inventory"]:
        print("You carry: " + ", ".join(bag) if bag else "You carry nothing.")
    else:
        print("I don't understand that.")
    goal = rooms[here]["goal"]
    if goal and goal[0] in bag:
        print(goal[1])
        print("You won in " + str(moves) + (" move." if moves == 1 else " moves."))
        break
