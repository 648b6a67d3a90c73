// `npm run bench`. Words after `--` choose a part: `analysis`, `browser`, `console`, `grading`, `growth`, `turns`, or the editor's
// `opening`, `frames`, `edits` and `heap` in any of the sizes and sorts of world. `baseline` adds plain Cytoscape.
import { browserPath } from '../../engine/testing/machine';
import { gridWorld, tangledWorld } from '../../engine/testing/worlds';
import { benchAnalysis } from './analysis';
import { benchRuleAnalysis } from './analysis-rules';
import { benchBaseline } from './baseline';
import { benchFirstVisit, benchHosts } from './browser';
import { benchConsole, benchEdits, benchFrames, benchHeap } from './editor';
import { benchGrading } from './grading';
import { benchGrowth } from './growth';
import { percentile } from './measures';
import { inApp } from './session';
import { benchTurns } from './turns';

const SIZES = { 100: [10, 10], 2000: [40, 50], 10000: [100, 100], 20000: [125, 160] } as const;
const SORTS = { grid: gridWorld, tangled: tangledWorld };
const PARTS = ['opening', 'frames', 'edits', 'heap'] as const;
const LARGEST_BASELINE = 10_000;

const words = process.argv.slice(2);
const chosen = <Name extends string>(names: Name[]) =>
  names.some((name) => words.includes(name)) ? names.filter((name) => words.includes(name)) : names;
const rounded = (values: Record<string, number | undefined>) =>
  Object.fromEntries(
    Object.entries(values).flatMap(([key, value]) =>
      value === undefined ? [] : [[key, Math.round(value)] as const],
    ),
  );

/** The chosen measures of one world. The opening is the median of three starts, and the rest is measured in the last. */
async function benchWorld(text: string, room: string, launches: number[]) {
  const parts = chosen([...PARTS]);
  const times: number[] = [];
  for (let run = 0; run < 2 && parts.includes('opening'); run++)
    times.push(await inApp(({ open, launch }) => (launches.push(launch), open(text))));
  return inApp(async ({ open, author }) => {
    times.push(await open(text));
    return {
      open: parts.includes('opening') ? percentile(times, 0.5) : undefined,
      frames: parts.includes('frames') ? await benchFrames(author, room) : undefined,
      edits: parts.includes('edits') ? await benchEdits(author, room) : undefined,
      heap: parts.includes('heap') ? await benchHeap(author, room) : undefined,
    };
  });
}

function printTable(title: string, rows: Record<string, object>): void {
  if (Object.values(rows).every((row) => Object.keys(row).length === 0)) return;
  console.log(title);
  console.table(rows);
}

async function benchEditor(): Promise<void> {
  const table = (): Record<string, object> => ({});
  const [opening, moving, editing] = [table(), table(), table()];
  const launches: number[] = [];
  for (const size of chosen(Object.keys(SIZES))) {
    const [rows, columns] = SIZES[Number(size) as keyof typeof SIZES];
    const room = `Room ${Math.ceil(rows / 2)}-${columns / 2}`;
    for (const sort of chosen(['grid', 'tangled'] as const)) {
      for (const places of chosen(['placed', 'unplaced'])) {
        const [name, text] = [`${size} ${sort} ${places}`, SORTS[sort](rows, columns, places === 'placed')];
        console.error(`Measuring ${name}...`);
        const { open, frames, edits, heap } = await benchWorld(text, room, launches);
        const compares = words.includes('baseline') && Number(size) <= LARGEST_BASELINE;
        const plain = compares ? await benchBaseline(text) : undefined;
        opening[name] = {
          ...rounded({ open, heap, 'baseline open': plain?.open, 'baseline heap': plain?.heap }),
          ...(plain && open && { 'times faster': Number((plain.open / open).toFixed(1)) }),
        };
        moving[name] = {
          ...frames,
          ...(plain && { 'baseline drag': plain.drag, 'baseline pan': plain.pan }),
        };
        editing[name] = edits ?? {};
      }
    }
  }
  printTable('File to painted map in ms, and the heap in MB after 500 edits.', opening);
  printTable('Frames in ms, median / 95th percentile, at the worst zoom. 17 is 60 a second.', moving);
  printTable('Input to paint in ms, median / 95th percentile.', editing);
  if (launches.length > 0)
    console.log(
      `Launch to a drawn map: ${percentile(launches, 0.5)} ms, and at worst ${Math.max(...launches)}.`,
    );
}

const isEditorWord = (word: string) =>
  word in SIZES || word in SORTS || [...PARTS, 'placed', 'unplaced', 'baseline'].includes(word);
if (words.length === 0 || words.some(isEditorWord)) await benchEditor();
if (words.includes('browser') || (words.length === 0 && browserPath('chromium'))) {
  console.log(`A first visit: ${await benchFirstVisit()} KB of gzip before the map shows. The aim is 600.`);
  console.log("10,000 rooms in each host, in ms. The browser's aim is to be within 20% of the desktop.");
  console.table(await benchHosts());
}
if (words.length === 0 || words.includes('console')) {
  const { answered, painted } = await inApp(
    async ({ open, author }) => (await open(gridWorld(100, 100)), benchConsole(author)),
  );
  console.log(
    `A console command after 5,000 turns in 10,000 rooms: answered in ${answered} ms, painted in ${painted}.`,
  );
}
if (words.length === 0 || words.includes('turns')) {
  console.log('A turn with 2,000 rules, median / 95th percentile. The aim is 1 ms.');
  console.table(benchTurns());
}
if (words.length === 0 || words.includes('analysis')) {
  console.log('The analysis. Pairs are median / worst.');
  console.table(benchAnalysis());
  console.log(
    'Worlds with rules, in ms and within 500 MB. Settled is all but the shortest and the perfect game.',
  );
  console.table(benchRuleAnalysis());
}
if (words.length === 0 || words.includes('grading')) {
  console.log('Grading thirty programs. The aim is 60 s.');
  console.table(benchGrading());
}
if (words.length === 0 || words.includes('growth')) {
  console.log('Extreme inputs. The aim is 3 s and 1,000 MB, or a refusal within 1 s.');
  console.table(await benchGrowth(words));
}
