<script lang="ts">
  import { keyOf, setText } from '../../engine/editor';
  import { useWorkspace } from '../editor/workspace';
  import ProseField from '../fields/ProseField.svelte';

  const { name, eager }: { name: string; eager?: boolean } = $props();
  const { editor } = useWorkspace();
</script>

<ProseField
  label="Text of {name}"
  size="line"
  placeholder={`What "examine ${name}" prints`}
  {eager}
  value={editor.world.settings.about.get(keyOf(name)) ?? ''}
  edit={(text) => setText(editor.world, 'about', { item: name, text })}
/>
