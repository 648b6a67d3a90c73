<!-- Chooses the room and the items for a game that starts part of the way in. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { findRoom, noRoomCalled, roomNamed } from '../../engine/editor';
  import { useWorkspace } from '../editor/workspace';
  import { roomChoices } from '../fields/choices';
  import NameField from '../fields/NameField.svelte';
  import Modal from '../ui/Modal.svelte';

  const MOST_ITEMS = 500;

  const { editor, playtest, view } = useWorkspace();
  const close = () => (view.dialog = undefined);

  let name = $state((editor.room ?? findRoom(editor.world, playtest.game?.room))?.name ?? '');
  let items = $state([...new Set(playtest.headStart?.items)]);
  const room = $derived(roomNamed(editor.world, name));
  // Keys and goal items first, since those are what a later part of a game depends on.
  const offered = [...editor.items.values()]
    .sort((a, b) => Math.sign(b.locks.length + b.goals.length) - Math.sign(a.locks.length + a.goals.length))
    .slice(0, MOST_ITEMS);

  async function start(): Promise<void> {
    if (!room) return;
    playtest.begin([], { headStart: { room: room.id, items: [...items] } });
    close();
    await tick();
    view.focus('command');
  }
</script>

<Modal title="Play from a room" onclose={close}>
  <div>
    <h3 class="heading">Start in</h3>
    <NameField
      label="Start in"
      names="room"
      value={name}
      choices={roomChoices(editor)}
      onname={(typed) => (name = typed)}
    />
    {#if !room}<p class="muted">{noRoomCalled(name)}</p>{/if}
  </div>
  {#if offered.length > 0}
    <div class="items" role="group" aria-label="Carrying">
      <h3 class="heading">Carrying</h3>
      <div class="wrapping">
        {#each offered as { name: item, locks } (item)}
          <label class={['chip', { key: locks.length > 0 }]}>
            <input type="checkbox" value={item} bind:group={items} /><span class="clipped">{item}</span>
          </label>
        {/each}
      </div>
    </div>
  {/if}
  <p class="muted">A game that starts this way cannot be kept as a playthrough.</p>
  <div class="modal-buttons">
    <button class="button" onclick={close}>Cancel</button>
    <button class="button primary" disabled={!room} onclick={start}>Play</button>
  </div>
</Modal>

<style>
  .items {
    overflow: hidden auto;
  }
  label {
    height: 28px;
    border-radius: 14px;
    cursor: pointer;
  }
  input {
    margin: 0 2px 0 0;
  }
</style>
