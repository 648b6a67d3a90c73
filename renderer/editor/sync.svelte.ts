import { untrack } from 'svelte';
import { on } from 'svelte/events';
import { afterPaint } from './after-paint';
import { host } from './current-host';
import { canRun, runCommand } from './commands';
import { mapKeysIn } from './focus';
import { COMMAND_IDS } from './keys';
import { extentOf, type Workspace } from './workspace';

/** Keeps the puzzle chart and the stages up to date while either is shown, and otherwise spends nothing on them. */
function followChart({ chart, editor, playtest, view }: Workspace): void {
  const wanted = $derived(view.mode === 'chart' ? 'chart' : view.showsMap && view.stages && 'stages');
  $effect(() => {
    if (wanted) return () => chart.stop();
  });
  // The chart has the author's words in it, and the stages do not.
  const asked = $derived(
    wanted && {
      seed: playtest.seed,
      draws: wanted === 'chart',
      of: wanted === 'chart' ? editor.world : editor.structure,
    },
  );
  $effect(() => {
    if (!asked) return;
    const { seed, draws, of } = asked;
    const wait = untrack(() => chart.stages) ? 120 + Math.min(300, of.rooms.length / 10) : 0;
    const timer = setTimeout(() => chart.ask(editor.world, { seed, draws }), wait);
    return () => clearTimeout(timer);
  });
}

/** Brings the player into view as the Play layout comes up. That is taken back with it, unless the map has moved since. */
function showPlayerInPlay({ camera, editor, playtest, programCheck, view }: Workspace): void {
  const viewNow = () => ({ x: camera.x, y: camera.y, zoom: camera.zoom });
  $effect(() => {
    if (view.mode !== 'play') return;
    let takeBack: (() => unknown) | undefined;
    // The map has its new size only then.
    const cancel = afterPaint(() => {
      const before = viewNow();
      const room = programCheck.player?.here ?? playtest.game?.room;
      if (room !== undefined) camera.reveal(extentOf(editor, [room]));
      const after = JSON.stringify(viewNow());
      takeBack = () => JSON.stringify(viewNow()) === after && Object.assign(camera, before);
    });
    return () => {
      cancel();
      takeBack?.();
    };
  });
}

/** Hears how far the check of a program has come, and has the map follow its failing run. */
function followProgramCheck({ camera, editor, programCheck }: Workspace): void {
  $effect(() => host.on('milestone', (milestone) => programCheck.reached(milestone)));
  $effect(() => () => programCheck.stop());
  const here = $derived(programCheck.player?.here);
  $effect(() => {
    const room = here;
    if (room !== undefined) untrack(() => camera.reveal(extentOf(editor, [room])));
  });
}

/** Keeps the host, the play-test and the proof in step with the workspace, while the calling component lives. */
export function startSync(workspace: Workspace): void {
  const { editor, file, hinter, playtest, proof, transcripts, view } = workspace;
  const { history } = editor;

  $effect(() => host.on('command', (id) => runCommand(workspace, id)));
  $effect(() => host.on('notice', (text) => workspace.messages.tell(text)));
  $effect(() => host.on('disk', (now) => file.onDiskChange(now)));
  $effect(() =>
    host.on('save-and-close', () => {
      void file.save().then(async (saved) => {
        await host.reportState(state);
        if (saved) await host.close();
      });
    }),
  );

  const state = $derived({
    edited: file.edited,
    untouched: !file.edited && history.done.length + history.undone.length === 0,
    exporting: workspace.messages.exporting,
    undo: history.done.at(-1)?.name ?? '',
    redo: history.undone.at(-1)?.name ?? '',
    disabled: COMMAND_IDS.filter((id) => !canRun(workspace, id)),
  });
  const news = $derived(JSON.stringify(state));
  $effect(() => {
    if (news) void host.reportState(untrack(() => state));
  });

  const work = $derived([editor.world, editor.pending, file.edited]);
  $effect(() => {
    if (work.length > 0) file.writeRecoverySoon();
  });
  $effect(() => host.on('write-recovery', () => void file.writeRecovery()));
  $effect(() => () => file.stop());

  $effect(() => {
    const { world } = editor;
    return afterPaint(() => world === editor.world && playtest.catchUp());
  });

  $effect(() => editor.onChange(() => (view.awaitsPaint = mapKeysIn())));
  $effect(() => (view.awaitsPaint ? afterPaint(() => (view.awaitsPaint = undefined)) : undefined));

  $effect(() => hinter.dropIfOutdated());
  $effect(() => () => hinter.dismiss());

  // In a browser the proof's worker is a download, which the first map does not wait behind.
  let isPainted = $state(false);
  $effect(() => afterPaint(() => (isPainted = true)));
  $effect(() => {
    const { world } = editor;
    const saved = transcripts.all.flatMap((each) =>
      'text' in each ? [[each.name, each.text] as const] : [],
    );
    const { seed } = playtest;
    untrack(() => proof.outdate(world, seed));
    // Analysing a big world takes a core from the page, so that waits for a pause in the typing.
    const wait = Math.min(300, world.document.lines.length / 30);
    if (!isPainted) return;
    const timer = setTimeout(() => proof.ask(world, { seed, transcripts: saved }), 16 + wait);
    return () => clearTimeout(timer);
  });
  $effect(() => () => proof.stop());

  followChart(workspace);
  showPlayerInPlay(workspace);
  followProgramCheck(workspace);

  $effect(() => {
    if (!file.edited) transcripts.markSaved();
  });
  $effect(() => {
    if (file.saves >= 0) void transcripts.refresh();
    return on(window, 'focus', () => void transcripts.refresh());
  });
  $effect(() => host.on('transcripts-changed', () => void transcripts.refresh()));
}
