<!-- The flags, and the rules that belong to no room. Each list is there only if it has something. -->
<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import { clauseRecords, counted, endingOf, labelOf, type ClauseRecord } from '../../engine/editor';
  import { concernsOf } from '../editor/selection';
  import { goTo, useWorkspace } from '../editor/workspace';

  /** Find reaches the rest. */
  const MOST = 100;

  const workspace = useWorkspace();
  const { editor } = workspace;
  const flags = $derived([...editor.flags.values()]);
  const rules = $derived([...clauseRecords(editor.structure)].filter(({ room }) => room === undefined));
  const concerned = $derived(concernsOf(editor).rules);

  /** The first of a list, and the selected one if it comes later. */
  const shown = <Each,>(all: readonly Each[], selected: Each | undefined) =>
    all.filter((each, index) => index < MOST || each === selected);
  const shownFlags = $derived(shown(flags, editor.flag));
  const shownRules = $derived(shown(rules, editor.rule));

  const remarkOn = (rule: ClauseRecord) => ({ win: 'wins', lose: 'loses', '': '' })[endingOf(rule) ?? ''];
  const reveal = (element: HTMLElement) => element.scrollIntoView({ block: 'nearest' });
</script>

{#snippet rest(count: number)}
  {#if count > 0}<li class="muted">and {count.toLocaleString('en')} more</li>{/if}
{/snippet}

{#if flags.length > 0}
  <h2 class="heading">Flags</h2>
  <ul class="wrapping" aria-label="Flags">
    {#each shownFlags as flag (flag.name)}
      {const selected = $derived(flag === editor.flag)}
      <li>
        <button
          class="chip"
          aria-pressed={selected}
          title="{flag.name}: changed by {counted(flag.changes.length, 'rule')}, tested by {counted(
            flag.tests.length,
            'line',
          )}"
          data-map-keys={selected ? '' : undefined}
          {@attach selected && reveal}
          onclick={() => goTo(workspace, { flag: flag.name })}
        >
          <Flag size={12} /><span class="clipped">{flag.name}</span>
        </button>
      </li>
    {/each}
    {@render rest(flags.length - shownFlags.length)}
  </ul>
{/if}

{#if rules.length > 0}
  <h2 class="heading">Rules for anywhere</h2>
  <ul aria-label="Rules for anywhere">
    {#each shownRules as rule (rule.id)}
      {const selected = $derived(rule === editor.rule)}
      <li>
        <button
          class={['rule', { concerned: concerned.has(rule.id) }]}
          aria-pressed={selected}
          title={rule.subject || labelOf(rule)}
          data-map-keys={selected ? '' : undefined}
          {@attach selected && reveal}
          onclick={() => goTo(workspace, { rule: rule.id })}
        >
          <bdi class="clipped">{labelOf(rule)}</bdi>
          <small>{remarkOn(rule)}</small>
        </button>
      </li>
    {/each}
    {@render rest(rules.length - shownRules.length)}
  </ul>
{/if}

<style>
  ul {
    gap: 4px;
    min-height: 24px;
    overflow: hidden auto;
  }
  li {
    display: flex;
    max-width: 100%;
  }
  .chip {
    background: var(--clause-wash);
    color: var(--clause);
  }
  .rule {
    display: flex;
    gap: 8px;
    align-items: center;
    justify-content: space-between;
    width: 100%;
    height: 24px;
    padding: 0 8px;
    border-radius: 6px;
    outline-offset: -2px;
  }
  small {
    color: var(--muted);
    font-size: 12px;
    font-weight: 400;
  }
  .rule:hover {
    background: var(--hover);
  }
  .concerned {
    color: var(--key);
    font-weight: 600;
  }
  .rule[aria-pressed='true'] {
    background: var(--accent-wash);
    color: var(--accent);
  }
</style>
