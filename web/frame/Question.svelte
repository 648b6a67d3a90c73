<!-- The host's question, if it has one. -->
<script lang="ts">
  import Modal from '../../renderer/ui/Modal.svelte';
  import { questions } from '../questions.svelte';
  import { tab } from '../tab.svelte';

  /** After the dialog has given the keys to its first control. */
  const takeKeys = (button: HTMLElement) => void setTimeout(() => button.focus());
</script>

<!-- It waits for the page's own first dialog, so as to lie over that. -->
{#each questions.current && tab.isUp ? [questions.current] : [] as question (question)}
  {const { title, detail, buttons = [], isRisky, field, answer } = question}
  <Modal {title} onclose={() => answer()}>
    <form
      data-question
      onsubmit={(event) => {
        event.preventDefault();
        answer(buttons.at(-1));
      }}
    >
      <p>{detail}</p>
      {#if field}
        <input
          class="field"
          aria-label={field.label}
          value={field.value}
          oninput={({ currentTarget }) => (field.value = currentTarget.value)}
          onfocus={({ currentTarget }) => currentTarget.select()}
          {@attach (input) => input.focus()}
        />
      {/if}
      <div class="modal-buttons">
        {#if buttons.length > 0}<button type="button" class="button" onclick={() => answer()}>
            Cancel
          </button>{/if}
        {#each buttons.slice(0, -1) as button (button)}
          <button type="button" class="button" onclick={() => answer(button)}>{button}</button>
        {/each}
        <button class="button primary" {@attach field || isRisky ? undefined : takeKeys}>
          {buttons.at(-1) ?? 'OK'}
        </button>
      </div>
    </form>
  </Modal>
{/each}

<style>
  form {
    display: grid;
    gap: 12px;
  }
  p {
    user-select: text;
  }
</style>
