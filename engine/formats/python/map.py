# ---------- The map and the field ----------

COLUMNS = 80
REACH = 5  # the most rooms shown each way
GAP = 2
WIDEST = 30
CROSSINGS = {"-|": "+", "|-": "+", "/\\": "X", "\\/": "X"}
# What is drawn as one emoji: a flag, a keycap, or pictures with a variant mark, a skin tone or a joiner.
PICTURE = "[\xa9\xae\u203c-\u2bff\u3030\u303d\u3297\u3299\U0001f000-\U0001faff]"
MARK = "[\ufe0f\U0001f3fb-\U0001f3ff]"
EMOJI = re.compile(
    f"[\U0001f1e6-\U0001f1ff]{{2}}|[#*0-9]\ufe0f?\u20e3|{PICTURE}(?:{MARK}?\u200d{PICTURE})+{MARK}?|{PICTURE}{MARK}"
)


def width_of(text):
    """How many columns of a terminal the text takes."""
    return sum(
        2 if unicodedata.east_asian_width(letter) in ("W", "F") else 1
        for letter in normal(EMOJI.sub("..", text))
        if unicodedata.category(letter) not in ("Mn", "Me", "Cf", "Cc")
    )


def clipped(text, width):
    """The text, cut short with ~ if it is wider than so many columns."""
    if width_of(text) <= width:
        return text
    length = next(length for length in itertools.count() if width_of(text[: length + 1]) >= width)
    return text[:length] + "~"


def wrapped(label, width):
    """A label on one line, or on two if it is too wide."""
    words = label.split() or [""]
    count = 2 if label.startswith("@ ") else 1
    while count < len(words) and width_of(" ".join(words[: count + 1])) <= width:
        count += 1
    return [clipped(" ".join(line), width) for line in [words[:count], words[count:]] if line]


def sign(number):
    return (number > 0) - (number < 0)


class Grid:
    """The rooms on whole cells. A cell is (row, column), and the earlier room wins a shared one."""

    def __init__(self, rooms):
        self.cells, self.names = {}, {}
        for name, room in rooms.items():
            at = room["at"] or {"row": 0, "column": 0}
            self.cells[name] = (math.floor(at["row"] + 0.5), math.floor(at["column"] + 0.5))
            self.names.setdefault(self.cells[name], name)
        self.rows = sorted({row for row, _ in self.names})
        self.columns = sorted({column for _, column in self.names})

    def field(self, here):
        """The whole world at one character a cell."""
        marks = {**dict.fromkeys(self.names, "."), self.cells[here]: "@"}
        columns = range(self.columns[0], self.columns[-1] + 1)
        rows = range(self.rows[0], self.rows[-1] + 1)
        return ["".join(marks.get((row, column), " ") for column in columns) for row in rows]


