<!-- Trouble with the file. Each message stays until its cause is dealt with. -->
<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { useWorkspace } from '../editor/workspace';

  type Action = readonly [label: string, run: () => unknown];

  const { file } = useWorkspace();
  const saveAs: Action = ['Save As…', () => file.save('save-as')];
</script>

{#snippet banner(level: string, headline: string, text: string, actions: readonly Action[])}
  <div class={level} role="alert">
    <TriangleAlert size={16} />
    <p><b>{headline}</b> {text}</p>
    {#each actions as [label, run] (label)}<button class="button" onclick={run}>{label}</button>{/each}
  </div>
{/snippet}

{#if file.saveFault !== undefined}
  {const { cause, fileName } = $derived(file.saveFault)}
  {@render banner(
    'bad',
    fileName === undefined ? 'Not saved.' : `Not saved as ${fileName}.`,
    `${cause} Your work is still here.`,
    [['Try Again', () => file.save('retry')], saveAs],
  )}
{/if}
{#if file.outside && 'text' in file.outside}
  {@render banner(
    'warn',
    'Another program changed the file,',
    'and you have unsaved edits. Reloading can be undone.',
    [
      ['Reload', () => file.reload()],
      ['Keep Mine', () => file.keepMine()],
    ],
  )}
{:else if file.outside && file.saveFault === undefined}
  {const { gone, fault } = $derived(file.outside)}
  {@render banner(
    'warn',
    gone ? 'The file was moved or deleted.' : 'The file can no longer be read.',
    `${gone ? '' : fault} Your work is still here.`,
    [saveAs],
  )}
{/if}
{#if file.recoveryFault !== undefined}
  {@render banner('warn', 'No recovery copy.', `${file.recoveryFault} Save often until this goes away.`, [])}
{/if}

<style>
  div {
    display: flex;
    flex: none;
    gap: 8px;
    align-items: center;
    min-height: 41px;
    padding: 6px 16px;
    border-bottom: 1px solid var(--rule);
    background: var(--warn-wash);
  }
  .bad {
    background: var(--bad-wash);
  }
  p {
    flex: 1;
    overflow-wrap: anywhere;
    user-select: text;
  }
</style>
