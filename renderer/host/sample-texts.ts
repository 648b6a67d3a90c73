const TEXTS = import.meta.glob<string>('../../worlds/*/world.txt', { query: '?raw', import: 'default' });

/** A sample's text. Each is loaded when it is first asked for. */
export async function sampleText(id: string): Promise<string> {
  return (await TEXTS[`../../worlds/${id}/world.txt`]?.()) ?? '';
}
