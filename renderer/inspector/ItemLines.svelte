<!-- The item names of some lines, as chips that can be removed, and the blank field for another. -->
<script lang="ts">
  import { removeRecord, valuesOf, type Edit, type LineOf } from '../../engine/editor';
  import type { Part } from '../editor/view.svelte';
  import { useWorkspace } from '../editor/workspace';
  import { itemChoices } from '../fields/choices';
  import ItemChip from '../fields/ItemChip.svelte';
  import NameField from '../fields/NameField.svelte';
  import LongList from './LongList.svelte';
  import Remover from './Remover.svelte';

  const {
    part,
    lines,
    add,
  }: {
    part: Part;
    lines: readonly LineOf<'needs' | 'bury' | 'carry' | 'scenery'>[];
    add: (name: string) => Edit;
  } = $props();
  const { editor, view } = useWorkspace();
</script>

{#if lines.length > 0}
  <div class="wrapping">
    <LongList list={lines} key={({ id }) => id}>
      {#snippet children(line)}
        {const name = $derived(valuesOf(line.entry).item)}
        <span class="held">
          <ItemChip {name} copyIn={part === 'scenery' ? editor.room?.id : undefined} />
          <Remover label="Remove {part} {name}" edit={() => removeRecord(editor.world, line)} />
        </span>
      {/snippet}
    </LongList>
  </div>
{/if}
{#if view.adding === part}
  <NameField
    label="New {part}"
    names="item"
    placeholder="One word, such as brass-key"
    value=""
    eager
    choices={itemChoices(editor)}
    edit={add}
    ondone={view.stopAdding}
  />
{/if}
