<script lang="ts">
  import { layOutLabel, rewordLabel, type Label } from '../../engine/editor';
  import { useWorkspace } from '../editor/workspace';
  import LabelField from '../fields/LabelField.svelte';
  import CommandButtons from './CommandButtons.svelte';

  const { label }: { label: Label } = $props();
  const { editor, view } = useWorkspace();
</script>

<h2 class="title">Label</h2>
<LabelField
  label="Label text"
  data-focus="name"
  placeholder="A label without words is deleted"
  value={label.text}
  edit={(text) => rewordLabel(editor.world, label, text)}
  ondone={(how) => (how === 'enter' || how === 'escape') && view.focusMiddle()}
/>
{#if !layOutLabel(label).whole}<p class="caution">The map shows only the start of so long a text.</p>{/if}
<p class="muted small">Words on the map. The game knows nothing of them.</p>
<CommandButtons ids={['duplicate', 'delete']} />
