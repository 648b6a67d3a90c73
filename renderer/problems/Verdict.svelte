<!-- The verdict, always in view. It opens to show all that is proved. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import Flag from '@lucide/svelte/icons/flag';
  import X from '@lucide/svelte/icons/x';
  import { Popover } from 'bits-ui';
  import { tick } from 'svelte';
  import { counted, trapText, verdictText, whyUndecided } from '../../engine/editor';
  import { runCommand } from '../editor/commands';
  import { useWorkspace } from '../editor/workspace';
  import type { CommandId } from '../host/commands';

  const ICONS = { winnable: Check, unwinnable: X, 'no-goal': Flag, undecided: CircleHelp };

  const workspace = useWorkspace();
  const { editor, proof } = workspace;
  let open = $state(false);

  const analysis = $derived(
    editor.world.rooms.length > 0 && proof.world?.rooms.length ? proof.analysis : undefined,
  );
  const Icon = $derived(ICONS[analysis?.verdict ?? 'no-goal']);
  const unknown = $derived(
    proof.partial || !analysis
      ? 'Still being worked out.'
      : `Undecided: ${whyUndecided(analysis, 'there are too many ways to try')}.`,
  );

  async function run(id: CommandId): Promise<void> {
    open = false;
    await tick();
    runCommand(workspace, id);
  }
</script>

{#snippet action(id: CommandId, label: string)}
  <button class="link" onclick={() => run(id)}>{label}</button>
{/snippet}

<Popover.Root bind:open>
  <div role="status" aria-label="Verdict" class={{ stale: proof.world !== editor.world }}>
    <Popover.Trigger class="pill {analysis?.verdict ?? ''}" disabled={!analysis}>
      {#if analysis}<Icon size={13} strokeWidth={2.6} />{verdictText(analysis)}{:else}{editor.world.rooms
          .length > 0
          ? 'Checking…'
          : 'No room yet'}{/if}
    </Popover.Trigger>
  </div>
  {#if analysis}
    <Popover.Content
      class="floating findings"
      role="dialog"
      aria-label="What is proved"
      align="end"
      sideOffset={8}
      collisionPadding={8}
      strategy="fixed"
    >
      <dl>
        <dt class="heading">Winning</dt>
        <dd>
          {#if analysis.walkthrough}
            {counted(analysis.walkthrough.moves, 'move')}, {analysis.shortest
              ? 'and no win is shorter'
              : 'though a shorter win may exist'}.
            {@render action('play-route', 'Step through it')}
          {:else if analysis.verdict === 'no-goal'}
            There is nothing to win yet. Select a room and give it a goal.
          {:else}
            {#each analysis.problems.filter(({ code }) => code === 'unwinnable') as { message, line } (line)}<p>
                {message}
              </p>{:else}{unknown}{/each}
          {/if}
        </dd>
        {#if analysis.walkthrough}
          <dt class="heading">Getting stuck</dt>
          <dd>
            {#if proof.trap}{trapText(proof.trap)} {@render action('play-trap', 'Replay it')}
            {:else}{analysis.trap ? unknown : 'Whatever a player does, the game can still be won.'}{/if}
          </dd>
        {/if}
        <dt class="heading">Reach</dt>
        <dd>
          {#if proof.unreachable.size > 0}
            No play enters {counted(proof.unreachable.size, 'room')}. {@render action(
              'select-unreachable',
              'Show',
            )}
          {:else}{analysis.unreachable === 'undecided' ? unknown : 'Every room can be entered.'}{/if}
        </dd>
        <dt class="heading">Perfect game</dt>
        <dd>
          {#if proof.perfect}
            One play sees every room in {counted(proof.perfect.moves, 'move')}. {@render action(
              'play-perfect',
              'Step through that',
            )}
          {:else}{analysis.perfect
              ? unknown
              : `No single play sees every room${analysis.verdict === 'no-goal' ? '' : ' and wins'}.`}{/if}
        </dd>
      </dl>
    </Popover.Content>
  {/if}
</Popover.Root>
{#if analysis && proof.trap}
  <button
    class="pill caution"
    title="{trapText(proof.trap)} Click to replay it."
    onclick={() => run('play-trap')}
  >
    Has a trap
  </button>
{/if}
{#if analysis && proof.unreachable.size > 0}
  <button
    class="pill caution"
    title="Select the rooms that no play enters"
    onclick={() => run('select-unreachable')}
  >
    {proof.unreachable.size.toLocaleString('en')} unreachable
  </button>
{/if}

<style>
  /* Most answers come within a frame or two, and are not worth a flicker. */
  .stale {
    opacity: 0.55;
    transition: opacity 0s 0.6s;
  }
  dd {
    margin-bottom: 6px;
    overflow-wrap: anywhere;
  }
  :global {
    .pill {
      display: flex;
      gap: 5px;
      align-items: center;
      height: 26px;
      margin-right: 4px;
      padding: 0 12px;
      border-radius: 13px;
      background: var(--hover);
      color: var(--muted);
      font-weight: 600;
      white-space: nowrap;
    }
    .pill:disabled {
      opacity: 1;
    }
    .pill.winnable {
      background: var(--good-wash);
      color: var(--good);
    }
    .pill.unwinnable {
      background: var(--bad-wash);
      color: var(--bad);
    }
    .pill.caution {
      background: var(--warn-wash);
      color: var(--warn);
    }
    .findings {
      width: 340px;
      padding: 10px 16px;
    }
  }
</style>
