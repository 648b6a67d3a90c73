// Electron's real installer and downloader, against a mirror and a proxy on this machine's loopback.
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { createRequire } from 'node:module';
import { connect, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const load = createRequire(import.meta.url);
const ELECTRON = dirname(load.resolve('electron/package.json'));
const ARCHIVE = `electron-v${load('electron/package.json').version}-${process.platform}-${process.arch}.zip`;

/** A zip of one file, `version`, which holds "test". */
const ZIP = Buffer.from(
  'UEsDBBQAAAAAAAAAIQAMfn/YBAAAAAQAAAAHAAAAdmVyc2lvbnRlc3RQSwECFAMUAAAAAAAAACEADH5/2AQAAAAEAAAABwAAAAAAAAAAAAAApIEAAAAAdmVyc2lvblBLBQYAAAAAAQABADUAAAApAAAAAAA=',
  'base64',
);

async function listen(server: Server): Promise<number> {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return (server.address() as AddressInfo).port;
}

const mirrorOf = (body: Buffer, status = 200) =>
  listen(
    createServer((_request, response) =>
      response.writeHead(status, { 'content-length': body.length }).end(body),
    ),
  );

/** Downloads into a copy of the electron package, in a process of its own, since a proxy is set for a whole process. */
async function download(mirror: number, settings: NodeJS.ProcessEnv = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'roomwright-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const name of ['install.js', 'package.json']) cpSync(join(ELECTRON, name), join(folder, name));
  const checksums = { [ARCHIVE]: createHash('sha256').update(ZIP).digest('hex') };
  writeFileSync(join(folder, 'checksums.json'), JSON.stringify(checksums));
  symlinkSync(join(ELECTRON, '..'), join(folder, 'node_modules'), 'junction');

  const script = `import { downloadElectron } from ${JSON.stringify(new URL('download.ts', import.meta.url).href)};
    await downloadElectron(process.cwd()).catch((error) => console.error(error.message));`;
  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/proxy|electron/i.test(name))),
    ELECTRON_MIRROR: `http://127.0.0.1:${mirror}/`,
    electron_config_cache: join(folder, 'cache'),
    ...settings,
  };
  const said = await new Promise<string>((resolve) =>
    execFile(
      process.execPath,
      ['--import=tsx', '--input-type=module', '-e', script],
      { cwd: folder, env },
      (_error, _out, stderr) => resolve(stderr),
    ),
  );
  const unpacked = existsSync(join(folder, 'path.txt')) && readFileSync(join(folder, 'dist/version'), 'utf8');
  return { said, unpacked };
}

test.for(['HTTP_PROXY', 'npm_config_proxy'])(
  'a download goes through the proxy in %s, once',
  async (name) => {
    const mirror = await mirrorOf(ZIP);
    const asked: unknown[] = [];
    const proxy = createServer().on('connect', ({ url }, client) => {
      asked.push(url);
      const onward = connect(mirror, '127.0.0.1', () => client.write('HTTP/1.1 200 OK\r\n\r\n'));
      client
        .on('error', () => onward.destroy())
        .pipe(onward)
        .on('error', () => client.destroy())
        .pipe(client);
    });
    const { said, unpacked } = await download(mirror, { [name]: `http://127.0.0.1:${await listen(proxy)}` });
    expect(unpacked, said).toBe('test');
    expect(said).toContain('with your proxy settings');
    expect(asked).toEqual([`127.0.0.1:${mirror}`]);
  },
);

test('a download shows its progress, and one with the wrong bytes is not unpacked', async () => {
  const { said, unpacked } = await download(await mirrorOf(Buffer.alloc(21e6)));
  expect(said).toMatch(/ 0 of 21 MB\n {2}10 of 21 MB\n {2}20 of 21 MB\nThe download failed: .*checksum/);
  expect(unpacked).toBe(false);
});

test('a failed download names its cause', async () => {
  expect((await download(await mirrorOf(Buffer.alloc(0), 403))).said).toMatch(/failed: .*403.*127\.0\.0\.1/);
  const cutting = await listen(createServer(({ socket }) => socket.destroy()));
  expect((await download(cutting)).said).toContain('The download failed: fetch failed: other side closed');
});
