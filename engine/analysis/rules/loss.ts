// What a command that made the game unwinnable has lost, in words.
import { UNDECIDED } from '../../base/step-budget';
import { quoted } from '../../base/text';
import { someOf } from '../wording';
import { attempt, type Budget } from './budget';
import { CARRIED, NOWHERE, ROOM, roomOfPlace, type State, type Variable } from './model';
import type { Phrases } from './phrases';
import { Reasons } from './reasons';
import { EXACT, MORE } from './relevance';
import type { Search } from './search';

const countIn = (state: State, { slot, end }: Variable) =>
  state.subarray(slot, end).filter((place) => place !== NOWHERE).length;

/** What a turn changed that can count against a win, each as a clause. */
function changesOf(search: Search, phrases: Phrases, before: State, state: State, budget: Budget): string[] {
  const { variables, wants } = search.sliceFor(search.win, budget);
  const changed = variables.filter(({ slot }) => state[slot] !== before[slot]);
  const items = changed.flatMap((item) => {
    const place = state[item.slot] as number;
    if (item.kind !== 'item' || place === CARRIED || before[item.slot] === NOWHERE) return [];
    const room = roomOfPlace(search.model, place);
    return `the ${item.name} ${room === undefined ? 'is gone' : `went to ${phrases.room(room)}`}`;
  });
  const flags = changed.flatMap(({ kind, name, slot, most }) => {
    const [value, want] = [state[slot] as number, wants[slot]];
    if (kind !== 'flag' || (want !== EXACT && value > (before[slot] as number) === (want === MORE)))
      return [];
    const deadly = search.model.rules.find(
      ({ kind: when, ending, tests }) =>
        when !== 'on' && ending === 'lost' && tests.some(({ variable }) => variable.slot === slot),
    );
    const now =
      most === 1 ? ['was cleared', 'was set'][value] : `came to ${value}${value === most ? ' or more' : ''}`;
    return `${quoted(name)}${deadly ? `, by which line ${phrases.number(deadly.id)} ends the game,` : ''} ${now}`;
  });
  return items.length > 0 ? items : flags;
}

/** Why no play wins after a turn, as a clause. It names what was lost, where that shows. */
export function whatWasLost(
  search: Search,
  phrases: Phrases,
  before: State,
  state: State,
  budget: Budget,
): string {
  const { relaxation, win, model } = search;
  const reason = attempt(budget, budget.left, (own) => {
    const changes = someOf(changesOf(search, phrases, before, state, own), 'and');
    const goal = relaxation.graph.ofAim(win);
    relaxation.spread(state, own);
    const left = before[ROOM] as number;
    const cutOff = relaxation.isMet(relaxation.graph.present(left))
      ? ''
      : `there is no way back to ${phrases.room(left)}`;
    if (relaxation.isMet(goal)) {
      const shortage = search.shortageFor(win, state, own);
      return [cutOff || changes, shortage ? phrases.shortage(shortage) : 'every play from there falls short']
        .filter(Boolean)
        .join(', and ');
    }
    const reasons = new Reasons(relaxation, phrases, state, goal);
    const lost = reasons.lacking(
      [...model.items.values()].filter((item) => countIn(state, item) < countIn(before, item)),
    );
    if (lost) return `the ${lost.item.name} is gone, and ${phrases.step(lost.step.meaning)} needs it`;
    const [only, other] = reasons.told;
    if (
      cutOff &&
      !other &&
      only?.lack?.meaning?.is === 'room' &&
      only.lack.meaning.room === left &&
      !only.next
    )
      return `${cutOff}, where ${phrases.step(only.step.meaning)} needs the player`;
    return [cutOff || changes, reasons.text].filter(Boolean).join(', and ');
  });
  return reason === UNDECIDED ? 'every play from there falls short' : reason;
}
