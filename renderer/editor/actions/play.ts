// The commands of the play-test, and those that show what the proof found.
import { goTo, type Workspace } from '../workspace';
import { hasAnyRoom, type Action, type Actions } from './action';

const guiding = (guide: 'walkthrough' | 'perfect', when: Action['when']): Action => ({
  when,
  run({ playtest, view }) {
    playtest.begin([], { guide });
    view.route ||= guide === 'walkthrough';
    view.focus('next');
  },
});

/** Whether the console shows the author's own game, and that has so many turns. */
const showsTurns =
  (least: number) =>
  ({ playtest, programCheck }: Workspace) =>
    !programCheck.shown && playtest.turns.length >= least;

export const PLAY = {
  play: { run: ({ view }) => view.focus('command') },
  'play-back': { when: showsTurns(2), run: ({ playtest }) => playtest.back() },
  'play-restart': { when: showsTurns(1), run: ({ playtest }) => playtest.restart() },
  'play-from': { when: ({ playtest }) => playtest.game, run: ({ view }) => (view.dialog = 'head-start') },
  'play-hint': {
    when: ({ playtest }) => playtest.game,
    run({ hinter, programCheck, view }) {
      programCheck.shown = false;
      view.folds.unfold('console');
      hinter.ask();
    },
  },
  'play-keep': {
    when: (workspace) => showsTurns(2)(workspace) && !workspace.playtest.headStart,
    run: ({ view }) => (view.dialog = 'keep'),
  },
  route: { when: ({ proof }) => proof.analysis?.walkthrough, run: ({ view }) => (view.route = !view.route) },
  'play-route': guiding('walkthrough', ({ proof }) => proof.analysis?.walkthrough),
  'play-perfect': guiding('perfect', ({ proof }) => proof.perfect),
  'play-trap': {
    when: ({ proof }) => proof.trap,
    run: ({ playtest, proof }) => playtest.begin(proof.trap?.commands ?? []),
  },
  'select-unreachable': {
    when: ({ proof }) => proof.unreachable.size,
    run(workspace) {
      goTo(workspace, { rooms: [...workspace.proof.unreachable] });
      workspace.view.focusMiddle();
    },
  },
  'check-program': { when: hasAnyRoom, run: ({ programCheck }) => programCheck.start(false) },
  'check-again': {
    when: (workspace) => hasAnyRoom(workspace) && workspace.programCheck.program,
    run: ({ programCheck }) => programCheck.start(true),
  },
} satisfies Actions;
