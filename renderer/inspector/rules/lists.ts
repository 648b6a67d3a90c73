// Which cards stand together, and in what order.
import {
  clauseRecords,
  RULE_KINDS,
  type ClauseRecord,
  type LineId,
  type WorldStructure,
} from '../../../engine/editor';

const ORDER: readonly ClauseRecord['kind'][] = ['dark', 'while', 'gate', ...RULE_KINDS];

/** Whether a record is a rule, and not a gate, a darkness or a changing line. */
export function isRule({ kind }: ClauseRecord): boolean {
  return RULE_KINDS.some((each) => each === kind);
}

/** The lines of the records that are wanted, kind by kind, each kind in the order that it is tried. */
export function cardsOf(world: WorldStructure, wanted: (record: ClauseRecord) => boolean): LineId[] {
  return [...clauseRecords(world)]
    .filter(wanted)
    .sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind))
    .map(({ id }) => id);
}
