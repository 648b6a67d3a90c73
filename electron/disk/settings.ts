import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { writeWhole } from '../../engine/disk/write';
import { serialQueue } from '../../renderer/host/serial-queue';

const size = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(20_000));

// Each value falls back by itself, so a damaged file never stops a start.
const Settings = v.object({
  startedBefore: v.fallback(v.boolean(), false),
  recent: v.fallback(v.array(v.string()), []),
  theme: v.fallback(v.picklist(['system', 'light', 'dark']), 'system'),
  /** Whether prose is checked. Until the author chooses, the system's language decides. */
  spelling: v.fallback(v.nullable(v.boolean()), null),
  window: v.fallback(v.object({ width: size, height: size, maximized: v.boolean() }), {
    width: 1440,
    height: 900,
    maximized: false,
  }),
});

type Settings = v.InferOutput<typeof Settings>;

export interface SettingsStore {
  readonly get: () => Settings;
  readonly set: (changes: Partial<Settings>) => void;
  /** Resolves when every change so far is on the disk, or has failed to get there. */
  readonly settled: () => Promise<void>;
}

/** The settings kept in a file. Losing them loses no work, so a failed write is only logged. */
export function settingsStore(path: string): SettingsStore {
  const queue = serialQueue();
  let settings: Settings;
  try {
    settings = v.parse(Settings, JSON.parse(readFileSync(path, 'utf8')));
  } catch {
    settings = v.parse(Settings, {});
  }
  return {
    get: () => settings,
    set(changes) {
      const written = (settings = { ...settings, ...changes });
      // Of many quick changes, as when a window is resized, only the last needs writing.
      queue(async () => {
        if (written === settings) await writeWhole(path, JSON.stringify(settings, null, 2));
      }).catch(console.error);
    },
    settled: () => queue(() => Promise.resolve()),
  };
}
