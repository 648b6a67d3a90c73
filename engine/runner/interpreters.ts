// The languages that a program needs no command for, and finding what runs them.
import { spawnSync } from 'node:child_process';
import { extensionOf } from '../formats/format';

export const LANGUAGES = {
  python: {
    name: 'Python 3',
    extensions: ['py'],
    // On Windows, `python3` may be a stub that only advertises the Store.
    commands: ['python3', 'python', 'py'],
    askPath: ['-X', 'utf8', '-c', 'import sys; assert sys.version_info[0] == 3; print(sys.executable)'],
  },
  javascript: {
    name: 'Node.js',
    extensions: ['js', 'mjs', 'cjs'],
    commands: ['node'],
    askPath: ['-p', 'process.execPath'],
  },
};

export type Language = keyof typeof LANGUAGES;

/** The language of a file, by its name. */
export function languageOf(path: string): Language | undefined {
  return (Object.keys(LANGUAGES) as Language[]).find((each) =>
    LANGUAGES[each].extensions.includes(extensionOf(path)),
  );
}

const found = new Map<Language, string>(process.versions.electron ? [] : [['javascript', process.execPath]]);

/** The path of a language's interpreter itself. A version manager's stand-in for it can take longer than a whole game. */
export function interpreterFor(language: Language): string | undefined {
  const { commands, askPath } = LANGUAGES[language];
  for (const command of commands) {
    if (found.has(language)) break;
    const { status, stdout } = spawnSync(command, askPath, { encoding: 'utf8', windowsHide: true });
    if (status === 0) found.set(language, stdout.trim());
  }
  return found.get(language);
}
