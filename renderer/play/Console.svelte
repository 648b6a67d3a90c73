<script lang="ts">
  import { counted } from '../../engine/editor';
  import { canRun, runCommand } from '../editor/commands';
  import { useWorkspace } from '../editor/workspace';
  import Prompt from './Prompt.svelte';
  import Transcript from './Transcript.svelte';

  const workspace = useWorkspace();
  const { playtest, view } = workspace;

  const does = (id: 'play-back' | 'play-restart') => ({
    disabled: !canRun(workspace, id),
    onclick() {
      runCommand(workspace, id);
      view.focus('command');
    },
  });
</script>

<section aria-label="Play-test" data-pane-stop>
  <div class="bar">
    <h2>Play-test</h2>
    <span class="muted clipped">{playtest.game ? counted(playtest.game.moves, 'move') : ''}</span>
    <button {...does('play-back')}>Back</button>
    <button {...does('play-restart')}>Restart</button>
  </div>
  <Transcript />
  <Prompt />
</section>

<style>
  section {
    --panel: #1f1e1b;
    --ink: #f1ede3;
    --muted: #b0a999;
    --accent: #93b6ff;
    --hover: #38362f;
    --card: #1f1e1b;
    --field-edge: #524e44;
    --warn: #ffd88a;
    --good: #8fe0b0;
    display: flex;
    flex-direction: column;
    gap: 6px;
    height: 100%;
    padding: 8px 16px 14px;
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
    margin-right: -6px;
  }
  h2 {
    margin-right: 10px;
    font-weight: 600;
    white-space: nowrap;
  }
  .bar span {
    flex: 1;
  }
  button {
    height: 26px;
    padding: 0 6px;
    border-radius: 6px;
  }
  button:enabled:hover {
    background: var(--hover);
  }
</style>
