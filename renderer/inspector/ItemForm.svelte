<script lang="ts">
  import {
    addItem,
    deleteItem,
    exitToward,
    moveItem,
    noRoomCalled,
    renameItem,
    roomAt,
    roomNamed,
    sameName,
    type Edit,
    type ItemUse,
    type Room,
  } from '../../engine/editor';
  import { goTo, useWorkspace } from '../editor/workspace';
  import { roomChoices } from '../fields/choices';
  import NameField from '../fields/NameField.svelte';
  import ItemText from './ItemText.svelte';
  import Questions from './Questions.svelte';
  import RoomLink from './RoomLink.svelte';

  /** Of each list, so that an item with thousands of copies stays quick. */
  const MOST = 30;

  const { item }: { item: ItemUse } = $props();
  const workspace = useWorkspace();
  const { editor, view } = workspace;
  const homes = $derived(item.rooms.slice(0, MOST).map((id) => roomAt(editor.world, id)));

  function put(from: Room | undefined, name: string): Edit {
    const to = roomNamed(editor.world, name.trim());
    if (!to) return { refused: noRoomCalled(name.trim()) };
    if (!from) return addItem(to, item.name);
    return moveItem(
      from,
      from.items.findIndex((each) => sameName(each, item.name)),
      to,
    );
  }
</script>

<NameField
  label="Item name"
  class="title"
  names="item"
  data-focus="name"
  value={item.name}
  edit={(name) => renameItem(editor.world, item.name, name)}
  ondone={(how) => how !== 'blur' && view.focusMiddle()}
/>

<ItemText name={item.name} />

<div class="rows">
  <h2 class="heading">Lies in</h2>
  {#each homes.length > 0 ? homes : [undefined] as home, index (index)}
    <NameField
      label="Lies in"
      names="room"
      placeholder={item.buried > 0 ? 'No room: it is buried' : 'Nowhere yet: choose a room'}
      value={home?.name ?? ''}
      choices={roomChoices(editor)}
      edit={(name) => put(home, name)}
    />
    {#if home && homes.indexOf(home) === index}<Questions
        kind="riddle"
        room={home}
        subjects={[item.name]}
      />{/if}
  {/each}
  {#if item.rooms.length > MOST}<p class="muted">And {item.rooms.length - MOST} more.</p>{/if}
</div>

<div class="rows">
  <h2 class="heading">Unlocks</h2>
  {#each item.locks.slice(0, MOST) as { room: id, direction }, index (index)}
    {const room = $derived(roomAt(editor.world, id))}
    <button
      class="link"
      onclick={() => {
        goTo(workspace, { exit: exitToward(room, direction)?.id ?? -1 });
        view.focusMiddle();
      }}
    >
      {direction} from {room.name}
    </button>
  {:else}
    <p class="muted">Nothing. Drag it onto an exit to make it a key.</p>
  {/each}
  {#if item.locks.length > MOST}<p class="muted">And {item.locks.length - MOST} more.</p>{/if}
</div>

{#if item.goals.length > 0}
  <div class="rows">
    <h2 class="heading">Wins in</h2>
    {#each [...new Set(item.goals)].slice(0, MOST) as id (id)}<RoomLink
        room={roomAt(editor.world, id)}
      />{/each}
  </div>
{/if}
<div>
  <button
    class="button"
    onclick={() => {
      editor.apply(deleteItem(editor.world, item.name));
      view.focusMiddle();
    }}
  >
    Delete Everywhere
  </button>
</div>
