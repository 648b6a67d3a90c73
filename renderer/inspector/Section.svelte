<!-- A titled part of a form. With `adds`, its heading has a button that opens the blank field. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Part } from '../editor/view.svelte';
  import { useWorkspace } from '../editor/workspace';
  import Adder from './Adder.svelte';

  interface Props {
    title: string;
    part: Part;
    adds?: boolean;
    /** It is there while it has the keys, even when its texts are emptied. */
    lingers?: boolean;
    /** Is given what a blank field does when it is done: on Enter, the new record is worded next. */
    children: Snippet<[ondone: (how: string) => void]>;
  }

  const { title, part, adds, lingers, children }: Props = $props();
  const { view } = useWorkspace();
  let element = $state<HTMLElement>();
  const ondone = (how: string) => (how === 'enter' ? view.editNewestRecord(element) : view.stopAdding(how));
</script>

<div
  class="rows"
  bind:this={element}
  onfocusin={() => lingers && (view.adding = part)}
  onfocusout={({ currentTarget, relatedTarget }) =>
    lingers &&
    view.adding === part &&
    !currentTarget.contains(relatedTarget as Node | null) &&
    view.stopAdding('blur')}
>
  <div class="heading">
    <h2>{title}</h2>
    {#if adds}<Adder label="Add {part}" text="Add" onclick={() => (view.adding = part)} />{/if}
  </div>
  {@render children(ondone)}
</div>
