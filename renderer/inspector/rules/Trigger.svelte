<!-- When and where a rule runs. -->
<script lang="ts">
  import { flushSync } from 'svelte';
  import {
    isKind,
    RULE_KINDS,
    setRuleRoom,
    setTrigger,
    valuesOf,
    type ClauseLine,
    type RuleKind,
  } from '../../../engine/editor';
  import { useWorkspace } from '../../editor/workspace';
  import { roomChoices } from '../../fields/choices';
  import NameField from '../../fields/NameField.svelte';
  import Alternatives from '../Alternatives.svelte';
  import { TRIGGERS } from './sentence';

  const { line }: { line: ClauseLine } = $props();
  const { editor, view } = useWorkspace();

  const command = $derived(isKind(line.entry, 'on') ? valuesOf(line.entry).command : '');
  /** The command from before the trigger was changed, in case it is changed back. */
  let former = '';
  const stored = $derived(line.entry.kind);
  /** It differs from what is stored while a rule waits for the command that it lacks. */
  let kind = $derived(stored);

  function choose(list: HTMLSelectElement): void {
    const wanted = list.value as RuleKind;
    former = command || former;
    kind = wanted;
    if (wanted !== 'on' || former !== '') editor.apply(setTrigger(editor.world, line, wanted, former));
    // The card moves in among those of its new kind, which takes the keys from it.
    flushSync();
    list.focus();
  }
</script>

<div class="line">
  <span class="lead">When</span>
  <div class="words">
    <select
      class="field"
      aria-label="When"
      value={kind}
      onchange={({ currentTarget }) => choose(currentTarget)}
    >
      {#each RULE_KINDS as each (each)}<option value={each}>{TRIGGERS[each]}</option>{/each}
    </select>
  </div>
</div>
{#if kind === 'on'}
  <div class="line commands">
    <span></span>
    <Alternatives
      label="The player types"
      another="another way to say it"
      names="command"
      placeholder="a command"
      value={command}
      edit={(to) => setTrigger(editor.world, line, 'on', to)}
    />
  </div>
  {#if command === ''}<p class="caution aside">Not stored until it has a command.</p>{/if}
{/if}
<div class="line">
  <span class="lead">where</span>
  <div class="words">
    <NameField
      label="Where"
      names="room"
      placeholder="anywhere"
      value={valuesOf(line.entry).room}
      choices={{ ...roomChoices(editor), blank: 'anywhere' }}
      edit={(name) => setRuleRoom(editor.world, line, name)}
      ondone={(how) => how === 'escape' && view.focusMiddle()}
    />
  </div>
</div>
