<!-- The field that lies on the paper while a label is being typed. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { addLabel, centreOf, LABEL, rewordLabel } from '../../engine/editor';
  import { NEW_LABEL } from '../editor/arranging';
  import type { View } from '../editor/view.svelte';
  import { useWorkspace } from '../editor/workspace';
  import LabelField from '../fields/LabelField.svelte';

  const props: { labelling: NonNullable<View['labelling']> } = $props();
  // The field is left as it goes, by when the view has no label open.
  const labelling = untrack(() => props.labelling);
  const { editor, camera, view } = useWorkspace();

  const label = $derived(editor.allLabels.find(({ id }) => id === labelling.id));
  const at = $derived(camera.toScreen(centreOf(label?.at ?? labelling.at)));
  const scale = $derived(Math.max(0.85, camera.zoom));

  function close(): void {
    if (view.labelling === labelling) view.labelling = undefined;
  }
  $effect(() => {
    if (labelling.id !== undefined && !label) close();
  });
  $effect(() => close);
</script>

<!-- It stays within the pane, wherever its label is. -->
<div
  style:translate="clamp(0px, {at.x}px - 50%, {camera.width}px - 100%) clamp(0px, {at.y}px - 50%, {camera.height}px
  - 100%)"
  style:font-size="{LABEL.size * scale}px"
  style:line-height={LABEL.lineHeight / LABEL.size}
  style:max-width="{LABEL.width * scale}px"
>
  <LabelField
    label="Label on the map"
    placeholder={NEW_LABEL}
    value={label?.text ?? ''}
    edit={(text) =>
      label
        ? rewordLabel(editor.world, label, text)
        : addLabel(editor.world, editor.cells, labelling.at, text)}
    eager
    ondone={(how) => {
      close();
      if (how !== 'blur') view.focus('map');
    }}
  />
</div>

<style>
  div {
    position: absolute;
    top: 0;
    left: 0;
    width: max-content;
    min-width: 7em;
  }
  div :global(textarea) {
    text-align: center;
  }
</style>
