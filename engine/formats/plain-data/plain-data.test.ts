import { describe, expect, test } from 'vitest';
import { exported, imported, linesOf } from '../../testing/conversions';

const SHAFT = 'room;Pit;Damp.\nroom;Loft;Dry.\nexit;Pit;up;Loft\nexit;Loft;down;Pit\nitem;Loft;rope\n';

describe('Python', () => {
  const read = (program: string) => imported(program, 'py');

  test.each([
    [
      'constants, sums and f-strings',
      `PIT, LOFT = 'Pit', "Lo" 'ft'\nRED = '\\033[31m'\nUP = 'up', 'u'
rooms = {PIT: {UP: LOFT, 'desc': f'{RED}Da' + 'mp\\x2e'},  # the bottom
  LOFT: dict(down=PIT, desc=dedent("""\\\n{}.""".format('Dry')), items=('rope',))}`,
    ],
    [
      'several dictionaries, in a method',
      `class Game:\n\tdef __init__(self):\n\t\tself.help = {'go': 'Moves you.'}
\t\tself.map = {'Loft': {'down': 'Pit'}, 'Pit': {'up': 'Loft'}}
\t\tself.room_descriptions = {'Pit': 'Damp.', 'Loft': 'Dry.'}\n\t\tself.items = {'Loft': 'rope', 'Pit': None}
\t\tself.boss_room = 'Loft'\n\t\tself.where = 'Pit'`,
    ],
    [
      'a dictionary that is filled in, and then changed in play',
      `rooms = {}\nrooms[1] = {'name': 'Pit', 'text': 'Damp.'}\nrooms.update({2: {'name': 'Loft', 'text': 'Dry.', 'down': 1}})
rooms[1]['up'] = 2\nrooms[2]['item'] = 'rope'\ncurrent_level = 2
def flood():\n  rooms[1]['text'] = 'Wet.'\nwhile True:\n  rooms[2]['up'] = 1`,
    ],
    [
      'a variable for each room',
      `pit = {'name': 'Pit', 'description': 'Damp.', 'exits': {'up': 'B'}}\nrope = {'id': 'rope'}
loft = {'name': 'Loft', 'description': 'Dry.', 'exits': {'down': 'A'}, 'items': [rope]}
rooms = {'B': loft, 'A': pit}\ncurrent = rooms['A']`,
    ],
    [
      'a variable that holds one of the named rooms',
      `rooms = {'Loft': {'name': 'Loft', 'desc': 'Dry.', 'down': 'Pit', 'item': 'rope'},
  'Pit': {'name': 'Pit', 'desc': 'Damp.', 'up': 'Loft'}}\nhere = rooms['Pit']`,
    ],
    [
      'objects of a class from another file',
      `loft = Room('Loft', 'Dry.')\npit = game.Room('Pit')\npit.set_description('Damp.')
pit.link_room(loft, 'up')\nloft.d_to = pit\nloft.add_item(Item('rope'))\nplayer = Player(pit)`,
    ],
    [
      'objects of its own classes',
      `class Way(Enum):\n  UP = 1\n  DOWN = 2\nclass Room:\n  def __init__(self, text, name, exits, item=None): pass
def build():\n  rooms = []\n  room = Room('Damp.', 'Pit', {Way.UP: 1})\n  rooms.append(room)
  living_room = room = Room('Dry.', 'Loft', {Way.DOWN: 0}, item='rope')\n  rooms += [room]`,
    ],
    [
      'a returned dictionary among broken lines',
      `print "Welcome", name\r\nif x = 3:\r\n  pass\r\ndef load():\r
  return {'Pit': {'up': 'Loft', 'desc': 'Damp.'}, 'Loft': {'down': 'Pit', 'desc': 'Dry.', 'item': 'rope'}}\r\nprint(`,
    ],
  ])('reads %s', (_what, program) => {
    expect(read(program).text).toBe(SHAFT);
  });

  test('each line of the world knows its line of the program, and the notes name what was not read', () => {
    const { text, origins, notes } = read(`rooms = {'A': {'up': 'B'}, 'B': {}}
rooms = {
  'Pit': {'up': 'Loft', 'item': random.choice(LOOT)},
  'Loft': {'desc': f'Hello, {input()}.',
    'down': 'Pit'},
}
foes = {'rat': 2}
x = = 1`);
    expect(linesOf(text, 'room')).toEqual(['Pit;', 'Loft;Hello, {input()}.']);
    expect(origins).toEqual([3, 4, 3, 5]);
    expect(notes).toEqual(
      expect.arrayContaining([
        'Read the set of rooms with the most exits, and left out others: line 1.',
        'Skipped what could not be read as Python 3: line 8.',
        'Left out values that only running the program would give: line 3.',
        'Kept the bare names of values that only running the program would give: line 4.',
        'Left out other variables: "foes".',
      ]),
    );
  });

  test.each(
    [
      [
        'syntax error at line 3',
        `rooms = {\n'A': {'up': 'B'},\n'B': {'down': 'A' 'item': 'x'},\n'C': {'up': 'A'}}`,
      ],
      ['No rooms were found in this program', `prices = {'tea': {'description': 'Hot.'}}\nprint(prices)`],
      ['Import the .json file beside it', exported('room;A;', 'python').text],
      ['repeat too much', `s = 'ab'\n${'s = s + s\n'.repeat(60)}`],
      ['repeat too much', `a = [1]\n${'a.extend(a)\n'.repeat(60)}`],
      ['repeat too much', `a = [${'1,'.repeat(5000)}]\nb = [${'a,'.repeat(5000)}]`],
      ['limited to 1,000,000 characters', '#'.repeat(1_000_001)],
    ].map(([cause = '', program = '']) => ({ cause, program })),
  )('refuses with: $cause', ({ cause, program }) => {
    expect(() => read(program)).toThrow(cause);
  });
});

