<!-- Chooses the room, the items and the flags for a game that starts part of the way in. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { findRoom, keyOf, MOST_IN_FLAG, noRoomCalled, roomNamed } from '../../engine/editor';
  import { useWorkspace } from '../editor/workspace';
  import { roomChoices } from '../fields/choices';
  import NameField from '../fields/NameField.svelte';
  import Modal from '../ui/Modal.svelte';
  import { flagChoices, itemChoices } from './head-start';

  const { editor, playtest, view } = useWorkspace();
  const close = () => (view.dialog = undefined);

  let name = $state((editor.room ?? findRoom(editor.world, playtest.game?.room))?.name ?? '');
  const room = $derived(roomNamed(editor.world, name));
  const offered = itemChoices(editor.structure);
  const earlier = new Set(playtest.headStart?.items.map(keyOf));
  const left = new Set(playtest.headStart?.without?.map(keyOf));
  let items = $state(
    offered.flatMap(({ name: item, carried }) =>
      (carried ? !left.has(keyOf(item)) : earlier.has(keyOf(item))) ? item : [],
    ),
  );
  /** A number field that is empty or unreadable gives null. */
  const flags = $state<{ name: string; counts: boolean; value: number | null }[]>(
    flagChoices(editor.structure, playtest.headStart),
  );
  const isAllowed = (value: number | null) =>
    value !== null && Number.isInteger(value) && value >= 0 && value <= MOST_IN_FLAG;
  const flagsFit = $derived(flags.every(({ value }) => isAllowed(value)));

  async function start(): Promise<void> {
    if (!room) return;
    const set = flags.flatMap(({ name: flag, value }) => (value ? [[flag, value] as const] : []));
    const without = offered.flatMap(({ name: item, carried }) =>
      carried && !items.includes(item) ? item : [],
    );
    playtest.begin([], { headStart: { room: room.id, items: [...items], without, flags: set } });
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
        {#each offered as { name: item, isKey } (item)}
          <label class={['chip', { key: isKey }]}>
            <input type="checkbox" value={item} bind:group={items} /><span class="clipped">{item}</span>
          </label>
        {/each}
      </div>
    </div>
  {/if}
  {#if flags.length > 0}
    <div class="items" role="group" aria-label="Flags">
      <h3 class="heading">Flags</h3>
      <div class="wrapping">
        {#each flags as flag (flag.name)}
          <label class="chip">
            {#if flag.counts}
              <span class="clipped">{flag.name}</span>
              <input
                class="field"
                type="number"
                min="0"
                max={MOST_IN_FLAG}
                aria-invalid={!isAllowed(flag.value)}
                bind:value={flag.value}
              />
            {:else}
              <input
                type="checkbox"
                bind:checked={() => flag.value !== 0, (on) => (flag.value = Number(on))}
              />
              <span class="clipped">{flag.name}</span>
            {/if}
          </label>
        {/each}
      </div>
    </div>
    {#if !flagsFit}<p role="alert">A flag is a whole number from 0 to {MOST_IN_FLAG}.</p>{/if}
  {/if}
  <p class="muted">A game that starts this way cannot be kept as a playthrough.</p>
  <div class="modal-buttons">
    <button class="button" onclick={close}>Cancel</button>
    <button class="button primary" disabled={!room || !flagsFit} onclick={start}>Play</button>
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
  .field {
    width: 62px;
    min-height: 22px;
    padding: 0 0 0 6px;
  }
  [role='alert'] {
    color: var(--bad);
  }
</style>
