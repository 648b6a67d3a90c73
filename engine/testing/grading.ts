// Grading programs that a test writes.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Grade } from '../grading/grade';
import { ownPlan, type Plan } from '../grading/plan';
import { gradeProgram, type GradeOptions } from '../runner/grade-program';

/** Writes some files to a new folder, and grades the one that is `given`, or else the first. */
export async function graded(
  files: Readonly<Record<string, string>>,
  {
    given = Object.keys(files)[0],
    plan = ownPlan(5),
    ...options
  }: GradeOptions & { given?: string; plan?: Plan } = {},
): Promise<Grade> {
  const folder = mkdtempSync(join(tmpdir(), 'roomwright-'));
  try {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), text);
    }
    // The other tests keep the machine busy.
    return await gradeProgram(join(folder, given), plan, { timeout: 20, ...options });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
