# ---------- The terminal ----------


def typed_lines(prompt):
    """Each line that the player types. Piped input is echoed, so that the output is a transcript."""
    if sys.stdin.isatty():
        try:
            while True:
                yield input(prompt)
        except (EOFError, KeyboardInterrupt):
            print()
    else:
        for line in sys.stdin:
            line = line.rstrip("\n")
            print(prompt + printable(line))
            yield line


def show(game):
    """Prints what the game has told since the last time."""
    if game.clears and sys.stdin.isatty() and sys.stdout.isatty():
        print("\x1b[2J\x1b[H", end="")
    for line in game.lines:
        print(line)
    game.lines, game.clears = [], False


def main():
    parser = argparse.ArgumentParser(description="Plays a text adventure.")
    parser.add_argument("--seed", type=int, default=random.randrange(10**9), help="decides hints and burials")
    seed = parser.parse_args().seed

    path = Path(__file__).with_suffix(".json")
    try:
        with open(path, encoding="utf-8-sig") as file:
            data = json.load(file)
    except (OSError, ValueError) as error:
        sys.exit(f"The world must be in {path.name}, beside this program. {error}")

    # Editors such as IDLE have streams of their own, which need no setting up.
    if hasattr(sys.stdin, "reconfigure"):
        sys.stdin.reconfigure(encoding="utf-8", errors="replace", newline=None)
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(encoding="utf-8", line_buffering=True)

    world = World(data)
    game = Game(world, seed)
    if "field" in world.options and os.name == "nt":
        os.system("")  # a Windows console obeys the code that clears it only once it has run a command
    game.start()
    show(game)
    if game.over:
        return
    for line in typed_lines(world.message("prompt") + " "):
        game.step(line)
        show(game)
        if game.over:
            break


if __name__ == "__main__":
    main()
