<script lang="ts">
  import Link from '@lucide/svelte/icons/link';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { afterMap } from '../editor/after-map.svelte';
  import { canRun, runCommand } from '../editor/commands';
  import { keysOf } from '../editor/keys';
  import { useWorkspace } from '../editor/workspace';
  import Verdict from '../problems/Verdict.svelte';
  import ExportMenu from './ExportMenu.svelte';

  const MODES = [
    ['map', 'Map'],
    ['split', 'Split'],
    ['text', 'Text'],
    ['chart', 'Chart'],
    ['play', 'Play'],
  ] as const;

  const workspace = useWorkspace();
  const { editor, file, view } = workspace;
  const title = $derived(editor.world.settings.title?.trim() || file.title);
  const edited = $derived.by(afterMap(view, () => file.edited));
  const ways = $derived.by(
    afterMap(view, () =>
      (
        [
          { id: 'undo', label: 'Undo', Icon: Undo, step: editor.history.done.at(-1) },
          { id: 'redo', label: 'Redo', Icon: Redo, step: editor.history.undone.at(-1) },
        ] as const
      ).map((way) => ({ ...way, disabled: !canRun(workspace, way.id) })),
    ),
  );
</script>

<header>
  <div class="name">
    <h1 class="clipped" dir="auto" {title}>{title}</h1>
    <p class="muted" title={file.name} aria-busy={file.savesUnderWay > 0}>
      <span class="clipped">{file.name ?? 'no file yet'}</span>{edited ? ' · edited' : ''}
    </p>
  </div>
  <div class="segments" role="group" aria-label="View">
    {#each MODES as [mode, label] (mode)}
      <button
        aria-pressed={view.mode === mode}
        title={keysOf(`view-${mode}`)}
        onclick={() => runCommand(workspace, `view-${mode}`)}
      >
        {label}
      </button>
    {/each}
  </div>
  <div class="actions">
    <Verdict />
    {#each ways as { id, label, Icon, step, disabled } (id)}
      <button
        class="icon-button"
        data-repeats
        aria-label={label}
        title="{label} {step?.name ?? ''} ({keysOf(id)})"
        {disabled}
        onmousedown={(event) => event.preventDefault()}
        onclick={() => runCommand(workspace, id)}
      >
        <Icon size={16} />
      </button>
    {/each}
    <button
      class="icon-button"
      aria-label="Share"
      title="Share as a link"
      disabled={!canRun(workspace, 'share')}
      onclick={() => runCommand(workspace, 'share')}
    >
      <Link size={16} />
    </button>
    <ExportMenu />
    <button class="button primary" title={keysOf('save')} onclick={() => runCommand(workspace, 'save')}>
      Save
    </button>
  </div>
</header>

<style>
  header {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr) auto minmax(max-content, 1fr);
    gap: 16px;
    align-items: center;
    height: 47px;
    padding: 0 16px;
    border-bottom: 1px solid var(--rule);
  }
  .name {
    display: flex;
    gap: 14px;
    align-items: baseline;
  }
  h1 {
    font-size: 15px;
    font-weight: 650;
  }
  /* A long title gives way first, and "edited" never does. */
  p {
    display: flex;
    flex: none;
    max-width: 55%;
    white-space: pre;
  }
  .actions {
    display: flex;
    gap: 4px;
    align-items: center;
    justify-content: end;
  }
  .primary {
    margin-left: 4px;
  }
  /* A long verdict and both warnings would leave no room for the world's name. */
  @media (width < 1200px) {
    header {
      gap: 8px;
      padding: 0 12px;
    }
    .name {
      display: block;
      line-height: 1.25;
    }
    h1 {
      width: fit-content;
      max-width: 100%;
      font-size: 14px;
    }
    p {
      max-width: none;
      font-size: 12px;
    }
    .segments button,
    .actions :global(.pill) {
      padding: 0 8px;
    }
  }
  /* Only a browser's window is this narrow. */
  @media (width < 880px) {
    header {
      grid-template-columns: minmax(0, 1fr) auto;
      gap: 4px 8px;
      height: auto;
      padding-block: 6px;
    }
    .actions {
      grid-column: 1 / -1;
    }
  }
</style>
