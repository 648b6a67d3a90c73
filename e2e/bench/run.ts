// `npm run bench`. Words after `--` choose a part: `analysis`, `console`, `growth`, `turns`, or any of the sizes and sorts of world.
import { gridWorld, tangledWorld } from '../../engine/testing/worlds';
import { benchAnalysis } from './analysis';
import { benchRuleAnalysis } from './analysis-rules';
import { benchBaseline } from './baseline';
import { benchConsole, benchEdits, benchFrames, benchHeap } from './editor';
import { benchGrowth } from './growth';
import { percentile } from './measures';
import { inApp } from './session';
import { benchTurns } from './turns';

const SIZES = { 100: [10, 10], 2000: [40, 50], 10000: [100, 100], 20000: [125, 160] } as const;
const SORTS = { grid: gridWorld, tangled: tangledWorld };
const LARGEST_BASELINE = 10_000;

const words = process.argv.slice(2);
const chosen = <Name extends string>(names: Name[]) =>
  names.some((name) => words.includes(name)) ? names.filter((name) => words.includes(name)) : names;
const rounded = (values: Record<string, number>) =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, Math.round(value)]));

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
        const times = [];
        for (let run = 0; run < 2; run++)
          times.push(await inApp(({ open, launch }) => (launches.push(launch), open(text))));
        const { frames, edits, heap } = await inApp(async ({ open, author }) => {
          times.push(await open(text));
          return {
            frames: await benchFrames(author, room),
            edits: await benchEdits(author, room),
            heap: await benchHeap(author, room),
          };
        });
        const open = percentile(times, 0.5);
        const plain = Number(size) <= LARGEST_BASELINE ? await benchBaseline(text) : undefined;
        opening[name] = rounded({
          open,
          heap,
          ...(plain && { 'baseline open': plain.open, 'baseline heap': plain.heap }),
        });
        if (plain) Object.assign(opening[name], { 'times faster': Number((plain.open / open).toFixed(1)) });
        moving[name] = {
          ...frames,
          ...(plain && { 'baseline drag': plain.drag, 'baseline pan': plain.pan }),
        };
        editing[name] = edits;
      }
    }
  }
  console.log(
    'File to painted map in ms, and the heap in MB after 500 edits. The baseline is plain Cytoscape.',
  );
  console.table(opening);
  console.log('Frames in ms, median / 95th percentile, at the worst zoom. 17 is 60 a second.');
  console.table(moving);
  console.log('Input to paint in ms, median / 95th percentile.');
  console.table(editing);
  console.log(
    `Launch to a drawn map: ${percentile(launches, 0.5)} ms, and at worst ${Math.max(...launches)}.`,
  );
}

const isEditorWord = (word: string) => word in SIZES || word in SORTS || word.endsWith('placed');
if (words.length === 0 || words.some(isEditorWord)) await benchEditor();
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
if (words.length === 0 || words.includes('growth')) {
  console.log('Extreme inputs. The aim is 3 s and 1,000 MB, or a refusal within 1 s.');
  console.table(await benchGrowth(words));
}
