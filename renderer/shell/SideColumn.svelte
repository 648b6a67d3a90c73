<!-- The inspector over the console. Either folds to its bar, and stays mounted, so that it keeps what was typed. -->
<script lang="ts">
  import PanelRightClose from '@lucide/svelte/icons/panel-right-close';
  import { Pane, PaneGroup } from 'paneforge';
  import { runCommand } from '../editor/commands';
  import { keysOf } from '../editor/keys';
  import { useWorkspace } from '../editor/workspace';
  import Inspector from '../inspector/Inspector.svelte';
  import Console from '../play/Console.svelte';
  import Disclosure from '../ui/Disclosure.svelte';
  import Divider from '../ui/Divider.svelte';
  import Guarded from '../ui/Guarded.svelte';

  const workspace = useWorkspace();
  const { folds } = workspace.view;
  const [noInspector, noConsole] = $derived([folds.has('inspector'), folds.has('console')]);

  function foldBoth(): void {
    for (const pane of ['inspector', 'console'] as const)
      if (!folds.has(pane)) runCommand(workspace, `fold-${pane}`);
  }
</script>

<PaneGroup direction="vertical" autoSaveId="side" class="side">
  <Pane order={1} defaultSize={52} minSize={20} class={['upper', { folded: noInspector }]}>
    <div class="bar">
      <Disclosure
        open={!noInspector}
        title="{noInspector ? 'Unfold' : 'Fold'} the inspector ({keysOf('fold-inspector')})"
        onclick={() => runCommand(workspace, 'fold-inspector')}
      >
        Inspector
      </Disclosure>
      <button class="icon-button" aria-label="Fold this column" title="Fold this column" onclick={foldBoth}>
        <PanelRightClose size={15} />
      </button>
    </div>
    <div class="body" data-folds-with="inspector" hidden={noInspector}><Inspector /></div>
  </Pane>
  <Divider label="Console height" hidden={noInspector || noConsole} />
  <Pane order={2} defaultSize={48} minSize={32} class={['lower', { folded: noConsole }]}>
    <Guarded name="console"><Console /></Guarded>
  </Pane>
</PaneGroup>

<style>
  :global(.side) :global {
    > .upper {
      display: flex;
      flex-direction: column;
    }
    /* Its bars and its field, and five lines of the transcript. */
    > .lower {
      min-height: 256px;
    }
    > .folded {
      flex: none !important;
      min-height: 0;
    }
  }
  .bar {
    display: flex;
    flex: none;
    align-items: center;
    height: 30px;
    padding: 0 8px 0 16px;
    font-weight: 600;
  }
  .body {
    flex: 1;
    min-height: 0;
  }
</style>
