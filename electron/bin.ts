#!/usr/bin/env node
// The `roomwright` command. It runs on Node alone, and starts Electron only to open the editor.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { causeOf, readWorldFile } from '../engine/disk/world-file';
import { runProgram } from '../engine/terminal/program';
import { printError, STATUS } from '../engine/terminal/report';
import { version } from '../package.json';
import { findRuntime, type Runtime } from './runtime/find';
import { explainSignal, hasDisplay, installMissing, runtimeFlags } from './runtime/system';

const IN_A_BROWSER = "The same editor runs in a browser. In Roomwright's source folder, run: npm run web";

async function readyRuntime(): Promise<Runtime> {
  if (!hasDisplay()) throw new Error('The editor needs a display. To play here, run: roomwright play FILE');
  const runtime = await findRuntime();
  console.error(`Electron: ${runtime.origin}`);
  installMissing(runtime.path, false);
  return runtime;
}

async function openEditor(file: string | undefined): Promise<number> {
  if (file !== undefined) {
    await readWorldFile(file).catch((error: unknown) => {
      throw new Error(`${file}: ${causeOf(error)}`);
    });
  }
  const runtime = await readyRuntime().catch((error: unknown) => {
    // What apt-get or micromamba says of its failure may take several lines.
    for (const line of `roomwright: ${causeOf(error).trim()}\n${IN_A_BROWSER}`.split('\n')) printError(line);
  });
  if (!runtime) return STATUS.unusable;

  const app = fileURLToPath(new URL('../..', import.meta.url));
  // Some code editors set this in their terminals, and it turns Electron into plain Node.
  delete process.env.ELECTRON_RUN_AS_NODE;
  const editor = spawn(
    runtime.path,
    [...runtimeFlags(), app, ...(file === undefined ? [] : [resolve(file)])],
    {
      stdio: 'inherit',
    },
  );
  const [status, signal] = (await once(editor, 'exit')) as [number | null, NodeJS.Signals | null];
  if (signal) console.error(explainSignal(runtime.path, signal));
  return status ?? 1;
}

process.exitCode = await runProgram(process.argv.slice(2), { version, openEditor });
