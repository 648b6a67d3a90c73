// A treasure hunt of the size and temper of a published 1980s game, for the analysis's tests and benchmark.

/** Each room with its exits, as "direction Room". The underground ones are dark. */
const ABOVE = {
  Boathouse: 'east Slipway',
  Slipway: 'west Boathouse, north Dunes',
  Dunes: 'south Slipway, east Marsh, north Pump Yard',
  Marsh: 'west Dunes, east Quicksand, north Orchard',
  Quicksand: 'west Marsh',
  'Pump Yard': 'south Dunes, east Orchard, north Gatehouse',
  Orchard: 'west Pump Yard, south Marsh, up Treetop',
  Treetop: 'down Orchard',
  Gatehouse: 'south Pump Yard, north Cloister',
  Cloister: 'south Gatehouse, west Refectory, east Garden, north Nave, up Library',
  Garden: 'west Cloister, up Wall Top',
  'Wall Top': 'down Garden, south Orchard',
  Refectory: 'east Cloister, west Kitchen',
  Kitchen: 'east Refectory, north Pantry',
  Pantry: 'south Kitchen',
  Library: 'down Cloister, east Study',
  Study: 'west Library',
  Nave: 'south Cloister, east Vestry, up Belfry, down Crypt Stair',
  Vestry: 'west Nave',
  Belfry: 'down Nave, out Roof',
  Roof: 'down Garden',
  'Crypt Stair': 'up Nave, down Crypt',
  'Sea Cave': 'north Salt Mine',
};
const BELOW = {
  Crypt: 'up Crypt Stair, west Ossuary, east Iron Bridge, north Forge',
  Forge: 'south Crypt',
  Ossuary: 'east Crypt, west Maze 1',
  'Maze 1': 'east Ossuary, north Maze 2, south Maze 1, west Maze 3',
  'Maze 2': 'north Maze 1, east Maze 3, down Maze 4',
  'Maze 3': 'north Maze 3, south Maze 1, up Maze 2',
  'Maze 4': 'up Maze 3, east Maze 1, west Cell',
  Cell: 'east Maze 4',
  'Iron Bridge': 'west Crypt, east Cistern',
  Cistern: 'west Iron Bridge, down Salt Mine',
  'Salt Mine': 'south Sea Cave, east Vault',
  Vault: 'west Salt Mine',
};

const TREASURES = ['ring', 'amber', 'psalter', 'chalice', 'pearl', 'crown'];

const FITTINGS = `item;Boathouse;spade
item;Boathouse;net
item;Boathouse;lamp
item;Marsh;sandal
item;Marsh;flint
item;Pump Yard;ladder
item;Treetop;ring
item;Gatehouse;rope
item;Refectory;bottle
item;Refectory;spoon
item;Kitchen;knife
item;Pantry;flour
item;Pantry;seed
item;Wall Top;amber
item;Study;psalter
item;Study;lodestone
item;Ossuary;powder
item;Vault;crown
lock;Gatehouse;north;iron-key
gate;Orchard;up;if here ladder;say The lowest branch is out of reach.
gate;Nave;up;if here ladder;say The stair has rotted away.
gate;Nave;down;if tolled
gate;Garden;up;if vine
gate;Library;east;if shelf
gate;Salt Mine;east;if blasted
while;Library;unless fed;say A cat sleeps against a lever.
while;Forge;unless doused;say Something gleams among the coals.`;

