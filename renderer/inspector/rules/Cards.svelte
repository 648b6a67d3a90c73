<!-- Some lines with clauses, as closed cards. -->
<script lang="ts">
  import { clauseLines, type LineId } from '../../../engine/editor';
  import { useWorkspace } from '../../editor/workspace';
  import LongList from '../LongList.svelte';
  import Card from './Card.svelte';

  const { ids, here }: { ids: readonly LineId[]; here?: string | undefined } = $props();
  const { editor } = useWorkspace();
</script>

<LongList list={clauseLines(editor.world, ids)} key={({ id }) => id}>
  {#snippet children(line)}<Card {line} {here} />{/snippet}
</LongList>
