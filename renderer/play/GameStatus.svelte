<!-- The score, the lives, the flags and the seed, each in a world where it counts. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { hasScore, scoreOf, seedFrom, usesChance, type Game } from '../../engine/editor';
  import { useWorkspace } from '../editor/workspace';
  import Flags from './Flags.svelte';

  const { game }: { game: Game } = $props();
  const { editor, playtest, messages } = useWorkspace();
  const { settings } = $derived(editor.world);
  const { score, total } = $derived(scoreOf(editor.world, game));

  function take(field: HTMLInputElement): void {
    const seed = seedFrom(field.value.trim());
    if (seed === undefined) messages.tell('A seed is a whole number.');
    else playtest.reseed(seed);
    field.value = String(playtest.seed);
  }
</script>

{#if hasScore(settings) || editor.flags.size > 0 || game.lives !== undefined || usesChance(settings)}
  <div class="aside" role="group" aria-label="Standing">
    {#if hasScore(settings)}<span>Score {score} of {total}</span>{/if}
    {#if game.lives !== undefined}<span>Lives {game.lives}</span>{/if}
    <Flags {game} />
    {#if usesChance(settings)}
      <span class="seed">
        <label class="muted" title="Decides which of the world's hints is given, and where items are buried">
          Seed <input
            class="field"
            inputmode="numeric"
            value={playtest.seed}
            onchange={({ currentTarget }) => take(currentTarget)}
          />
        </label>
        <button
          class="icon-button"
          aria-label="Another seed"
          title="Another seed"
          onclick={() => playtest.reseed(Math.floor(Math.random() * 100_000))}
        >
          <Dices size={14} />
        </button>
      </span>
    {/if}
  </div>
{/if}

<style>
  div.aside {
    justify-content: start;
  }

  .seed {
    display: flex;
    align-items: center;
    margin: 0 -6px 0 auto;
  }

  input {
    width: 58px;
    min-height: 24px;
    padding: 0 6px;
    color: var(--ink);
  }
</style>
