<!-- The items, the flags, and the rules that belong to no room. They take turns in one space, so that the rooms keep theirs. -->
<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import { Tabs } from 'bits-ui';
  import { clauseRecords, endingOf, labelOf, type ClauseRecord } from '../../engine/editor';
  import { showCard } from '../editor/rules';
  import { concernsOf } from '../editor/selection';
  import { usesInWords } from '../editor/uses-in-words';
  import { goTo, openMenuOn, useWorkspace } from '../editor/workspace';
  import ItemChip from '../fields/ItemChip.svelte';
  import Disclosure from '../ui/Disclosure.svelte';
  import FoldHeading from '../ui/FoldHeading.svelte';

  /** Find reaches the rest. */
  const MOST = 150;

  const workspace = useWorkspace();
  const { editor, view } = workspace;
  const { folds } = view;
  const open = $derived(!folds.has('list things', view.opensCrowded));
  const setOpen = (opens: boolean) => opens !== open && folds.set('list things', !opens);

  const flags = $derived([...editor.flags.values()]);
  const rules = $derived([...clauseRecords(editor.structure)].filter(({ room }) => room === undefined));
  const concerned = $derived(concernsOf(editor).rules);

  const counts = $derived({ Items: editor.items.size, Flags: flags.length, Rules: rules.length });
  const tabs = $derived((['Items', 'Flags', 'Rules'] as const).filter((name) => counts[name] > 0));
  const tab = $derived(tabs.find((name) => name === view.things) ?? tabs[0]);

  /** The first of a list, and the selected one if it comes later. */
  const shown = <Each,>(all: readonly Each[], selected?: Each) =>
    all.filter((each, index) => index < MOST || each === selected);
  const remarkOn = (rule: ClauseRecord) => ({ win: 'wins', lose: 'loses', '': '' })[endingOf(rule) ?? ''];
  const reveal = (element: HTMLElement) => element.scrollIntoView({ block: 'nearest' });
</script>

{#snippet rest(count: number)}
  {#if count > 0}<li class="muted">and {count} more</li>{/if}
{/snippet}

{#snippet itemList()}
  <ul class="wrapping" aria-label="Items">
    {#each shown([...editor.items.values()]) as { name } (name)}<li><ItemChip {name} /></li>{/each}
    {@render rest(counts.Items - MOST)}
  </ul>
{/snippet}

{#snippet flagList()}
  {const some = $derived(shown(flags, editor.flag))}
  <ul class="wrapping" aria-label="Flags">
    {#each some as flag (flag.name)}
      {const selected = $derived(flag === editor.flag)}
      <li>
        <button
          class="chip"
          aria-pressed={selected}
          title="{flag.name}. {usesInWords(flag)}"
          data-map-keys={selected ? '' : undefined}
          {@attach selected && reveal}
          onclick={() => goTo(workspace, { flag: flag.name })}
          data-menu
          oncontextmenu={(event) => openMenuOn(workspace, { flag: flag.name }, event)}
        >
          <Flag size={12} /><span class="clipped">{flag.name}</span>
        </button>
      </li>
    {/each}
    {@render rest(flags.length - some.length)}
  </ul>
{/snippet}

{#snippet ruleList()}
  {const some = $derived(shown(rules, editor.rule))}
  <ul aria-label="Rules for anywhere">
    {#each some as rule (rule.id)}
      {const selected = $derived(rule === editor.rule)}
      <li>
        <button
          class={['rule', { concerned: concerned.has(rule.id) }]}
          aria-pressed={selected}
          title={rule.subject || labelOf(rule)}
          data-map-keys={selected ? '' : undefined}
          {@attach selected && reveal}
          onclick={() => showCard(workspace, rule.id)}
          data-menu
          oncontextmenu={(event) => openMenuOn(workspace, { rule: rule.id }, event)}
        >
          <bdi class="clipped">{labelOf(rule)}</bdi>
          <small>{remarkOn(rule)}</small>
        </button>
      </li>
    {/each}
    {@render rest(rules.length - some.length)}
  </ul>
{/snippet}

{#if tab === 'Items' && tabs.length === 1}
  <FoldHeading title="Items" count={counts.Items} {open} ontoggle={() => setOpen(!open)} />
  {#if open}{@render itemList()}{/if}
{:else if tab}
  <Tabs.Root bind:value={() => tab, (name) => (view.things = name)} style="display: contents">
    <div class={['heading', { open }]}>
      <Disclosure {open} aria-label="Items, flags and rules" onclick={() => setOpen(!open)} />
      <Tabs.List aria-label="Lists">
        {#each tabs as name (name)}
          <Tabs.Trigger
            value={name}
            title={name === 'Rules' ? 'The rules that belong to no room' : undefined}
            class={{ concerned: name === 'Rules' && rules.some(({ id }) => concerned.has(id)) }}
            onclick={() => setOpen(true)}
          >
            {name}
          </Tabs.Trigger>
        {/each}
      </Tabs.List>
    </div>
    <Tabs.Content value={tab} tabindex={-1} style="display: contents">
      {#if open}{@render { Items: itemList, Flags: flagList, Rules: ruleList }[tab]()}{/if}
    </Tabs.Content>
  </Tabs.Root>
{/if}

<style>
  .heading {
    justify-content: start;

    & :global(.disclosure) {
      flex: none;
      margin-left: -9px;
      padding-left: 9px;
    }
    & :global([role='tablist']) {
      display: flex;
      gap: 14px;
    }
    & :global([role='tab']) {
      height: 24px;
    }
    &.open :global([aria-selected='true']) {
      box-shadow: inset 0 -2px var(--accent);
      color: var(--ink);
    }
    & :global(.concerned) {
      color: var(--key);
    }
  }
  ul {
    gap: 4px;
    min-height: 24px;
    margin-top: 2px;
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
    padding: 0 6px 0 15px;
    border-radius: 6px;
    outline-offset: -2px;

    &:hover {
      background: var(--hover);
    }
    &.concerned {
      color: var(--key);
      font-weight: 600;
    }
    &[aria-pressed='true'] {
      background: var(--accent-wash);
      color: var(--accent);
    }
  }
  small {
    color: var(--muted);
    font-size: 12px;
    font-weight: 400;
  }
</style>
