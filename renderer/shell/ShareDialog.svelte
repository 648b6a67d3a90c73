<!-- Makes links that hold the world as it is now: one to play it, and one to edit a copy. -->
<script lang="ts">
  import { counted, playerText, printDocument } from '../../engine/editor';
  import { host } from '../editor/current-host';
  import { useWorkspace } from '../editor/workspace';
  import { siteAt } from '../host/link';
  import Modal from '../ui/Modal.svelte';
  import SharedLink from './SharedLink.svelte';

  const STORED = 'site-address';

  const { editor, file, view } = useWorkspace();
  const close = () => (view.dialog = undefined);

  const ownSite = host.inBrowser ? (siteAt(location.href) ?? '') : '';
  const first = localStorage.getItem(STORED) ?? ownSite;
  let address = $state(first);
  const site = $derived(siteAt(address));
  const isLocal = $derived(site && /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(site).hostname));
  $effect(() => {
    if (address.trim() === '' || site === ownSite) localStorage.removeItem(STORED);
    else if (site) localStorage.setItem(STORED, address.trim());
  });

  const errors = $derived(editor.world.problems.filter(({ severity }) => severity === 'error').length);
  const title = $derived(file.title);
  const whole = $derived(printDocument(editor.world.document));
  const forPlayers = $derived(errors === 0 ? playerText(editor.world) : '');
</script>

<Modal title="Share as a link" width={560} onclose={close}>
  <div class="parts">
    <p>The world is inside the link, so nothing is uploaded. Later edits need a new link.</p>
    <SharedLink
      use="play"
      label="Link to play"
      about="It opens the game alone, without your notes and comments."
      {site}
      world={{ title, text: forPlayers }}
      refusal={errors > 0
        ? `The world has ${counted(errors, 'error')}, listed under Problems. It must have none to be played from a link.`
        : undefined}
      instead="Export it as a web page, and send that file."
      takesKeys={first !== ''}
    />
    <SharedLink
      use="edit"
      label="Link to edit a copy"
      about="It opens the whole text in the editor, notes and answers too."
      {site}
      world={{ title, text: whole }}
      instead="Save it, and send the file."
    />
    <div>
      <label for="site-address"><b>Site address</b></label>
      <input
        id="site-address"
        class="field"
        inputmode="url"
        autocapitalize="none"
        placeholder="https://example.org/roomwright/"
        aria-describedby="site-note"
        aria-invalid={!site && address.trim() !== ''}
        bind:value={address}
        {@attach (input) => (first === '' ? input.focus() : undefined)}
      />
      <p id="site-note" class={isLocal ? 'warn' : 'muted'} aria-live="polite">
        {#if isLocal}
          Links to this address open only on this computer. To send one, give the address of a site that
          others can reach.
        {:else if site}
          The links work if Roomwright's browser version is at {site}
        {:else if address.trim() === ''}
          Links open in Roomwright's browser version. Give the address of a site that has it.
        {:else}
          That is not a web address, such as https://example.org/roomwright/
        {/if}
      </p>
    </div>
  </div>
  <div class="modal-buttons"><button class="button" onclick={close}>Close</button></div>
</Modal>

<style>
  .parts {
    display: grid;
    gap: 14px;
    margin: -3px;
    padding: 3px;
    overflow: hidden auto;
  }
  b {
    font-weight: 600;
  }
  input {
    margin: 4px 0;
  }
  .warn {
    color: var(--warn);
  }
</style>
