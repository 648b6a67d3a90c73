# ---------- Questions: riddles, challenges and where to start ----------


def take_reply(game, typed):
    """Hands a line to the question that is open, unless it quits."""
    reply, game.asking = game.asking, None
    meant = game.world.meant(typed)
    if (" ".join(words_in(meant)) if game.world.friendly else meant) == "quit":
        obey(game, "quit")
    else:
        reply(typed)


def put_question(game, kind, key, verb):
    """Asks one of the room's "riddles" or "challenges". A right answer carries out the command that it held up."""
    question = game.room[kind][key]

    def reply(typed):
        if typed == "":
            game.turn.free = True
            return
        right = is_right(question["kind"], question["answer"], typed)
        if right is None:
            if question["kind"] == "python":
                game.say("unworkable")
            put_question(game, kind, key, verb)
        elif right:
            game.say("right")
            game.state.passed.add((kind, game.state.here, key))
            obey(game, verb, key)
        else:
            game.say("wrong")
            lose_life(game)

    game.tell(question["question"])
    game.asking = reply


def lose_life(game):
    if game.state.lives is None:
        return
    game.state.lives -= 1
    if game.state.lives > 0:
        show_lives(game)
    else:
        game.say("game-over")
        game.over = True


def ask_for_cell(game, row=None):
    """Asks for the row to start in, or for the column once the row is known."""
    grid = game.world.grid
    key, numbers = ("ask-row", grid.rows) if row is None else ("ask-column", grid.columns)
    least, most = numbers[0], numbers[-1]

    def reply(typed):
        game.turn.free = True
        number = float(typed) if re.fullmatch("[+-]?[0-9]+", typed) else math.nan
        if not least <= number <= most:
            game.say("out-of-range", least=least, most=most)
            ask_for_cell(game, row)
        elif row is None:
            ask_for_cell(game, number)
        elif (row, number) in grid.names:
            enter(game, grid.names[row, number])
            game.turn.arrived, game.turn.field = True, "kept"
        else:
            game.say("empty-cell")
            ask_for_cell(game)

    game.say(key, least=least, most=most)
    game.asking = reply
