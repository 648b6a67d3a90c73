// The trials that are the same for every seed. Between them they try every rule, each at the first milestone that has it.
// They ask nothing that the rules leave open: no line is repeated, spacing is plain, and all is ASCII.
import { fieldsOf, type Milestone, type Trial } from './trial';

const trial = (world: string, ...commands: string[]): Trial => ({
  lines: fieldsOf(world.replace(/^ +/gm, '')),
  commands: commands.flatMap((some) => some.split(', ')),
});

// No list is in the order of the alphabet or the compass, and the first room is neither the first nor the last by name.
const ROOMS = `
  room;Potting Shed;Rakes, pots and twine: everything has its hook.
  room;Yard;Wet cobbles.
  room;Miller's Loft;It's 12 steps up, and smells of flour.
  room;Cellar;`;

// Nothing in it is a quotation, a comment, a placeholder or a kind of line.
const PLAIN_TEXT = `room;mcRae's room #2 (top of the stairs);"No exit", says a sign in RED. Each item has a lock, 100% of them, and the goal is {not} in sight.`;

// Words of the game stand within other words, and one room's name within another's.
const EXITS = `${ROOMS}
  room;Tack room;Wet cobbles.
  room;Potting;A row of seed trays.
  room;yard;A smaller one.
  exit;Potting Shed;west;Yard
  exit;Yard;ladder;Miller's Loft
  exit;Potting Shed;north;Miller's Loft
  exit;Yard;east;Potting Shed
  exit;Miller's Loft;southwest;Yard
  exit;Yard;Round;Yard
  exit;Potting Shed;out;Yard
  exit;Miller's Loft;down;Cellar
  exit;Potting Shed;gorge;Tack room
  exit;Tack room;in;Potting
  exit;Potting;left;yard
  exit;yard;right;Potting Shed
  exit;Potting Shed;up;Miller's Loft
  exit;Potting Shed;south-east;Yard
  exit;Potting Shed;cargo-door;Yard`;

const ITEMS = `${EXITS}
  item;Potting Shed;twine
  item;Yard;coin
  item;Potting Shed;coin
  item;Potting Shed;Map
  item;Yard;oil-can
  item;Potting Shed;rake
  item;Cellar;apple
  item;Yard;mushroom
  item;Yard;stake
  item;Yard;gumdrop`;

const LOCKS = `
  room;Gatehouse;A draught comes under the door.
  room;Armoury;Racks of pikes.
  room;Well Court;A bucket hangs still.
  room;Keep;Bare stone.
  exit;Gatehouse;north;Well Court
  exit;Gatehouse;east;Armoury
  exit;Gatehouse;hatch;Well Court
  exit;Gatehouse;down;Keep
  exit;Armoury;west;Gatehouse
  exit;Armoury;north;Keep
  exit;Well Court;south;Gatehouse
  exit;Well Court;up;Keep
  exit;Keep;down;Well Court
  exit;Keep;south;Armoury
  exit;Armoury;behind;Armoury
  item;Gatehouse;keyring
  item;Gatehouse;key
  item;Armoury;crank
  item;Armoury;key
  lock;Gatehouse;north;key
  lock;Well Court;up;crank
  lock;Gatehouse;down;key
  lock;Keep;down;keyring
  lock;Armoury;behind;key`;

const GOALS = `
  room;Jetty;Gulls line the rail.
  room;Boathouse;Tar and old rope.
  room;Lamp Room;Glass on every side.
  room;Cove;Shingle.
  exit;Jetty;north;Boathouse
  exit;Jetty;along;Jetty
  exit;Jetty;down;Cove
  exit;Boathouse;south;Jetty
  exit;Boathouse;up;Lamp Room
  exit;Lamp Room;down;Boathouse
  exit;Cove;up;Jetty
  item;Jetty;oar
  item;Jetty;wick
  item;Jetty;flag
  item;Jetty;oarlock
  item;Boathouse;key
  lock;Boathouse;up;key
  goal;Lamp Room;wick;The light turns again, and the ships come home.
  goal;Jetty;flag;You wave, and a boat puts in.
  goal;Cove;oar;You row away!`;

