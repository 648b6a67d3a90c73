// What holds for every edit, over random runs of them.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyChange, invertChange, type Change } from '../document/change';
import { printDocument, readDocument } from '../document/document';
import { revise } from '../document/revise';
import { cardsTouch } from '../layout/geometry';
import type { Cells } from '../layout/lay-out';
import { NO_PLACEMENT, place } from '../layout/placement';
import {
  cleanText,
  direction,
  flagName,
  itemName,
  messyText,
  roomName,
  ruleText,
} from '../testing/arbitraries';
import { readPlainly } from '../testing/plain-front-end';
import { richWorld } from '../testing/rich-worlds';
import { linkOf } from '../world/links';
import { readWorld, updateWorld } from '../world/read';
import type { World } from '../world/world';
import { align, spaceEvenly } from './arrange';
import { copyRooms, duplicate, paste } from './clipboard';
import type { Edit, Step } from './edit';
import { connect, dig, disconnect, lockExit, reattach, redirect, reverse, toggleWayBack } from './exits';
import { deleteFlag, renameFlag } from './flags';
import { addCharacter, addQuestion, addShortcuts, renameCharacter, setOption } from './game';
import { addItem, deleteItem, moveItem, removeItem, renameItem, setGoal } from './items';
import { addLabel, deleteFromMap, moveOnMap, rewordLabel } from './labels';
import { moveRooms, tidy } from './positions';
import { putBack } from './put-back';
import { addRecord, changeRecord, recordsOf, removeRecord, setLines, setText } from './records';
import { colourRegion, removeRegion, renameRegion, setRegion } from './regions';
import { addRoom, annotateRoom, deleteRooms, describeRoom, renameRoom, startIn } from './rooms';
import { isUnjoined, splitExit } from './split-exit';

const whim = fc.record({
  picks: fc.tuple(fc.nat(), fc.nat(), fc.nat(), fc.nat()),
  name: roomName,
  item: itemName,
  word: direction,
  counter: flagName,
  text: fc.constantFrom('', ' Padded. ', 'Two\r\nlines', 'Bell\u0007'),
  flag: fc.boolean(),
});
type Whim = typeof whim extends fc.Arbitrary<infer Value> ? Value : never;

function editFor(world: World, cells: Cells, { picks, name, item, word, counter, text, flag }: Whim): Edit {
  const cell = { column: picks[1] % 5, row: picks[2] % 5 };
  const [room, other] = [picks[1], picks[2]].map((pick) => world.rooms[pick % world.rooms.length]);
  if (!room || !other) return addRoom(world, cells, cell, name);
  const exit = room.exits[picks[3] % room.exits.length];
  const link = exit && linkOf(world, room, exit);
  const [held] = room.items;
  const [npc] = recordsOf(world, 'npc', { room: room.name });
  const [riddle] = recordsOf(world, 'riddle', { room: room.name });
  const who = room.characters[0]?.name ?? '*';
  const { region } = room;
  const labels = world.settings.labels.slice(-1);
  const some = new Set(world.rooms.flatMap(({ id }, index) => ((picks[3] >> index) % 4 > 0 ? id : [])));
  const unjoined = world.rooms.find((each) => isUnjoined(world, each));
  const edits = [
    () => addLabel(world, cells, cell, text),
    ...labels.flatMap((label) => [
      () => rewordLabel(world, label, text),
      () => moveOnMap(world, cells, new Set(flag ? some : []), labels, cell),
      () => duplicate(world, cells, flag ? [room] : [], labels),
      () => deleteFromMap(world, flag ? [room] : [], labels),
    ]),
    ...(region === undefined
      ? []
      : [
          () => colourRegion(world, region, flag ? 'teal' : ''),
          () => renameRegion(world, region, name),
          () => removeRegion(world, region),
        ]),
    () => align(world, cells, some, flag ? 'row' : 'column', picks[2] % 2 ? 'middle' : 'most', labels),
    () => spaceEvenly(world, cells, some, flag ? 'row' : 'column', labels),
    () => addCharacter(world, room, name),
    () => renameCharacter(world, room.characters[0]?.name ?? 'Nobody', name),
    () => setLines(world, 'hint', { name: who }, text),
    () => setLines(world, flag ? 'intro' : 'help', {}, text),
    () => setText(world, 'title', { text }),
    () => setText(world, 'message', { key: 'unknown', text }),
    () => setOption(world, cells, flag ? 'map' : 'score', picks[3] % 3 > 0),
    () => addShortcuts(world),
    () => addRecord(world, 'action', { room: room.name, command: `rub ${word}`, response: text }),
    ...(room.goal ? [() => addRecord(world, 'needs', { room: room.name, item: 'rope' })] : []),
    ...(held
      ? [() => addQuestion(world, 'riddle', room, held), () => setText(world, 'about', { item: held, text })]
      : []),
    ...(npc ? [() => changeRecord(world, npc, { greeting: text }), () => removeRecord(world, npc)] : []),
    ...(riddle ? [() => changeRecord(world, riddle, { kind: flag ? 'python' : 'text', answer: '1' })] : []),
    ...(exit ? [() => addQuestion(world, 'challenge', room, exit.direction)] : []),
    ...(exit?.lock
      ? [
          () =>
            setText(world, 'locktext', { room: room.name, direction: exit.direction, state: 'open', text }),
        ]
      : []),
    () => addRoom(world, cells, cell, name),
    () => renameRoom(world, room, name),
    () => deleteRooms(world, [room]),
    () => describeRoom(room, text),
    () => annotateRoom(room, text),
    () => setRegion(world, [room, other].slice(room === other ? 1 : 0), flag ? name : ''),
    () => startIn(world, room),
    () =>
      moveRooms(world, cells, new Set([room.id, other.id].slice(+flag)), {
        column: cell.column / 4,
        row: cell.row / 4,
      }),
    () => tidy(world, cells, flag ? new Set([room.id]) : undefined),
    () => connect(world, room, word, other, flag),
    () => dig(world, cells, room, word, cell, flag),
    () => addItem(room, item),
    () => removeItem(world, room, 0),
    () => moveItem(room, 0, other),
    () => renameItem(world, 'key', item),
    () => deleteItem(world, item),
    () => renameFlag(world, 'open', counter),
    () => deleteFlag(world, counter),
    () => setGoal(room, flag ? { item, message: text } : undefined),
    () => paste(world, cells, copyRooms(world, cells, [...new Set([room, other])])),
    ...(link
      ? [
          () => disconnect(link),
          () => splitExit(world, cells, link, flag ? { room: unjoined, near: cell } : {}),
          () => redirect(world, link, word, flag),
          () => toggleWayBack(world, link),
          () => reverse(world, link),
          () => reattach(world, link, flag ? 'from' : 'to', other, picks[3] % 2 ? word : undefined),
          () => lockExit(room, link.exit, flag ? item : ''),
        ]
      : []),
  ];
  return (edits[picks[0] % edits.length] as () => Edit)();
}

