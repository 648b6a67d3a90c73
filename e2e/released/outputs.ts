// What a build makes of the samples, as digests.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const FORMATS = ['world', 'classic', 'json', 'csv', 'trizbort', 'svg'];

const digestOf = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 16);

/** A Trizbort map with its title and its regions spoilt as 2c806a9 wrote them. */
export function withSpoiltParts(map: string): string {
  const spoilt = (name: string, children: number) =>
    `type="element" name="${name}" attributes="[object Object]" children="${Array(children).fill('[object Object]').join()}" />`;
  return map
    .replace(/<info><title>.*<\/title><\/info>/, `<info ${spoilt('title', 1)}`)
    .replace(/<settings><regions>(.*)<\/regions><\/settings>/s, (_, regions: string) => {
      const count = regions.split(' Name=').length - 1;
      return `<settings ${spoilt('regions', 2 * count + 1)}`;
    });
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
  const digests = { check: digestOf(execFileSync(process.execPath, check, { cwd, encoding: 'utf8' })) };
  for (const format of FORMATS) {
    const { text, ...rest } = exported(format);
    digests[format] = digestOf((format === 'trizbort' ? withSpoiltParts(text) : text) + JSON.stringify(rest));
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
  return {
    html: digestOf(JSON.stringify([parts, notes])),
    python: digestOf(JSON.stringify(exported('python').beside)),
  };
}
