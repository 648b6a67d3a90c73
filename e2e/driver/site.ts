// The built site in a sub-folder of a plain file server, which sends no header but a file's type.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { PROJECT } from './app';

const FOLDER = '/school/year-9/';
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
};

export interface Site {
  readonly address: string;
  /** Each request so far, with the bytes that it would take as gzip. */
  readonly requests: () => { readonly path: string; readonly time: number; readonly packed: number }[];
  readonly close: () => void;
}

/** Serves a build of the site on this machine. */
export async function serveSite(root = join(PROJECT, 'out/web')): Promise<Site> {
  const sent: { path: string; time: number; body: Buffer }[] = [];
  const server = createServer(async ({ url = '' }, response) => {
    const time = Date.now();
    const path = new URL(url, 'http://localhost').pathname.replace(/\/$/, '/index.html');
    const file = path.startsWith(FOLDER) ? join(root, path.slice(FOLDER.length)) : '';
    const body = await readFile(file).catch(() => undefined);
    sent.push({ path, time, body: body ?? Buffer.alloc(0) });
    response.writeHead(body ? 200 : 404, {
      'content-type': TYPES[extname(path)] ?? 'application/octet-stream',
    });
    response.end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}${FOLDER}`,
    requests: () => sent.map(({ body, ...rest }) => ({ ...rest, packed: gzipSync(body).length })),
    close: () => server.close().closeAllConnections(),
  };
}
