import type { Transcript } from '../host/host';
import { host } from './current-host';

/** The playthroughs that are kept beside the world's file. Each change gives the cause if it failed. */
export class Transcripts {
  all = $state.raw<readonly Transcript[]>([]);

  async refresh(): Promise<void> {
    const now = await host.transcripts();
    if (JSON.stringify(now) !== JSON.stringify(this.all)) this.all = now;
  }

  add(name: string, text: string): Promise<string | undefined> {
    return this.#after(host.writeTranscript(name, text, 'new'));
  }

  replace(name: string, text: string): Promise<string | undefined> {
    return this.#after(host.writeTranscript(name, text, 'replace'));
  }

  trash(name: string): Promise<string | undefined> {
    return this.#after(host.trashTranscript(name));
  }

  async #after(change: Promise<string | undefined>): Promise<string | undefined> {
    const fault = await change;
    await this.refresh();
    return fault;
  }
}
