import type { Kind } from './kinds';

const NOUNS: Partial<Record<Kind, string>> = {
  npc: 'character',
  action: 'command',
  about: 'item text',
  locktext: 'lock text',
  needs: 'further item',
  bury: 'buried item',
  more: 'further line',
  intro: 'intro line',
  help: 'help line',
  at: 'position',
};

/** What the author calls a record of this kind. */
export function nounOf(kind: Kind): string {
  return NOUNS[kind] ?? kind;
}
