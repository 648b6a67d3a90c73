// Students' programs for tests and the benchmark: a right one in Python and in JavaScript, and bugs to plant in them.
import { readFileSync } from 'node:fs';
import type { RuleId } from '../grading/rules';
import type { Milestone } from '../grading/trial';

export const RIGHT_PYTHON = readFileSync(new URL('students/game.py', import.meta.url), 'utf8');

/** The game in JavaScript. `loop` must call `play` with each line, which gives false once the game is over. */
export const javascriptWith = (loop: string) => `
const fs = require('node:fs');
const rooms = new Map();
for (const line of fs.readFileSync('world.txt', 'utf8').split('\\n')) {
  const [kind, name, a, b] = line.split(';');
  if (kind === 'room') rooms.set(name, { name, text: a, exits: new Map(), locks: new Map(), items: [] });
  if (kind === 'exit') rooms.get(name).exits.set(a, rooms.get(b));
  if (kind === 'item') rooms.get(name).items.push(a);
  if (kind === 'lock') rooms.get(name).locks.set(a, b);
  if (kind === 'goal') rooms.get(name).goal = [a, b];
}
let [here] = rooms.values();
let moves = 0;
const bag = [];
const say = console.log;
const pass = (from, to, item) => from.includes(item) && to.push(...from.splice(from.indexOf(item), 1));
function show() {
  say('== ' + here.name + ' ==\\n' + here.text);
  if (here.exits.size) say('Exits: ' + [...here.exits.keys()].join(', '));
  if (here.items.length) say('You see: ' + here.items.join(', '));
}
function go(way) {
  const [next, key] = [here.exits.get(way), here.locks.get(way)];
  if (!next) return say("You can't go " + way + ' from here.');
  if (key && !bag.includes(key)) return say('The way ' + way + ' is locked.');
  if (here.locks.delete(way)) say('You unlock the way ' + way + ' with the ' + key + '.');
  if (next !== here) moves++;
  here = next;
  show();
}
function play(line) {
  const [verb, word, ...more] = line.trim().split(/\\s+/);
  const form = more.length ? '' : word ? verb + ' X' : verb;
  if (form === 'quit') return say('Goodbye!');
  if (form === 'look') show();
  else if (form === 'go X') go(word);
  else if (form === 'take X') say(pass(here.items, bag, word) ? 'You take the ' + word + '.' : 'There is no ' + word + ' here.');
  else if (form === 'drop X') say(pass(bag, here.items, word) ? 'You drop the ' + word + '.' : "You don't have the " + word + '.');
  else if (form === 'inventory') say(bag.length ? 'You carry: ' + bag.join(', ') : 'You carry nothing.');
  else say("I don't understand that.");
  if (!here.goal || !bag.includes(here.goal[0])) return true;
  say(here.goal[1] + '\\nYou won in ' + moves + (moves === 1 ? ' move.' : ' moves.'));
}
show();
${loop}`;

/** It awaits each answer, so it loses lines that are typed ahead. */
export const RIGHT_JAVASCRIPT = javascriptWith(`
(async () => {
  const terminal = require('node:readline/promises').createInterface(process.stdin, process.stdout);
  while (play(await terminal.question('> ')));
  terminal.close();
})();`);

/** A program with some of its text replaced. Throws if that text is not there. */
export function planted(from: string, to: string, program = RIGHT_PYTHON): string {
  if (!program.includes(from)) throw new Error(`The program has no ${from}`);
  return program.replace(from, () => to);
}

export type Bug = readonly [milestone: Milestone, rule: RuleId, what: string, from: string, to: string];

const UNLOCK = 'del room["locks"][way]';
const WON = 'if goal and goal[0] in bag:';

