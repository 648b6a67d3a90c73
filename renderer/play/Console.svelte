<script lang="ts">
  import { counted, findRoom, shownItem } from '../../engine/editor';
  import { canRun, runCommand } from '../editor/commands';
  import { useWorkspace } from '../editor/workspace';
  import GameStatus from './GameStatus.svelte';
  import HintNote from './HintNote.svelte';
  import Offers from './Offers.svelte';
  import Prompt from './Prompt.svelte';
  import Transcript from './Transcript.svelte';
  import WriteRule from './WriteRule.svelte';

  const workspace = useWorkspace();
  const { editor, hinter, playtest, view } = workspace;

  /** A console lower than this has no room for a hint, some transcript, and the game's standing too. */
  const LOW = 340;
  let height = $state(LOW);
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

<section aria-label="Play-test" class={{ hinted: hinter.hint }} data-pane-stop bind:clientHeight={height}>
  <div class="bar">
    <h2>Play-test</h2>
    <span class="muted clipped">{playtest.game ? counted(playtest.game.moves, 'move') : ''}</span>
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
  </div>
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
      <span class="muted clipped">Before this: {counted(playtest.replaced.commands.length, 'command')}</span>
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
  <div class="entry">
    <Prompt />
    <button class="button" {...does('play-hint')} title="Name the next step towards a win from here">
      Hint
    </button>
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
    display: flex;
    flex-direction: column;
    gap: 5px;
    height: 100%;
    padding: 8px 16px 12px;
    background: var(--panel);
    color: var(--ink);
    color-scheme: dark;
  }
  @media (prefers-color-scheme: dark) {
    section {
      --panel: #141311;
      --card: #141311;
    }
  }
  .bar {
    display: flex;
    align-items: center;
    margin-right: -4px;
  }
  h2 {
    margin-right: 8px;
    font-weight: 600;
    white-space: nowrap;
  }
  .bar span {
    flex: 1;
    font-size: 12px;
  }
  .bar button {
    height: 26px;
    padding: 0 4px;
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
