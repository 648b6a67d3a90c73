<!-- Names the playthrough in the console, and writes it beside the world. -->
<script lang="ts">
  import { transcriptFileText } from '../../engine/editor';
  import { host } from '../editor/current-host';
  import { useWorkspace } from '../editor/workspace';
  import Modal from '../ui/Modal.svelte';

  const { editor, file, transcripts, messages, playtest, view } = useWorkspace();
  const close = () => (view.dialog = undefined);

  const stem = playtest.game?.ending === 'won' ? 'win' : 'playthrough';
  const numbered = (number: number): string => {
    const wanted = number === 1 ? stem : `${stem} ${number}`;
    return transcripts.all.some((each) => each.name === wanted) ? numbered(number + 1) : wanted;
  };
  let name = $state(numbered(1));
  let fault = $state<string>();

  async function keep(event: Event): Promise<void> {
    event.preventDefault();
    if (file.name === undefined && !(await file.save())) return;
    playtest.catchUp();
    fault = await transcripts.add(name.trim(), transcriptFileText(editor.world, playtest.turns));
    if (fault !== undefined) return;
    playtest.markKept();
    view.folds.unfold('list playthroughs');
    if (view.folds.has('outline'))
      messages.tell(`Kept "${name.trim()}". The outline lists it under Playthroughs.`);
    close();
  }
</script>

<Modal title="Keep this playthrough" onclose={close}>
  <p>
    {#if host.inBrowser}
      It is kept in this browser, and played again after every edit. The outline can download it as a
      .transcript file.
    {:else}
      It is saved beside the world as a .transcript file, and played again after every edit.
    {/if}
    {#if file.name === undefined}The world has no file yet, so it will be saved first.{/if}
  </p>
  <form onsubmit={keep}>
    <!-- The dialog would give it the keys only in the next frame, and a letter typed before that would be lost. -->
    <input
      class="field"
      aria-label="Playthrough name"
      aria-invalid={fault !== undefined}
      bind:value={name}
      onfocus={({ currentTarget }) => currentTarget.select()}
      {@attach (input) => input.focus()}
    />
    {#if fault !== undefined}<p role="alert">{fault}</p>{/if}
    <div class="modal-buttons">
      <button type="button" class="button" onclick={close}>Cancel</button>
      <button class="button primary">Keep</button>
    </div>
  </form>
</Modal>

<style>
  form {
    display: grid;
    gap: 8px;
  }
  form p {
    color: var(--bad);
  }
</style>
