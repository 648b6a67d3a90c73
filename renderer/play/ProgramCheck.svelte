<!-- How a student's program did in this world, milestone by milestone. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Minus from '@lucide/svelte/icons/minus';
  import X from '@lucide/svelte/icons/x';
  import { Tabs } from 'bits-ui';
  import { milestoneNote, printable, printsAlike, resultOf } from '../../engine/editor';
  import { canRun, runCommand } from '../editor/commands';
  import { useWorkspace } from '../editor/workspace';
  import Spinner from '../ui/Spinner.svelte';
  import FailingRun from './FailingRun.svelte';

  const ICONS = { passed: Check, failed: X, 'not run': Minus, 'not tried': Minus };

  const workspace = useWorkspace();
  const { editor, programCheck: check, view } = workspace;
  const { outcome } = $derived(check);
  const isOutdated = $derived(check.world && !printsAlike(check.world.document, editor.world.document));

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    check.close();
  }

  function stopOrRepeat(): void {
    view.focus('check');
    if (outcome === 'running') check.stop();
    else runCommand(workspace, 'check-again');
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<div class="check" role="group" aria-label="Program check" tabindex="-1" data-focus="check" {onkeydown}>
  <div class="head">
    <p role="status" aria-label="Result">
      {#if outcome === 'running'}<Spinner />{/if}
      <bdi>{check.program}</bdi>
      {check.standing}
    </p>
    <button
      class="button"
      disabled={outcome !== 'running' && !canRun(workspace, 'check-again')}
      onclick={stopOrRepeat}
    >
      {outcome === 'running' ? 'Stop' : 'Check Again…'}
    </button>
    <button
      class="icon-button"
      aria-label="Close the check"
      title="Back to your own game"
      onclick={() => check.close()}
    >
      <X size={14} />
    </button>
  </div>
  {#if typeof outcome === 'object'}
    {const { grade, notes } = $derived(outcome)}
    {#if grade.error !== null}
      <p class="warning">{printable(grade.error)}</p>
    {:else}
      {#if grade.hint !== null}<p class="warning">{grade.hint}</p>{/if}
      {#if isOutdated}<p class="warning">The world has changed since this check.</p>{/if}
      <Tabs.Root
        class="milestones"
        bind:value={() => String(check.milestone), (value) => (check.milestone = Number(value))}
      >
        <Tabs.List aria-label="Milestones">
          {#each grade.milestones as each (each.milestone)}
            {const result = $derived(resultOf(each))}
            {const Icon = $derived(ICONS[result])}
            <Tabs.Trigger
              value={String(each.milestone)}
              class={result}
              aria-label="{each.milestone} {each.name}: {result}"
            >
              <Icon size={13} strokeWidth={2.6} />{each.milestone}. {each.name}
            </Tabs.Trigger>
          {/each}
        </Tabs.List>
        {#each grade.milestones as each (each.milestone)}
          <Tabs.Content value={String(each.milestone)}>
            {#if each.milestone === check.milestone}
              {#if !each.failure || each.sameAs !== null}
                <p>Milestone {each.milestone} ({each.name}): {milestoneNote(each)}.</p>
              {/if}
              {#if each.failure}<FailingRun
                  failure={each.failure}
                  milestone={each.sameAs ?? each.milestone}
                />{/if}
              {#if notes.length > 0}
                <details>
                  <summary>The program got only this world's classic lines</summary>
                  <ul>
                    {#each notes as note (note)}<li>{note}</li>{/each}
                  </ul>
                </details>
              {/if}
            {/if}
          </Tabs.Content>
        {/each}
      </Tabs.Root>
    {/if}
  {/if}
</div>

<style>
  .check {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 8px;
    min-height: 0;
    padding: 4px 0;
    outline: none;
    overflow-wrap: anywhere;
  }
  .head {
    display: flex;
    gap: 6px;
    align-items: center;
  }
  .head p {
    flex: 1;
    font-weight: 600;
  }
  .head button {
    flex: none;
    font-size: 12px;
  }
  .warning {
    color: var(--warn);
    user-select: text;
  }
  details {
    color: var(--muted);
    font-size: 12px;
  }
  .check :global {
    .milestones {
      display: contents;
    }
    [role='tablist'] {
      display: flex;
      flex-wrap: wrap;
      gap: 4px;
    }
    [role='tab'] {
      display: flex;
      gap: 4px;
      align-items: center;
      height: 26px;
      padding: 0 9px 0 6px;
      border: 1px solid transparent;
      border-radius: 13px;
      color: var(--muted);
      font-size: 12px;
    }
    [role='tab'].passed {
      color: var(--good);
    }
    [role='tab'].failed {
      color: var(--bad);
    }
    [role='tab']:is(:hover, [aria-selected='true']) {
      background: var(--hover);
    }
    [role='tab'][aria-selected='true'] {
      border-color: currentColor;
    }
    [role='tabpanel']:not([hidden]) {
      display: flex;
      flex: 1;
      flex-direction: column;
      gap: 10px;
      min-height: 0;
      margin: 0 -14px 0 -4px;
      padding: 0 14px 0 4px;
      overflow: hidden auto;
      user-select: text;
    }
    ul {
      padding-left: 18px;
      list-style: disc;
    }
  }
</style>
