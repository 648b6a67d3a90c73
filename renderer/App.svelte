<!-- A window: the welcome screen, or the one world that it was given. -->
<script lang="ts">
  import { afterPaint } from './editor/after-paint';
  import { convert } from './editor/convert';
  import { host } from './editor/current-host';
  import { askNew, newWorld } from './editor/new-world.svelte';
  import type { Importing, Library, Opening } from './host/host';
  import { sampleText } from './host/sample-texts';
  import EditorLayout from './shell/EditorLayout.svelte';
  import NewDialog from './shell/NewDialog.svelte';
  import UnsavedWork from './shell/UnsavedWork.svelte';
  import Welcome from './shell/Welcome.svelte';
  import Progress from './ui/Progress.svelte';

  /** A world of more characters than this may take a second to read. */
  const LONG_TEXT = 2_500_000;
  /** The same for a file to import. */
  const LONG_IMPORT = 500_000;

  /** Null until the host has answered. */
  let opening = $state.raw<Opening | undefined | null>(null);
  let library = $state.raw<Library>();
  /** Unsaved work is offered only as the page comes up. Later the dialog would take keys that were meant for the world. */
  let offering = $state<boolean>();
  /** The file being imported, if that takes long enough to show. */
  let importing = $state<string>();
  /** The last world for which a sign of progress has been painted. */
  let progressShownFor = $state.raw<Opening>();
  const waiting = $derived(
    opening && opening.text.length > LONG_TEXT && opening !== progressShownFor ? opening : undefined,
  );
  $effect(() => waiting && afterPaint(() => (progressShownFor = waiting)));

  const readLibrary = () =>
    void host.library().then((answer) => {
      library = answer;
      offering = (offering ?? true) && answer.unsaved.length > 0;
    });

  async function importFile({ fileName, format, text }: Importing): Promise<void> {
    importing = text.length > LONG_IMPORT ? fileName : undefined;
    const result = await convert({ from: format, text }).catch((error: unknown) => ({
      fault: (error as Error).message,
    }));
    importing = undefined;
    await host.finishImport(result);
  }

  let loads = 0;
  async function load(world: Opening | undefined): Promise<void> {
    const count = ++loads;
    const whole = world?.sample === undefined ? world : { ...world, text: await sampleText(world.sample) };
    if (count === loads) opening = whole;
  }

  // The page lasts as long as this component, so these never stop.
  host.on('load', (world) => void load(world));
  host.on('ask-new', askNew);
  host.on('import', (file) => void importFile(file));
  host.on('library-changed', readLibrary);
  void host.opening().then((world) => (loads === 0 ? load(world) : undefined));
  readLibrary();

  function restore(chosen: string): void {
    library &&= { ...library, unsaved: library.unsaved.filter(({ id }) => id !== chosen) };
    void host.restoreUnsaved(chosen);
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
    for (const file of event.dataTransfer?.files ?? []) host.openDropped?.(file);
  }}
/>

{#if importing}<Progress label="Importing {importing}…" />{/if}
{#if waiting}<Progress label="Opening {waiting.title}…" />
{:else if opening}
  {#key opening}<EditorLayout {opening} />{/key}
{:else if opening === undefined && library}
  <Welcome {library} />
{/if}
{#if opening !== null && offering && library && library.unsaved.length > 0}
  <UnsavedWork copies={library.unsaved} onrestore={restore} onclose={() => (offering = false)} />
{/if}
{#if newWorld.asking}<NewDialog />{/if}
