<script lang="ts">
  import FileInput from '@lucide/svelte/icons/file-input';
  import FilePlus from '@lucide/svelte/icons/file-plus';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import X from '@lucide/svelte/icons/x';
  import { host } from '../editor/current-host';
  import { commandFor, keysOf } from '../editor/keys';
  import { askNew } from '../editor/new-world.svelte';
  import type { CommandId } from '../host/commands';
  import type { Library } from '../host/host';
  import { SAMPLES } from '../host/samples';

  const { library }: { library: Library } = $props();

  const lists = $derived([
    { heading: 'Unsaved work', worlds: library.unsaved, open: (id: string) => host.restoreUnsaved(id) },
    { heading: 'Recent', worlds: library.recent, open: (id: string) => host.openRecent(id) },
    { heading: 'Samples', worlds: SAMPLES, open: (id: string) => host.openSample(id) },
  ]);

  /** The commands that need no world. */
  const requests = new Map<CommandId | undefined, () => unknown>([
    ['new', askNew],
    ['open', () => host.chooseFile('open')],
    ['close', () => host.close()],
  ]);
</script>

<svelte:window
  onkeydown={(event) => {
    const request = requests.get(commandFor(event));
    if (!request) return;
    event.preventDefault();
    void request();
  }}
/>

<main>
  <div class="page">
    <h1>Roomwright</h1>
    <p class="muted">Draw a text adventure as a map, and play it as you go.</p>
    <div class="starts">
      <button onclick={askNew}>
        <FilePlus size={20} /><b>New world…</b><kbd>{keysOf('new')}</kbd>
      </button>
      <button onclick={() => host.chooseFile('open')}>
        <FolderOpen size={20} /><b>Open…</b><kbd>{keysOf('open')}</kbd>
      </button>
      <button onclick={() => host.chooseFile('import')}><FileInput size={20} /><b>Import…</b></button>
    </div>
    {#each lists.filter(({ worlds }) => worlds.length > 0) as { heading, worlds, open } (heading)}
      <h2 class="heading">{heading}</h2>
      <ul aria-label={heading}>
        {#each worlds as { id, title, detail } (id)}
          <li>
            <button class="option" title={detail} onclick={() => open(id)}>
              <b class="clipped">{title}</b><span class="muted clipped">{detail}</span>
            </button>
            {#if worlds === library.recent && host.forgetRecent}
              <button
                class="icon-button"
                aria-label="Remove {title} from this browser"
                title="Remove it from this browser"
                onclick={() => host.forgetRecent?.(id)}
              >
                <X size={14} />
              </button>
            {/if}
          </li>
        {/each}
      </ul>
    {/each}
    <p class="muted last">Or drop a world.txt, JSON, YAML, Python, CSV or a Trizbort map on this window.</p>
  </div>
</main>

<style>
  main {
    display: flex;
    height: 100%;
    padding: 32px;
    overflow: hidden auto;
    background: radial-gradient(circle, var(--paper-dot) 1px, transparent 1.4px) 0 0 / 24px 24px var(--paper);
  }
  .page {
    width: 600px;
    margin: auto;
    padding: 32px 36px;
    border: 1px solid var(--rule);
    border-radius: 16px;
    background: var(--panel);
    box-shadow: var(--shadow);
  }
  h1 {
    font-size: 28px;
    font-weight: 700;
    letter-spacing: -0.02em;
  }
  b {
    font-weight: 600;
  }
  .starts {
    display: flex;
    gap: 12px;
    margin: 22px 0 4px;
  }
  .starts button {
    display: flex;
    flex: auto;
    gap: 10px;
    align-items: center;
    padding: 16px;
    border: 1px solid var(--field-edge);
    border-radius: 10px;
    background: var(--card);
  }
  .starts :global(svg) {
    color: var(--accent);
  }
  .starts b {
    flex: 1;
    font-size: 14px;
    white-space: nowrap;
  }
  h2,
  .last {
    margin-top: 16px;
  }
  ul {
    margin: 0 -9px;
  }
  li {
    display: flex;
    align-items: center;
  }
  .option {
    flex: 1;
    min-width: 0;
    min-height: 32px;
  }
  .option b {
    flex: none;
    max-width: 50%;
  }
  .option:focus-visible {
    outline: 2px solid var(--accent);
  }
  button:hover {
    background: var(--hover);
  }
  @media (height < 760px) {
    main {
      padding: 12px;
    }
    .page {
      padding-block: 20px;
    }
    .starts {
      margin-top: 14px;
    }
    .starts button {
      padding-block: 12px;
    }
    h2,
    .last {
      margin-top: 10px;
    }
    .option {
      min-height: 26px;
    }
  }
</style>