const PUZZLES = `on;Dunes;dig|dig sand;if has spade;unless dug;set dug;put iron-key;say You turn up a key.
on;Slipway;cast net;if has net;unless caught;set caught;give fish;say One herring.
on;Library;feed cat|give fish;if has fish;remove fish;set fed;say The cat drags it under a desk.
on;Library;pull lever;unless fed;say The cat shows you a claw.
on;Library;pull lever;set shelf;say A shelf swings out.
on;Pump Yard;fill bottle;if has bottle;replace bottle with full-bottle;say The pump coughs, and obliges.
on;Cistern;fill bottle;if has bottle;replace bottle with full-bottle;say You dip it in.
on;Garden;plant seed;if has seed;if has spade;remove seed;set planted;say You firm the soil.
on;Garden;pour water;if has full-bottle;if planted;unless vine;replace full-bottle with bottle;set vine;say A vine runs up the wall.
on;Forge;pour water;if has full-bottle;unless doused;replace full-bottle with bottle;set doused;put chalice;say Steam clears from a chalice.
on;;pour water|drink water;if has full-bottle;replace full-bottle with bottle;say The bottle is empty.
on;Kitchen;mix dough;if has flour;if has full-bottle;replace flour with dough;replace full-bottle with bottle;say It is sticky.
on;Kitchen;light oven;if has flint;set oven;say It draws well.
on;Kitchen;bake dough;if has dough;if oven;replace dough with loaf;say It comes out brown.
on;Cell;give loaf|feed hermit;if has loaf;remove loaf;give pearl;set blessed;points 5;say "Say VESPER," says the hermit.
on;Pump Yard;fish drain;if has lodestone;unless fished;set fished;give clapper;say A clapper clings to the stone.
on;Belfry;fit clapper;if has clapper;remove clapper;set hung;say It hooks on.
on;Belfry;tie rope;if has rope;remove rope;set tied;say The end drops into the nave.
on;Nave;pull rope;if tied;if hung;set tolled;points 5;say The bell tolls, and a slab slides back.
on;Belfry;ring bell|pull rope;if hung;lose The note knocks you off the beam.
on;Vestry;cut curtain;if has knife;unless cut;set cut;give cord;say Its cord comes away.
on;;make charge;if has powder;if has cord;remove cord;replace powder with charge;say It looks dangerous.
on;;light charge;if near charge;if has flint;unless fuse;set fuse 4;say The cord spits.
on;;light lamp;if has lamp;if has flint;replace lamp with lit-lamp;say It burns.
on;;douse lamp;if has lit-lamp;replace lit-lamp with lamp;say It is out.
on;Cell;vesper;if blessed;go Cloister;say The walls turn over like a page.
on;Cloister;vesper;if blessed;go Cell;say The walls turn over like a page.
on;Vault;read wall;if near lit-lamp;set learnt;say "BRINE, where the tide comes in."
on;Sea Cave;brine;if learnt;go Slipway;say A wave picks you up.
on;;eat loaf;if has loaf;remove loaf;say Somebody needed that more.
on;;eat fish;if has fish;remove fish;say Raw, too.
on;;break bottle;if has bottle;remove bottle;say It is in pieces.
on;Garden;eat berries;lose They were not currants.
on;Roof;jump;lose It is further than it looked.
on;Sea Cave;swim;lose The current has other plans.
on;;light powder;if has powder;if has flint;lose It works at once.
on;Wall Top;go south;if has ladder;lose The ladder lands on top of you.
onenter;Quicksand;lose The ground closes over your hat.
onenter;Iron Bridge;if has lodestone;lose The stone leaps at the girders, and takes you with it.
onenter;Forge;if has powder;unless doused;lose A spark finds the powder.
onenter;Cistern;unless near lit-lamp;lose You walk off the edge in the dark.
onenter;Maze 3;unless near lit-lamp;lose There was a pit.
onenter;Roof;say The shutter slams behind you.
onenter;Salt Mine;unless slid;set slid;say The chute is too smooth to climb.
onenter;Cloister;unless entered;set entered;points 5;say Pigeons clatter up.
onturn;;if near lit-lamp;add burnt 1
onturn;;if burnt = 35;if near lit-lamp;say The flame is shrinking.
onturn;;if burnt > 44;replace lit-lamp with dead-lamp
onturn;Salt Mine;if near dead-lamp;lose You never find the way out.
onturn;;if fuse = 1;if near charge;lose You are too close.
onturn;;if fuse = 1;if lies charge in Salt Mine;set blasted;points 5;say Rock falls in the mine.
onturn;;if fuse = 1;remove charge;say Boom.
onturn;;if fuse;add fuse -1
onturn;Boathouse;${TREASURES.map((item) => `if lies ${item} in Boathouse`).join(';')};win The boat is loaded.`;

