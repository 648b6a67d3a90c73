<script lang="ts">
  import { addRecord, quoted, recordsOf, sameName, setGoal, type Edit, type Room } from '../../engine/editor';
  import { useWorkspace } from '../editor/workspace';
  import { itemChoices } from '../fields/choices';
  import NameField from '../fields/NameField.svelte';
  import ProseField from '../fields/ProseField.svelte';
  import Adder from './Adder.svelte';
  import ItemLines from './ItemLines.svelte';
  import Remover from './Remover.svelte';
  import Section from './Section.svelte';

  const { room }: { room: Room } = $props();
  const { editor, view } = useWorkspace();

  function ondone(how: string): void {
    if (view.adding !== 'goal') return;
    const added = how === 'enter' && room.goal !== undefined;
    view.stopAdding(added ? 'blur' : how);
    if (added) view.focus('message');
  }

  function need(name: string): Edit {
    return sameName(name.trim(), room.goal?.item ?? '')
      ? { refused: `The goal needs ${quoted(name.trim())} already.` }
      : addRecord(editor.world, 'needs', { room: room.name, item: name });
  }
</script>

<Section title="Goal" part="goal">
  {#snippet buttons()}
    <Remover label="Remove goal" edit={() => setGoal(room, undefined)} />
  {/snippet}
  <div class="row">
    <NameField
      label="Goal item"
      names="item"
      placeholder="Which item must be brought here?"
      value={room.goal?.item ?? ''}
      eager={view.adding === 'goal'}
      choices={itemChoices(editor)}
      edit={(item) => setGoal(room, { item, message: room.goal?.message ?? 'You have won!' })}
      {ondone}
    />
    {#if room.goal}<Adder
        label="Add a further item"
        text="Further item"
        onclick={() => (view.adding = 'further item')}
      />{/if}
  </div>
  {#if room.goal}
    {const { item, message } = $derived(room.goal)}
    <ItemLines part="further item" lines={recordsOf(editor.world, 'needs', { room: room.name })} add={need} />
    <ProseField
      label="Winning message"
      data-focus="message"
      placeholder="What the player reads on winning"
      classic
      value={message}
      edit={(text) => setGoal(room, { item, message: text })}
    />
  {/if}
</Section>
