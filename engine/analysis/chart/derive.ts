// Derives the puzzle chart from the graph of needs.
import { UNDECIDED } from '../../base/step-budget';
import type { RoomId } from '../../model/records';
import { start } from '../../play/step';
import type { World } from '../../world/world';
import { modelOf } from '../rules/actions';
import { attempt, budgetOf, type Budget } from '../rules/budget';
import { GameSearch } from '../rules/game';
import { MOST_LINES } from '../rules/limits';
import type { Need } from '../rules/needs';
import { Phrases } from '../rules/phrases';
import type { Relaxation } from '../rules/relaxation';
import { startingCells } from '../rules/variations';
import { Alternatives, type Way } from './alternatives';
import type { Chart, ChartNode } from './chart';
import { describe } from './describe';
import { simplified } from './lamps';
import { prerequisitesOf, type Prerequisites } from './prerequisites';

const MOST_STEPS = 500;
const BUDGET = 150e6;

function stagesOf({ model, relaxation }: GameSearch): Map<RoomId, number> {
  const { graph, levels } = relaxation;
  const opened = model.world.rooms.flatMap(({ id }, room) => {
    // A room that kills at first opens up when it no longer does.
    const node = [graph.at(room), graph.present(room)].find((each) => relaxation.isMet(each));
    return node ? [[id, levels[node.index] ?? 0] as const] : [];
  });
  const ranks = new Map(
    [...new Set(opened.map(([, level]) => level))].sort((a, b) => a - b).map((level, rank) => [level, rank]),
  );
  return new Map(opened.map(([id, level]) => [id, ranks.get(level) ?? 0]));
}

function nodesOf(
  search: GameSearch,
  relaxation: Relaxation,
  endings: readonly Need[],
  all: ReadonlyMap<Need, Prerequisites>,
): ChartNode[] {
  const { model, start: state } = search;
  const phrases = new Phrases(model);
  const nodes = new Map<string, ChartNode>();
  const described = new Map([...all].map(([step, { steps }]) => [step, describe(model, state, step, steps)]));
  const isNever = (step: Need) => model.isComplete && !relaxation.isMet(step);
  const open = new Set(endings);
  const ofStep = (step: Need): string => {
    const [only, other] = all.get(step)?.steps ?? [];
    // A counter that one run of one rule fills is no choice.
    if (only && !other && described.get(step)?.label === 'or' && step.kind === 'sum') return ofStep(only);
    open.add(step);
    return described.get(step)?.id ?? '';
  };
  const joining = (kind: 'any' | 'all', needs: readonly string[], never: boolean) => {
    const id = `${kind}(${needs.join(' ')})`;
    if (needs.length > 1)
      nodes.set(id, {
        id,
        kind,
        label: kind === 'any' ? 'or' : 'and',
        needs,
        never,
        ...(kind === 'any' && { count: 1 }),
      });
    return needs.length > 1 ? id : (needs[0] ?? '');
  };
  const ofChoice = (ways: readonly Way[]) =>
    joining(
      'any',
      ways.map((way) => joining('all', way.map(ofStep), way.some(isNever))),
      ways.every((way) => way.some(isNever)),
    );
  const ofMissing = (need: Need, subject: ChartNode['subject']) => {
    const seen = new Set([need]);
    for (const each of seen)
      if (!each.meaning) for (const own of each.needs) if (!relaxation.isMet(own)) seen.add(own);
    const { meaning } = [...seen].find((each) => each.meaning) ?? need;
    const label = meaning?.is === 'room' ? `a way into ${phrases.room(meaning.room)}` : phrases.need(meaning);
    nodes.set(`missing:${label}`, {
      id: `missing:${label}`,
      kind: 'missing',
      label,
      needs: [],
      never: true,
      subject,
    });
    return `missing:${label}`;
  };
  for (const step of open) {
    const [{ steps = [], choices = [], missing = [] } = {}, description] = [
      all.get(step),
      described.get(step),
    ];
    const needs = [
      ...new Set([
        ...steps.map(ofStep),
        ...choices.map(ofChoice),
        ...missing.map((need) => ofMissing(need, description?.subject)),
      ]),
    ];
    if (description) nodes.set(description.id, { ...description, needs, never: isNever(step) });
  }
  return [...nodes.values()];
}

function stepsOf(search: GameSearch, budget: Budget): ChartNode[] | undefined {
  const relaxation = simplified(search, budget);
  const endings = search.model.rules.filter(({ ending }) => ending).map((rule) => relaxation.graph.ran(rule));
  const all = prerequisitesOf(
    relaxation,
    new Alternatives(relaxation, search.start, budget, endings),
    endings,
    MOST_STEPS,
  );
  return all && nodesOf(search, relaxation, endings, all);
}

/** A world's puzzle chart, with items buried as this seed buries them. The world must have a room. */
export function chartOf(world: World, seed = 0): Chart {
  const budget = budgetOf(world.document.lines.length > MOST_LINES ? 0 : BUDGET);
  const search = attempt(budget, Infinity, (own) => {
    const first = start(world, { seed });
    const game = new GameSearch(modelOf(world, first.game, own), first, startingCells(world)[0], own);
    game.relaxation.spread(game.start, own);
    return game;
  });
  if (search === UNDECIDED)
    return { nodes: [], stages: new Map(), refusal: 'This world is too big to chart.' };
  const nodes = attempt(budget, Infinity, (own) => stepsOf(search, own));
  const stages = stagesOf(search);
  if (typeof nodes === 'object') return { nodes, stages };
  return {
    nodes: [],
    stages,
    refusal: nodes
      ? 'This world is too big to chart.'
      : `This world has more than ${MOST_STEPS} steps, which is too many to chart.`,
  };
}
