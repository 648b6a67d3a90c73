import type { World } from '../world/world';
import { analyse } from './analyse';

/** For a game that picks its own seed: a sentence that names one with which it cannot be won, or says that this is undecided. */
export function burialWarning(world: World): string | undefined {
  if (world.settings.buried.length === 0) return undefined;
  const { verdict, problems, assumes } = analyse(world, { verdictOnly: true });
  if (assumes.seed === undefined) return undefined;
  const wanted = verdict === 'unwinnable' ? ['unwinnable'] : ['unwinnable-seed', 'undecided-seeds'];
  return problems.find(({ code }) => wanted.includes(code))?.message;
}
