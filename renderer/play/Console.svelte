<script lang="ts">
  import { counted, findRoom, shownItem } from '../../engine/editor';
  import { canRun, runCommand } from '../editor/commands';
  import { keysOf } from '../editor/keys';
  import { useWorkspace } from '../editor/workspace';
  import Disclosure from '../ui/Disclosure.svelte';
  import GameStatus from './GameStatus.svelte';
  import HintNote from './HintNote.svelte';
  import Offers from './Offers.svelte';
  import ProgramCheck from './ProgramCheck.svelte';
  import Prompt from './Prompt.svelte';
  import Transcript from './Transcript.svelte';
  import WriteRule from './WriteRule.svelte';

  const workspace = useWorkspace();
  const { editor, hinter, playtest, programCheck, view } = workspace;

  /** A console lower than this has no room for a hint, some transcript, and the game's standing too. */
  const LOW = 340;
  /** In one lower than this, the flags and the things to try get one row each. */
  const LOWEST = 285;
  /** One higher than this can spare a third row for the things to try. */
  const HIGH = 480;
  let height = $state(LOW);
  const folded = $derived(view.folds.has('console'));
  const standing = $derived(hinter.hint && height < LOW ? undefined : playtest.game);

  const does = (id: 'play-back' | 'play-restart' | 'play-from' | 'play-hint' | 'play-keep') => ({
    disabled: !canRun(workspace, id),
    onclick() {
      view.focus('command');
      runCommand(workspace, id);
    },
  });
  const carried = $derived(
    playtest.game?.inventory.map((item) => shownItem(editor.world, item)).join(', ') ?? '',
  );
</script>

<section
  aria-label="Play-test"
  class={{ hinted: hinter.hint, folded, lowest: height < LOWEST, high: height > HIGH }}
  data-pane-stop={folded ? undefined : ''}
  bind:clientHeight={height}
>
  <div class="bar">
    <h2>
      <Disclosure
        open={!folded}
        title="{folded ? 'Unfold' : 'Fold'} the console ({keysOf('fold-console')})"
        onclick={() => runCommand(workspace, 'fold-console')}
      >
        Play-test
      </Disclosure>
    </h2>
    {#if !programCheck.shown}
      <span class="muted clipped">
        {playtest.game ? counted(playtest.game.moves, 'move') : ''}
      </span>
      <button {...does('play-back')} data-repeats title="Take back the last command">Back</button>
      <button {...does('play-restart')}>Restart</button>
      <button {...does('play-from')} title="Play from a chosen room, with chosen items">From…</button>
      <button
        {...does('play-keep')}
        title={playtest.headStart
          ? 'A game with a chosen start cannot be kept'
          : 'Keep this playthrough, to be rerun after every edit'}
      >
        Keep
      </button>
    {/if}
  </div>
  <div class="body" data-folds-with="console">
    {#if programCheck.shown}<ProgramCheck />
    {:else}
      {#if programCheck.program !== undefined}
        <p class="aside">
          <span class="muted clipped"><bdi>{programCheck.program}</bdi> {programCheck.standing}</span>
          <button class="link" aria-label="Show the check" onclick={() => programCheck.show()}>Show</button>
        </p>
      {/if}
      {#if playtest.headStart}
        <p class="aside">
          <span class="muted clipped">
            Started in {findRoom(editor.world, playtest.headStart.room)?.name ?? 'the first room'}
          </span>
          <button class="link" onclick={() => playtest.begin([])}>Use the real start</button>
        </p>
      {/if}
      {#if playtest.replaced}
        <p class="aside">
          <span class="muted clipped">
            Before this: {counted(playtest.replaced.commands.length, 'command')}
          </span>
          <button
            class="link"
            onclick={() => {
              playtest.bringBack();
              view.focus('command');
            }}
          >
            Bring that game back
          </button>
        </p>
      {/if}
      {#if standing}<GameStatus game={standing} />{/if}
      <Transcript />
      {#if standing}
        <p class="aside">
          <span class="muted clipped" title={carried}>Carrying <bdi>{carried || 'nothing'}</bdi></span>
          <WriteRule index={playtest.turns.length - 1} />
        </p>
      {/if}
      <HintNote />
      <Offers />
    {/if}
    <div class="entry">
      <Prompt />
      <button class="button" {...does('play-hint')} title="Name the next step towards a win from here">
        Hint
      </button>
    </div>
  </div>
</section>

<style>
  section {
    --panel: #1f1e1b;
    --ink: #f1ede3;
    --muted: #b0a999;
    --accent: #93b6ff;
    --hover: #38362f;
    --chip: #38362f;
    --card: #1f1e1b;
    --field-edge: #524e44;
    --on-solid: #171613;
    --warn: #ffd88a;
    --good: #8fe0b0;
    --bad: #ffa799;
    display: flex;
    flex-direction: column;
    gap: 4px;
    height: 100%;
    padding: 4px 16px 10px;
    background: var(--panel);
    color: var(--ink);
    color-scheme: dark;
  }
  :global([data-scheme='dark']) section {
    --panel: #141311;
    --card: #141311;
  }
  .body {
    display: contents;
  }
  .folded {
    padding-bottom: 4px;
  }
  .folded .body {
    display: none;
  }
  .lowest :global(div.wrapping[role='group']) {
    max-height: 24px;
  }
  .high :global([aria-label='Things to try']) {
    max-height: 80px;
  }
  .bar {
    display: flex;
    align-items: center;
    min-height: 26px;
    margin-right: -8px;
  }
  h2 {
    margin-right: 6px;
    font-weight: 600;
    white-space: nowrap;
  }
  .bar span {
    flex: 1;
    font-size: 12px;
  }
  .bar button {
    height: 26px;
    padding: 0 3.5px;
    border-radius: 6px;
    font-size: 12px;
  }
  .bar button:enabled:hover {
    background: var(--hover);
  }
  /* A hint gives way before the transcript's last lines do. */
  .hinted :global([role='log']) {
    min-height: min(3lh, 18%);
  }
  .entry {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 5px;
  }
  .entry button {
    height: auto;
    font-size: 12px;
  }
  section :global(.aside) {
    display: flex;
    flex: none;
    gap: 10px;
    align-items: center;
    justify-content: space-between;
    font-size: 12px;
    white-space: nowrap;
  }
</style>
