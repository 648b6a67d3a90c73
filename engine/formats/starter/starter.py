"""A small text adventure to read and extend. Its rooms and texts are in the .json file of the same name."""
# Exporting a starter again replaces both files. To keep your code, export as JSON over the .json file.
import json
import sys
import unicodedata
from pathlib import Path

with open(Path(__file__).with_suffix(".json"), encoding="utf-8-sig") as file:
    world = json.load(file)
for stream in [sys.stdin, sys.stdout]:  # lets any alphabet be typed and printed
    if hasattr(stream, "reconfigure"):
        stream.reconfigure(encoding="utf-8", errors="replace")
player = {"room": world["start"], "moves": 0, "visited": {world["start"]}}
inventory = world["carried"]

def message(key, **values):
    """One of the world's "messages", filled in: message("take", item="key")."""
    text = world["messages"][key].replace("{", "{{").replace("}", "}}")  # format() keeps doubled braces
    for name in values:
        text = text.replace("{{" + name + "}}", "{" + name + "}")
    return text.format(**values)

def look():
    room = world["rooms"][player["room"]]
    print(message("room", room=player["room"]))
    print("\n".join([room["description"]] + room["more"]))
    if room["exits"]:
        print(message("exits", exits=", ".join(room["exits"])))
    if room["items"]:
        print(message("items", items=", ".join(room["items"])))

def go(room, direction):
    key = room["locks"].get(direction)  # None if there is no lock
    if direction not in room["exits"]:
        print(message("no-exit", direction=direction))
    elif key and key not in inventory:
        print(message("locked", direction=direction))
    else:
        if key:
            print(message("unlock", direction=direction, item=key))
            del room["locks"][direction]
        if room["exits"][direction] != player["room"]:  # an exit back into the same room is no move
            player["moves"] += 1
        player["room"] = room["exits"][direction]
        player["visited"].add(player["room"])
        look()

def move_item(item, source, target, success, failure):
    """Moves an item from one list to another, and prints one of two messages."""
    if item in source:
        source.remove(item)
        target.append(item)
        print(message(success, item=item))
    else:
        print(message(failure, item=item))

if world["title"]:
    print(message("title", title=world["title"]))
for line in world["intro"]:
    print(line)
look()
while True:
    try:
        line = input(message("prompt") + " ")
    except (EOFError, KeyboardInterrupt):  # the input has ended, or Ctrl+C was pressed
        sys.exit()
    words = unicodedata.normalize("NFC", line).split()  # an accent can be typed in two ways
    room = world["rooms"][player["room"]]
    if words == ["look"]:
        look()
    elif len(words) == 2 and words[0] == "go":
        go(room, words[1])
    elif len(words) == 2 and words[0] == "take":
        move_item(words[1], room["items"], inventory, "take", "no-item")
    elif len(words) == 2 and words[0] == "drop":
        move_item(words[1], inventory, room["items"], "drop", "not-carried")
    elif words == ["inventory"] and inventory:
        print(message("inventory", items=", ".join(inventory)))
    elif words == ["inventory"]:
        print(message("inventory-empty"))
    elif words == ["score"] and "score" in world["options"]:
        print(message("score", score=len(player["visited"]), rooms=len(world["rooms"])))
    elif words == ["quit"]:
        print(message("quit"))
        break
    # ADD YOUR OWN COMMAND HERE, as one more elif. Put its text under "messages" in the .json file.
    else:
        print(message("unknown"))
    goal = world["rooms"][player["room"]]["goal"]
    if goal and goal["item"] in inventory:
        print(goal["message"])
        print(message("won-one" if player["moves"] == 1 else "won", moves=player["moves"]))
        break
if "score" in world["options"]:  # a point for each room visited
    print(message("score", score=len(player["visited"]), rooms=len(world["rooms"])))
