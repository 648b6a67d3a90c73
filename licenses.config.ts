// The notices of the bundled libraries go out with them. Vite lists most, and this adds those that it cannot see.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

export const license = { fileName: 'licenses.md' };

/** By a part of a module's id, the notices of what that module holds besides its own package's code. */
const EMBEDDED: Readonly<Record<string, () => string>> = {
  '@dagrejs/dagre/': () => noticeIn('node_modules/@dagrejs/graphlib').text,
  '@expo-google-fonts/arimo/': () =>
    `## Arimo (OFL-1.1)\n\n${readFileSync('node_modules/@expo-google-fonts/arimo/LICENSE_FONT', 'utf8')}`,
};

/** The notice of the package in a folder, under the heading that Vite would give it. */
function noticeIn(folder: string): { heading: string; text: string } {
  const { name, version, license: terms } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  const heading = `## ${name} - ${version}`;
  return {
    heading,
    text: `${heading} (${terms})\n\n${file ? readFileSync(join(folder, file), 'utf8') : ''}`,
  };
}

/** Two plugins for one build: `inWorkers` sees what its workers hold, and `inBuild` completes its notices. */
export function licenses(): { inWorkers: () => Plugin; inBuild: Plugin } {
  const inWorkers = new Set<string>();
  return {
    inWorkers: () => ({
      name: 'worker-modules',
      renderChunk: (_code, { moduleIds }) => void moduleIds.forEach((id) => inWorkers.add(id)),
    }),
    inBuild: {
      name: 'more-licenses',
      generateBundle: {
        order: 'post',
        handler(_options, bundle) {
          const notices = bundle[license.fileName];
          if (notices?.type !== 'asset') throw new Error(`The build has no ${license.fileName}.`);
          const ids = [...inWorkers, ...this.getModuleIds()];
          const folders = [...inWorkers].flatMap(
            (id) => /^.*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(id)?.[0] ?? [],
          );
          const listed = String(notices.source);
          notices.source = [
            listed,
            ...[...new Set(folders)]
              .filter((folder) => existsSync(join(folder, 'package.json')))
              .sort()
              .map(noticeIn)
              .flatMap(({ heading, text }) => (listed.includes(heading) ? [] : text)),
            ...Object.entries(EMBEDDED).flatMap(([part, text]) =>
              ids.some((id) => id.includes(part)) ? text() : [],
            ),
          ].join('\n');
        },
      },
    },
  };
}
