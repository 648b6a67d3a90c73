// What is amiss in the lines that have clauses or serve them, though each can be used.
import { inWords } from '../base/near';
import { lineNumbers } from '../document/difference';
import { linesOfKind, type Line } from '../document/document';
import { entryOf } from '../document/entry';
import { KINDS } from '../kinds/table';
import { clauseInText } from './clause-in-text';
import { deadRules, type DeadRule } from './dead-rules';
import { looseNameFinding, looseNames, type LooseName } from './name-checks';
import { warning, type Finding, type Report } from './problem';
import { lineIn, roomAt, type World } from './world';

/** These hold while only texts change. A fix holds its line's text, so it is made anew. */
const known = new WeakMap<object, { dead: readonly DeadRule[]; loose: readonly LooseName[] }>();

function deadRuleFinding({ document }: Pick<World, 'document'>, rule: DeadRule): Finding {
  if ('reason' in rule) return warning('rule-never-runs', `This rule can never run, because ${rule.reason}.`);
  const numbers = rule.hiddenBy.map((id) => lineNumbers(document)[id] ?? 0).sort((a, b) => a - b);
  const lines = inWords(numbers.map(String), 'and');
  const hiders =
    numbers.length === 1
      ? `the rule at line ${lines} always answers`
      : `the rules at lines ${lines} always answer`;
  const advice = 'Move it up, or give the earlier rule a condition or "continue".';
  return warning('rule-hidden', `This rule can never run, because ${hiders} first. ${advice}`);
}

const UNHEARD_NAMES = warning(
  'called-without-friendly',
  'Only the friendly parser goes by these names, and it is off. Add the line option;friendly.',
  { label: 'Turn on the friendly parser', revisions: [{ add: entryOf('option', { option: 'friendly' }) }] },
);

/** Reports rules that can never run, names that lead nowhere, and clauses that a text has swallowed. */
export function checkRules(world: Omit<World, 'problems'>, report: Report): void {
  const { settings, structureKey, reading } = world;
  if (settings.called.size > 0 && !settings.options.has('friendly'))
    for (const line of linesOfKind(settings.lines, 'called')) report(line, UNHEARD_NAMES);
  if (!world.addedKinds.some((kind) => kind === 'scenery' || KINDS[kind].fields.at(-1)?.role === 'clauses'))
    return;

  const { dead, loose } = known.get(structureKey) ?? { dead: deadRules(world), loose: looseNames(world) };
  known.set(structureKey, { dead, loose });
  for (const rule of dead) report(lineIn(world, rule.id) as Line, deadRuleFinding(world, rule));
  for (const name of loose) {
    const line = lineIn(world, name.id) as Line;
    report(line, looseNameFinding(name, line));
  }

  // A room with clauses always has a review.
  const ofRooms = [...reading.reviews.keys()].flatMap((id) => roomAt(world, id).lines);
  for (const line of [...settings.lines, ...ofRooms]) {
    const finding = clauseInText(world, line);
    if (finding) report(line, finding);
  }
}