def around(numbers, middle):
    """For each occupied row or column, its place in a picture around one of them. Those shown are below REACH."""
    first = max(0, min(numbers.index(middle) - REACH // 2, len(numbers) - REACH))
    return {number: index - first for index, number in enumerate(numbers)}


class Map:
    """The rooms around the player as boxes of plain characters."""

    def __init__(self, game):
        self.game = game
        grid = game.world.grid
        row, column = grid.cells[game.state.here]
        ys, xs = around(grid.rows, row), around(grid.columns, column)
        self.places = {name: (xs[cell[1]], ys[cell[0]]) for cell, name in grid.names.items()}
        self.boxes = {(x, y): name for name, (x, y) in self.places.items() if 0 <= x < REACH and 0 <= y < REACH}
        across, down = min(REACH, len(xs)), min(REACH, len(ys))

        # One column at each side is kept for lines that lead out of the picture.
        most = min(WIDEST, (COLUMNS - 2 + GAP) // across - GAP)
        self.width = min(most, max(width_of(game.world.shown_room(name)) for name in self.boxes.values()) + 6)
        self.labels = {}
        for place, name in self.boxes.items():
            label = ("@ " if place == (xs[column], ys[row]) else "") + self.name_of(name, "")
            self.labels[name] = wrapped(label, self.width - 2)
        self.height = 2 + max(map(len, self.labels.values()))
        self.canvas = [[" "] * (across * (self.width + GAP)) for _ in range(self.top(down))]

    def name_of(self, room, unvisited):
        return self.game.world.shown_room(room) if room in self.game.state.visited else unvisited

    def exits_of(self, room):
        """Where each exit leads, but for those that are secret just now."""
        exits = self.game.world.rooms[room]["exits"]
        return {direction: exits[direction] for direction in listed_exits(self.game, room)}

    def left(self, x):
        return 1 + x * (self.width + GAP)

    def top(self, y):
        return 1 + y * (self.height + 1)

    def put(self, column, line, mark):
        if 0 <= line < len(self.canvas) and 0 <= column < len(self.canvas[line]):
            old = self.canvas[line][column]
            self.canvas[line][column] = old if old in ("+", "X") else CROSSINGS.get(old + mark, mark)

    def box(self, x, y, name):
        label = self.labels[name]
        for line in range(self.height):
            text = label[line - 1] if 1 <= line <= len(label) else ""
            spare = self.width - 2 - width_of(text)
            inside = "|" + " " * (spare // 2) + text + " " * (spare - spare // 2) + "|"
            whole = "+" + "-" * (self.width - 2) + "+" if line in (0, self.height - 1) else inside
            # The whole line goes in its first cell, since a letter is not always one column wide.
            self.canvas[self.top(y) + line][self.left(x) : self.left(x) + self.width] = [whole] + [""] * (self.width - 1)

    def join(self, x, y, to, one_way):
        """Draws a straight line from a box to a room. False if there is none, or another box is in its way."""
        if to not in self.places:
            return False
        end_x, end_y = self.places[to]
        dx, dy = sign(end_x - x), sign(end_y - y)
        steps = max(abs(end_x - x), abs(end_y - y))
        blocked = any((x + dx * step, y + dy * step) in self.boxes for step in range(1, min(steps, REACH)))
        if steps == 0 or (dx and dy and steps > 1) or blocked:
            return False
        if dx and dy:
            column = self.left(x) + self.width if dx > 0 else max(0, self.left(x) - GAP)
            self.put(column, self.top(max(y, end_y)) - 1, "\\" if dx == dy else "/")
        elif dx:
            first, last = self.left(min(x, end_x)) + self.width, self.left(max(x, end_x)) - 1
            for column in range(max(0, first), min(last, COLUMNS) + 1):
                self.put(column, self.top(y) + 1, "-")
            if one_way:
                self.put(last if dx > 0 else first, self.top(y) + 1, ">" if dx > 0 else "<")
        else:
            first, last = self.top(min(y, end_y)) + self.height, self.top(max(y, end_y)) - 1
            column = self.left(x) + self.width // 2
            for line in range(max(0, first), min(last, len(self.canvas)) + 1):
                self.put(column, line, "|")
            if one_way:
                self.put(column, last if dy > 0 else first, "v" if dy > 0 else "^")
        return True

    def draw(self):
        """The lines of the picture. The exits of visited rooms that no straight line can show are listed under it."""
        listed, visited = [], self.game.state.visited
        for x, y in sorted(self.boxes, key=lambda place: place[::-1]):
            name = self.boxes[x, y]
            self.box(x, y, name)
            for direction, to in self.exits_of(name).items():
                if not self.join(x, y, to, name not in self.exits_of(to).values()) and name in visited:
                    ends = {"room": self.name_of(name, "?"), "to": self.name_of(to, "?")}
                    listed.append(self.game.world.message("map-exit", direction=direction, **ends))
        picture = "\n".join("".join(cells).rstrip() for cells in self.canvas)
        return picture.strip("\n").split("\n") + [clipped(line, COLUMNS) for line in listed]
