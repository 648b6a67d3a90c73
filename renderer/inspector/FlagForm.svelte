<script lang="ts">
  import { deleteFlag, MOST_IN_FLAG, renameFlag, type FlagUse } from '../../engine/editor';
  import { useWorkspace } from '../editor/workspace';
  import NameField from '../fields/NameField.svelte';
  import Uses from './rules/Uses.svelte';

  const { flag }: { flag: FlagUse } = $props();
  const { editor, view } = useWorkspace();
</script>

<NameField
  label="Flag name"
  class="title"
  names="flag"
  data-focus="name"
  value={flag.name}
  edit={(name) => renameFlag(editor.world, flag.name, name)}
  ondone={(how) => how !== 'blur' && view.focusMiddle()}
/>
<p class="muted small">
  A flag is a number from 0 to {MOST_IN_FLAG} that the game remembers. It starts at 0, and is set while it is more.
</p>
<Uses changes={flag.changes} tests={flag.tests} />
{#if flag.changes.length === 0}<p class="caution">No rule changes it, so it stays 0.</p>{/if}
{#if flag.tests.length === 0}<p class="caution">Nothing tests it, so it makes no difference.</p>{/if}
<div>
  <button
    class="button"
    onclick={() => {
      editor.apply(deleteFlag(editor.world, flag.name));
      view.focusMiddle();
    }}
  >
    Delete Everywhere
  </button>
</div>
