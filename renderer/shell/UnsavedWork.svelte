<!-- Offers back the work that a crash left unsaved. Putting it off deletes nothing. -->
<script lang="ts">
  import { host } from '../editor/current-host';
  import type { Listed } from '../host/host';
  import Modal from '../ui/Modal.svelte';

  interface Props {
    copies: readonly Listed[];
    /** A copy is being restored. It goes off the list at once, or the dialog would hold the keys over its world. */
    onrestore: (id: string) => void;
    onclose: () => void;
  }
  const { copies, onrestore, onclose }: Props = $props();
</script>

<Modal title="Restore unsaved work?" width={520} {onclose}>
  <p>These changes were never saved.</p>
  <ul>
    {#each copies as { id, title, detail } (id)}
      <li>
        <div>
          <b>{title}</b>
          <p class="muted">{detail}</p>
        </div>
        <button class="button primary" onclick={() => onrestore(id)}> Restore </button>
        <button class="button" onclick={() => host.discardUnsaved(id)}>Discard</button>
      </li>
    {/each}
  </ul>
  <div class="modal-buttons"><button class="button" onclick={onclose}>Later</button></div>
</Modal>

<style>
  ul {
    overflow: hidden auto;
  }
  li {
    display: flex;
    gap: 8px;
    align-items: center;
    padding: 8px 3px 8px 0;
    border-top: 1px solid var(--rule);
  }
  li div {
    flex: 1;
  }
</style>
