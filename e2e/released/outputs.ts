// What a build makes of the samples, as digests.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const FORMATS = ['world', 'classic', 'json', 'csv', 'html', 'python', 'trizbort', 'svg'];

const digestOf = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 16);

/** The digests of `check --json` and of each export with its notes, for a sample in a built checkout. */
export async function outputsOf(project: string, sample: string): Promise<Record<string, string>> {
  const engine = await import(pathToFileURL(join(project, 'out/main/index.js')).href);
  const cwd = join(project, 'worlds', sample);
  const world = engine.readWorld(readFileSync(join(cwd, 'world.txt'), 'utf8'));
  const check = [join(project, 'out/main/bin.js'), 'check', '--json', 'world.txt'];
  const digests = { check: digestOf(execFileSync(process.execPath, check, { cwd, encoding: 'utf8' })) };
  for (const format of FORMATS) {
    const { text, ...rest } = engine.exportWorld(world, format);
    // A page's script is the engine's own code, so it is held to what it plays rather than to its bytes.
    digests[format] = digestOf(text.replace(/<script>.*<\/script>/s, '') + JSON.stringify(rest));
  }
  return digests;
}
