<!-- The text that ends a card, and for a rule whether the game ends with it. -->
<script lang="ts">
  import {
    isSpeech,
    readClauses,
    setClauses,
    valuesOf,
    type ClauseLine,
    type Edit,
    type Speech,
  } from '../../../engine/editor';
  import { useWorkspace } from '../../editor/workspace';
  import ProseField from '../../fields/ProseField.svelte';

  interface Props {
    line: ClauseLine;
    lead: string;
    label: string;
    placeholder: string;
    /** It can win or lose the game. */
    ends?: boolean;
  }
  const { line, lead, label, placeholder, ends }: Props = $props();
  const { editor } = useWorkspace();

  const OUTCOMES: Record<Speech['do'], string> = {
    say: 'the game goes on',
    win: 'the player wins',
    lose: 'the player loses',
  };

  const { conditions, effects } = $derived(readClauses(valuesOf(line.entry).clauses));
  const speech = $derived<Speech>(effects.find(isSpeech) ?? { do: 'say', text: '' });

  function saying(wanted: Speech): Edit {
    // A changing line cannot be read without its "say", even while that is empty.
    const isSilent = wanted.do === 'say' && /^[\s;]*$/.test(wanted.text) && line.entry.kind !== 'while';
    const rest = effects.filter((effect) => !isSpeech(effect));
    return setClauses(editor.world, line, { conditions, effects: isSilent ? rest : [...rest, wanted] });
  }
</script>

<div class="line">
  <span class="lead">{lead}</span>
  <ProseField
    {label}
    {placeholder}
    size="line"
    data-focus="rule"
    value={speech.text}
    edit={(text) => saying({ ...speech, text })}
  />
</div>
{#if ends}
  <div class="line">
    <span class="lead">and</span>
    <div class="words">
      <select
        class="field"
        aria-label="Outcome"
        value={speech.do}
        onchange={({ currentTarget: { value } }) =>
          editor.apply(saying({ ...speech, do: value as Speech['do'] }))}
      >
        {#each Object.entries(OUTCOMES) as [value, words] (value)}<option {value}>{words}</option>{/each}
      </select>
    </div>
  </div>
{/if}
