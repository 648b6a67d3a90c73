<!-- What could be done next, as buttons. None of this is part of the transcript. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Shovel from '@lucide/svelte/icons/shovel';
  import X from '@lucide/svelte/icons/x';
  import {
    addShortcuts,
    authorCommands,
    exitFacing,
    findRoom,
    missingShortcuts,
    nameRefusal,
    parseCommand,
    type OutputLine,
    type PlayedTurn,
  } from '../../engine/editor';
  import { digToward } from '../editor/building';
  import { useWorkspace } from '../editor/workspace';

  /** Typing and Tab reach the rest. */
  const MOST = 24;
  /** The console shows what these would say. */
  const UNOFFERED = ['look', 'inventory'];

  const workspace = useWorkspace();
  const { editor, hinter, playtest, proof, view } = workspace;

  const room = $derived(findRoom(editor.world, playtest.game?.room));
  const commands = $derived(
    room && playtest.game
      ? authorCommands(editor.world, playtest.game, MOST + UNOFFERED.length)
          .filter((each) => !UNOFFERED.includes(each))
          .slice(0, MOST)
      : [],
  );

  const {
    input = '',
    output = [],
    unanswered = '',
  } = $derived<Partial<PlayedTurn>>(playtest.turns.at(-1) ?? {});
  const refusedAs = (key: OutputLine['key']) => output.some((said) => said.key === key);

  /** The one-letter aliases that the world lacks, if the author has just typed one of them. */
  const shortcuts = $derived.by(() => {
    const words = refusedAs('unknown') ? missingShortcuts(editor.world).map(({ word }) => word) : [];
    return words.includes(input.trim().toLowerCase()) ? words : undefined;
  });

  /** The direction in which the player has just walked into a wall. */
  const wall = $derived.by(() => {
    const command = refusedAs('no-exit') ? parseCommand(editor.world.settings, unanswered) : undefined;
    const word = command?.verb === 'go' ? command.word : undefined;
    return room && word !== undefined && !nameRefusal('direction', word) && !exitFacing(room, word)
      ? word
      : undefined;
  });

  const guide = $derived(
    playtest.guide && (playtest.guide === 'perfect' ? proof.perfect : proof.analysis?.walkthrough)?.commands,
  );
  const played = $derived(playtest.turns.length - 1);
  const onCourse = $derived(guide && playtest.turns.every(({ input }, index) => input === guide[index - 1]));

  function play(input: string): void {
    playtest.type(input);
    leaveButton();
  }

  function follow(inputs: readonly string[]): void {
    playtest.advance(inputs);
    leaveButton();
  }

  /** The button that was used may be gone now. */
  function leaveButton(): void {
    if (!guide || !onCourse || playtest.game?.ending) view.focus('command');
  }
</script>

{#if guide && played < guide.length}
  <div class="aside" role="group" aria-label="Guide">
    {#if onCourse}
      <button
        class="chip next"
        data-focus="next"
        data-repeats
        onclick={() => follow(guide.slice(played, played + 1))}
      >
        <span class="clipped">Next: {guide[played]}</span>
      </button>
      <span class="muted">{played + 1} of {guide.length}</span>
      <button class="link" onclick={() => follow(guide.slice(played))}>To the end</button>
    {:else}
      <span class="muted">Off the route.</span>
      <button class="link" onclick={() => playtest.restart()}>Start it again</button>
    {/if}
    <button
      class="icon-button"
      aria-label="Stop following the route"
      onclick={() => (playtest.guide = undefined)}
    >
      <X size={13} />
    </button>
  </div>
{/if}
<!-- A hint takes their place, since a small console has no room for both. -->
{#if !hinter.hint && (commands.length > 0 || wall !== undefined || shortcuts)}
  <div class="wrapping" role="group" aria-label="Things to try">
    {#if shortcuts}<button
        class="chip next"
        onclick={() => {
          editor.apply(addShortcuts(editor.world));
          view.focus('command');
        }}
      >
        <Plus size={13} /><span class="clipped">Add the aliases {shortcuts.join(', ')}</span>
      </button>{/if}
    {#if room && wall !== undefined}
      <button class="chip next" onclick={() => digToward(workspace, room, wall, 'command')}>
        <Shovel size={13} /><span class="clipped">Dig a room {wall}</span>
      </button>
    {/if}
    {#each commands as command (command)}
      <button
        class="chip"
        data-repeats={command.startsWith('go ') || undefined}
        onclick={() => play(command)}
      >
        <span class="clipped" dir="auto">{command}</span>
      </button>
    {/each}
  </div>
{/if}

<style>
  .wrapping {
    flex: none;
    gap: 4px;
    max-height: 52px;
    overflow: hidden auto;
  }
  .chip {
    font-size: 12px;
  }
  .chip:hover {
    filter: brightness(1.25);
  }
  .next {
    min-width: 0;
    background: var(--accent);
    color: var(--on-solid);
    outline-offset: 1px;
  }
  span.muted {
    margin-right: auto;
  }
</style>