/** One mistake each, with the milestone that it belongs to and a rule that its report must give. */
// prettier-ignore
export const BUGS: readonly Bug[] = [
  [1, 'opening', 'starts in the last room', 'list(rooms)[0]', 'list(rooms)[-1]'],
  [1, 'opening', 'starts in the first room by name', 'list(rooms)[0]', 'sorted(rooms)[0]'],
  [1, 'opening', 'does not show the first room', 'show()\nwhile', 'while'],
  [1, 'no-gaps', 'keeps the line end', 'line.rstrip("\\n")', 'line'],
  [1, 'opening', 'splits at commas too', '.split(";")', '.replace(",", ";").split(";")'],
  [1, 'opening', 'takes # for a comment', 'line.rstrip("\\n")', 'line.rstrip("\\n").split(" #")[0] + ";"'],
  [1, 'opening', 'tidies the name', '"== " + here', '"== " + here.title()'],
  [1, 'empty-description', 'skips an empty description', 'print(room["text"])', 'room["text"] and print(room["text"])'],
  [1, 'no-exits', 'lists no exits', 'if room["exits"]:', 'if True:'],
  [1, 'no-items', 'lists no items', 'if room["items"]:', 'if True:'],
  [1, 'prompt', 'has another prompt', 'input("> ")', 'input("What now? ")'],
  [1, 'prompt', 'has a prompt without its space', 'input("> ")', 'input(">")'],
  [1, 'no-gaps', 'leaves a line before the prompt', 'input("> ")', 'input("\\n> ")'],
  [1, 'letter-case', 'ignores letter case', 'input("> ")', 'input("> ").lower()'],
  [1, 'empty-line', 'crashes on an empty line', 'words == ["quit"]', 'words[0] == "quit" and len(words) == 1'],
  [1, 'word-count', 'takes "look around" for look', 'words == ["look"]', 'words[:1] == ["look"]'],
  [1, 'word-count', 'takes "quit now" for quit', 'words == ["quit"]', 'words[:1] == ["quit"]'],
  [1, 'unknown', 'misspells the refusal', "I don't understand", 'I do not understand'],
  [1, 'quit', 'misspells the farewell', 'Goodbye!', 'Goodbye.'],
  [1, 'end', 'goes on after quit', 'print("Goodbye!")\n        break', 'print("Goodbye!")'],
  [2, 'exits', 'sorts the exits', 'join(room["exits"])', 'join(sorted(room["exits"]))'],
  [2, 'exits', 'leaves out the space between exits', '", ".join(room["exits"])', '",".join(room["exits"])'],
  [2, 'no-exits', 'adds a way back', '[parts[2]] = parts[3]', '[parts[2]] = parts[3]\n        if parts[2] == "down": rooms[parts[3]]["exits"].setdefault("up", parts[1])'],
  [2, 'go', 'knows only the compass', 'if way not in room["exits"]', 'if way not in room["exits"] or way not in "north south east west up down".split()'],
  [2, 'opening', 'looks for the kind anywhere in a line', 'if parts[0] == "room":', 'if "room" in line:'],
  [2, 'no-exit', 'cuts "go" out of the direction', 'go(words[1])', 'go(words[1].replace("go", ""))'],
  [2, 'go', 'does not show the new room', '[way]\n    show()', '[way]'],
  [2, 'self-exit', 'shows nothing for an exit into the same room', '    if room["exits"][way] != here:', '    if room["exits"][way] == here:\n        return\n    else:'],
  [2, 'no-exit', 'crashes on a missing exit', 'if way not in room["exits"]', 'if not room["exits"][way]'],
  [2, 'no-exit', 'does not name the missing exit', `"You can't go " + way + " from here."`, `"You can't go that way."`],
  [2, 'name-case', 'ignores the case of directions', 'go(words[1])', 'go(words[1] if words[1] in rooms[here]["exits"] else words[1].lower())'],
  [2, 'word-count', 'crashes on go alone', 'len(words) == 2 and words[0] == "go"', '0 < len(words) < 3 and words[0] == "go"'],
  [2, 'word-count', 'ignores words after the direction', 'len(words) == 2 and words[0] == "go"', 'len(words) >= 2 and words[0] == "go"'],
  [3, 'items', 'sorts the items', 'join(room["items"])', 'join(sorted(room["items"]))'],
  [3, 'take', 'leaves what is taken', 'rooms[here]["items"].remove(item)', 'pass'],
  [3, 'inventory', 'puts what is taken first', 'bag.append(item)', 'bag.insert(0, item)'],
  [3, 'inventory', 'sorts the inventory', 'join(bag)', 'join(sorted(bag))'],
  [3, 'drop', 'puts what is dropped first', '["items"].append(item)', '["items"].insert(0, item)'],
  [3, 'drop', 'loses what is dropped', 'rooms[here]["items"].append(item)', 'pass'],
  [3, 'drop', 'keeps what is dropped', 'bag.remove(item)', 'pass'],
  [3, 'same-name', 'takes the last of two', 'rooms[here]["items"].remove(item)', 'i = rooms[here]["items"]; i.reverse(); i.remove(item); i.reverse()'],
  [3, 'same-name', 'takes both of two', 'rooms[here]["items"].remove(item)', 'rooms[here]["items"] = [i for i in rooms[here]["items"] if i != item]'],
  [3, 'same-name', 'drops the last of two', 'bag.remove(item)', 'bag.reverse(); bag.remove(item); bag.reverse()'],
  [3, 'take', 'carries one of each name', 'bag.append(item)', 'item in bag or bag.append(item)'],
  [3, 'drop', 'has one list for all empty rooms', 'here = list', 'none = []\nfor r in rooms.values(): r["items"] = r["items"] or none\nhere = list'],
  [3, 'no-item', 'takes part of a name', 'if item in rooms[here]["items"]:', 'if item in " ".join(rooms[here]["items"]):'],
  [3, 'no-item', 'has its own words for what is carried', 'print("There is no " + item + " here.")', 'print("You have it." if item in bag else "There is no " + item + " here.")'],
  [3, 'not-carried', 'misspells the refusal to drop', "You don't have the ", "You don't have a "],
  [3, 'inventory-empty', 'lists an empty inventory', 'if bag else', 'if True else'],
  [3, 'word-count', 'ignores words after the item', 'len(words) == 2 and words[0] == "drop"', 'len(words) >= 2 and words[0] == "drop"'],
  [4, 'locked', 'ignores locks', 'if way in room["locks"]:', 'if False:'],
  [4, 'locked', 'opens with any item', 'if key not in bag:', 'if not bag:'],
  [4, 'locked', 'opens with a key on the floor', 'if key not in bag:', 'if key not in bag + room["items"]:'],
  [4, 'locked', 'opens with a longer name', 'if key not in bag:', 'if key not in " ".join(bag):'],
  [4, 'locked', 'goes through after the refusal', 'is locked.")\n            return', 'is locked.")\n            here = room["exits"][way]\n            return'],
  [4, 'opened', 'never removes the lock', UNLOCK, 'pass'],
  [4, 'unlock', 'uses the key up', UNLOCK, `${UNLOCK}; bag.remove(key)`],
  [4, 'unlock', 'tries only the last item taken', 'if key not in bag:', 'if key not in bag[-1:]:'],
  [4, 'unlock', 'moves the key to the end', UNLOCK, `${UNLOCK}; bag.remove(key); bag.append(key)`],
  [4, 'unlock', 'stays after unlocking', UNLOCK, `${UNLOCK}; return`],
  [4, 'unlock', "opens all of a room's locks", UNLOCK, 'room["locks"].clear()'],
  [4, 'unlock', 'opens the other side too', UNLOCK, `${UNLOCK}; far = rooms[room["exits"][way]]; far["locks"] = {d: k for d, k in far["locks"].items() if far["exits"][d] != here}`],
  [4, 'one-side', 'locks the other side too', '["locks"][parts[2]] = parts[3]', '["locks"][parts[2]] = parts[3]\n        far = rooms[rooms[parts[1]]["exits"][parts[2]]]\n        for d in far["exits"]:\n            if far["exits"][d] == parts[1]: far["locks"].setdefault(d, parts[3])'],
  [4, 'locked', 'has one lock a room', '["locks"][parts[2]] = parts[3]', '["locks"] = {parts[2]: parts[3]}'],
  [4, 'locked-listed', 'hides locked exits', 'join(room["exits"])', 'join(d for d in room["exits"] if d not in room["locks"])'],
  [5, 'not-won', 'wins without the item', WON, 'if goal:'],
  [5, 'not-won', 'wins with any item', WON, 'if goal and bag:'],
  [5, 'not-won', 'wins with the item on the floor', WON, 'if goal and goal[0] in bag + rooms[here]["items"]:'],
  [5, 'not-won', 'wins in any room', 'goal = rooms[here]["goal"]', 'goal = next((r["goal"] for r in rooms.values() if r["goal"] and r["goal"][0] in bag), None)'],
  [5, 'win-taking', 'wins only after go', WON, 'if goal and goal[0] in bag and words[:1] == ["go"]:'],
  [5, 'win-arriving', 'wins only after take', WON, 'if goal and goal[0] in bag and words[:1] == ["take"]:'],
  [5, 'win-taking', 'knows only the last goal', 'rooms[parts[1]]["goal"] = (', '[r.update(goal=None) for r in rooms.values()]; rooms[parts[1]]["goal"] = ('],
  [5, 'one-move', 'says "1 moves"', 'moves == 1', 'False'],
  [5, 'moves', 'says "0 move"', 'moves == 1', 'moves <= 1'],
  [5, 'moves', 'always says "move"', 'moves == 1', 'True'],
  [5, 'moves', 'says "21 move"', 'moves == 1', 'moves % 10 == 1'],
  [5, 'win-taking', 'has one goal an item', 'rooms[parts[1]]["goal"] = (', '[r.update(goal=None) for r in rooms.values() if r["goal"] and r["goal"][0] == parts[2]]; rooms[parts[1]]["goal"] = ('],
  [5, 'self-exit', 'counts an exit into the same room', 'if room["exits"][way] != here:', 'if True:'],
  [5, 'no-exit', 'counts a missing exit', 'from here.")', 'from here."); moves += 1'],
  [5, 'locked', 'counts a locked exit', 'is locked.")', 'is locked."); moves += 1'],
  [5, 'unlock', 'does not count unlocking', UNLOCK, `${UNLOCK}; moves -= room["exits"][way] != here`],
  [5, 'end', 'goes on after winning', ' moves."))\n        break', ' moves."))'],
];

/** Whether a process is there, and has not merely been left for its parent to collect. */
export function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}
