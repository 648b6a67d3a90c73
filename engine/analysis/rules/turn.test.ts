import { expect, test } from 'vitest';
import { start } from '../../play/step';
import { dice } from '../../testing/puzzles';
import { ruleWorld } from '../../testing/rule-worlds';
import { worldOf } from '../../testing/worlds';
import { modelOf } from './actions';
import { budgetOf } from './budget';
import { GameSearch } from './game';
import { ANYWHERE } from './model';
import { Replay } from './replay';
import { outlineOf, stateOf } from './state';
import { Turn } from './turn';
import { startingCells } from './variations';

const WORLDS = Number(process.env.FC_RUNS ?? 250);

// These worlds are too big to search exhaustively, and their names are chosen to mislead a parser.
test.each([false, true])(
  'a random play goes the same way in the model as in the game (friendly: %s)',
  (friendly) => {
    let turns = 0;
    for (let seed = 0; seed < WORLDS; seed++) {
      const world = worldOf(ruleWorld(seed, friendly));
      if (friendly && world.settings.options.has('aliases-only')) continue;
      const [budget, first, roll] = [budgetOf(Infinity), start(world, { seed }), dice(seed)];
      const search = new GameSearch(
        modelOf(world, first.game, budget),
        first,
        startingCells(world)[0],
        budget,
      );
      const { model, opening, whole } = search;
      const [real, turn] = [new Replay(world, opening), new Turn(whole, search.start)];

      for (let left = 80; left > 0 && !real.game.ending; left--, turn.keep()) {
        const action = model.actions[roll(model.actions.length)];
        const { moves } = real.game;
        // Where an action line makes an unknown command take a turn, that room has an action of its own for it.
        const mayBeAction =
          !action.own.takesTime && action.room === ANYWHERE && world.rooms[turn.room].actions.length > 0;
        if (mayBeAction || !search.playWhole(turn, action)) continue;
        real.take(action, budget);
        // No reply tells an item from a character of the same name.
        if (real.commands.at(-1) === '') break;
        expect(
          [outlineOf(model, turn.state), turn.ending?.id, turn.moves],
          `seed ${seed}: ${real.commands.join(' / ')}`,
        ).toEqual([outlineOf(model, stateOf(model, real.game)), real.endedBy, real.game.moves - moves]);
        turns++;
      }
    }
    expect(turns).toBeGreaterThan(20 * WORLDS);
  },
);
