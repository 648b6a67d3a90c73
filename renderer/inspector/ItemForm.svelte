<script lang="ts">
  import {
    addItem,
    changeRecord,
    deleteItem,
    exitToward,
    keyOf,
    moveItem,
    noRoomCalled,
    recordsOf,
    renameItem,
    roomAt,
    roomNamed,
    sameName,
    setCarried,
    setScenery,
    setText,
    valuesOf,
    type Edit,
    type ItemUse,
    type LineOf,
    type Room,
  } from '../../engine/editor';
  import { goTo, useWorkspace } from '../editor/workspace';
  import { roomChoices } from '../fields/choices';
  import NameField from '../fields/NameField.svelte';
  import Alternatives from './Alternatives.svelte';
  import ItemText from './ItemText.svelte';
  import LongList from './LongList.svelte';
  import Questions from './Questions.svelte';
  import RoomLink from './RoomLink.svelte';
  import Uses from './rules/Uses.svelte';

  /** Of each list, so that an item with thousands of copies stays quick. */
  const MOST = 30;

  const { item }: { item: ItemUse } = $props();
  const workspace = useWorkspace();
  const { editor, view } = workspace;
  const homes = $derived(item.rooms.slice(0, MOST).map((id) => roomAt(editor.world, id)));
  const scenery = $derived(recordsOf(editor.world, 'scenery', { item: item.name }));
  const { called, options } = $derived(editor.world.settings);
  const otherNames = $derived(called.get(keyOf(item.name)) ?? []);
  const nowhere = $derived.by(() => {
    if (item.buried > 0) return 'No room: it is buried';
    if (item.carried > 0) return 'No room: it is carried';
    return item.made ? 'No room: a rule brings it in' : 'Nowhere yet: choose a room';
  });

  function putScenery(line: LineOf<'scenery'>, name: string): Edit {
    const room = name.trim() === '' ? '' : roomNamed(editor.world, name.trim())?.name;
    return room === undefined
      ? { refused: noRoomCalled(name.trim()) }
      : changeRecord(editor.world, line, { room });
  }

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
  {#each homes.length + scenery.length > 0 ? homes : [undefined] as home, index (index)}
    <NameField
      label="Lies in"
      names="room"
      placeholder={nowhere}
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
  <LongList list={scenery} key={({ id }) => id}>
    {#snippet children(line)}
      <NameField
        label="Lies in"
        names="room"
        placeholder={nowhere}
        value={valuesOf(line.entry).room}
        choices={{ ...roomChoices(editor), blank: 'No room' }}
        edit={(name) => putScenery(line, name)}
      />
    {/snippet}
  </LongList>
  <div>
    <label class="check">
      <input
        type="checkbox"
        bind:checked={() => item.carried > 0, (on) => editor.apply(setCarried(editor.world, item.name, on))}
      />
      Carried at the start
    </label>
    <label class="check">
      <input
        type="checkbox"
        bind:checked={() => scenery.length > 0, (on) => editor.apply(setScenery(editor.world, item.name, on))}
      />
      <span>Scenery <span class="muted small">· not listed, and cannot be taken</span></span>
    </label>
  </div>
</div>

{#if options.has('friendly') || otherNames.length > 0}
  <div class="rows">
    <h2 class="heading">Also called</h2>
    <Alternatives
      label="Also called"
      another="another name"
      names="name"
      placeholder="another name"
      value={otherNames.join('|')}
      edit={(names) => setText(editor.world, 'called', { item: item.name, names })}
    />
    {#if options.has('friendly')}
      <p class="muted small">Players can type any of them, and see the first.</p>
    {:else}
      <p class="caution">These need the friendly parser, which is among the World's options.</p>
    {/if}
  </div>
{/if}

<Uses changes={item.changes} tests={item.tests} />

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
