import type { Kept } from '../../electron/contract';
import { bridge } from './bridge';

/** The playthroughs that are kept beside the world's file. Each change gives the cause if it failed. */
export class Transcripts {
  all = $state.raw<readonly Kept[]>([]);

  async refresh(): Promise<void> {
    const now = await bridge.ask('kept');
    if (JSON.stringify(now) !== JSON.stringify(this.all)) this.all = now;
  }

  add(name: string, text: string): Promise<string | undefined> {
    return this.#after(bridge.ask('writeKept', name, text, 'new'));
  }

  replace(name: string, text: string): Promise<string | undefined> {
    return this.#after(bridge.ask('writeKept', name, text, 'replace'));
  }

  trash(name: string): Promise<string | undefined> {
    return this.#after(bridge.ask('trashKept', name));
  }

  async #after(change: Promise<string | undefined>): Promise<string | undefined> {
    const fault = await change;
    await this.refresh();
    return fault;
  }
}
