// What a build makes of the samples, as digests.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const FORMATS = ['world', 'classic', 'json', 'csv', 'trizbort', 'svg'];

const digestOf = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 16);

/** A Trizbort map with its title and its regions spoilt as 2c806a9 wrote them. */
function withSpoiltParts(map: string): string {
  const spoilt = (name: string, children: number) =>
    `type="element" name="${name}" attributes="[object Object]" children="${Array(children).fill('[object Object]').join()}" />`;
  return map
    .replace(/<info><title>.*<\/title><\/info>/, `<info ${spoilt('title', 1)}`)
    .replace(/<settings><regions>(.*)<\/regions><\/settings>/s, (_, regions: string) => {
      const count = regions.split(' Name=').length - 1;
      return `<settings ${spoilt('regions', 2 * count + 1)}`;
    });
}

// prettier-ignore
const ADDED_SINCE = {
  inWorld: { scenery: [], carried: [], called: {}, on: [], on_enter: [], on_turn: [], colours: {}, labels: [] },
  inRoom: { shown: null, while: [], dark: null, gates: {} },
  messages: [
    'dark', 'scenery', 'lost', 'wait', 'nothing-happens', 'unknown-word', 'which', 'no-it', 'no-object', 'no-direction',
    'no-again', 'already-carried', 'nothing-to-take', 'not-locked', 'undo', 'no-undo', 'help',
  ],
};

/** Our JSON without the messages added since 2c806a9, and without the keys added since, if those are empty. */
function withoutAddedKeys(json: string): string {
  const without = (text: string, added: object, indent: number) =>
    Object.entries(added).reduce(
      (now, [key, empty]) => now.replaceAll(`,\n${' '.repeat(indent)}"${key}": ${JSON.stringify(empty)}`, ''),
      text,
    );
  const message = new RegExp(`,\\n {4}"(${ADDED_SINCE.messages.join('|')})": ".*"`, 'g');
  return without(without(json, ADDED_SINCE.inWorld, 2), ADDED_SINCE.inRoom, 6).replace(
    /^ {2}"messages": \{\n.*?\n {2}\}/ms,
    (messages) => messages.replace(message, ''),
  );
}

/** An export without what has been added to it, or mended in it, since 2c806a9. */
export function asReleased(format: string, text: string): string {
  return format === 'json' ? withoutAddedKeys(text) : format === 'trizbort' ? withSpoiltParts(text) : text;
}

async function opened(project: string, sample: string) {
  const engine = await import(pathToFileURL(join(project, 'out/main/index.js')).href);
  const cwd = join(project, 'worlds', sample);
  const world = engine.readWorld(readFileSync(join(cwd, 'world.txt'), 'utf8'));
  return { cwd, exported: (format: string) => engine.exportWorld(world, format) };
}

/** The digests of `check --json` and of each export that is no program, with its notes, for a sample in a built checkout. */
export async function outputsOf(project: string, sample: string): Promise<Record<string, string>> {
  const { cwd, exported } = await opened(project, sample);
  const check = [join(project, 'out/main/bin.js'), 'check', '--json', 'world.txt'];
  const checked = execFileSync(process.execPath, check, { cwd, encoding: 'utf8' });
  // Two keys have been added at the end since 2c806a9.
  const digests = { check: digestOf(checked.replace(/,"endings":\[.*\],"unused":\[\]\}$/m, '}')) };
  for (const format of FORMATS) {
    const { text, ...rest } = exported(format);
    // The classic export has since gained a last note, on whether it can be won.
    if (format === 'classic' && rest.notes.at(-1)?.startsWith('What is left ')) rest.notes.pop();
    digests[format] = digestOf(asReleased(format, text) + JSON.stringify(rest));
  }
  return digests;
}

/**
 * The digests of the data in the two exports that are programs, whose code is held to what it plays. A page's saved
 * game is found by the text of its world.
 */
export async function programDataOf(project: string, sample: string): Promise<Record<string, string>> {
  const { exported } = await opened(project, sample);
  const { text, notes } = exported('html');
  const parts = [/<title>.*?<\/title>/, /<script id="world".*?<\/script>/s].map(
    (part) => part.exec(text)?.[0],
  );
  const { beside } = exported('python');
  return {
    html: digestOf(JSON.stringify([parts, notes])),
    python: digestOf(JSON.stringify({ ...beside, text: withoutAddedKeys(beside.text) })),
  };
}