/** Makes a run of edits, saying yes to every question, and calls `check` after each. */
function run(
  text: string,
  whims: readonly Whim[],
  check?: (after: World, before: World, cells: Cells) => void,
) {
  let world = readWorld(readDocument(text));
  let placement = place(world, NO_PLACEMENT);
  const changes: Change[] = [];
  for (const each of whims) {
    const edit = editFor(world, placement.cells, each);
    const step = 'refused' in edit ? edit.choices?.at(each.flag ? 0 : -1)?.step : edit;
    if (!step) continue;
    const before = world;
    changes.push(revise(world.document, step.revisions));
    world = updateWorld(world, applyChange(world.document, changes.at(-1) as Change));
    placement = place(world, placement);
    check?.(world, before, placement.cells);
  }
  return { world, changes };
}

const whims = fc.array(whim, { maxLength: 25, size: 'max' });

test('undoing any run of edits restores the bytes', () => {
  fc.assert(
    fc.property(fc.oneof(messyText, ruleText), whims, (text, edits) => {
      const { world, changes } = run(text, edits);
      expect(printDocument(changes.map(invertChange).reduceRight(applyChange, world.document))).toBe(text);
    }),
  );
});

test('a world that is updated equals one that is read in full', () => {
  fc.assert(
    fc.property(fc.oneof(messyText, cleanText, ruleText), whims, (text, edits) => {
      run(text, edits, (world) => expect(world).toEqual(readWorld(world.document)));
    }),
    { numRuns: 150 },
  );
});

test('a file that a plain front end could read stays so, and keeps its comments and unknown lines', () => {
  const others = ({ document }: World) => document.lines.filter(({ entry, text }) => !entry && text !== '');
  fc.assert(
    fc.property(cleanText, whims, (text, edits) => {
      run(text, edits, (world, before) => {
        expect(readPlainly(printDocument(world.document)).map(({ name }) => name)).toEqual(
          world.rooms.map(({ name }) => name),
        );
        expect(others(world)).toEqual(others(before));
      });
    }),
  );
});

test('no edit puts a room on another', () => {
  const overlaps = (cells: Cells) =>
    [...cells.values()].filter((cell, index, all) =>
      all.slice(0, index).some((other) => cardsTouch(cell, other)),
    );
  const unplaced = cleanText.map((text) => text.replace(/^at;.*\n?/gm, ''));
  fc.assert(
    fc.property(unplaced, whims, (text, edits) => {
      run(text, edits, (_world, _before, cells) => expect(overlaps(cells)).toEqual([]));
    }),
    { numRuns: 150 },
  );
});

test('cut rooms that are put back leave every line as it was', () => {
  const entries = ({ document }: World) =>
    document.lines.flatMap(({ entry }) => (entry?.kind === 'at' ? [] : (entry ?? [])));
  const after = (world: World, { revisions }: Step) =>
    updateWorld(world, applyChange(world.document, revise(world.document, revisions)));
  fc.assert(
    fc.property(
      fc.oneof(cleanText, messyText, ruleText, fc.nat().map(richWorld)),
      fc.nat(),
      (text, picks) => {
        const world = readWorld(readDocument(text));
        const rooms = world.rooms.filter((_, index) => (picks >> index) % 2 === 1);
        const placement = place(world, NO_PLACEMENT);
        const cut = after(world, deleteRooms(world, rooms));
        const step = putBack({ world, cells: placement.cells, rooms }, cut, place(cut, placement).cells);
        expect(entries(after(cut, step as Step))).toEqual(entries(world));
      },
    ),
  );
});

test('no edit gives a faultless world a problem', () => {
  const withoutFaults = (text: string): string => {
    const { document, problems } = readWorld(readDocument(text));
    const kept = document.lines.filter((_, index) => !problems.some(({ line }) => line === index + 1));
    return kept.length === document.lines.length || text === ''
      ? text
      : withoutFaults(kept.map((line) => line.text).join('\n'));
  };
  const faultless = cleanText.map(withoutFaults);
  fc.assert(
    fc.property(faultless, whims, (text, edits) => {
      run(text, edits, ({ problems }) =>
        expect(problems.filter(({ code }) => code !== 'no-room')).toEqual([]),
      );
    }),
    { numRuns: 600 },
  );
});

test('no edit leaves a rule that cannot be used', () => {
  fc.assert(
    fc.property(ruleText, whims, (text, edits) => {
      run(text, edits, ({ reading }) => expect(reading.skipped.filter(({ entry }) => entry)).toEqual([]));
    }),
  );
});
