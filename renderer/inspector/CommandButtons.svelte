<!-- A row of buttons for those of some commands that can be run now. -->
<script lang="ts">
  import { canRun, runCommand } from '../editor/commands';
  import { isTyping } from '../editor/focus';
  import { keysOf } from '../editor/keys';
  import { useWorkspace } from '../editor/workspace';
  import { COMMANDS, type CommandId } from '../host/commands';

  const { ids }: { ids: readonly CommandId[] } = $props();
  const workspace = useWorkspace();
</script>

<div class="wrapping">
  {#each ids.filter((id) => canRun(workspace, id)) as id (id)}
    <button
      class="button"
      title={keysOf(id)}
      onclick={() => {
        runCommand(workspace, id);
        // A command that opens a field has given it the keys.
        if (!isTyping()) workspace.view.focusMiddle();
      }}
    >
      {COMMANDS[id].label}
    </button>
  {/each}
</div>
