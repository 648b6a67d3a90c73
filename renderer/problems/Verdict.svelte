<!-- The verdict, always in view. It opens to show all that is proved. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import Flag from '@lucide/svelte/icons/flag';
  import X from '@lucide/svelte/icons/x';
  import { Popover } from 'bits-ui';
  import { tick } from 'svelte';
  import {
    asSentence,
    counted,
    fromStart,
    hasErrors,
    noPerfectGame,
    noPlayEnters,
    noTrapText,
    trapText,
    verdictText,
    whyUndecided,
  } from '../../engine/editor';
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
      {#if analysis}<Icon size={13} strokeWidth={2.6} /><span class="clipped">
          {verdictText(analysis)}
        </span>{:else}{editor.world.rooms.length > 0 ? 'Checking…' : 'No room yet'}{/if}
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
      {#if hasErrors(editor.world)}<p>All of this leaves out the lines with errors.</p>{/if}
      {#if analysis.unsupported}
        <p>{unknown}</p>
        <p>That does not mean that it cannot be won. Play it through in the console to find out.</p>
      {:else}
        <dl>
          <dt class="heading">Winning</dt>
          <dd>
            {#if analysis.walkthrough}
              {counted(analysis.walkthrough.moves, 'move')}{fromStart(analysis)}, {analysis.shortest
                ? `and no ${fromStart(analysis) && 'such '}win is shorter`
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
              {#if proof.trap}{trapText(proof.trap, analysis)} {@render action('play-trap', 'Replay it')}
              {:else}{analysis.trap || proof.partial ? unknown : noTrapText(analysis)}{/if}
            </dd>
          {/if}
          <dt class="heading">Reach</dt>
          <dd>
            {#if typeof analysis.unreachable === 'object' && analysis.unreachable.length > 0}
              {asSentence(noPlayEnters(analysis, analysis.unreachable))}
              {@render action('select-unreachable', 'Show')}
            {:else}{analysis.unreachable === 'undecided' || proof.partial
                ? unknown
                : `Every room can be entered${fromStart(analysis)}.`}{/if}
          </dd>
          <dt class="heading">Perfect game</dt>
          <dd>
            {#if proof.perfect}
              One play{fromStart(analysis)} sees every room in {counted(proof.perfect.moves, 'move')}. {@render action(
                'play-perfect',
                'Step through that',
              )}
            {:else}{analysis.perfect || proof.partial ? unknown : asSentence(noPerfectGame(analysis))}{/if}
          </dd>
        </dl>
      {/if}
    </Popover.Content>
  {/if}
</Popover.Root>
{#if analysis && proof.trap}
  <button
    class="pill caution"
    title="{trapText(proof.trap, analysis)} Click to replay it."
    onclick={() => run('play-trap')}
  >
    Has a trap
  </button>
{/if}
{#if analysis && proof.unreachable.size > 0}
  <button class="pill caution" title="Select the unreachable rooms" onclick={() => run('select-unreachable')}>
    {proof.unreachable.size.toLocaleString('en')} unreachable
  </button>
{/if}

<style>
  /* Most answers come within a frame or two, and are not worth a flicker. */
  .stale {
    opacity: 0.55;
    transition: opacity 0s 0.6s;
  }
  dd,
  p {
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
    .pill .clipped {
      max-width: 30vw;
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
