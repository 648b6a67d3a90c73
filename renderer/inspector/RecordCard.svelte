<!-- The fields of one line of the file, in a frame, with a button that removes it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { removeRecord, type Kind, type LineOf } from '../../engine/editor';
  import { useWorkspace } from '../editor/workspace';
  import Remover from './Remover.svelte';

  const {
    label,
    line,
    head,
    children,
  }: { label: string; line: LineOf<Kind>; head: Snippet; children: Snippet } = $props();
  const { editor } = useWorkspace();
</script>

<div class="rows record" role="group" aria-label={label} data-line={line.id}>
  <div class="row">
    {@render head()}
    <Remover label="Remove {label}" edit={() => removeRecord(editor.world, line)} />
  </div>
  {@render children()}
</div>

<style>
  .record {
    padding: 6px;
    border: 1px solid var(--rule);
    border-radius: 9px;
    background: var(--paper);
  }
</style>
