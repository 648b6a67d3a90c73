// The time and memory that extreme inputs take, in the command and in the editor. The method is in docs/performance.md.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PROJECT } from '../driver/app';
import type { Author } from '../driver/author';
import { EXTREMES, type Job } from './extremes';
import { inApp } from './session';

interface Cost {
  readonly seconds: number;
  readonly cpu: number;
  readonly kilobytes: number;
  readonly result: string;
}

/** Has a Node process write what it used to its fourth descriptor as it ends. */
const REPORT_USAGE = `data:text/javascript,import { writeSync } from 'node:fs';
process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

function costOfCommand(job: 'check' | 'svg', text: string, extension: string): Cost {
  const folder = mkdtempSync(join(tmpdir(), 'roomwright-'));
  try {
    const file = join(folder, `world.${extension}`);
    writeFileSync(file, text);
    const words = job === 'check' ? ['check', file] : ['convert', file, join(folder, 'map.svg')];
    const started = performance.now();
    const { status, signal, output } = spawnSync(
      process.execPath,
      ['--import', REPORT_USAGE, join(PROJECT, 'out/main/bin.js'), ...words],
      { stdio: ['ignore', 'pipe', 'pipe', 'pipe'], maxBuffer: Infinity },
    );
    const seconds = (performance.now() - started) / 1000;
    if (signal) return { seconds, cpu: NaN, kilobytes: NaN, result: `ended by ${signal}` };
    const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(String(output[3])) as NodeJS.ResourceUsage;
    const cpu = (userCPUTime + systemCPUTime) / 1e6;
    return { seconds, cpu, kilobytes: maxRSS, result: status === 2 ? 'refused' : `status ${status}` };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** The processor time so far and the peak memory of the page's process, which its workers share. */
function usageOf({ app }: Author): Promise<{ cpu: number; kilobytes: number }> {
  return app.inMain(({ app: own, BrowserWindow }) => {
    const id = BrowserWindow.getAllWindows()[0]?.webContents.getOSProcessId();
    const { cpu, memory } = own.getAppMetrics().find(({ pid }) => pid === id) ?? {};
    return { cpu: cpu?.cumulativeCPUUsage ?? NaN, kilobytes: memory?.peakWorkingSetSize ?? NaN };
  });
}

function costInEditor(job: 'open' | 'select', text: string): Promise<Cost> {
  return inApp(async ({ author, open }) => {
    author.page.setDefaultTimeout(120_000);
    const before = await usageOf(author);
    let ms = await open(text);
    if (job === 'select') {
      const started = performance.now();
      await author.rooms.locator('[data-room]').first().click();
      await author.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
      ms += performance.now() - started;
    }
    const cpu = (await usageOf(author)).cpu - before.cpu;
    // The analysis reads the world again in its worker, which counts toward the memory.
    await author.verdict.locator('button:enabled').waitFor();
    const { kilobytes } = await usageOf(author);
    return { seconds: ms / 1000, cpu, kilobytes, result: await author.verdict.innerText() };
  });
}

/** A row for each job on each extreme input, or on those that some words name. */
export async function benchGrowth(words: readonly string[]): Promise<Record<string, object>> {
  const named = <Name extends string>(names: readonly Name[]) =>
    names.some((name) => words.includes(name)) ? names.filter((name) => words.includes(name)) : names;
  const wanted = named<Job>(['check', 'svg', 'open', 'select']);
  const inputs = named(Object.keys(EXTREMES));
  const rows: Record<string, object> = {};
  for (const [word, { label, jobs, text, extension = 'txt' }] of Object.entries(EXTREMES)) {
    for (const job of inputs.includes(word) ? jobs.filter((each) => wanted.includes(each)) : []) {
      console.error(`Measuring ${word} ${job}...`);
      const { seconds, cpu, kilobytes, result } =
        job === 'check' || job === 'svg'
          ? costOfCommand(job, text(), extension)
          : await costInEditor(job, text());
      rows[`${label}: ${job}`] = {
        seconds: Number(seconds.toFixed(1)),
        'CPU seconds': Number(cpu.toFixed(1)),
        'peak MB': Math.round(kilobytes / 1024),
        result,
      };
    }
  }
  return rows;
}
