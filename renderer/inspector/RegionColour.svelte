<!-- A region's colour: one of those that have names, the map's own choice, or with `custom` any other. -->
<script lang="ts">
  import { colourRegion, COLOURS, keyOf } from '../../engine/editor';
  import { useWorkspace } from '../editor/workspace';
  import NameField from '../fields/NameField.svelte';

  const { region, custom }: { region: string; custom?: boolean } = $props();
  const { editor } = useWorkspace();
  const id = $props.id();

  const NAMED = Object.entries(COLOURS).map(([word, colour]) => ({
    word,
    colour,
    name: word.charAt(0).toUpperCase() + word.slice(1),
  }));

  const current = $derived(editor.structure.settings.colours.get(keyOf(region)));
  const own = $derived(NAMED.some(({ colour }) => colour === current) ? undefined : current);
  const swatches = $derived(own ? [...NAMED, { word: own, colour: own, name: `Custom ${own}` }] : NAMED);

  function choose(word: string): void {
    editor.commitPending();
    // The arrows choose each colour that they pass, which is one step. A click starts another.
    editor.apply(colourRegion(editor.world, region, word), { run: id });
  }
</script>

<div
  class="wrapping"
  role="radiogroup"
  aria-label="Region colour"
  onpointerdowncapture={() => editor.history.endRun()}
>
  {#each swatches as { word, colour, name } (word)}
    <input
      class="swatch"
      type="radio"
      name={id}
      aria-label={name}
      title={name}
      style:background={colour}
      checked={colour === current}
      onchange={() => choose(word)}
    />
  {/each}
  <label class="check">
    <input type="radio" name={id} checked={current === undefined} onchange={() => choose('')} />
    Automatic
  </label>
</div>
{#if custom}
  <NameField
    label="Custom colour"
    names="name"
    placeholder="Or your own, such as #4d8fdb"
    value={own ?? ''}
    edit={(colour) => colourRegion(editor.world, region, colour)}
  />
  {#if own}<p class="muted small">The map takes its hue, in a lightness that suits the theme.</p>{/if}
{/if}

<style>
  .wrapping {
    gap: 4px;
    align-items: center;
  }
  .swatch {
    width: 24px;
    height: 24px;
    margin: 0;
    border: 2px solid var(--panel);
    border-radius: 50%;
    appearance: none;
    cursor: pointer;
    outline-offset: 2px;
    forced-color-adjust: none;
  }
  .swatch:checked {
    box-shadow: 0 0 0 2px var(--ink);
  }
</style>
