import { readDocument } from '../document/document';
import type { Grade } from '../grading/grade';
import { planFor } from '../grading/plan';
import { readWorld } from '../world/read';
import { gradeProgram, type GradeOptions } from './grade-program';

/** Grades one program at every milestone, in the world of a text. The notes say what a plain front end does not get of it. */
export async function gradeInWorld(
  path: string,
  text: string,
  options: GradeOptions,
): Promise<{ grade: Grade; notes: readonly string[] }> {
  const plan = planFor(readWorld(readDocument(text)), 5);
  return { grade: await gradeProgram(path, plan, options), notes: plan.notes };
}
