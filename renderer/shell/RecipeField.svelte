<!-- One of a recipe's choices. The answer follows each key, so that the preview does. -->
<script lang="ts">
  import { isScenery, roomNamed, type NameRole, type RecipeChoice } from '../../engine/editor';
  import { useWorkspace } from '../editor/workspace';
  import { characterChoices, DIRECTIONS, itemChoices, roomChoices } from '../fields/choices';
  import NameField from '../fields/NameField.svelte';
  import type { Choices } from '../fields/suggestions';

  interface Props {
    choice: RecipeChoice;
    answer: string;
    /** The name of the puzzle's room, whose exits are offered first. */
    room: string;
    onanswer: (answer: string) => void;
    /** Enter was pressed. */
    onnext: () => void;
  }
  const { choice, answer, room, onanswer, onnext }: Props = $props();
  const { editor } = useWorkspace();
  const { label, asks, example } = $derived(choice);
  const hint = $derived(example === undefined ? choice.hint : `Such as ${example}`);

  const things = itemChoices(editor);
  const items = { ...things, known: () => things.known().filter((name) => !isScenery(editor.world, name)) };
  const exits = () => roomNamed(editor.world, room.trim())?.exits.map(({ direction }) => direction) ?? [];
  const NAMED: Partial<Record<string, readonly [NameRole, Choices]>> = {
    room: ['room', roomChoices(editor)],
    destination: ['room', roomChoices(editor, 'new room')],
    direction: [
      'direction',
      { ...DIRECTIONS, known: () => [...new Set([...exits(), ...DIRECTIONS.known()])] },
    ],
    item: ['item', items],
    items: ['item', items],
    thing: ['item', { ...things, fresh: 'new scenery' }],
    character: ['character', characterChoices(editor)],
  };
  const named = $derived(typeof asks === 'string' ? NAMED[asks] : undefined);

  /** A list always ends with an empty field, for one more. */
  const names = $derived(asks === 'items' ? answer.replace(/([^;])$/, '$1;').split(';') : [answer]);
  const name = (index: number, text: string) => onanswer(names.with(index, text).join(';'));

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    onnext();
  }

  /** Escape closes an open list alone. Let through, it would close the dialog too, with all its answers. */
  function closeSuggestions(event: KeyboardEvent): void {
    const field = event.target as HTMLElement;
    if (event.key !== 'Escape' || event.isComposing || field.ariaExpanded !== 'true') return;
    event.stopPropagation();
    field.blur();
    field.focus();
  }
</script>

<span class="muted" aria-hidden="true">{label}</span>
{#if typeof asks !== 'string'}
  <select
    class="field"
    aria-label={label}
    value={answer || asks[0]}
    onchange={({ currentTarget }) => onanswer(currentTarget.value)}
    {onkeydown}
  >
    {#each asks as option (option)}<option>{option}</option>{/each}
  </select>
{:else if named}
  <div class="names">
    {#each names as value, index (index)}
      <div
        onkeydowncapture={closeSuggestions}
        oninput={({ target }) => name(index, (target as HTMLInputElement).value)}
      >
        <NameField
          label={index === 0 ? label : `${label} ${index + 1}`}
          {value}
          names={named[0]}
          choices={named[1]}
          placeholder={index === 0 ? hint : 'Another, if you like'}
          oncommit={(text) => name(index, text)}
          ondone={(how) => how === 'enter' && onnext()}
        />
      </div>
    {/each}
  </div>
{:else}
  <input
    class="field"
    dir="auto"
    aria-label={label}
    inputmode={asks === 'number' ? 'numeric' : undefined}
    placeholder={hint}
    value={answer}
    oninput={({ currentTarget }) => onanswer(currentTarget.value)}
    {onkeydown}
  />
{/if}

<style>
  span {
    line-height: 30px;
  }
  .names {
    display: grid;
    gap: 6px;
  }
</style>
