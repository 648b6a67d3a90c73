<!-- The verdict, always in view. It opens to show all that is proved. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import CircleDashed from '@lucide/svelte/icons/circle-dashed';
  import Flag from '@lucide/svelte/icons/flag';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import X from '@lucide/svelte/icons/x';
  import { Popover } from 'bits-ui';
  import { tick } from 'svelte';
  import { trapText, verdictText } from '../../engine/editor';
  import { runCommand } from '../editor/commands';
  import { useWorkspace } from '../editor/workspace';
  import Spinner from '../ui/Spinner.svelte';
  import Findings from './Findings.svelte';
  import KeepLooking from './KeepLooking.svelte';

  const ICONS = { winnable: Check, unwinnable: X, 'no-goal': Flag, undecided: CircleHelp };

  const workspace = useWorkspace();
  const { editor, playtest, proof, view } = workspace;
  const open = $derived(view.popup === 'verdict');
  let content = $state<HTMLElement | null>(null);

  const analysis = $derived(
    editor.world.rooms.length > 0 && proof.world?.rooms.length ? proof.analysis : undefined,
  );
  const Icon = $derived(ICONS[analysis?.verdict ?? 'no-goal']);
  const stale = $derived(!proof.isAbout(editor.world, playtest.seed));

  /** Closes the popover first, so that the action may give the keys to something else. */
  async function leaveFor(action: () => void): Promise<void> {
    view.closePopup();
    await tick();
    action();
  }

  /** The first button may be far down a list that scrolls, or not there yet. */
  function focusContent(event: Event): void {
    event.preventDefault();
    content?.focus();
  }
</script>

<Popover.Root bind:open={() => open, (opens) => view.setPopup('verdict', opens)}>
  <div role="status" aria-label="Verdict" class={{ stale }}>
    <Popover.Trigger class="pill {analysis?.verdict ?? ''}" disabled={!analysis}>
      {#if analysis && !proof.isPending('verdict')}
        {#if proof.longer?.running}<Spinner />{:else}<Icon size={13} strokeWidth={2.6} />{/if}<span
          class="clipped"
        >
          {verdictText(analysis)}
        </span>
      {:else}{editor.world.rooms.length > 0 ? 'Checking…' : 'No room yet'}{/if}
    </Popover.Trigger>
  </div>
  {#if open && analysis && proof.world}
    <Popover.Content
      bind:ref={content}
      class="floating findings"
      role="dialog"
      aria-label="What is proved"
      align="end"
      sideOffset={8}
      collisionPadding={8}
      strategy="fixed"
      onOpenAutoFocus={focusContent}
    >
      {#if stale}
        <p class="muted"><Spinner /> Checking the world as it is now…</p>
      {:else}
        <Findings world={proof.world} {analysis} {leaveFor} />
        <KeepLooking {analysis} onleave={() => content?.focus()} />
      {/if}
    </Popover.Content>
  {/if}
</Popover.Root>
{#if analysis && proof.trap}
  <button
    class={['pill caution', { stale: stale || proof.isPending('trap') }]}
    title="{trapText(proof.trap, analysis)} Click to replay it."
    onclick={() => leaveFor(() => runCommand(workspace, 'play-trap'))}
  >
    <TriangleAlert size={13} strokeWidth={2.4} /><span class="words">Has a trap</span>
  </button>
{/if}
{#if analysis && proof.unreachable.size > 0}
  <button
    class={['pill caution', { stale: stale || proof.isPending('unreachable') }]}
    title="Select the unreachable rooms"
    onclick={() => leaveFor(() => runCommand(workspace, 'select-unreachable'))}
  >
    <CircleDashed size={13} strokeWidth={2.4} />{proof.unreachable.size.toLocaleString('en')}
    <span class="words">unreachable</span>
  </button>
{/if}

<style>
  /* Most answers come within a frame or two, and are not worth a flicker. */
  .stale {
    opacity: 0.55;
    transition: opacity 0s 0.6s;
  }
  /* In a narrow window the marks stand for the words, which are left for screen readers. */
  @media (width < 1040px) {
    .words {
      position: absolute;
      clip-path: inset(50%);
    }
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
      max-width: 24vw;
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
      width: 360px;
      max-height: var(--bits-popover-content-available-height);
      padding: 10px 16px;
      overflow: hidden auto;
      overflow-wrap: anywhere;
    }
  }
</style>
