<script lang="ts">
  import {
    addRecord,
    EVERYONE,
    OPTIONS,
    recordsOf,
    setLines,
    setOption,
    setText,
    type Option,
  } from '../../../engine/editor';
  import { useWorkspace } from '../../editor/workspace';
  import NameField from '../../fields/NameField.svelte';
  import ProseField from '../../fields/ProseField.svelte';
  import ItemLines from '../ItemLines.svelte';
  import Section from '../Section.svelte';

  const WORDING: Record<Option, readonly [name: string, effect: string]> = {
    score: ['Score', 'a point for each room visited'],
    map: ['Map', '"map" draws the rooms nearby'],
    field: ['Field', 'every turn shows the world as dots'],
    'choose-start': ['Choose the start', 'by row and column'],
    'aliases-only': ['Aliases only', 'nothing else is understood'],
    friendly: ['Friendly parser', 'takes "x lamp", "get all", "n"'],
  };

  const { editor, view } = useWorkspace();
  const { lives, hints, buried, carried } = $derived(editor.world.settings);
  const isOn = (option: Option) => recordsOf(editor.world, 'option', { option }).length > 0;
</script>

<div role="group" aria-label="Options">
  {#each OPTIONS as option (option)}
    <label class="check">
      <input
        type="checkbox"
        bind:checked={
          () => isOn(option), (on) => editor.apply(setOption(editor.world, editor.cells, option, on))
        }
      />
      <span>{WORDING[option][0]} <span class="muted small">· {WORDING[option][1]}</span></span>
    </label>
  {/each}
</div>
<Section title="The player starts with" part="carried item" adds>
  <ItemLines
    part="carried item"
    lines={recordsOf(editor.world, 'carry')}
    add={(name) => addRecord(editor.world, 'carry', { item: name })}
  />
  {#if carried.length === 0 && view.adding !== 'carried item'}<p class="muted">Nothing.</p>{/if}
</Section>
<h3 class="heading">Lives</h3>
<NameField
  label="Lives"
  names="number"
  placeholder="None: wrong answers cost nothing"
  value={String(lives ?? '')}
  edit={(text) => setText(editor.world, 'lives', { n: text })}
/>
<Section title="Buried items" part="buried item" adds>
  <ItemLines
    part="buried item"
    lines={recordsOf(editor.world, 'bury')}
    add={(name) => addRecord(editor.world, 'bury', { item: name })}
  />
  {#if buried.length === 0 && view.adding !== 'buried item'}<p class="muted">
      None. Each is hidden in a random room, to be found with "clue" and "dig".
    </p>{/if}
</Section>
<h3 class="heading">Hints that every character knows</h3>
<ProseField
  label="Shared hints"
  size="list"
  placeholder="One a line"
  value={hints.get(EVERYONE)?.join('\n') ?? ''}
  edit={(text) => setLines(editor.world, 'hint', { name: EVERYONE }, text)}
/>
