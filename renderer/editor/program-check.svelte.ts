import {
  counted,
  findRoom,
  firstFailed,
  printable,
  printDocument,
  roomNamed,
  runToReplay,
  verdictOf,
  type World,
} from '../../engine/editor';
import type { CheckedProgram } from '../host/host';
import { host } from './current-host';
import type { Editor } from './editor.svelte';
import type { Messages } from './messages.svelte';
import type { Mode, View } from './view.svelte';

/** The check of a student's program against this world, which the console shows in place of the author's own game. */
export class ProgramCheck {
  /** The name of the program that was last run. */
  program = $state<string>();
  outcome = $state.raw<CheckedProgram | 'running' | 'stopped'>('stopped');
  /** The milestone that is being run, and afterwards the one whose result is shown. */
  milestone = $state(1);
  shown = $state(false);
  /** The world that it was run in. */
  world = $state.raw<World>();

  /** What is said after its name. */
  readonly standing = $derived.by(() => {
    const { outcome } = this;
    if (outcome === 'running') return `is being checked, at milestone ${this.milestone}…`;
    return outcome === 'stopped' ? 'was stopped before its check was over' : verdictOf(outcome.grade);
  });

  /** The failing run of the milestone that is shown. */
  readonly #run = $derived.by(() => {
    const grades = typeof this.outcome === 'object' ? this.outcome.grade.milestones : [];
    const failure = grades[this.milestone - 1]?.failure;
    return failure && runToReplay(failure);
  });
  /** The turn of it that the map shows. For each run, that is at first the one that fails. */
  turn = $derived((this.#run?.turns.length ?? 0) - 1);
  /** Where that run has been by then, while it is shown. A room that has since been deleted is left out. */
  readonly player = $derived.by(() => {
    const turns = this.shown ? this.#run?.turns : undefined;
    const { world } = this;
    const idNow = (name: string) => world && findRoom(this.#editor.structure, roomNamed(world, name)?.id)?.id;
    const rooms = turns?.slice(0, this.turn + 1).map(({ room }) => idNow(room));
    return rooms && { here: rooms.at(-1), visited: new Set(rooms.filter((id) => id !== undefined)) };
  });

  readonly #editor: Editor;
  readonly #view: View;
  readonly #messages: Messages;
  #choosing = false;
  /** Counts the runs that were started or stopped, so that a late answer is not taken for the newest. */
  #runs = 0;
  #modeBefore: Mode | undefined;

  constructor(editor: Editor, view: View, messages: Messages) {
    this.#editor = editor;
    this.#view = view;
    this.#messages = messages;
  }

  /** Has the host ask for a program, or with `again` for leave to run the last one, and checks it. */
  async start(again: boolean): Promise<void> {
    const { world } = this.#editor;
    const errors = world.problems.filter(({ severity }) => severity === 'error').length;
    if (errors > 0)
      return this.#messages.tell(
        `The world has ${counted(errors, 'error')}, listed under Problems. It must have none for a program to be checked in it.`,
      );
    if (this.#choosing || !host.chooseProgram || !host.checkProgram) return;
    this.#choosing = true;
    const program = await host.chooseProgram(again).finally(() => (this.#choosing = false));
    if (program === undefined) return;
    const run = ++this.#runs;
    this.#messages.notice = undefined;
    [this.program, this.world, this.outcome, this.milestone] = [printable(program), world, 'running', 1];
    this.show();
    const checked = await host.checkProgram(printDocument(world.document)).catch((error: unknown) => {
      this.#messages.tell(`${program} could not be checked. ${(error as Error).message}`);
      return undefined;
    });
    if (run !== this.#runs) return;
    this.outcome = checked ?? 'stopped';
    if (!checked) return;
    this.milestone = firstFailed(checked.grade)?.milestone ?? checked.grade.milestones.length;
    if (!this.shown || this.#view.folds.has('console'))
      this.#messages.tell(`${program} ${this.standing}.`, { label: 'Show', run: () => this.show() });
  }

  /** Takes note of the host's progress. */
  reached(milestone: number): void {
    if (this.outcome === 'running') this.milestone = milestone;
  }

  /** Shows it in the Play layout, where the console is wide enough for two columns. */
  show(): void {
    if (this.#view.mode !== 'play') [this.#modeBefore, this.#view.mode] = [this.#view.mode, 'play'];
    this.shown = true;
    this.#view.focus('check');
  }

  /** Ends the program, if it is running. */
  stop(): void {
    if (this.outcome !== 'running') return;
    this.#runs++;
    this.outcome = 'stopped';
    void host.stopChecking?.();
  }

  /** Gives the console back to the author's game, in the layout that it had. */
  close(): void {
    this.shown = false;
    if (this.#view.mode === 'play' && this.#modeBefore) this.#view.mode = this.#modeBefore;
    this.#modeBefore = undefined;
    this.#view.focusMiddle();
  }
}
