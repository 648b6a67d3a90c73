<!-- A window: the welcome screen, or the one world that it was given. -->
<script lang="ts">
  import type { Library, Opening } from '../electron/contract';
  import { afterPaint } from './editor/after-paint';
  import { bridge } from './editor/bridge';
  import EditorLayout from './shell/EditorLayout.svelte';
  import UnsavedWork from './shell/UnsavedWork.svelte';
  import Welcome from './shell/Welcome.svelte';
  import Progress from './ui/Progress.svelte';

  /** A world of more characters than this may take a second to read. */
  const LONG_TEXT = 2_500_000;

  /** Null until the main process has answered. */
  let opening = $state.raw<Opening | undefined | null>(null);
  let library = $state.raw<Library>();
  let offering = $state(true);
  /** What the main process is busy with. */
  let busy = $state<string>();
  /** The last world for which a sign of progress has been painted. */
  let progressShownFor = $state.raw<Opening>();
  const waiting = $derived(
    opening && opening.text.length > LONG_TEXT && opening !== progressShownFor ? opening : undefined,
  );
  $effect(() => waiting && afterPaint(() => (progressShownFor = waiting)));
  $effect(() => bridge.on('busy', (label) => (busy = label ?? undefined)));

  const readLibrary = () => void bridge.ask('library').then((answer) => (library = answer));

  $effect(() => bridge.on('load', (world) => (opening = world)));
  $effect(() => bridge.on('library-changed', readLibrary));
  void bridge.ask('opening').then((world) => (opening ??= world));
  readLibrary();

  function restore(chosen: string): void {
    library &&= { ...library, unsaved: library.unsaved.filter(({ id }) => id !== chosen) };
    void bridge.ask('openListed', 'unsaved', chosen);
  }

  const holdsFiles = ({ dataTransfer }: DragEvent) => dataTransfer?.types.includes('Files');
</script>

<svelte:window
  ondragovercapture={(event) => holdsFiles(event) && event.preventDefault()}
  ondropcapture={(event) => {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    // CodeMirror would paste the file in.
    event.stopPropagation();
    for (const file of event.dataTransfer?.files ?? []) bridge.openDropped(file);
  }}
/>

{#if busy}<Progress label={busy} />{/if}
{#if waiting}<Progress label="Opening {waiting.title}…" />
{:else if opening}
  {#key opening}<EditorLayout {opening} />{/key}
{:else if opening === undefined && library}
  <Welcome {library} />
{/if}
{#if opening !== null && offering && library && library.unsaved.length > 0}
  <UnsavedWork copies={library.unsaved} onrestore={restore} onclose={() => (offering = false)} />
{/if}
