// A world in a link's fragment, which no server is sent: `#world=1.LENGTH.DATA`. DATA is base64url, LENGTH characters
// long, of the gzip of a title, a line feed and the world's text. Every later release must still read this.
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { counted } from '../../engine/base/text';
import { decodeWorld, MAX_BYTES } from '../../engine/document/decode';

const START = '#world=';
const VERSION = '1';

/** No longer link is made. Browsers open far longer ones, but little that people send links by takes them. */
export const LONGEST_LINK = 32_000;
/** The length that chat and mail programs can be relied on to pass whole. */
export const SAFE_LINK = 2000;

/** The page of the site that opens a link, by what the link is for. */
const PAGES = { edit: '', play: 'play.html' } as const;
export type LinkUse = keyof typeof PAGES;

export interface LinkedWorld {
  readonly title: string;
  readonly text: string;
}

const ASK_AGAIN = 'Ask for the link again, or for the world as a file.';

/** The bytes that a stream turns these into, or none once they pass the limit. The rest is then never worked out. */
async function through(
  input: BlobPart,
  stream: CompressionStream | DecompressionStream,
  limit: number,
): Promise<Uint8Array | undefined> {
  // A stream works through each piece whole, and a kilobyte can unpack to a megabyte.
  const size = stream instanceof CompressionStream ? 65_536 : 4096;
  const bytes = new Uint8Array(await new Blob([input]).arrayBuffer());
  let sent = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull: (out) => (sent < bytes.length ? out.enqueue(bytes.slice(sent, (sent += size))) : out.close()),
  });
  const reader = pieces.pipeThrough(stream).getReader();
  const parts: BlobPart[] = [];
  for (let length = 0; length <= limit;) {
    const { done, value } = await reader.read();
    if (done) return new Uint8Array(await new Blob(parts).arrayBuffer());
    parts.push(value);
    length += value.length;
  }
  await reader.cancel();
  return undefined;
}

/** The folder of a site, from its address as someone typed or pasted it. None if that is no web address. */
export function siteAt(address: string): string | undefined {
  const typed = address.trim();
  const whole = /^[a-z][a-z\d+.-]*:(?!\d)/i.test(typed)
    ? typed
    : `${/^(localhost|127\.)/.test(typed) ? 'http' : 'https'}://${typed}`;
  if (/\s/.test(typed.split('/', 1).join()) || !URL.canParse(whole)) return undefined;
  const { protocol, origin, pathname } = new URL(whole);
  return /^https?:$/.test(protocol) ? origin + pathname.replace(/\/([^/]*\.html?)?$|$/, '/') : undefined;
}

/** A link to a world on a site, or none if it would be longer than `LONGEST_LINK`. */
export async function linkTo(
  site: string,
  use: LinkUse,
  { title, text }: LinkedWorld,
): Promise<string | undefined> {
  const content = `${title.replace(/[\r\n]/g, ' ')}\n${text}`;
  const packed = await through(content, new CompressionStream('gzip'), LONGEST_LINK);
  const data = packed && toBase64url(packed);
  const link = data && `${site}${PAGES[use]}${START}${VERSION}.${data.length}.${data}`;
  return link && link.length <= LONGEST_LINK ? link : undefined;
}

/** Whether a fragment is that of a link to a world, whole or not. */
export function isLink(fragment: string): boolean {
  return fragment.length > 1 && START.startsWith(fragment.replace(/%3D/i, '=').slice(0, START.length));
}

/** The world in a link's fragment. Throws, in words for the user, if there is not a whole one within the limits. */
export async function worldIn(fragment: string): Promise<LinkedWorld> {
  // Mail breaks long lines, and whatever ends the sentence around a link tends to stick to it.
  const tidy = fragment.replace(/%(20|0A|0D|09|3E)|\s/gi, '').replace(/%3D/i, '=');
  const [version = '', length = '', rest] = tidy.slice(START.length).split('.', 3);
  if (rest === undefined) throw new Error(`The link was cut short, before its world begins. ${ASK_AGAIN}`);
  const damaged = new Error(`The link was changed on its way, and its world cannot be read. ${ASK_AGAIN}`);
  if (!/^\d+\.\d+$/.test(`${version}.${length}`)) throw damaged;
  if (version !== VERSION)
    throw new Error('The link was made by a later Roomwright than the one on this site.');
  const data = /^[\w-]*/.exec(rest)?.[0] ?? '';
  const missing = Number(length) - rest.length;
  if (missing > 0)
    throw new Error(
      `The link was cut short: its last ${counted(Number(length) - data.length, 'character')} did not arrive. ${ASK_AGAIN}`,
    );

  let bytes: Uint8Array | undefined;
  try {
    const packed = fromBase64url(data.slice(0, Number(length)));
    bytes = await through(packed, new DecompressionStream('gzip'), MAX_BYTES);
  } catch {
    throw damaged;
  }
  if (!bytes) throw new Error(`The link unpacks to more than the limit of ${MAX_BYTES / 2 ** 20} MB.`);
  const end = bytes.indexOf(0x0a);
  if (end < 0) throw damaged;
  return {
    title: new TextDecoder().decode(bytes.subarray(0, Math.min(end, 1000))).trim() || 'Untitled',
    text: decodeWorld(bytes.subarray(end + 1)),
  };
}
