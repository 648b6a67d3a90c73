<script lang="ts">
  import { addRecord, recordsOf, setGoal, type Room } from '../../engine/editor';
  import { useWorkspace } from '../editor/workspace';
  import { itemChoices } from '../fields/choices';
  import NameField from '../fields/NameField.svelte';
  import ProseField from '../fields/ProseField.svelte';
  import Adder from './Adder.svelte';
  import ItemLines from './ItemLines.svelte';
  import Remover from './Remover.svelte';

  const { room }: { room: Room } = $props();
  const { editor, view } = useWorkspace();
</script>

<div class="rows">
  <div class="heading">
    <h2>Goal</h2>
    <Remover label="Remove goal" edit={() => setGoal(room, undefined)} />
  </div>
  <div class="row">
    <NameField
      label="Goal item"
      names="item"
      placeholder="Which item must be brought here?"
      value={room.goal?.item ?? ''}
      eager={view.adding === 'goal'}
      choices={itemChoices(editor)}
      edit={(item) => setGoal(room, { item, message: room.goal?.message ?? 'You have won!' })}
      ondone={(how) => view.adding === 'goal' && view.stopAdding(room.goal ? 'blur' : how)}
    />
    {#if room.goal}<Adder
        label="Add a further item"
        text="Further item"
        onclick={() => (view.adding = 'further item')}
      />{/if}
  </div>
  {#if room.goal}
    {const { item, message } = $derived(room.goal)}
    <ItemLines
      part="further item"
      lines={recordsOf(editor.world, 'needs', { room: room.name })}
      add={(name) => addRecord(editor.world, 'needs', { room: room.name, item: name })}
    />
    <ProseField
      label="Winning message"
      placeholder="What the player reads on winning"
      classic
      value={message}
      edit={(text) => setGoal(room, { item, message: text })}
    />
  {/if}
</div>
