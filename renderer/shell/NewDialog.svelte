<!-- Asks what kind of world to start. The first has the keys, so Enter takes it. -->
<script lang="ts">
  import { host } from '../editor/current-host';
  import { newWorld } from '../editor/new-world.svelte';
  import type { NewWorld } from '../host/host';
  import Modal from '../ui/Modal.svelte';

  const KINDS: readonly { kind: NewWorld; title: string; detail: string }[] = [
    {
      kind: 'classic',
      title: 'Classic world',
      detail: 'Rooms, exits, items, locks and goals, which any front end plays.',
    },
    {
      kind: 'adventure',
      title: 'Adventure',
      detail: 'The friendly parser is on, so players can type “x lamp”, “n” or “take all”. Best for puzzles.',
    },
  ];

  const close = () => (newWorld.asking = false);

  function start(kind: NewWorld): void {
    close();
    void host.openNew(kind);
  }

  function passKeys({ key, currentTarget }: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const other = currentTarget.nextElementSibling ?? currentTarget.previousElementSibling;
    if (key.startsWith('Arrow') && other instanceof HTMLElement) other.focus();
  }
</script>

<Modal title="New world" onclose={close}>
  <div class="kinds">
    {#each KINDS as { kind, title, detail }, index (kind)}
      <button
        onclick={() => start(kind)}
        onkeydown={passKeys}
        {@attach (button) => (index === 0 ? button.focus() : undefined)}
      >
        <b>{title}</b>
        <span class="muted">{detail}</span>
      </button>
    {/each}
  </div>
  <p class="muted">
    Either can have rules. The parser can be turned on or off later, among the World panel's options.
  </p>
  <div class="modal-buttons"><button class="button" onclick={close}>Cancel</button></div>
</Modal>

<style>
  .kinds,
  .kinds button {
    display: grid;
    gap: 8px;
  }
  .kinds button {
    gap: 2px;
    padding: 12px 14px;
    border: 1px solid var(--field-edge);
    border-radius: 10px;

    &:hover {
      background: var(--hover);
    }
    /* After a click too, since Enter takes it. */
    &:focus {
      outline: 2px solid var(--accent);
      outline-offset: -1px;
    }
  }
  b {
    font-size: 14px;
    font-weight: 600;
  }
</style>
