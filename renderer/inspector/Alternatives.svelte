<!-- The choices of a field that has "|" between them, each in a field of its own. Emptying one removes it. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { flushSync } from 'svelte';
  import { alternativesOf, type Edit, type NameRole } from '../../engine/editor';
  import NameField from '../fields/NameField.svelte';

  interface Props {
    label: string;
    /** What one more is called. */
    another: string;
    names: NameRole;
    placeholder: string;
    value: string;
    edit: (field: string) => Edit;
  }
  const { label, another, names, placeholder, value, edit }: Props = $props();

  let adding = $state(false);
  let element = $state<HTMLElement>();
  const choices = $derived(alternativesOf(value));
  const shown = $derived(adding || choices.length === 0 ? [...choices, ''] : choices);

  function ondone(how: string): void {
    adding = false;
    if (how === 'blur') return;
    flushSync();
    element?.querySelector('button')?.focus();
  }
</script>

<div class="words" bind:this={element}>
  {#each shown as choice, index (index)}
    {#if index > 0}<span>or</span>{/if}
    <NameField
      label={index === 0 ? label : `${label}, choice ${index + 1}`}
      {names}
      {placeholder}
      value={choice}
      eager={adding}
      edit={(text) => edit(alternativesOf(choices.toSpliced(index, 1, text).join('|')).join('|'))}
      onname={() => (adding = false)}
      {ondone}
    />
  {/each}
  {#if choices.length > 0}
    <button class="link adds" aria-label="Or {another}" title="Or {another}" onclick={() => (adding = true)}>
      <Plus size={12} />or
    </button>
  {/if}
</div>
