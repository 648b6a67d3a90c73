import { MESSAGES, PLACEHOLDER, type MessageKey, type Placeholders } from '../model/messages';
import type { World } from '../world/world';
import { shownItem } from './names';

/** One line of the game's output. The key tells a front end what sort it is; the author's own prose has none. */
export interface OutputLine {
  readonly text: string;
  /** A `picture` is a line of the map or the field, which needs even spacing and must not wrap. */
  readonly key?: MessageKey | 'picture';
}

/** A message as this world words it. Placeholders are filled in one pass, so that braces in the values stay. */
export function say(world: World, key: MessageKey, values: Placeholders = {}): OutputLine {
  const text = world.settings.messages.get(key) ?? MESSAGES[key];
  const fill = (whole: string, name: string) => {
    if (!Object.hasOwn(values, name)) return whole;
    return name === 'item' ? shownItem(world, String(values[name])) : String(values[name]);
  };
  return { key, text: text.replace(PLACEHOLDER, fill) };
}

/** The author's own lines. */
export function prose(texts: readonly string[]): OutputLine[] {
  return texts.map((text) => ({ text }));
}

/** What stands before the player's typing. */
export function promptOf(world: World): string {
  return `${say(world, 'prompt').text} `;
}

/** The lines with each picture's joined into one, for a front end that scales it to fit its `columns`. */
export function withPictures(output: readonly OutputLine[]): (OutputLine & { readonly columns?: number })[] {
  const blocks: (OutputLine & { columns?: number })[] = [];
  for (const said of output) {
    if (said.key !== 'picture') {
      blocks.push(said);
      continue;
    }
    const above = blocks.at(-1)?.key === 'picture' ? blocks.pop() : undefined;
    const text = above ? `${above.text}\n${said.text}` : said.text;
    blocks.push({ ...said, text, columns: Math.max(above?.columns ?? 1, said.text.length) });
  }
  return blocks;
}
