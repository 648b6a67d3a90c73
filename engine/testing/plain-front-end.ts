// A strict front end of the kind that students write. It shares no code with the engine.

const FIELDS = new Map(Object.entries({ room: 3, exit: 4, item: 3, lock: 4, goal: 4 }));

interface PlainRoom {
  name: string;
  text: string;
  exits: Map<string, PlainRoom>;
  locks: Map<string, string>;
  items: string[];
  goal?: [item: string, message: string];
}

/** The rooms of a world, first one first. Throws on anything that such a program would trip over. */
export function readPlainly(text: string): PlainRoom[] {
  const rooms = new Map<string, PlainRoom>();
  const named = (name: string) => {
    const room = rooms.get(name);
    if (!room) throw new Error(`No room "${name}"`);
    return room;
  };
  let pastRooms = false;
  for (const line of text.split(/\r?\n/)) {
    const fields = line.split(';');
    const [kind = '', name = '', a = '', b = ''] = fields;
    if (!FIELDS.has(kind)) continue;
    if (fields.length !== FIELDS.get(kind) || (kind === 'room' && pastRooms))
      throw new Error(`Bad line: ${line}`);
    pastRooms ||= kind !== 'room';
    if (kind === 'room') rooms.set(name, { name, text: a, exits: new Map(), locks: new Map(), items: [] });
    if (kind === 'exit') named(name).exits.set(a, named(b));
    if (kind === 'item') named(name).items.push(a);
    if (kind === 'lock') named(name).locks.set(a, b);
    if (kind === 'goal') named(name).goal = [a, b];
  }
  return [...rooms.values()];
}

/** The transcript of some `go`, `take` and `drop` commands. */
export function playPlainly(text: string, commands: readonly string[]): string {
  let room = readPlainly(text)[0] as PlainRoom;
  const carried: string[] = [];
  const out: string[] = [];
  let moves = 0;
  const show = () => {
    out.push(`== ${room.name} ==`, room.text);
    if (room.exits.size > 0) out.push(`Exits: ${[...room.exits.keys()].join(', ')}`);
    if (room.items.length > 0) out.push(`You see: ${room.items.join(', ')}`);
  };
  const pass = (from: string[], to: string[], item: string) =>
    from.includes(item) && to.push(...from.splice(from.indexOf(item), 1));
  show();
  for (const command of commands) {
    out.push(`> ${command}`);
    const [verb, word = ''] = command.split(' ');
    const [next, key] = [room.exits.get(word), room.locks.get(word)];
    if (verb === 'take')
      out.push(pass(room.items, carried, word) ? `You take the ${word}.` : `There is no ${word} here.`);
    else if (verb === 'drop')
      out.push(pass(carried, room.items, word) ? `You drop the ${word}.` : `You don't have the ${word}.`);
    else if (!next) out.push(`You can't go ${word} from here.`);
    else if (key && !carried.includes(key)) out.push(`The way ${word} is locked.`);
    else {
      if (room.locks.delete(word)) out.push(`You unlock the way ${word} with the ${key}.`);
      if (next !== room) moves++;
      room = next;
      show();
    }
    if (room.goal && carried.includes(room.goal[0])) {
      out.push(room.goal[1], `You won in ${moves} move${moves === 1 ? '' : 's'}.`);
      break;
    }
  }
  return `${out.join('\n')}\n`;
}