// Two goals want one item, of which there are several, and the rooms on the way have the goal's name in theirs.
const TWO_PEARS = `
  room;Orchard Lane;Nettles.
  room;Old Orchard;Stumps.
  room;Orchard;Windfalls.
  room;Press;Sticky boards.
  exit;Orchard Lane;on;Old Orchard
  exit;Old Orchard;in;Orchard
  exit;Orchard;on;Press
  item;Orchard Lane;pear
  item;Old Orchard;pear
  item;Orchard;pear
  goal;Orchard;pear;Ripe at last.
  goal;Press;pear;Perry for all.`;

// prettier-ignore
export const WRITTEN_TRIALS: Readonly<Record<Milestone, readonly Trial[]>> = {
  1: [
    trial(ROOMS, 'look, dance, look, , LOOK, Look, Quit, look around, quit now, looks, loo, l, q, quite, help, exit, dance with me, look, quit'),
    trial('room;Cellar;\nroom;Yard;Wet cobbles.', 'look, quit'),
    trial(PLAIN_TEXT, 'look, quit'),
  ],
  2: [
    trial(
      EXITS,
      'look, go south, look, go ladder, go sideways, go West, go w, go wes, go Yard, go, go west now, go to west, GO west, Go west, gowest, goes west, west, n, walk west, look',
      'go gorge, look, go in, go left, look, go right, go cargo-door, go east, go south-east, go east',
      'go west, look, go west, go ladder, go south, go southwest, go east, go out, go Round, go round, go east, go north',
      'go down, go up, look, go down, quit',
    ),
  ],
  3: [
    trial(
      ITEMS,
      'inventory, look, take apple, take lamp, drop twine, drop lamp, take Twine, take map, take twin, take all, take, drop, take twine now, take twine rake, take the twine',
      'TAKE twine, get twine, takes twine, Inventory, inventory now, i, inv, look',
      'take rake, inventory, look, take rake, take coin, take twine, take Map, inventory, look',
      'drop Rake, drop map, drop rak, drop all, drop rake now, Drop rake, inventory, drop Map, drop Map, look, inventory',
      // Two coins, with something between them, first in the inventory and then in a room.
      'go west, take coin, inventory, drop coin, inventory, look, drop twine, drop coin, look, take coin, look, inventory',
      'go east, take oil-can, go west, take oil-can, drop rake, drop coin, drop oil-can, inventory, look, take rake, go ladder, drop rake, look',
      'go southwest, take stake, take gumdrop, take mushroom, drop gumdrop, drop stake, look, go east, go gorge, drop mushroom, go in, go left, go right',
      'go up, go down, take rake, take apple, look, quit',
    ),
  ],
  4: [
    trial(
      LOCKS,
      'look, go north, look, go north, go down, go west, go hatch, go up, go south, go north',
      'take keyring, go north, go down, take key, drop key, go north, go east, go north, go down, go up, go south, take key, look',
      'go north, inventory, go up, go south, go north, go south, drop key, go north, go south, go down, look',
      'take key, go down, inventory, go south, take crank, go west, go north, go up, go down, go up, quit',
    ),
    // A lock is opened from one side while the other side has its own. Then one of two keys is dropped, and the other is not the last thing taken.
    trial(LOCKS, 'go east, take crank, go west, go hatch, go up, look, go down, go south, go west, take keyring, go down, go hatch, go up, go down, inventory', 'go south, take key, go east, take key, drop key, take crank, drop crank, take crank, go behind, go behind, inventory'),
  ],
  5: [
    trial(GOALS, 'take oar, go down'),
    trial(GOALS, 'look, take oarlock, take flag'),
    trial(GOALS, 'take wick, go north, take key, go up'),
    trial(
      GOALS,
      'go down, look, go up, take oarlock, take wick, go down, inventory, go up, drop wick, go along, go west, go, dance',
      'take oar, drop oar, go down, go up, take oar, go north, go up, take key, go up, drop oar, look, go down, go up, take oar',
      'go down, go south, go along, go north, go south, go north, go south, go north, go south, go north, go south, go down',
    ),
    trial('room;Lane;Nettles.\nroom;Orchard;Windfalls.\nexit;Lane;in;Orchard\nitem;Orchard;pear\ngoal;Orchard;pear;Ripe at last.', 'go out, go in, look, take pear'),
    trial(TWO_PEARS, 'take pear, go on, take pear, drop pear, go in'),
  ],
};