const FLAVOUR = `on;Boathouse;read sign;say "Leave six treasures here."
on;Boathouse;launch boat;say Not empty-handed.
on;Slipway;swim;say It is too cold.
on;Slipway;cast net;if has net;say The shoal has moved on.
on;;dig|dig *;if has spade;say You find nothing.
on;;dig|dig *;say With your hands?
on;Marsh;read post;say "Keep west."
on;Marsh;listen;say Something gulps, to the east.
on;Pump Yard;search drain;unless fished;say There is iron down there.
on;Orchard;climb tree;if here ladder;go Treetop
on;Orchard;shake tree;say Something glints, and stays put.
on;Treetop;search nest;say Feathers and foil.
on;Gatehouse;knock;say Nobody has answered for years.
on;Cloister;read plaque;say "The bell opens the grave."
on;Garden;smell *;say Thyme, mostly.
on;Refectory;sit;say The bench is hard.
on;Kitchen;bake dough;if has dough;say The oven is cold.
on;Pantry;search shelves;say Mice got here first.
on;Library;stroke cat;unless fed;say It smells your hands for fish.
on;Library;read books;say Sermons.
on;;read psalter;if has psalter;say "Bring no lodestone over iron."
on;Nave;pray;say You feel no richer.
on;Nave;pull rope;if tied;say The bell swings without a sound.
on;Vestry;open curtain;say There is a wall behind it.
on;Belfry;read bell;say "I call the living."
on;Crypt;open tomb;say The lid is too heavy.
on;Ossuary;count skulls;if near lit-lamp;say Two hundred and six.
on;Cell;talk hermit;unless blessed;say He rubs his stomach.
on;Forge;search coals;unless doused;say They are too hot.
on;Salt Mine;lick wall;say Salt.
on;Salt Mine;knock;unless blasted;say The east wall sounds hollow.
on;;wear sandal;if has sandal;say It is the wrong foot.
on;;wear crown;if has crown;say It slips over your ears.
on;;bend spoon;if has spoon;say It springs back.
on;;rub lamp;if near lamp;say It is a little cleaner.
on;;light lamp;if has dead-lamp;say There is no oil left.
on;;vesper|brine;say Nothing happens.
on;;jump;say You come down again.
on;;shout|sing;say A gull answers.
on;;wait;say Time passes.`;

function roomLines(rooms: Readonly<Record<string, string>>): string[] {
  return [
    ...Object.keys(rooms).map((room) => `room;${room};`),
    ...Object.entries(rooms).flatMap(([room, exits]) =>
      exits.split(', ').map((exit) => `exit;${room};${exit.replace(' ', ';')}`),
    ),
  ];
}

/** 35 rooms, 30 items and 100 rules. */
export const SALT_ABBEY = [
  ...roomLines({ ...ABOVE, ...BELOW }),
  ...Object.keys(BELOW).map((room) => `dark;${room};unless near lit-lamp`),
  ...[1, 2, 3, 4].map((number) => `shown;Maze ${number};Catacombs`),
  FITTINGS,
  ...TREASURES.map((item) => `on;Boathouse;drop ${item};if has ${item};points 10;continue`),
  PUZZLES,
  FLAVOUR,
  '',
].join('\n');

/** A sensible way to win it, though not the shortest. */
export const SALT_ABBEY_WALKTHROUGH = `take spade, take net, take lamp, go east, cast net, go north, dig
take iron-key, go east, take flint, go north, go west, take ladder, go east, drop ladder, go up, take ring
go down, take ladder, go west, go north, take rope, go north, go up, feed cat, pull lever, go east
take psalter, take lodestone, go west, go down, go west, take bottle, go west, take knife, go north
take flour, take seed, go south, go east, go east, go south, go south, fill bottle, fish drain
drop lodestone, go north, go north, go east, plant seed, pour water, go up, take amber, go down, go west
go south, go south, fill bottle, go north, go north, go west, go west, mix dough, light oven, bake dough
go east, go east, go south, go south, fill bottle, go north, go north, go north, go east, cut curtain
go west, drop ladder, go up, fit clapper, tie rope, go down, pull rope, go down, light lamp, go down
go north, pour water, take chalice, go south, go west, take powder, make charge, go west, go north, go down
go west, give loaf, vesper, go north, go down, go down, go east, go east, go down, drop charge
light charge, go south, wait, wait, go north, go east, take crown, read wall, go west, go south, brine
go west, ${TREASURES.map((item) => `drop ${item}`).join(', ')}`.split(/, |\n/);
