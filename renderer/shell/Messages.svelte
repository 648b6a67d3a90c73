<!-- The editor's passing notice, and its question or report if it has one. -->
<script lang="ts">
  import { useWorkspace } from '../editor/workspace';
  import Modal from '../ui/Modal.svelte';
  import Progress from '../ui/Progress.svelte';
  import Notice from './Notice.svelte';

  const { messages } = useWorkspace();
  const dismiss = () => (messages.question = undefined);
</script>

<Notice />

{#if messages.busy ?? messages.exporting}<Progress label={messages.busy ?? 'Exporting…'} />{/if}

{#if messages.question}
  {const { title, message, choices } = $derived(messages.question)}
  <Modal {title} onclose={dismiss}>
    <p>{message}</p>
    <div class="modal-buttons">
      <button class="button" onclick={dismiss}>Cancel</button>
      {#each choices as choice (choice.label)}
        <button
          class="button"
          onclick={() => {
            const { run } = choice;
            dismiss();
            run();
          }}
        >
          {choice.label}
        </button>
      {/each}
    </div>
  </Modal>
{/if}

{#if messages.report}
  {const { title, summary, notes } = $derived(messages.report)}
  <Modal {title} width={540} onclose={() => (messages.report = undefined)}>
    <p>{summary}</p>
    {#if notes.length > 0}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keys scroll it) -->
      <ul tabindex="0" aria-label="Changes">
        {#each notes as note, index (index)}<li>{note}</li>{/each}
      </ul>
    {/if}
    <div class="modal-buttons">
      <button
        class="button primary"
        {@attach (button) => void setTimeout(() => button.focus())}
        onclick={() => (messages.report = undefined)}
      >
        OK
      </button>
    </div>
  </Modal>
{/if}

<style>
  ul {
    display: grid;
    gap: 6px;
    padding-left: 20px;
    overflow-y: auto;
    list-style: disc;
    user-select: text;
  }
</style>
