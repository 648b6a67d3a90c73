<!-- The editor's passing notice. It stays while the pointer is on its button. -->
<script lang="ts">
  import { afterMap } from '../editor/after-map.svelte';
  import { useWorkspace } from '../editor/workspace';

  const { messages, view } = useWorkspace();
  const notice = $derived.by(afterMap(view, () => messages.notice));
  /** The notice whose button the pointer is on. */
  let held = $state.raw<typeof notice>();

  $effect(() => {
    if (!notice || held === notice) return;
    const milliseconds = (notice.action ? 8000 : 3000) + 50 * notice.text.length;
    const timer = setTimeout(() => (messages.notice = undefined), milliseconds);
    return () => clearTimeout(timer);
  });
</script>

<div class="notice" aria-live="polite">
  {#if notice}
    <div>
      <p>{notice.text}</p>
      {#if notice.action}
        <!-- The keys stay where the author has them. -->
        <button
          onmousedown={(event) => event.preventDefault()}
          onpointerenter={() => (held = notice)}
          onpointerleave={() => (held = undefined)}
          onclick={() => messages.act()}
        >
          {notice.action.label}
        </button>
      {/if}
    </div>
  {/if}
</div>

<style>
  .notice {
    position: fixed;
    bottom: 84px;
    left: 45%;
    z-index: 40;
    width: max-content;
    max-width: 460px;
    pointer-events: none;
    translate: -50%;
  }
  .notice div {
    display: flex;
    gap: 14px;
    align-items: center;
    padding: 9px 14px;
    border-radius: 9px;
    background: var(--ink);
    box-shadow: var(--shadow);
    color: var(--panel);
  }
  p {
    overflow-wrap: anywhere;
  }
  button {
    flex: none;
    margin: -3px -6px -3px 0;
    padding: 3px 10px;
    border: 1px solid;
    border-radius: 6px;
    color: inherit;
    font-weight: 600;
    pointer-events: auto;
  }
</style>