describe('YAML', () => {
  test('keeps the order and the spelling of keys, and their lines', () => {
    const { text, origins } = imported(
      '10:\n  up: 007\n007:\n  up: __proto__\n__proto__:\n  item: no\n',
      'yml',
    );
    expect(text).toBe(
      'room;10;\nroom;007;\nroom;__proto__;\nexit;10;up;007\nexit;007;up;__proto__\nitem;__proto__;no\n',
    );
    expect(origins).toEqual([1, 3, 5, 2, 4, 6]);
  });

  test('follows aliases and merges, also in a circle', () => {
    const yaml = `usual: &usual {description: Dry., item: rope}
rooms:
  Pit: &pit {description: Damp., up: Loft}
  Loft: &loft {<<: *usual, down: *pit, self: {again: {again: *loft}}}`;
    expect(imported(yaml, 'yaml').text).toBe(SHAFT);
  });

  test('several documents are a list', () => {
    const yaml =
      'name: Pit\ndesc: Damp.\nup: Loft\n---\nname: Loft\ndesc: Dry.\ndown: Pit\nitem: rope\n---\n';
    expect(imported(yaml, 'yaml').text).toBe(SHAFT);
  });

  const bomb = Array.from(
    { length: 9 },
    (_, level) => `a${level + 1}: &a${level + 1} [${`*a${level},`.repeat(99)}]`,
  );
  test.each(
    [
      ['not valid YAML, at line 3', 'A:\n  up: B\n B: [\n'],
      ['no anchor comes before the alias "*b", at line 2', 'A:\n  up: *b'],
      ['This YAML holds no rooms', 'name: site\nserver:\n  port: 80\n'],
      ['This YAML holds no rooms', ''],
      ['This YAML holds no rooms', 'site:\n  description: Mine.\nserver:\n  port: 80\n'],
      ['repeat too much', `a0: &a0 [x]\n${bomb.join('\n')}`],
      ['nested too deeply', '['.repeat(20_000) + ']'.repeat(20_000)],
      ['limited to 2,000,000 characters', '#'.repeat(2_000_001)],
    ].map(([cause = '', yaml = '']) => ({ cause, yaml })),
  )('refuses with: $cause', ({ cause, yaml }) => {
    expect(() => imported(yaml, 'yaml')).toThrow(cause);
  });
});

describe('a table with a header', () => {
  test.each([
    'ID,Name,Description,Up,Down,Items\n0,Pit,Damp.,1,-1,\n1,Loft,Dry.,None,0,rope',
    'My cave;;;;\n\nname;desc;U;D;item\r\nPit;Damp.;2;0;-\r\n;;;;\r\nLoft;Dry.;0;1.0;rope\r\n',
    '\ufeffroom,description,up,down,item\nPit,Damp.,Loft,,\nLoft,Dry.,,Pit,rope',
    'room\ttext\texits\tobjects\nPit\tDamp.\tup=Loft\t[]\nLoft\tDry.\t{"down": "Pit"}\t[\'rope\']',
  ])('reads %j', (table) => {
    expect(imported(table, 'csv').text).toBe(SHAFT);
  });

  test('columns in another language are exits if their numbers lead there and back', () => {
    const { text, origins } = imported('nr,name,norte,sur,oro\n1,Río,2,,2\n2,Cueva,,1,9', 'csv');
    expect(linesOf(text, 'exit')).toEqual(['Río;norte;Cueva', 'Cueva;sur;Río']);
    expect(origins).toEqual([2, 3, 2, 3]);
  });

  test('a row without a number among numbered rooms is left out, with a note', () => {
    const { text, notes } = imported('id,name,up\n1,Pit,2.00E+00\n2,Loft,\nTotal,,2', 'csv');
    expect(text).toBe('room;Pit;\nroom;Loft;\nexit;Pit;up;Loft\n');
    expect(notes).toContain('Left out entries that are no rooms of this world: line 4.');
  });

  test('a cell may list several items', () => {
    expect(linesOf(imported('name,up,items\nA,B,"cup, old hat"\nB,,', 'csv').text, 'item')).toEqual([
      'A;cup',
      'A;old-hat',
    ]);
  });

  test('our own table is not taken for one, whatever its room is called', () => {
    const world = 'room;description;north\nexit;description;name;description\n';
    expect(imported(exported(world, 'csv').text, 'csv').text).toBe(world);
  });

  test.each([
    ['id,name,quiz,exam\n1,Ann,2,71\n2,Bo,3,64\n3,Cy,3,90', 'No row of this table is a room'],
    ['room,description,price\n101,A double.,80\n102,A single.,60', 'No row of this table is a room'],
    ['name,description,up\nPit,Cold, damp,Loft\nLoft,Dry.,', 'Row 2 has more cells than the header'],
  ])('refuses %j', (table, cause) => {
    expect(() => imported(table, 'csv')).toThrow(cause);
  });
});
