<!-- A window: the welcome screen, or the one world that it was given. -->
<script lang="ts">
  import type { Library, Opening } from '../electron/contract';
  import { bridge } from './editor/bridge';
  import Desk from './shell/Desk.svelte';
  import UnsavedWork from './shell/UnsavedWork.svelte';
  import Welcome from './shell/Welcome.svelte';

  /** Null until the main process has answered. */
  let opening = $state.raw<Opening | undefined | null>(null);
  let library = $state.raw<Library>();
  let offering = $state(true);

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

{#if opening}
  {#key opening}<Desk {opening} />{/key}
{:else if opening === undefined && library}
  <Welcome {library} />
{/if}
{#if opening !== null && offering && library && library.unsaved.length > 0}
  <UnsavedWork copies={library.unsaved} onrestore={restore} onclose={() => (offering = false)} />
{/if}
