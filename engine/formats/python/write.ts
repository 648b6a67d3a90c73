import type { Entry } from '../../document/entry';
import { KINDS } from '../../document/kinds';
import type { World } from '../../world/world';
import { entriesOf, keeping } from '../entries';
import type { Exported } from '../format';
import { writeJson } from '../json/write';
import { Notes } from '../notes';
import player from './player.py?raw';

const isPlayed = ({ kind, fields }: Entry) => (kind === 'option' ? fields[0] === 'score' : kind !== 'bury');

/** A program that is the same for every world, and beside it the world as JSON. */
export function writePython(world: World): Exported {
  const notes = new Notes();
  const entries = entriesOf(world, notes).filter(({ kind }) => !KINDS[kind].backstage);
  if (keeping(entries, notes, isPlayed).length < entries.length)
    notes.add('Those options and buried items are in the JSON file, for a program of your own to use');
  return { text: player, beside: { extension: 'json', text: writeJson(world).text }, notes: notes.sentences };
}
