<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import {
    addItem,
    annotateRoom,
    describeRoom,
    linkOf,
    removeItem,
    renameRoom,
    setGoal,
    setRegion,
    type Edit,
    type Room,
  } from '../../engine/editor';
  import type { View } from '../editor/view.svelte';
  import { useWorkspace } from '../editor/workspace';
  import { itemChoices, regionChoices } from '../fields/choices';
  import ItemChip from '../fields/ItemChip.svelte';
  import NameField from '../fields/NameField.svelte';
  import ProseField from '../fields/ProseField.svelte';
  import CommandButtons from './CommandButtons.svelte';
  import ExitRow from './ExitRow.svelte';
  import NewExit from './NewExit.svelte';

  type Part = NonNullable<View['adding']>;

  const { room }: { room: Room } = $props();
  const { editor, view } = useWorkspace();

  $effect(() => () => (view.adding = undefined));

  function close(how: string): void {
    view.adding = undefined;
    if (how !== 'blur') view.focusMiddle();
  }

  /** Makes an edit that removes the control that was used. */
  function remove(edit: Edit): void {
    editor.apply(edit);
    close('removed');
  }

  const absent = $derived<readonly (readonly [Part, string, boolean])[]>([
    ['goal', 'Goal', !room.goal],
    ['region', 'Region', room.region === undefined],
    ['note', 'Note', room.notes.length === 0],
  ]);
</script>

{#snippet adder(part: Part, text: string)}
  <button class="link adder" aria-label="Add {part}" onclick={() => (view.adding = part)}>
    <Plus size={12} />{text}
  </button>
{/snippet}

<NameField
  label="Room name"
  class="title"
  names="room"
  data-focus="name"
  value={room.name}
  edit={(name) => renameRoom(editor.world, room, name)}
  ondone={(how) => (how === 'escape' || (how === 'enter' && view.mode === 'text')) && view.focusMiddle()}
/>
<ProseField
  label="Description"
  data-focus="description"
  placeholder="What does the player see here?"
  classic
  value={[room.description, ...room.more].join('\n')}
  edit={(text) => describeRoom(room, text)}
/>

<div class="rows">
  <div class="heading">
    <h2>Exits</h2>
    {@render adder('exit', 'Add')}
  </div>
  {#each room.exits as exit (exit.id)}
    <ExitRow link={linkOf(editor.world, room, exit)} />
  {/each}
  {#if view.adding === 'exit'}
    <NewExit {room} ondone={close} />
  {:else if room.exits.length === 0}
    <p class="muted">No way out yet.</p>
  {/if}
</div>

<div class="rows">
  <div class="heading">
    <h2>Items</h2>
    {@render adder('item', 'Add')}
  </div>
  {#if room.items.length > 0}
    <div class="wrapping">
      {#each room.items as name, index (index)}
        <span class="held">
          <ItemChip {name} from={{ room: room.id, index }} />
          <button
            class="icon-button"
            aria-label="Remove {name}"
            onclick={() => remove(removeItem(room, index))}
          >
            <X size={13} />
          </button>
        </span>
      {/each}
    </div>
  {:else if view.adding !== 'item'}
    <p class="muted">Nothing here.</p>
  {/if}
  {#if view.adding === 'item'}
    <NameField
      label="New item"
      names="item"
      placeholder="One word, such as brass-key"
      value=""
      eager
      choices={itemChoices(editor)}
      edit={(name) => addItem(room, name)}
      ondone={close}
    />
  {/if}
</div>

{#if room.goal ?? view.adding === 'goal'}
  <div class="rows">
    <div class="heading">
      <h2>Goal</h2>
      <button class="icon-button" aria-label="Remove goal" onclick={() => remove(setGoal(room, undefined))}>
        <X size={13} />
      </button>
    </div>
    <NameField
      label="Goal item"
      names="item"
      placeholder="Which item must be brought here?"
      value={room.goal?.item ?? ''}
      eager={view.adding === 'goal'}
      choices={itemChoices(editor)}
      edit={(item) => setGoal(room, { item, message: room.goal?.message ?? 'You have won!' })}
      ondone={(how) => (room.goal ? (view.adding = undefined) : close(how))}
    />
    {#if room.goal}
      {const { item, message } = $derived(room.goal)}
      <ProseField
        label="Winning message"
        placeholder="What the player reads on winning"
        classic
        value={message}
        edit={(text) => setGoal(room, { item, message: text })}
      />
    {/if}
  </div>
{/if}

{#if room.region ?? view.adding === 'region'}
  <div class="rows">
    <h2 class="heading">Region</h2>
    <NameField
      label="Region"
      names="region"
      placeholder="Rooms of one region share a colour"
      value={room.region ?? ''}
      eager={view.adding === 'region'}
      choices={regionChoices(editor)}
      edit={(name) => setRegion([room], name)}
      ondone={close}
    />
  </div>
{/if}

{#if room.notes.length > 0 || view.adding === 'note'}
  <!-- It stays open while it has the keys, even when emptied. -->
  <div class="rows" onfocusin={() => (view.adding = 'note')} onfocusout={() => close('blur')}>
    <h2 class="heading">Notes</h2>
    <ProseField
      label="Notes"
      placeholder="For you alone: players never see this"
      eager={view.adding === 'note'}
      value={room.notes.join('\n')}
      edit={(text) => annotateRoom(room, text)}
    />
  </div>
{/if}

<div class="wrapping more">
  {#each absent as [part, text, missing] (part)}
    {#if missing && view.adding !== part}{@render adder(part, text)}{/if}
  {/each}
</div>
<CommandButtons ids={['set-start', 'delete']} />

<style>
  .adder {
    display: inline-flex;
    gap: 2px;
    align-items: center;
    min-height: 24px;
  }
  .more {
    column-gap: 14px;
  }
  .held {
    display: inline-flex;
    align-items: center;
    max-width: 100%;
  }
  .held :global(.chip) {
    min-width: 0;
  }
</style>
