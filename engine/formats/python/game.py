# ---------- The game and its turns ----------


class State:
    """All that playing changes, and so all that undo puts back."""

    def __init__(self, world, seed):
        self.here = world.start
        self.inventory = list(world.carried)
        self.items = {}  # for each room where something has come or gone, a tuple of what lies there
        self.buried = burials(world, seed)  # (item, room) for each item still in the ground
        self.visited = []
        self.passed = set()  # ("locks", "challenges" or "riddles", room, direction or item) for each that is done with
        self.flags = {}
        self.scored = set()  # the rules that have given their points
        self.told = []  # (character, hint) for each hint given so far
        self.lives = world.lives
        self.moves = self.points = 0
        # What the friendly parser remembers.
        self.before = None  # for "undo": the state before the last line that took a turn
        self.came_from = None  # for "go back"
        self.last = None  # for "again"
        self.it = None  # (thing, the words that named it)
        self.which = None  # a command that waits for the answer to "Which do you mean?"

    def copy(self):
        other = copy.copy(self)
        for name, value in vars(self).items():
            if isinstance(value, (list, dict, set)):
                setattr(other, name, value.copy())
        return other


class Turn:
    """What has happened so far in one turn."""

    def __init__(self):
        self.lines = []
        self.ran = set()  # no rule runs twice in a turn
        self.moved = False  # a rule has moved the player, and the room is yet to be shown
        self.arrived = False  # the game's own answer has shown a room that the player has come to
        self.free = False  # it takes no time, so the on_turn rules do not run
        self.field = None  # "cleared" or "kept": the screen on which the field is shown above the turn


class Refusal(Exception):
    """A command cannot be carried out. The room may have an action for it instead."""

    def __init__(self, key, **values):
        self.key, self.values = key, values


class NotUnderstood(Refusal):
    """A refusal that takes no time."""


class Game:
    def __init__(self, world, seed):
        self.world = world
        self.seed = seed
        self.state = State(world, seed)
        self.turn = Turn()
        self.asking = None  # while a question is open: the function that takes the reply
        self.over = False
        self.lines = []  # what the finished turns have to tell
        self.clears = False  # whether that starts on a clean screen
        self.took = False  # whether any time has passed for the line that is being played

    @property
    def room(self):
        return self.world.rooms[self.state.here]

    def items_in(self, name):
        return self.state.items.get(name, tuple(self.world.rooms[name]["items"]))

    def items_here(self):
        return self.items_in(self.state.here)

    def carries(self, item):
        return find(self.state.inventory, item) is not None

    def tell(self, text):
        self.turn.lines.append(text)

    def say(self, key, **values):
        self.tell(self.world.message(key, **values))

    def start(self):
        self.open()
        self.close()

    def step(self, line):
        """Plays one typed line."""
        typed = printable(re.sub("[\v\f\u2028\u2029\ufeff]", " ", line)).strip()
        # Undo takes back the reply to a question together with the command that it held up.
        before = self.state.copy() if self.world.friendly and not self.asking else None
        if before:
            before.which = None
        self.took = False
        if self.asking:
            self.play(lambda: take_reply(self, typed))
        elif self.world.friendly and not self.world.is_barred(typed):
            play_friendly(self, typed, before)
        else:
            play_plain(self, typed)
        if before and self.took:
            self.state.before = before
        self.close()

    def open(self):
        """The title, the introduction and the first room."""
        if self.world.title:
            self.lines.append(self.world.message("title", title=self.world.title))
        self.lines += self.world.intro + self.world.help
        if "choose-start" in self.world.options:
            ask_for_cell(self)
        else:
            enter(self, self.state.here)
            self.arrive(shown=True)
            self.turn.field = "kept"
        self.end_turn()

    def close(self):
        """Gives the score, if the game has ended and has one."""
        if self.over and "score" in self.world.verbs:
            show_score(self)
            self.end_turn()

    def play(self, answer, fits=None, means=None):
        """Plays one turn.

        answer() is the game's own answer. fits(rule) says whether an "on" rule is for this command, and
        means(command) whether an action is. Without them, no rule or action sees it.
        """
        turn = self.turn
        answered = fits and self.try_rules(fits)
        any_ran = bool(turn.ran)
        if not answered:
            self.give_answer(answer, means)
        self.arrive(shown=turn.arrived)
        self.check_goal()
        if any_ran or not turn.free:
            self.took = True
            if not self.asking:
                for rule in self.world.on_turn:
                    if attempt(self, rule):
                        self.arrive()
                self.check_goal()
        if any_ran and not turn.field:
            turn.field = "cleared"
        self.end_turn()

    def try_rules(self, fits):
        """Runs the "on" rules for a command. True if one of them has answered it for good."""
        for rule in self.world.on:
            if fits(rule) and attempt(self, rule):
                self.arrive()
                if self.over or not rule.continues:
                    return True
        return False

    def give_answer(self, answer, means):
        try:
            answer()
        except Refusal as refusal:
            actions = [text for command, text in self.room["actions"].items() if means and means(command)]
            self.tell(actions[0] if actions else self.world.message(refusal.key, **refusal.values))
            self.turn.free = isinstance(refusal, NotUnderstood) and not actions
            self.turn.field = None if self.turn.free else "cleared"

    def arrive(self, shown=False):
        """Shows the room that a rule has led to, unless it has been shown, and runs the on_enter rules there."""
        while (shown or self.turn.moved) and not self.over:
            if not shown:
                enter(self, self.state.here)
            shown = self.turn.moved = False
            for rule in self.world.on_enter:
                if attempt(self, rule) and self.turn.moved:
                    break

    def check_goal(self):
        goal = self.room["goal"]
        # Until a start has been chosen, the player has been in no room.
        if goal and self.state.visited and not self.over:
            if all(self.carries(item) for item in [goal["item"], *self.room["needs"]]):
                self.win(goal["message"])

    def win(self, text):
        self.tell(text)
        self.say("won-one" if self.state.moves == 1 else "won", moves=self.state.moves)
        self.over = True

    def end_turn(self):
        if self.turn.field and "field" in self.world.options:
            self.lines.append(self.world.message("room", room=self.world.shown_room(self.state.here)))
            self.lines += self.world.grid.field(self.state.here)
            self.clears = self.clears or self.turn.field == "cleared"
        self.lines += self.turn.lines
        self.turn = Turn()


def play_plain(game, typed):
    """Plays a line in a world without the friendly parser."""
    meant = game.world.meant(typed)
    verb, *rest = ([] if game.world.is_barred(typed) else meant.split()) or [""]
    understood = verb in game.world.verbs and is_complete(verb, rest)
    text = loosely(meant)

    def answer():
        if not understood:
            raise NotUnderstood("unknown")
        obey(game, verb, " ".join(rest))

    def fits(rule):
        return meant != "quit" and any(fits_plainly(command, text) for command in rule.plain_commands)

    if meant == "" or (understood and verb == "quit"):
        game.play(answer)
    else:
        game.play(answer, fits, lambda command: loosely(command) in (loosely(typed), text))


def is_complete(verb, words):
    """Whether a verb has as many words after it as it needs."""
    takes = VERBS[verb].takes
    return len(words) > 0 if takes == "character" else len(words) == (1 if takes else 0)


def fits_plainly(command, typed):
    """Whether what was typed is a rule's command, in which a last * stands for one or more words."""
    return typed.startswith(command[:-1]) if command == "*" or command.endswith(" *") else typed == command
