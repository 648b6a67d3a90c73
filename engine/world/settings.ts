// What holds in the whole game, from the lines that belong to no room.
import { keyOf, wordsOf } from '../base/text';
import type { Line } from '../document/document';
import { valuesOf, type Entry } from '../document/entry';
import { KINDS } from '../kinds/table';
import { settingsDraft } from '../model/records';
import { warning, type Report } from './problem';
import type { Room, Settings } from './world';

/** Builds the settings, leaving out and reporting the lines that this world cannot use. */
export function buildSettings(lines: readonly Line[], rooms: readonly Room[], report?: Report): Settings {
  const settings = { ...settingsDraft(rooms), lines, unusable: new Set<Line>() };
  for (const last of [false, true]) {
    for (const line of lines) {
      const entry = line.entry as Entry;
      const kind = KINDS[entry.kind];
      if (kind.scope !== 'world' || Boolean(kind.readLast) !== last) continue;
      const values = valuesOf(entry);
      const fault = kind.faultIn?.(values, settings, rooms);
      if (fault) {
        settings.unusable.add(line);
        report?.(line, warning(...fault));
      } else {
        kind.read(values, settings, line.id);
      }
    }
  }
  for (const { word, command } of [...settings.aliases.values()].reverse())
    settings.aliasFor.set(keyOf(wordsOf(command).join(' ')), word);
  return settings;
}
