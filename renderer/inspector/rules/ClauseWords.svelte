<!-- One condition or effect as words, with a field in each blank. -->
<script lang="ts">
  import type { Edit } from '../../../engine/editor';
  import type { Blank, Filling } from '../../editor/view.svelte';
  import { useWorkspace } from '../../editor/workspace';
  import { flagChoices, itemChoices, roomChoices } from '../../fields/choices';
  import NameField from '../../fields/NameField.svelte';
  import { NOUNS, phraseOf } from './phrases';

  interface Props {
    filling: Filling;
    edit: (blank: Blank, text: string) => Edit;
    onname: (blank: Blank, text: string) => void;
    ondone: (how: string) => void;
  }
  const { filling, edit, onname, ondone }: Props = $props();
  const { editor } = useWorkspace();

  const CHOICES = {
    item: itemChoices(editor),
    other: itemChoices(editor),
    room: roomChoices(editor, 'new room'),
    flag: flagChoices(editor),
    number: undefined,
  };
</script>

<div class="words">
  {#each phraseOf(filling).parts as part, index (typeof part === 'string' ? index : part.blank)}
    {#if typeof part === 'string'}
      {#each part.split(' ') as word, at (at)}
        <span>{word === 'points' && filling.values.number === '1' ? 'point' : word}</span>
      {/each}
    {:else}
      {const { blank } = $derived(part)}
      {const noun = $derived(NOUNS[blank])}
      <NameField
        label={noun.charAt(0).toUpperCase() + noun.slice(1)}
        class={blank === 'number' ? 'number' : ''}
        names={blank === 'other' ? 'item' : blank}
        placeholder={noun}
        value={filling.values[blank] ?? ''}
        choices={CHOICES[blank]}
        edit={(text) => edit(blank, text.trim())}
        onname={(text) => onname(blank, text)}
        {ondone}
      />
    {/if}
  {/each}
</div>
