<!-- The card of the selected rule, gate, darkness or changing line: its sentence, with every part editable. -->
<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Copy from '@lucide/svelte/icons/copy';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { flushSync, tick } from 'svelte';
  import type { Attachment } from 'svelte/attachments';
  import {
    directionOf,
    duplicateRule,
    KINDS,
    moveRule,
    removeRecord,
    valuesOf,
    type ClauseLine,
  } from '../../../engine/editor';
  import { useWorkspace } from '../../editor/workspace';
  import CardProblems from './CardProblems.svelte';
  import ClauseList from './ClauseList.svelte';
  import MissingItems from './MissingItems.svelte';
  import Speech from './Speech.svelte';
  import Trigger from './Trigger.svelte';

  interface Props {
    line: ClauseLine;
    /** The cards on either side of it. */
    above: ClauseLine | undefined;
    below: ClauseLine | undefined;
    /** Gives the function that closes the card, which still works once its line is gone. */
    closer: () => () => void;
  }
  const { line, above, below, closer }: Props = $props();
  const { editor, view } = useWorkspace();

  const { kind } = $derived(line.entry);
  const { room } = $derived(valuesOf(line.entry));
  const { noun, identity } = $derived(KINDS[kind]);

  const MOVES = $derived([
    { label: 'Move earlier', Icon: ArrowUp, past: above },
    { label: 'Move later', Icon: ArrowDown, past: below },
  ]);

  function move(past: ClauseLine | undefined, button: HTMLElement): void {
    // Only lines of one kind compete for their order.
    if (past?.entry.kind !== kind) return;
    editor.apply(moveRule(editor.world, line, past));
    flushSync();
    button.focus();
  }

  function remove(): void {
    const close = closer();
    editor.apply(removeRecord(editor.world, line));
    close();
  }

  /** An undo may move or remove the field that has the keys. If nothing had them, Backspace would remove the whole card. */
  const keepsKeys: Attachment<HTMLElement> = (card) =>
    editor.onChange(() => {
      const field = document.activeElement;
      if (!(field instanceof HTMLElement) || !card.contains(field)) return;
      void tick().then(() => {
        if (document.activeElement === document.body) (field.isConnected ? field : card).focus();
      });
    });

  /** Brings the card into view when it opens, and whenever it goes among other cards. */
  const inView: (place: string) => Attachment = () => (card) =>
    void tick().then(() => {
      card.scrollIntoView({ block: 'nearest' });
      if (card.contains(document.activeElement)) document.activeElement?.scrollIntoView({ block: 'nearest' });
    });
</script>

<div
  class="card open lines"
  role="group"
  tabindex="-1"
  {@attach keepsKeys}
  aria-label="Open {noun}"
  {@attach inView(`${kind};${room}`)}
>
  {#if kind === 'dark'}
    <p>It is dark in <b>{room}</b></p>
    <ClauseList {line} list="conditions" lead="while" data-focus="rule" />
    <p class="muted small">
      With no condition it is always dark. Players can go and drop, but not take or examine.
    </p>
  {:else if kind === 'while'}
    <p>The description of <b>{room}</b></p>
    <Speech {line} lead="adds" label="Changing line" placeholder="A further line" />
    <ClauseList {line} list="conditions" lead="while" />
  {:else if kind === 'gate'}
    <p>The way <b>{directionOf(line.entry)}</b> from <b>{room}</b> is open</p>
    <ClauseList {line} list="conditions" lead="if" />
    <Speech {line} lead="if not" label="Refusal" placeholder="it is secret" />
    <p class="muted small aside">With a text, the exit stays listed and that is the refusal.</p>
  {:else}
    <Trigger {line} />
    <ClauseList {line} list="conditions" lead="if" />
    <ClauseList {line} list="effects" lead="then" />
    <Speech {line} lead="say" label="Say" placeholder="What the player reads" ends />
  {/if}
  <CardProblems {line} open />
  <MissingItems {line} />
  <div class="tools">
    {#if identity === undefined}
      {#each MOVES as { label, Icon, past } (label)}
        <button
          class="icon-button"
          aria-label={label}
          aria-disabled={past?.entry.kind !== kind}
          title={label}
          onclick={({ currentTarget }) => move(past, currentTarget)}
        >
          <Icon size={14} />
        </button>
      {/each}
      <button
        class="icon-button"
        aria-label="Duplicate {noun}"
        title="Duplicate"
        onclick={() => {
          editor.apply(duplicateRule(line));
          view.focus('rule');
        }}
      >
        <Copy size={14} />
      </button>
    {/if}
    <button class="icon-button" aria-label="Remove {noun}" title="Remove" onclick={remove}>
      <Trash size={14} />
    </button>
    <button class="button" onclick={() => closer()()}>Done</button>
  </div>
</div>

<style>
  .tools {
    display: flex;
    gap: 2px;
    align-items: center;
    margin-top: 2px;
    padding-top: 6px;
    border-top: 1px solid var(--rule);
  }
  .tools .button {
    height: 26px;
    margin-left: auto;
  }
  [aria-disabled='true'] {
    opacity: 0.35;
    cursor: default;
  }
</style>
