// Electron's own download. Its installer shows no progress for 30 s, drops a failure's cause and ignores a proxy.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { join } from 'node:path';

interface Progress {
  readonly transferred: number;
  readonly total: number | null;
}

/** The part of @electron/get that is used. It is loaded from the electron package, which depends on it. */
interface Downloader {
  initializeProxy(): void;
  downloadArtifact(details: {
    version: string;
    artifactName: 'electron';
    checksums: unknown;
    cacheRoot: string | undefined;
    downloadOptions: { quiet: true; getProgressCallback: (progress: Progress) => void };
  }): Promise<string>;
}

/** Makes npm's proxy settings the environment's, unless that has its own. Gives whether there is a proxy. */
function adoptProxy({ env } = process): boolean {
  const names = ['HTTPS_PROXY', 'https_proxy', 'HTTP_PROXY', 'http_proxy'];
  if (names.some((name) => env[name])) return true;
  const proxy = [env.npm_config_https_proxy, env.npm_config_proxy].find(Boolean);
  if (!proxy) return false;
  env.http_proxy = env.https_proxy = proxy;
  if (env.npm_config_noproxy) env.no_proxy ??= env.npm_config_noproxy.replace(/\s+/g, ',');
  return true;
}

/** An error's message and those of its causes. `fetch` itself says only "fetch failed". */
function causesOf(error: unknown): string[] {
  if (!(error instanceof Error)) return [];
  const inner: unknown = error instanceof AggregateError ? error.errors[0] : error.cause;
  return [error.message, ...causesOf(inner)].filter(Boolean);
}

/** Prints a line for each 10 MB, which suits a log as well as a terminal. */
function progressPrinter(): (progress: Progress) => void {
  const megabytes = (bytes: number) => Math.floor(bytes / 1e6);
  let next = 0;
  return ({ transferred, total }) => {
    if (megabytes(transferred) < next) return;
    console.error(`  ${megabytes(transferred)}${total ? ` of ${megabytes(total)}` : ''} MB`);
    next = megabytes(transferred) + 10;
  };
}

/** Downloads the runtime into the electron package in this folder. Throws an error that names the cause. */
export async function downloadElectron(npmPackage: string): Promise<void> {
  const installer = join(npmPackage, 'install.js');
  const load = createRequire(installer);
  const { version } = load('./package.json') as { version: string };
  const proxied = adoptProxy();
  console.error(`Downloading Electron ${version}${proxied ? ', with your proxy settings' : ''}...`);
  try {
    const downloader = load('@electron/get') as Downloader;
    if (proxied) downloader.initializeProxy();
    await downloader.downloadArtifact({
      version,
      artifactName: 'electron',
      checksums: load('./checksums.json'),
      cacheRoot: process.env.electron_config_cache,
      downloadOptions: { quiet: true, getProgressCallback: progressPrinter() },
    });
  } catch (error) {
    throw new Error(`The download failed: ${causesOf(error).join(': ')}`, { cause: error });
  }
  // It finds the archive in the cache, and unpacks it.
  const env = { ...process.env, ...(proxied && { ELECTRON_GET_USE_PROXY: '1' }) };
  const { status, stderr } = spawnSync(process.execPath, [installer], { env, encoding: 'utf8' });
  if (status !== 0)
    throw new Error(`The download could not be unpacked: ${stderr.replace(/\n\s+at .*/g, '').trim()}`);
}
