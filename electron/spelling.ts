// Spell checking without the network. The page chooses its fields by their `spellcheck` attribute.
import { app, session } from 'electron';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import licence from './resources/dictionary/english-license.txt?asset';
import dictionary from './resources/dictionary/english.bdic?asset';
import { BUNDLED_LANGUAGE, spellingPlan } from './spelling-language';
import { settings } from './stores';

/** Chromium looks for a dictionary by its revision: 10-1 in Electron 41, and 10-2 in 45. The format is the same. */
const REVISIONS = ['10-1', '10-2'];

const plan = () =>
  spellingPlan(
    process.platform,
    app.getPreferredSystemLanguages(),
    session.defaultSession.availableSpellCheckerLanguages,
  );

/** Puts the bundled dictionary, with its licence, where Chromium would keep a downloaded one. */
async function installDictionary(): Promise<void> {
  const folder = join(app.getPath('sessionData'), 'Dictionaries');
  await mkdir(folder, { recursive: true });
  const install = async (source: string, name: string) => {
    const bytes = await readFile(source);
    const present = await readFile(join(folder, name)).catch(() => undefined);
    if (!present?.equals(bytes)) await writeFile(join(folder, name), bytes);
  };
  await install(licence, 'license.txt');
  for (const revision of REVISIONS) await install(dictionary, `${BUNDLED_LANGUAGE}-${revision}.bdic`);
}

/** Whether prose is checked. */
export function checksSpelling(): boolean {
  return settings.get().spelling ?? plan().byDefault;
}

/** Turns checking on or off in every window, and remembers that. */
export function setSpelling(spelling: boolean): void {
  settings.set({ spelling });
  session.defaultSession.setSpellCheckerEnabled(spelling);
}

/** Starts the checker, once the app is ready. */
export async function startSpelling(): Promise<void> {
  const { languages } = plan();
  if (languages.length > 0) {
    await installDictionary();
    session.defaultSession.setSpellCheckerLanguages(languages);
  }
  session.defaultSession.setSpellCheckerEnabled(checksSpelling());
}
