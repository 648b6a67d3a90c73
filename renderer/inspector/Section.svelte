<!-- A titled part of a form. It folds away, in every form alike. With `adds`, its heading has a button that opens the blank field. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { isTyping } from '../editor/focus';
  import type { Part } from '../editor/view.svelte';
  import { useWorkspace } from '../editor/workspace';
  import FoldHeading from '../ui/FoldHeading.svelte';
  import Adder from './Adder.svelte';

  interface Props {
    title: string;
    part: Part;
    adds?: boolean;
    /** How many entries it has, which is shown while it is folded. */
    count?: number;
    /** Other buttons for its heading. */
    buttons?: Snippet;
    /** It is there while it has the keys, even when its texts are emptied. */
    lingers?: boolean;
    /** Is given what a blank field does when it is done: on Enter, the new record is worded next. */
    children: Snippet<[ondone: (how: string) => void]>;
  }

  const { title, part, adds, count, buttons, lingers, children }: Props = $props();
  const { view } = useWorkspace();
  let element = $state<HTMLElement>();
  const open = $derived(!view.folds.has(`section ${part}`));
  const ondone = (how: string) => (how === 'enter' ? view.editNewestRecord(element) : view.stopAdding(how));

  function toggle(): void {
    if (view.adding === part) view.stopAdding('blur');
    view.folds.toggle(`section ${part}`);
  }
</script>

<div
  class="rows"
  bind:this={element}
  onfocusin={({ target }) => lingers && isTyping(target as Element) && (view.adding = part)}
  onfocusout={({ currentTarget, relatedTarget }) =>
    lingers &&
    view.adding === part &&
    !currentTarget.contains(relatedTarget as Node | null) &&
    view.stopAdding('blur')}
>
  <FoldHeading {title} count={open ? undefined : count} {open} ontoggle={toggle}>
    {@render buttons?.()}
    {#if adds}<Adder label="Add {part}" text="Add" onclick={() => (view.adding = part)} />{/if}
  </FoldHeading>
  {#if open}{@render children(ondone)}{/if}
</div>
