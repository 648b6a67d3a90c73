<!-- A button that removes something, and so itself. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Edit } from '../../engine/editor';
  import { useWorkspace } from '../editor/workspace';

  const { label, edit }: { label: string; edit: () => Edit } = $props();
  const { editor, view } = useWorkspace();
</script>

<button
  class="icon-button"
  aria-label={label}
  title={label}
  onclick={() => {
    editor.apply(edit());
    view.stopAdding('removed');
  }}
>
  <X size={13} />
</button>
